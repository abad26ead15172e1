//! `wbp inspect`.

mod inputs;

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use wbp_compiler::{Node, Unit};
use wbp_model::name::Plain;
use wbp_project::{Project, Resolve};

use super::input::OutputFormat;
use crate::failure::{Failure, Verdict};
use crate::output::{json, words};
use inputs::{Param, State};

#[derive(clap::Args)]
pub struct Inspect {
    /// A `.wbp.toml` or `.uasset` file
    file: PathBuf,
    /// How to print the summary
    #[arg(long, value_enum, default_value = "human")]
    format: OutputFormat,
}

impl Inspect {
    pub fn run(self, project: &Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let unit = &project.compile(&self.file, Resolve::InProject)?;
        let summary = Summary::of(unit);
        match self.format {
            OutputFormat::Json => json::write(out, &summary),
            OutputFormat::Human => summary.write(unit, out),
        }?;
        Ok(Verdict::Fine)
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    parent: Option<String>,
    theme: Option<&'a str>,
    params: Vec<Param<'a>>,
    widgets: Vec<Widget<'a>>,
    states: Vec<State<'a>>,
    actions: Vec<String>,
    animations: Vec<Animation<'a>>,
    variables: Vec<Variable>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_out: Vec<String>,
}

#[derive(Serialize)]
struct Widget<'a> {
    name: &'a str,
    kind: &'static str,
    parent: Option<&'a str>,
    class: Option<&'a str>,
    blueprint: Option<String>,
    style: Option<&'a str>,
    left_out: &'a [String],
}

#[derive(Serialize)]
struct Animation<'a> {
    name: &'a str,
    movie_scene: Option<&'a str>,
    length: f64,
    tracks: Vec<Track<'a>>,
    events: Vec<Event<'a>>,
}

#[derive(Serialize)]
struct Track<'a> {
    widget: Option<&'a str>,
    property: String,
    key_count: usize,
    additive: bool,
    muted: bool,
}

#[derive(Serialize)]
struct Event<'a> {
    name: &'a str,
    time: f64,
}

#[derive(Serialize)]
struct Variable {
    name: String,
    flags: Vec<&'static str>,
    category: String,
    display_name: String,
}

impl<'a> Summary<'a> {
    fn of(unit: &'a Unit) -> Self {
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

    fn write(&self, unit: &Unit, out: &mut dyn Write) -> io::Result<()> {
        let mut line = |depth: usize, text: &str| writeln!(out, "{}{}", "  ".repeat(depth), Plain(text));
        line(0, self.name)?;
        if let Some(parent) = &self.parent {
            line(1, &format!("extends {parent}"))?;
        }
        if let Some(theme) = self.theme {
            line(1, &format!("theme {theme}"))?;
        }
        if !self.params.is_empty() {
            line(0, "parameters:")?;
            self.params.iter().try_for_each(|param| line(1, &param.words()))?;
        }
        let heading = |name, count| if count == 0 { format!("no {name}") } else { format!("{name}:") };

        line(0, &heading("widgets", self.widgets.len()))?;
        for (index, depth) in unit.tree() {
            let Widget { name, kind, class, blueprint, style, left_out, .. } = &self.widgets[index];
            let class = blueprint.as_deref().or(*class).map(|class| format!(" ({class})")).unwrap_or_default();
            let left_out =
                if left_out.is_empty() { String::new() } else { format!("; left out: {}", left_out.join(", ")) };
            let style = style.map(|style| format!(", style {style}")).unwrap_or_default();
            line(depth + 1, &format!("{name}: {kind}{class}{style}{left_out}"))?;
        }
        if !self.states.is_empty() {
            line(0, "states:")?;
        }
        for state in &self.states {
            line(1, &state.words())?;
            state.details().try_for_each(|detail| line(2, &detail))?;
        }
        if !self.actions.is_empty() {
            line(0, "actions:")?;
            self.actions.iter().try_for_each(|action| line(1, action))?;
        }
        line(0, &heading("animations", self.animations.len()))?;
        for Animation { name, movie_scene, length, tracks, events } in &self.animations {
            let scene = match movie_scene {
                Some(scene) if scene == name => String::new(),
                Some(scene) => format!(", movie scene {scene}"),
                None => ", no movie scene".to_owned(),
            };
            line(1, &format!("{name}: {} s{scene}", *length as f32))?;
            for Track { widget, property, key_count, additive, muted } in tracks {
                let keys = words::count(*key_count, "key");
                let (additive, muted) =
                    (if *additive { ", additive" } else { "" }, if *muted { ", muted" } else { "" });
                line(2, &format!("{} {property}: {keys}{additive}{muted}", widget.unwrap_or(words::INSTANCE)))?;
            }
            for Event { name, time } in events {
                line(2, &format!("event {name} at {} s", *time as f32))?;
            }
        }
        line(0, &heading("variables", self.variables.len()))?;
        for Variable { name, flags, category, display_name } in &self.variables {
            line(1, &format!("{name}: {}; shown as {category} / {display_name}", flags.join(", ")))?;
        }
        self.left_out.iter().try_for_each(|what| line(0, &format!("left out: {what}")))
    }
}
