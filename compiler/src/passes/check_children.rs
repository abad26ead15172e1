//! No widget has more children than its kind holds.

use wbp_model::Capacity;
use wbp_model::code::Code;
use wbp_model::name::Quoted;

use crate::{Report, Unit};

pub fn check_children(unit: &Unit, report: &mut Report) {
    if !unit.blueprint.rules.checks_children {
        return;
    }
    let mut children = vec![Vec::new(); unit.widgets.len()];
    for child in &unit.widgets {
        child.parent.into_iter().for_each(|holder| children[holder].push(child.name()));
    }
    let mut counts = vec![0; unit.widgets.len()];
    for (index, child) in unit.widgets.iter().enumerate() {
        let Some(holder) = child.parent.filter(|_| !child.is_beside_content()) else { continue };
        counts[holder] += 1;
        let parent = &unit.widgets[holder];
        let Some(ty) = parent.ty().filter(|ty| ty.class.is_none()) else { continue };
        let Capacity::AtMost(most) = ty.kind.capacity() else { continue };
        if counts[holder] != most + 1 || index < unit.inherited_widgets {
            continue;
        }
        let has_slots = parent.nested.iter().any(|nested| nested.first_slot.is_some());
        if has_slots || parent.lacks_its_file() || child.widget.slot.is_some() {
            continue;
        }
        let (holds, help) = match most {
            0 if parent.nested.is_some() => ("no children", "give its blueprint a `NamedSlot` for the child to fill"),
            0 => ("no children", "put both widgets in a panel, such as an `Overlay`"),
            1 => ("one child", "give it one panel, such as a `VerticalBox`, and put the children in that"),
            _ => ("two children", "put the further children in a panel"),
        };
        let span = &child.widget.parent.as_ref().unwrap_or(&child.widget.name).span;
        report
            .error(Code::TooManyChildren, span, format!("{} holds {holds}", Quoted(parent.name())))
            .about(parent.name())
            .stands_for(children[holder].iter().skip(most).copied())
            .label(format!("no room for {}", Quoted(child.name())))
            .also(&parent.widget.name.span, format!("its kind is {}", Quoted(ty.name())))
            .help(help);
    }
}
