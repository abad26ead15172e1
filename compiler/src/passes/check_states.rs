//! A state names widgets and animations that exist, and sets only properties that those widgets have.

use wbp_model::code::Code;
use wbp_model::name::{Index, Quoted};
use wbp_model::{Assignment, Time, WidgetType};

use super::check_properties::check_assignment;
use crate::blueprint::{Override, State};
use crate::{Diagnostic, Node, Report, Span, Spanned, Unit};

pub fn check_states(unit: &Unit, report: &mut Report) {
    let states = &unit.blueprint.states;
    report.check_namesakes("states", states.iter().map(|state| &state.name));
    let animations = if unit.states.is_empty() { return } else { unit.animation_names() };
    for state in states {
        state.of.iter().for_each(|of| _ = find_widget(unit, of, &of.span, report));
        state.set.iter().for_each(|change| check_value(unit, change, report));
        state.plays.iter().flatten().for_each(|name| check_animation(unit, &animations, name, report));
    }
    // An animation that could not be read whole may seem to have no length.
    if !report.has_error() && unit.ancestry().skip(1).all(|it| !it.diagnostics.iter().any(Diagnostic::is_error)) {
        // Inherited states too, since this blueprint may replace their animations.
        unit.states.iter().for_each(|state| check_loop(unit, &animations, state, report));
    }
}

fn check_value(unit: &Unit, Override { path, assignment }: &Override, report: &mut Report) {
    let (span, (key, scope)) = (&assignment.span, assignment.key());
    if let Assignment::Setting(..) = **assignment {
        report
            .error(Code::UnknownProperty, span, format!("`{key}` is a setting, so a state cannot change it"))
            .about(key)
            .help("a state sets properties, such as `opacity`, `scale` and `color`");
    } else if !path.is_empty() {
        find_widget(unit, path, span, report).inspect(|node| check_assignment(unit, node, assignment, report));
    } else if !WidgetType::BLUEPRINT.has(scope) {
        report
            .error(Code::WrongProperty, span, format!("the instance as a whole has no `{key}`"))
            .help(format!("say whose it is, as in `\"Label.{key}\"`"));
    }
}

pub fn find_widget<'a>(unit: &'a Unit, name: &str, span: &Span, report: &mut Report) -> Option<&'a Node> {
    let node = unit.widget(name);
    if node.is_none() && !unit.gaps.widgets {
        let help = match unit.route(name).steps.first() {
            Some(outer) => {
                format!("this key cannot reach inside {}; give it to that blueprint", Quoted(outer.node.name())).into()
            }
            None => report.suggest(name, "widgets", unit.widgets.iter().map(Node::name)),
        };
        report
            .error(Code::UnknownWidget, span, format!("there is no widget named {}", Quoted(name)))
            .about(name)
            .help(help);
    }
    node
}

pub fn check_animation(unit: &Unit, animations: &Index, name: &Spanned<String>, report: &mut Report) {
    if animations.first(name).is_none() && !unit.gaps.animations {
        let known = unit.animations.iter().map(|each| (each.name.as_str(), &each.name.span));
        let message = format!("there is no animation named {}", Quoted(name));
        report.unknown(Code::UnknownAnimation, name, message, "animation", known);
    }
}

fn check_loop(unit: &Unit, animations: &Index, state: &State, report: &mut Report) {
    if let [_, Some(name), _] = &state.plays
        && let Some(animation) = animations.first(name).map(|index| &unit.animations[index])
        && animation.length() == Time::ZERO
    {
        report
            .error(Code::BadValue, &name.span, format!("{} has no length, so it cannot loop", Quoted(name)))
            .about(name)
            .also(&animation.name.span, "the animation")
            .help("give it a `length`, or a key after 0");
    }
}
