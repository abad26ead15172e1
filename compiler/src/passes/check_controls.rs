//! The keys of each control and list make sense together.

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Assignment, Control, Kind, ParamType, Property, Setting, SettingValue, Value};

use crate::{Node, Report, Span, Unit};

pub fn check_controls(unit: &Unit, report: &mut Report) {
    if !unit.blueprint.rules.checks_properties {
        return;
    }
    for (_, node) in unit.own_widgets() {
        check_options(node, report);
        check_entry(node, report);
        match node.control {
            Some(Control::Slider) => check_range(node, report),
            Some(Control::RadioGroup | Control::ComboBox) => check_choice(node, report),
            _ if node.ty().is_some_and(|ty| ty.class.is_none() && ty.kind.is_a(Kind::PanelWidget)) => {
                if let Some(span) = written(node, Property::Value.word()) {
                    lacks(node, "value", span, report, "a panel has one only with `radio = true`");
                }
            }
            _ => {}
        }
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
    let mut seen = std::collections::HashMap::new();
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
    let is_list = |node: &&Node| node.entry.is_some() && node.control.is_none();
    if let Some(inner) = entry.all().into_iter().find_map(|unit| unit.widgets.iter().find(is_list)) {
        report
            .error(Code::BadValue, &path.span, format!("{file} holds a list, which an entry cannot"))
            .about(node.name())
            .also(&inner.widget.name.span, "the inner list");
    }
}

fn check_range(node: &Node, report: &mut Report) {
    let number =
        |setting| if let Some(SettingValue::Number(number)) = node.setting(setting) { Some(*number) } else { None };
    let (min, max) = (number(Setting::Min).unwrap_or(0.0), number(Setting::Max).unwrap_or(1.0));
    if min >= max {
        let span = written(node, "max").or(written(node, "min")).unwrap_or(&node.widget.name.span);
        let message = format!("the `max` of {}, {max}, is not above its `min`, {min}", Quoted(node.name()));
        report.error(Code::BadValue, span, message).about(node.name());
    } else if let Some((value, span)) = given_value(node).filter(|(value, _)| !(min..=max).contains(value)) {
        report.error(Code::BadValue, span, format!("{value} is not from {min} to {max}")).about(node.name());
    }
}

fn check_choice(node: &Node, report: &mut Report) {
    let options = node.widget.interaction.options.as_ref().map_or(0, |options| options.len());
    let count = options + node.members.len();
    // Without any, a blueprint that extends this one may add them.
    let is_stray = |value: f32| count > 0 && (value.fract() != 0.0 || !(-1.0..count as f32).contains(&value));
    if let Some((value, span)) = given_value(node).filter(|(value, _)| is_stray(*value) && !report.has_error()) {
        report
            .error(Code::BadValue, span, format!("{} has no option {value}", Quoted(node.name())))
            .about(node.name())
            .help(format!("write an index from 0 to {}, or -1 for none", count - 1));
    }
}

fn given_value(node: &Node) -> Option<(f32, &Span)> {
    node.style.property(&Property::Value).as_ref().and_then(Value::as_number).zip(written(node, "value"))
}
