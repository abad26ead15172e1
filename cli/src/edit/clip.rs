//! The tracks being copied: choosing them, aiming them at other widgets, and moving them in time.

use wbp_compiler::blueprint::{Animation, Event, Tangent, Track};
use wbp_compiler::{Unit, automatic_slope};
use wbp_model::name::{self, Quoted};
use wbp_model::{Time, WidgetType};

use crate::failure::Failure;
use crate::spelling::{self, Table};

pub struct Clip {
    pub length: Time,
    pub tracks: Vec<Track>,
    pub events: Vec<Event>,
}

/// Which tracks to copy, and where to aim them.
#[derive(clap::Args)]
pub struct Choice {
    /// Copy only this widget's tracks
    #[arg(long, value_name = "NAME")]
    widget: Vec<String>,
    /// Copy only the tracks of this property, such as `scale` or `scale.x`
    #[arg(long, value_name = "NAME")]
    property: Vec<String>,
    /// Copy the tracks that set a value
    #[arg(long)]
    curves: bool,
    /// Copy the tracks that add to a value
    #[arg(long)]
    additive: bool,
    /// Aim one widget's tracks at another. An empty name is the instance as a whole
    #[arg(long, value_name = "OLD=NEW", value_parser = pair)]
    map: Vec<(String, String)>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(old, new)| (old.to_owned(), new.to_owned())).ok_or("expected `Old=New`")
}

impl Choice {
    pub fn is_everything(&self) -> bool {
        self.widget.is_empty() && self.property.is_empty() && self.curves == self.additive
    }

    pub fn take(&self, animation: &Animation) -> Result<Clip, Failure> {
        let is_of = |track: &Track, widget: &str| name::same(track.widget.as_deref().unwrap_or_default(), widget);
        let animates = |track: &Track, property: &str| {
            [track.property.to_string(), track.property.path(track.component)]
                .iter()
                .any(|own| name::same(own, property))
        };
        // A misspelt name must not pass for "nothing to copy".
        let widgets = self.widget.iter().chain(self.map.iter().map(|(old, _)| old));
        let mut unused = widgets.filter(|widget| !animation.tracks.iter().any(|track| is_of(track, widget)));
        let unused = unused
            .next()
            .or_else(|| self.property.iter().find(|each| !animation.tracks.iter().any(|track| animates(track, each))));
        if let Some(unused) = unused {
            return Err(Failure::Refused(format!("{} has no track for {}", Quoted(&animation.name), Quoted(unused))));
        }
        let chosen = animation.tracks.iter().filter(|track| {
            (self.widget.is_empty() || self.widget.iter().any(|widget| is_of(track, widget)))
                && (self.property.is_empty() || self.property.iter().any(|property| animates(track, property)))
                && (self.curves == self.additive || track.additive == self.additive)
        });
        let aimed = chosen.map(|track| match self.map.iter().find(|(old, _)| is_of(track, old)) {
            Some((_, new)) => Track { widget: Some(new.clone()).filter(|new| !new.is_empty()), ..track.clone() },
            None => track.clone(),
        });
        let events = if self.is_everything() { animation.events.clone() } else { Vec::new() };
        let clip = Clip { length: animation.length(), tracks: aimed.collect(), events };
        match clip.tracks.is_empty() && !self.is_everything() {
            true => Err(Failure::Refused(format!("no track of {} is among those asked for", Quoted(&animation.name)))),
            false => Ok(clip),
        }
    }
}

impl Clip {
    /// Drops the tracks that do not fit `target`, and says which and why. The rest take its spelling of names.
    pub fn keep_what_fits(&mut self, target: &Unit) -> Vec<String> {
        let mut left_out = Vec::new();
        self.tracks.retain_mut(|track| {
            let node = track.widget.as_ref().map(|widget| target.widget(widget));
            let why = match node.map_or(Some(&WidgetType::BLUEPRINT), |node| node?.ty()) {
                None => "the target has no such widget; `--map` aims it at another".to_owned(),
                Some(ty) if !ty.has(track.property.scope()) => {
                    format!("the kind {} has no such property", Quoted(ty.name()))
                }
                Some(_) => {
                    track.widget = node.flatten().map(|node| node.name().to_owned());
                    return true;
                }
            };
            let whose = track.widget.as_deref().map_or("the instance".to_owned(), |widget| Quoted(widget).to_string());
            left_out.push(format!("{} of {whose}: {why}", Quoted(&track.property.path(track.component))));
            false
        });
        left_out
    }

    /// Stretches the clip by `factor`, then moves it by `offset`. Every curve keeps its shape.
    pub fn retime(&mut self, factor: f64, offset: Time) -> Result<(), Failure> {
        let mut is_in_range = true;
        let mut shift = |time: &mut Time| match Time::from_seconds(time.seconds() * factor + offset.seconds()) {
            Some(moved) => *time = moved,
            None => is_in_range = false,
        };
        shift(&mut self.length);
        self.events.iter_mut().for_each(|event| shift(&mut event.time.value));
        for track in &mut self.tracks {
            if factor != 1.0 {
                stretch_tangents(track, factor);
            }
            track.keys.iter_mut().for_each(|key| shift(&mut key.time.value));
            // A section that opens with its animation would otherwise show the resting value during the delay.
            let start = track
                .section
                .start
                .as_mut()
                .filter(|start| **start != Time::ZERO || offset < Time::ZERO || track.additive);
            start.into_iter().chain(&mut track.section.end).for_each(&mut shift);
        }
        self.length = self.length.max(Time::ZERO);
        is_in_range
            .then_some(())
            .ok_or_else(|| Failure::Refused(format!("a time would lie past ±{} seconds", Time::MAX_SECONDS)))
    }

    /// The clip as an animation of this name.
    pub fn table(&self, name: &str) -> Table {
        let mut table = Table::new("animation");
        table.entry("name", spelling::string(name));
        table.entry("length", spelling::seconds(self.length));
        table.children.extend(self.tracks.iter().map(spelling::track).chain(self.events.iter().map(spelling::event)));
        table
    }
}

/// A handle's reach in time stretches, and its rise does not.
fn stretch_tangents(track: &mut Track, factor: f64) {
    let keys = track.keys.clone();
    for (at, key) in track.keys.iter_mut().enumerate() {
        for Tangent { slope, weight } in [&mut key.arrive, &mut key.leave] {
            for (component, weight) in weight.iter_mut().flatten().enumerate() {
                let slope =
                    slope.map_or_else(|| automatic_slope(&keys, at, component), |slope| slope[component].into());
                *weight = (f64::from(*weight) / slope.hypot(1.0) * slope.hypot(factor)) as f32;
            }
            slope.iter_mut().flatten().for_each(|slope| *slope = (f64::from(*slope) / factor) as f32);
        }
    }
}
