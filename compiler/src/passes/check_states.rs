//! A state names widgets and animations that exist, and sets only properties that those widgets have.

use wbp_model::code::Code;
use wbp_model::name::{Index, Quoted};
use wbp_model::{Assignment, Time, WidgetType};

use super::check_properties::check_assignment;
use crate::blueprint::{Override, State};
use crate::{Diagnostic, Node, Report, Span, Unit};

pub fn check_states(unit: &Unit, report: &mut Report) {
    let states = &unit.blueprint.states;
    report.check_namesakes("states", states.iter().map(|state| &state.name));
    let animations = if unit.states.is_empty() { return } else { unit.animation_names() };
    for state in states {
        state.of.iter().for_each(|of| _ = find(unit, of, &of.span, report));
        state.set.iter().for_each(|change| check_value(unit, change, report));
        check_plays(unit, &animations, state, report);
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
        find(unit, path, span, report).inspect(|node| check_assignment(unit, node, assignment, report));
    } else if !WidgetType::BLUEPRINT.has(scope) {
        report
            .error(Code::WrongProperty, span, format!("the instance as a whole has no `{key}`"))
            .help(format!("say whose it is, as in `\"Label.{key}\"`"));
    }
}

fn find<'a>(unit: &'a Unit, name: &str, span: &Span, report: &mut Report) -> Option<&'a Node> {
    let node = unit.widget(name);
    if node.is_none() && !unit.gaps.widgets {
        let help = match unit.route(name).steps.first() {
            Some(outer) => {
                format!("a state cannot reach inside {}; give that blueprint the state", Quoted(outer.node.name()))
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

fn check_plays(unit: &Unit, animations: &Index, state: &State, report: &mut Report) {
    for name in state.plays.iter().flatten().filter(|name| animations.first(name).is_none() && !unit.gaps.animations) {
        let known = unit.animations.iter().map(|each| each.name.as_str());
        let nearest = report.nearest(name, known.clone()).and_then(|nearest| animations.first(nearest));
        let help = report.suggest(name, "animations", known);
        let message = format!("there is no animation named {}", Quoted(name));
        let diagnostic = report.error(Code::UnknownAnimation, &name.span, message).about(name).help(help);
        if let Some(nearest) = nearest.map(|index| &unit.animations[index].name) {
            diagnostic.also(&nearest.span, format!("the nearest animation is {}", Quoted(nearest)));
        }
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
