//! Gives each widget its values: its own, and those that `set` aims at inherited and nested widgets.

use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_model::{Setting, WidgetIndex};

use super::check_properties::check_assignment;
use crate::blueprint::{Assignment, Override};
use crate::{Node, Report, Route, Unit};

pub fn apply_overrides(unit: &mut Unit, report: &mut Report) {
    for node in &mut unit.widgets[unit.inherited_widgets..] {
        let widget = Arc::clone(&node.widget);
        let (parts, wholes): (Vec<_>, _) = widget
            .assignments
            .iter()
            .partition(|assignment| matches!(assignment.value, Assignment::Property(_, Some(_), _)));
        // `color.a` refines `color`, whichever the file gives first.
        for assignment in wholes.into_iter().chain(parts) {
            assign(node, &[], assignment);
        }
        let Some(nested) = node.nested.clone() else { continue };
        for change in &widget.overrides {
            if let Some(path) = find(&nested, change, report) {
                assign(node, &path, &change.assignment);
            }
        }
    }
    let Some(parent) = &unit.parent else { return };
    for change in &unit.blueprint.overrides {
        if let Some([first, rest @ ..]) = find(parent, change, report).as_deref() {
            assign(&mut unit.widgets[first.0 as usize], rest, &change.assignment);
        }
    }
}

/// The indices that lead from `unit` to the widget that `change` names.
fn find(unit: &Unit, change: &Override, report: &mut Report) -> Option<Vec<WidgetIndex>> {
    if let Assignment::Setting(setting @ (Setting::Radio | Setting::Part), _) = *change.assignment {
        report
            .error(Code::WrongProperty, &change.assignment.span, format!("`set` cannot change `{}`", setting.name()))
            .about(setting.name())
            .help("it decides what the widget is, so give it where the widget is declared");
        return None;
    }
    let Route { steps, unit, unmatched } = unit.route(&change.path);
    let unit = unit?;
    let Some(unmatched) = unmatched else {
        check_assignment(unit, steps.last()?.node, &change.assignment, report);
        return Some(steps.iter().map(|step| WidgetIndex(step.index as u32)).collect());
    };
    let rest = &change.path[unmatched..];
    if !unit.gaps.widgets {
        let help = report.suggest(rest, "widgets", unit.widgets.iter().map(Node::name));
        let message = format!("{} has no widget named {}", Quoted(unit.blueprint.source.name()), Quoted(rest));
        report.error(Code::UnknownWidget, &change.assignment.span, message).about(rest).help(help);
    }
    None
}

/// Applies `assignment` to `node`, or to the widget at `path` inside it.
fn assign(node: &mut Node, path: &[WidgetIndex], assignment: &Assignment) {
    match path {
        [] => node.style.assignments.push(assignment.clone()),
        _ => node.overrides.push(wbp_model::Override { path: path.to_vec(), assignment: assignment.clone() }),
    }
}
