//! Allowing a code silences its warnings and notes. Its errors stay.

use wbp_model::code::Code;

use crate::Diagnostic;

pub fn drop_allowed(allowed: &[Code], diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.retain(|each| !is_allowed(each, allowed));
}

/// Whether allowing these codes silences `diagnostic`.
pub fn is_allowed(diagnostic: &Diagnostic, allowed: &[Code]) -> bool {
    !diagnostic.is_error() && allowed.contains(&diagnostic.code)
}
