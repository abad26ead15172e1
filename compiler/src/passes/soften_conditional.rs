//! A fault of a field that may not be compiled as it was read is at most a warning.

use crate::native::NativeClass;
use crate::{Diagnostic, Severity};

pub fn soften_conditional(native: &NativeClass, diagnostics: &mut [Diagnostic]) {
    for field in native.fields.iter().filter(|field| field.conditional) {
        for diagnostic in diagnostics.iter_mut().filter(|each| each.labels().any(|label| field.owns(&label.span))) {
            diagnostic.severity = diagnostic.severity.min(Severity::Warning);
        }
    }
}
