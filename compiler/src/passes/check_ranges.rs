//! The `value` of a slider lies in its range, and that of a radio group or a combo box is one of its options.

use std::collections::{BTreeMap, HashMap};

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_model::{Assignment, Control, Property, Setting, SettingValue, Style, WidgetIndex};

use crate::{Node, Report, Span, Spanned, Unit};

/// A widget, once all that lies around it in this file has given it values.
struct Subject<'a> {
    node: &'a Node,
    style: Style,
    /// The assignments to blame: those of this file.
    written: Vec<&'a Spanned<Assignment>>,
}

pub fn check_ranges(unit: &Unit, report: &mut Report) {
    if !unit.blueprint.rules.checks_properties || unit.has_errors {
        return;
    }
    for subject in subjects(unit) {
        match subject.node.control {
            Some(Control::Slider) => check_slider(&subject, report),
            Some(Control::RadioGroup | Control::ComboBox) => check_choice(&subject, report),
            _ => {}
        }
    }
}

/// The file's own controls, and those whose value or range a `set` of its own changes.
fn subjects(unit: &Unit) -> Vec<Subject<'_>> {
    let own = unit.own_widgets().filter(|(_, node)| node.control.is_some());
    let own = own.map(|(index, node)| (vec![WidgetIndex(index as u32)], node.widget.assignments.iter().collect()));
    let mut written: BTreeMap<_, Vec<_>> = own.collect();
    let nested = unit.own_widgets().map(|(index, node)| (Some(index), node.nested.as_deref(), &node.widget.overrides));
    for (holder, aimed_at, changes) in nested.chain([(None, unit.parent.as_deref(), &unit.blueprint.overrides)]) {
        for change in changes.iter().filter(|change| matches!(change.assignment.key().0, "min" | "max" | "value")) {
            let Some(route) = aimed_at.map(|it| it.route(&change.path)).filter(|it| it.unmatched.is_none()) else {
                continue;
            };
            let path = holder.into_iter().chain(route.steps.iter().map(|step| step.index));
            written.entry(path.map(|index| WidgetIndex(index as u32)).collect()).or_default().push(&change.assignment);
        }
    }
    let mut overrides = Overrides::new();
    let subjects = written.into_iter().filter_map(|(path, written)| {
        let (node, style) = follow(unit, &path, &mut overrides)?;
        Some(Subject { node, style, written })
    });
    subjects.collect()
}

/// What each nested widget that has been visited sets inside itself, by path.
type Overrides<'a> = HashMap<*const Node, HashMap<&'a [WidgetIndex], Vec<&'a Assignment>>>;

/// The widget at the end of `path`, and its values with those of the widgets on the way.
fn follow<'a>(unit: &'a Unit, path: &[WidgetIndex], overrides: &mut Overrides<'a>) -> Option<(&'a Node, Style)> {
    let (first, rest) = path.split_first()?;
    let node = unit.widgets.get(first.0 as usize)?;
    if rest.is_empty() {
        return Some((node, node.style.clone()));
    }
    let (last, mut style) = follow(node.nested.as_ref()?, rest, overrides)?;
    let by_path = overrides.entry(std::ptr::from_ref(node)).or_insert_with(|| {
        let mut by_path = HashMap::<_, Vec<_>>::new();
        node.overrides.iter().for_each(|each| by_path.entry(&each.path[..]).or_default().push(&each.assignment));
        by_path
    });
    style.assignments.extend(by_path.get(rest).into_iter().flatten().map(|each| (*each).clone()));
    Some((last, style))
}

fn check_slider(subject: &Subject<'_>, report: &mut Report) {
    let number = |setting| match subject.style.setting(setting) {
        Some(SettingValue::Number(number)) => Some(*number),
        _ => None,
    };
    let (name, min, max) =
        (subject.node.name(), number(Setting::Min).unwrap_or(0.0), number(Setting::Max).unwrap_or(1.0));
    if min >= max {
        let message = format!("the `max` of {}, {max}, is not above its `min`, {min}", Quoted(name));
        report.error(Code::BadValue, subject.blame(&["max", "min"]), message).about(name);
    } else if let Some(value) = subject.value().filter(|value| !(min..=max).contains(value)) {
        let message = format!("the `value` {value} is not from {min} to {max}");
        report.error(Code::BadValue, subject.blame(&["value", "max", "min"]), message).about(name);
    }
}

fn check_choice(subject: &Subject<'_>, report: &mut Report) {
    let node = subject.node;
    let count = node.widget.interaction.options.as_ref().map_or(0, |options| options.len()) + node.members.len();
    // Without any, a blueprint that extends this one may add them.
    let is_stray = |value: &f32| count > 0 && (value.fract() != 0.0 || !(-1.0..count as f32).contains(value));
    if let Some(value) = subject.value().filter(is_stray) {
        report
            .error(Code::BadValue, subject.blame(&["value"]), format!("{} has no option {value}", Quoted(node.name())))
            .about(node.name())
            .help(format!("write an index from 0 to {}, or -1 for none", count - 1));
    }
}

impl Subject<'_> {
    fn value(&self) -> Option<f32> {
        self.style.property(&Property::Value)?.as_number()
    }

    /// Where this file gives the first of `keys` that it does. If it gives none, they come from the widget's style.
    fn blame(&self, keys: &[&str]) -> &Span {
        let given = keys.iter().find_map(|key| self.written.iter().find(|each| each.key().0 == *key));
        let widget = &self.node.widget;
        given.map_or(&widget.style.as_ref().unwrap_or(&widget.name).span, |given| &given.span)
    }
}
