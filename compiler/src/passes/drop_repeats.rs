//! Names that a field could not choose between are one mistake, which that field's diagnostic already gives.

use std::collections::HashSet;

use wbp_model::code::Code;

use crate::Diagnostic;

pub fn drop_repeats(ambiguous: &HashSet<String>, diagnostics: &mut Vec<Diagnostic>) {
    let repeats = |warning: &Diagnostic| {
        matches!(warning.code, Code::NameClash | Code::GetterClash)
            && warning.name.as_ref().is_some_and(|name| ambiguous.contains(name))
    };
    diagnostics.retain(|each| each.is_error() || !repeats(each));
}
