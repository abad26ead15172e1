//! The keys of each control and list make sense together.

use std::collections::HashMap;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Assignment, Control, Kind, ParamType};

use crate::{Node, Report, Span, Unit};

pub fn check_controls(unit: &Unit, report: &mut Report) {
    if !unit.blueprint.rules.checks_properties {
        return;
    }
    for (_, node) in unit.own_widgets() {
        check_options(node, report);
        check_entry(node, report);
        check_radio(node, report);
    }
}

/// Where the widget's own table gives a key.
pub fn written<'a>(node: &'a Node, key: &str) -> Option<&'a Span> {
    node.widget.assignments.iter().find(|each| Assignment::key(each).0 == key).map(|each| &each.span)
}

fn lacks(node: &Node, key: &str, span: &Span, report: &mut Report, help: &str) {
    report
        .error(Code::WrongProperty, span, format!("{} has no `{key}`", Quoted(node.name())))
        .about(node.name())
        .help(help);
}

fn check_options(node: &Node, report: &mut Report) {
    let Some(options) = node.widget.interaction.options.as_ref().filter(|_| node.ty().is_some()) else { return };
    if node.control != Some(Control::ComboBox) {
        return lacks(node, "options", &options.span, report, "`options` belongs to a `ComboBoxString`");
    }
    let mut seen = HashMap::new();
    for option in options.iter() {
        if let Some(first) = seen.insert(name::fold(option.as_str()), option) {
            report
                .error(Code::NameClash, &option.span, format!("two options are {}", Quoted(option.as_str())))
                .about(option.as_str())
                .also(&first.span, "the other one");
        }
    }
}

fn check_entry(node: &Node, report: &mut Report) {
    let (Some(path), Some(ty)) = (&node.widget.interaction.entry, node.ty()) else { return };
    let is_combo_box = node.control == Some(Control::ComboBox);
    if !is_combo_box && !ty.kind.is_a(Kind::ListView) {
        return lacks(
            node,
            "entry",
            &path.span,
            report,
            "`entry` belongs to a `ListView`, `TileView` or `ComboBoxString`",
        );
    }
    let Some(entry) = &node.entry else { return };
    let file = Quoted(entry.blueprint.source.name());
    if is_combo_box && !entry.gaps.params && entry.params.iter().all(|param| *param.ty != ParamType::Text) {
        report
            .error(Code::MissingBinding, &path.span, format!("{file} has no parameter to show an option with"))
            .about(node.name())
            .help("give it a parameter of the type `text`; the first one gets the option");
    }
    if let Some(inner) = &entry.first_list {
        report
            .error(Code::BadValue, &path.span, format!("{file} holds a list, which an entry cannot"))
            .about(node.name())
            .also(inner, "the inner list");
    }
}

fn check_radio(node: &Node, report: &mut Report) {
    let is_panel = node.ty().is_some_and(|ty| ty.kind.is_a(Kind::PanelWidget));
    if is_panel && node.has_radio() && node.control != Some(Control::RadioGroup) {
        let span = written(node, "radio").unwrap_or(&node.widget.name.span);
        lacks(node, "radio", span, report, "give it to a panel around the check boxes, such as a `VerticalBox`");
    }
}
