//! Refuses a blueprint whose instances would be enormous, as a few small files that nest each other can be.

use wbp_model::code::Code;

use crate::{Report, Unit, limits};

pub fn check_size(unit: &Unit, report: &mut Report) {
    let mut parts = unit.parent.iter().chain(unit.widgets.iter().filter_map(|node| node.nested.as_ref()));
    if unit.size > limits::WIDGETS && parts.all(|part| part.size <= limits::WIDGETS) {
        let message = format!("an instance would have {} widgets; the limit is {}", unit.size, limits::WIDGETS);
        report
            .error(Code::TooLarge, &unit.blueprint.source.start(), message)
            .help("the widgets of a nested blueprint count each time it is used");
    }
}
