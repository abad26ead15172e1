//! The parameters and states in a summary.

use serde::Serialize;
use wbp_compiler::{Unit, blueprint};
use wbp_model::{Assignment, Condition, Operand};
use wbp_project::write_toml;

use crate::output::json::Json;
use crate::output::words;

#[derive(Serialize)]
pub struct Param<'a> {
    name: &'a str,
    r#type: &'static str,
    default: Json<'a>,
    transition: Option<Transition>,
    #[serde(skip)]
    written_default: String,
}

#[derive(Serialize)]
pub struct State<'a> {
    name: &'a str,
    when: Option<&'static str>,
    of: Option<&'a str>,
    set: Vec<Change<'a>>,
    transition: Option<Transition>,
    enter: Option<&'a str>,
    r#loop: Option<&'a str>,
    exit: Option<&'a str>,
}

#[derive(Serialize)]
struct Change<'a> {
    widget: Option<&'a str>,
    property: String,
    written: String,
}

#[derive(Serialize)]
struct Transition {
    time: f64,
    ease: String,
}

impl<'a> Param<'a> {
    pub fn of(param: &'a blueprint::Param) -> Self {
        Self {
            name: &param.name,
            r#type: param.ty.name(),
            default: Json::of(&param.default.value),
            transition: param.transition.as_ref().map(Transition::of),
            written_default: write_toml::operand(&Operand::Value(param.default.clone()), param.ty.shape()),
        }
    }

    pub fn words(&self) -> String {
        let transition = self.transition.as_ref().map(Transition::words).unwrap_or_default();
        format!("{}: {} = {}{transition}", self.name, self.r#type, self.written_default)
    }
}

impl<'a> State<'a> {
    pub fn of(unit: &'a Unit, state: &'a blueprint::State) -> Self {
        let widget = |name: &str| unit.widget(name).map(|node| node.name());
        let set = state.set.iter().filter_map(|change| {
            let Assignment::Property(property, component, operand) = &*change.assignment else { return None };
            let written = write_toml::operand(operand, property.shape_of(*component));
            Some(Change { widget: widget(&change.path), property: property.path(*component), written })
        });
        let [enter, r#loop, exit] = state.plays.each_ref().map(|name| name.as_deref().map(String::as_str));
        Self {
            name: &state.name,
            when: state.when.map(Condition::name),
            of: state.of.as_ref().and_then(|of| widget(of)),
            set: set.collect(),
            transition: state.transition.as_ref().map(Transition::of),
            enter,
            r#loop,
            exit,
        }
    }

    pub fn words(&self) -> String {
        let cause = match (self.when, self.of) {
            (Some(when), Some(of)) => format!("when {of} is {when}"),
            (Some(when), None) => format!("when {when}"),
            (None, _) => "set by code".to_owned(),
        };
        format!("{}: {cause}{}", self.name, self.transition.as_ref().map(Transition::words).unwrap_or_default())
    }

    /// A line for each value and each animation.
    pub fn details(&self) -> impl Iterator<Item = String> {
        let values = (self.set.iter()).map(|change| {
            format!("{} {} = {}", change.widget.unwrap_or(words::INSTANCE), change.property, change.written)
        });
        let plays = [("enter", self.enter), ("loop", self.r#loop), ("exit", self.exit)];
        values.chain(plays.into_iter().filter_map(|(key, animation)| Some(format!("{key} {}", animation?))))
    }
}

impl Transition {
    fn of(transition: &wbp_model::Transition) -> Self {
        Self { time: transition.time.value.seconds(), ease: write_toml::ease(transition.ease.value) }
    }

    fn words(&self) -> String {
        format!(", {} over {} s", self.ease, self.time as f32)
    }
}
