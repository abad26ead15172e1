//! Each tag in a rich text names one of the theme's styles.

use std::collections::BTreeSet;

use wbp_model::{Assignment, Cause, Markup, Misfit, Operand, Property, Tag, Value};

use crate::blueprint::Override;
use crate::theme::report_misfit;
use crate::{Node, Report, Span, Spanned, Unit};

/// Also notes what the tags stand for.
pub fn check_spans(unit: &mut Unit, report: &mut Report) {
    let Some(theme) = unit.theme().cloned() else { return };
    let inherited = unit.parent.iter().flat_map(|parent| &parent.markup).flat_map(|markup| &markup.required);
    let mut required: BTreeSet<_> = inherited.map(String::as_str).collect();
    for (span, text) in rich_texts(unit) {
        for tag in Markup::tags(text.as_str().unwrap_or_default()) {
            let Tag::Open(name, _) = tag else { continue };
            if theme.style(name).is_none() {
                report_misfit(&Misfit::new(Cause::UnknownStyle, Some(name)), span, Some(&theme), report);
                break;
            }
            required.insert(name);
        }
    }
    let required: Vec<_> = required.into_iter().map(str::to_owned).collect();
    let has_rich_text = unit.widgets.iter().any(Node::is_rich_text) || !required.is_empty();
    unit.markup = has_rich_text.then(|| Markup::new(&theme.model, required));
}

/// The texts that this file gives to widgets that read tags.
fn rich_texts(unit: &Unit) -> Vec<(&Span, &Value)> {
    fn text(assignment: &Spanned<Assignment>) -> Option<(&Span, &Value)> {
        let Assignment::Property(Property::Text, _, operand) = &**assignment else { return None };
        Some((&assignment.span, operand.value()?))
    }
    fn changed<'a>(unit: &Unit, change: &'a Override) -> Option<(&'a Span, &'a Value)> {
        let (given, route) = (text(&change.assignment)?, unit.route(&change.path));
        let reads_tags = route.unmatched.is_none() && route.unit?.theme().is_some();
        (reads_tags && route.steps.last()?.node.is_rich_text()).then_some(given)
    }

    let (blueprint, mut texts) = (&unit.blueprint, Vec::new());
    for (_, node) in unit.own_widgets() {
        texts.extend(node.widget.assignments.iter().filter(|_| node.is_rich_text()).filter_map(text));
        texts.extend(node.widget.overrides.iter().filter_map(|change| changed(node.nested.as_ref()?, change)));
    }
    let changes = blueprint.overrides.iter().chain(blueprint.states.iter().flat_map(|state| &state.set));
    texts.extend(changes.filter_map(|change| changed(unit, change)));
    for track in blueprint.animations.iter().flat_map(|animation| &animation.tracks) {
        let widget = track.widget.as_ref().and_then(|name| unit.widget(name));
        if *track.property == Property::Text && widget.is_some_and(Node::is_rich_text) {
            let values = track.keys.iter().map(|key| (key, key.operand.as_deref().and_then(Operand::value)));
            texts.extend(values.map(|(key, value)| (&key.time.span, value.unwrap_or(&key.value))));
        }
    }
    texts
}
