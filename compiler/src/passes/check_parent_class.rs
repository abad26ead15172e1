//! The class that a blueprint's chain of parents ends in is one whose bindings could be checked.

use wbp_model::Kind;
use wbp_model::code::Code;
use wbp_model::name::Quoted;

use crate::blueprint::Reference;
use crate::{Report, Unit};

pub fn check_parent_class(unit: &Unit, has_native: bool, report: &mut Report) {
    let Some(parent) = unit.ancestry().last().and_then(|top| top.blueprint.parent.as_ref()) else { return };
    let Reference::Class { package, name } = &parent.value else { return };
    let is_native = package.starts_with("/Script/");
    if is_native && (has_native || Kind::from_name(name).is_some()) {
        return;
    }
    let help = match is_native {
        true => "its bindings went unchecked",
        false => "its widgets, animations and bindings are unknown; keep it in the same `Content` folder",
    };
    let message = format!("the parent class {} was not found", Quoted(&parent.to_string()));
    report.warning(Code::UnknownParent, &unit.blueprint.source.start(), message).about(name).help(help);
}
