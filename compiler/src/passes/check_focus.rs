//! What `screen`, `enter`, `exit` and `navigation` name exists, and can do what is asked of it.

use wbp_model::Control;
use wbp_model::code::Code;
use wbp_model::name::Quoted;

use super::check_states::{check_animation, find_widget};
use crate::blueprint::Screen;
use crate::{Node, Report, Spanned, Unit};

pub fn check_focus(unit: &Unit, report: &mut Report) {
    let Screen { enter, exit, focus, back, .. } = &unit.blueprint.screen;
    for name in enter.iter().chain(exit) {
        check_animation(unit, &unit.animation_names(), name, report);
    }
    let neighbors = unit.blueprint.widgets.iter().flat_map(|widget| widget.interaction.named_neighbors());
    let mut focusable = None;
    for name in focus.iter().chain(neighbors) {
        let is_found = find_widget(unit, name, &name.span, report).is_some();
        let index = unit.widget_names.first(name).filter(|_| is_found && !unit.has_errors);
        if index.is_some_and(|index| !focusable.get_or_insert_with(|| find_focusable(unit))[index]) {
            refuse(name, "can take the focus", "name a control, or a widget that holds one", report);
        }
    }
    let back = back.as_ref().and_then(|name| Some((name, find_widget(unit, name, &name.span, report)?)));
    let may_be_button = |node: &Node| node.acts_as() == Some(Control::Button) || is_unknown(node) || unit.has_errors;
    if let Some((name, _)) = back.filter(|(_, node)| !may_be_button(node)) {
        refuse(name, "can be pressed", "name a `Button`, or a nested blueprint whose one control is one", report);
    }
}

fn refuse(name: &Spanned<String>, ability: &str, help: &str, report: &mut Report) {
    report.error(Code::WrongType, &name.span, format!("nothing in {} {ability}", Quoted(name))).about(name).help(help);
}

/// For each widget, whether it may be a control or hold one.
fn find_focusable(unit: &Unit) -> Vec<bool> {
    let mut focusable = vec![unit.gaps.widgets; unit.widgets.len()];
    for (index, _) in unit.tree().into_iter().rev() {
        let node = &unit.widgets[index];
        let has_control =
            node.control.is_some() || node.nested.iter().any(|it| it.actions > 0 || it.first_list.is_some());
        focusable[index] |= has_control || node.widget.interaction.entry.is_some() || is_unknown(node);
        node.parent.into_iter().for_each(|parent| focusable[parent] |= focusable[index]);
    }
    focusable
}

/// Whether it may be anything: a class of the game's own, or what could not be read.
fn is_unknown(node: &Node) -> bool {
    node.lacks_its_file() || node.ty().is_none_or(|ty| ty.class.is_some())
}
