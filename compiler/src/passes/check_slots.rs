//! Each child of a nested blueprint fills one of its named slots, which no other child fills.

use std::collections::HashMap;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};

use crate::{Node, Report, Unit};

pub fn check_slots(unit: &Unit, report: &mut Report) {
    if !unit.blueprint.rules.checks_children {
        return;
    }
    let mut filled = HashMap::new();
    for (index, child) in unit.widgets.iter().enumerate() {
        let is_own = index >= unit.inherited_widgets;
        if child.part().is_some() {
            if let Some(slot) = child.widget.slot.as_ref().filter(|_| is_own) {
                report
                    .error(Code::BadValue, &slot.span, "a widget that has a `part` fills no `slot`")
                    .about(child.name());
            }
            continue;
        }
        let Some(slot) = find(unit, child, is_own.then_some(&mut *report)) else { continue };
        if let Some(first) = filled.insert((child.parent, name::fold(slot)), child).filter(|_| is_own) {
            let span = &child.widget.slot.as_ref().or(child.widget.parent.as_ref()).unwrap_or(&child.widget.name).span;
            report
                .error(Code::TooManyChildren, span, format!("the slot {} holds one child", Quoted(slot)))
                .about(child.name())
                .also(&first.widget.name.span, format!("{} fills it already", Quoted(first.name())))
                .help("choose another with `slot = \"…\"`, or put both widgets in a panel");
        }
    }
}

/// The name of the slot that `child` fills. Its faults go to `report`, if there is one.
fn find<'a>(unit: &'a Unit, child: &Node, report: Option<&mut Report>) -> Option<&'a str> {
    let parent = child.parent.map(|parent| &unit.widgets[parent]);
    let nested = parent.and_then(|parent| parent.nested.as_deref());
    let Some(wanted) = &child.widget.slot else { return Some(nested?.widgets[nested?.first_slot?].name()) };
    let Some(nested) = nested else {
        if parent.map_or(child.widget.parent.is_none(), |parent| parent.widget.instance_of.is_none()) {
            report?.error(Code::BadValue, &wanted.span, "`slot` needs a `parent` that nests a blueprint");
        }
        return None;
    };
    let found = nested.widget(wanted).filter(|node| node.is_named_slot());
    if let Some(report) = report.filter(|_| found.is_none() && !nested.gaps.widgets) {
        let help = report.suggest(wanted, "named slots", nested.named_slots().map(Node::name));
        let message = format!("{} has no `NamedSlot` named {}", Quoted(nested.blueprint.source.name()), Quoted(wanted));
        report.error(Code::UnknownWidget, &wanted.span, message).about(wanted).help(help);
    }
    found.map(Node::name)
}
