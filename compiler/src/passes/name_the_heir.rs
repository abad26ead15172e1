//! A fault between a header and a parent blueprint breaks each child too, and must say which.

use crate::{Diagnostic, Unit};

pub fn name_the_heir(unit: &Unit, diagnostics: &mut [Diagnostic]) {
    let heir = unit.blueprint.source.start();
    for diagnostic in diagnostics.iter_mut().filter(|each| each.primary.span.source.text().is_some()) {
        if diagnostic.labels().all(|label| label.span != heir) {
            diagnostic.also(&heir, "this blueprint inherits from that one");
        }
    }
}
