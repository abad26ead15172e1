//! The tracks being copied: fitting them to a target, and moving them in time.

use wbp_compiler::blueprint::{Event, Tangent, Track};
use wbp_compiler::{Unit, automatic_slope};
use wbp_model::name::Quoted;
use wbp_model::{Time, WidgetType};

use crate::failure::Failure;
use crate::spelling::{self, Table};

pub struct Clip {
    pub length: Time,
    pub tracks: Vec<Track>,
    pub events: Vec<Event>,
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
