//! Every property that is set or animated is one that its widget has.

use std::collections::{HashMap, HashSet};

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Control, Kind, Operand, ParamType, Property, Scope, Value, WidgetType};

use crate::blueprint::{Assignment, Override};
use crate::{Node, Report, Span, Spanned, Unit};

pub fn check_properties(unit: &Unit, report: &mut Report) {
    if !unit.blueprint.rules.checks_properties {
        return;
    }
    for (_, node) in unit.own_widgets() {
        // The components of one property stand or fall together.
        let mut seen = HashSet::new();
        let mut assignments: Vec<_> = node.widget.assignments.iter().collect();
        assignments.sort_by_key(|assignment| assignment.span.range.start);
        for assignment in assignments.into_iter().filter(|assignment| seen.insert(assignment.key().0)) {
            check_assignment(unit, node, assignment, report);
        }
    }
    for track in unit.blueprint.animations.iter().flat_map(|animation| &animation.tracks) {
        let Spanned { value: property, span } = &track.property;
        match &track.widget {
            None if !WidgetType::BLUEPRINT.has(property.scope()) => {
                report
                    .error(Code::WrongProperty, span, format!("the instance as a whole has no `{property}`"))
                    .help("say whose it is with `widget = \"…\"`");
            }
            None => {}
            Some(name) => {
                if let Some(node) = unit.widget(name) {
                    check_scope(unit, node, property.word(), property.scope(), span, report);
                }
            }
        }
    }
    check_custom_shapes(unit, report);
}

/// Checks one value given to `node`, a widget of `unit`.
pub fn check_assignment(unit: &Unit, node: &Node, assignment: &Spanned<Assignment>, report: &mut Report) {
    let (key, scope) = assignment.key();
    check_scope(unit, node, key, scope, &assignment.span, report);
}

fn check_scope(unit: &Unit, node: &Node, key: &str, scope: Scope, span: &Span, report: &mut Report) {
    // Nobody writes the base of the text kinds by its own name.
    let familiar = |kind: Kind| if kind == Kind::TextLayoutWidget { Kind::TextBlock } else { kind };
    let names = |kinds: &[Kind]| name::list(kinds.iter().map(|kind| familiar(*kind).name()));
    let described =
        |node: &Node, ty: &WidgetType| format!("the kind of {} is {}", Quoted(node.name()), Quoted(ty.name()));
    let is_plain_panel = node.ty().is_some_and(|ty| ty.class.is_none() && ty.kind.is_a(Kind::PanelWidget));
    match scope {
        Scope::Any => {}
        // An earlier error may be in its `radio`.
        _ if key == Property::Value.word() && is_plain_panel && !node.has_radio() && !report.has_error() => {
            let help = match node.control {
                Some(Control::CheckBox) => "a check box has `checked`",
                _ => "a panel has one only with `radio = true`",
            };
            let message = format!("{} has no `{key}`", Quoted(node.name()));
            report.error(Code::WrongProperty, span, message).about(node.name()).help(help);
        }
        Scope::Kinds(kinds) => {
            let Some(ty) = node.ty().filter(|ty| !ty.has(scope)) else { return };
            report
                .error(Code::WrongProperty, span, format!("{} has no `{key}`", Quoted(node.name())))
                .about(node.name())
                .also(&node.widget.name.span, described(node, ty))
                .help(format!("`{key}` belongs to kinds such as {}", names(kinds)));
        }
        // A root's slot is the host's to give.
        Scope::SlotOf(kinds) => {
            let Some(parent) = node.parent.map(|parent| &unit.widgets[parent]) else { return };
            let Some(ty) = parent.ty().filter(|ty| !ty.has(Scope::Kinds(kinds))) else { return };
            let message = format!("`{key}` has no effect on a child of {}", Quoted(parent.name()));
            report
                .warning(Code::IgnoredLayout, span, message)
                .about(node.name())
                .also(&parent.widget.name.span, described(parent, ty))
                .help(format!("`{key}` places a child of {}", names(kinds)));
        }
    }
}

/// A custom property is a number everywhere or a flag everywhere.
fn check_custom_shapes(unit: &Unit, report: &mut Report) {
    let is_flag = |operand: &Operand| match operand {
        Operand::Param(name) => unit.param(name).map(|param| *param.ty == ParamType::Flag),
        _ => operand.value().map(|value| matches!(value, Value::Flag(_))),
    };
    let tracks = unit.animations.iter().flat_map(|animation| &animation.tracks).filter_map(|track| {
        let flag = matches!(track.keys.first()?.value, Value::Flag(_));
        Some((track.widget.as_deref(), &*track.property, flag, &track.property.span))
    });
    let states = unit.states.iter().flat_map(|state| &state.set).filter_map(|Override { path, assignment }| {
        let Assignment::Property(property, _, operand) = &**assignment else { return None };
        Some((Some(path.as_str()).filter(|path| !path.is_empty()), property, is_flag(operand)?, &assignment.span))
    });
    let mut shapes = HashMap::new();
    for (widget, property, is_flag_here, span) in tracks.chain(states).filter(|it| matches!(it.1, Property::Custom(_)))
    {
        let resting = || is_flag(unit.widget(widget?)?.style.operand(property)?);
        let flag =
            *shapes.entry((widget.map(name::fold), property)).or_insert_with(|| resting().unwrap_or(is_flag_here));
        if flag != is_flag_here {
            let (there, here) = if flag { ("flag", "number") } else { ("number", "flag") };
            let message = format!("{} is a {here} here, and a {there} elsewhere", Quoted(&property.to_string()));
            report.error(Code::BadValue, span, message).help("use one or the other throughout");
        }
    }
}
