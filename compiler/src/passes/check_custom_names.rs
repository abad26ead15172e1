//! A custom property whose name is nearly that of one which changes a setting is probably misspelt.
//!
//! It only warns, since any name is allowed and the game may mean this one.

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_model::{Property, Setting};

use crate::blueprint::{Assignment, Override};
use crate::{Hint, Node, Report, Span, Unit};

pub fn check_custom_names(unit: &Unit, report: &mut Report) {
    for (_, node) in unit.own_widgets() {
        for assignment in &node.widget.assignments {
            if let Assignment::Property(property, ..) = &**assignment {
                check_custom_name(node, property, &assignment.span, report);
            }
        }
    }
    let nested = unit.own_widgets().map(|(_, node)| (&node.nested, &node.widget.overrides));
    let sets = nested.chain([(&unit.parent, &unit.blueprint.overrides)]).map(|(unit, set)| (unit.as_deref(), set));
    for (aimed_at, overrides) in sets.chain(unit.blueprint.states.iter().map(|state| (Some(unit), &state.set))) {
        for Override { path, assignment } in overrides {
            let route = aimed_at.as_ref().map(|unit| unit.route(path)).filter(|route| route.unmatched.is_none());
            if let (Assignment::Property(property, ..), Some(step)) =
                (&**assignment, route.and_then(|mut it| it.steps.pop()))
            {
                check_custom_name(step.node, property, &assignment.span, report);
            }
        }
    }
    for track in unit.blueprint.animations.iter().flat_map(|animation| &animation.tracks) {
        if let Some(node) = track.widget.as_ref().and_then(|name| unit.widget(name)) {
            check_custom_name(node, &track.property, &track.property.span, report);
        }
    }
}

fn check_custom_name(node: &Node, property: &Property, span: &Span, report: &mut Report) {
    let (Property::Custom(custom), Some(ty)) = (property, node.ty()) else { return };
    let rows = Setting::ALL.iter().map(|setting| setting.info());
    let mut known = rows.filter_map(|row| row.custom_name.filter(|_| row.scope.admits(ty.kind))).peekable();
    if known.peek().is_some()
        && Setting::changed_by(property).is_none()
        && let Some(nearest) = report.nearest(custom.as_str(), known)
    {
        let message = format!("{} means nothing to a `{}`", Quoted(&property.to_string()), ty.kind.name());
        report.warning(Code::UnknownProperty, span, message).about(node.name()).help(Hint::correcting(
            format!("did you mean `custom.{nearest}`?"),
            custom.as_str(),
            nearest,
        ));
    }
}
