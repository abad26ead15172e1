//! What is shown of a blueprint. These are the fields of `--format json`.

use serde::Serialize;
use wbp_compiler::{Node, Unit};

use super::inputs::{Param, State};

#[derive(Serialize)]
pub struct Summary<'a> {
    pub name: &'a str,
    pub parent: Option<String>,
    pub theme: Option<&'a str>,
    pub params: Vec<Param<'a>>,
    pub widgets: Vec<Widget<'a>>,
    pub states: Vec<State<'a>>,
    pub actions: Vec<String>,
    pub animations: Vec<Animation<'a>>,
    pub variables: Vec<Variable>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}

#[derive(Serialize)]
pub struct Widget<'a> {
    pub name: &'a str,
    pub kind: &'static str,
    pub parent: Option<&'a str>,
    pub class: Option<&'a str>,
    pub blueprint: Option<String>,
    pub style: Option<&'a str>,
    pub left_out: &'a [String],
}

#[derive(Serialize)]
pub struct Animation<'a> {
    pub name: &'a str,
    pub movie_scene: Option<&'a str>,
    pub length: f64,
    pub tracks: Vec<Track<'a>>,
    pub events: Vec<Event<'a>>,
}

#[derive(Serialize)]
pub struct Track<'a> {
    pub widget: Option<&'a str>,
    pub property: String,
    pub key_count: usize,
    pub additive: bool,
    pub muted: bool,
}

#[derive(Serialize)]
pub struct Event<'a> {
    pub name: &'a str,
    pub time: f64,
}

#[derive(Serialize)]
pub struct Variable {
    pub name: String,
    pub flags: Vec<&'static str>,
    pub category: String,
    pub display_name: String,
}

impl<'a> Summary<'a> {
    pub fn of(unit: &'a Unit) -> Self {
        let widget = |node: &'a Node| Widget {
            name: node.name(),
            kind: node.ty().map_or("Widget", |ty| ty.kind.name()),
            parent: node.parent.map(|parent| unit.widgets[parent].name()),
            class: node.ty().and_then(|ty| ty.class.as_deref()),
            blueprint: node.widget.instance_of.as_deref().filter(|of| !of.is_native()).map(ToString::to_string),
            style: node.widget.style.as_deref().map(String::as_str),
            left_out: &node.widget.left_out,
        };
        let track = |track: &'a wbp_compiler::blueprint::Track| Track {
            widget: track.widget.as_deref(),
            property: track.property.path(track.component),
            key_count: track.keys.len(),
            additive: track.additive,
            muted: track.muted,
        };
        let animations = unit.animations.iter().map(|animation| Animation {
            name: &animation.name,
            movie_scene: animation.movie_scene.as_deref(),
            length: animation.length().seconds(),
            tracks: animation.tracks.iter().map(track).collect(),
            events: animation
                .events
                .iter()
                .map(|event| Event { name: &event.name, time: event.time.seconds() })
                .collect(),
        });
        let variables = wbp_compiler::generate_variables(unit).into_iter().map(|variable| Variable {
            name: variable.name,
            flags: variable.flags.names().collect(),
            category: variable.category,
            display_name: variable.display_name,
        });
        Self {
            name: &unit.blueprint.name,
            parent: unit.blueprint.parent.as_deref().map(ToString::to_string),
            theme: unit.theme().map(|theme| theme.source.name()),
            params: unit.params.iter().map(|param| Param::of(param)).collect(),
            widgets: unit.widgets.iter().map(widget).collect(),
            states: unit.states.iter().map(|state| State::of(unit, state)).collect(),
            actions: wbp_compiler::actions(unit).into_iter().flatten().map(|action| action.ident).collect(),
            animations: animations.collect(),
            variables: variables.collect(),
            left_out: wbp_project::convert::left_out(unit),
        }
    }
}
