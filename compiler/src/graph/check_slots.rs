//! A named slot gets its content from one place.

use std::collections::HashSet;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_unreal::asset::script::Era;

use super::Context;
use crate::{Doubt, Report, Severity};

pub fn check_slots(context: &Context, report: &mut Report) {
    let mut filled = HashSet::new();
    for widget in context.placed_widgets() {
        let Some(slot) = &widget.named_slot else { continue };
        let ancestors = || context.own.blueprints().skip(1).filter(|_| widget.parent.is_none());
        let ancestor = ancestors().find(|each| each.filled_slots.contains(slot));
        let (severity, other) = match ancestor {
            Some(ancestor) => (Severity::Error, &**ancestor),
            None if !filled.insert((widget.parent, name::fold(slot))) => (Severity::Warning, context.outline),
            None => continue,
        };
        let (name, other_name) = (Quoted(&widget.name), Quoted(&other.name));
        let message = format!("{name} fills the named slot {}, which {other_name} has already filled", Quoted(slot));
        let diagnostic = report.add(severity, Code::SlotFilledTwice, &context.asset, message);
        diagnostic.about(slot).help("remove one of the two, or offer a new named slot inside the first");
        if context.script.era != Era::Current {
            Doubt::OlderEngine.soften(diagnostic);
        }
    }
}
