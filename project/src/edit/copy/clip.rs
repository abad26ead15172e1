//! The tracks being copied: fitting them to a target, and moving them in time.

use wbp_compiler::Unit;
use wbp_compiler::blueprint::{Event, Key, Tangent, Track};
use wbp_model::automatic_slope;
use wbp_model::name::Quoted;
use wbp_model::{Time, WidgetType};

use crate::Error;
use crate::edit::Notice;
use crate::write_toml::{self, Table};

/// Tracks and events that have been copied from an animation.
#[derive(Debug)]
pub struct Clip {
    /// The name of the animation that it is pasted into. At first, that is the one that it came from.
    pub name: String,
    pub(super) length: Time,
    pub(super) tracks: Vec<Track>,
    pub(super) events: Vec<Event>,
}

impl Clip {
    /// The clip, moved by `offset`, as the text of a blueprint.
    pub fn into_toml(mut self, offset: Time) -> Result<String, Error> {
        self.retime(1.0, offset)?;
        Ok(format!("{}\n{}", write_toml::format_line(), self.table().headed()))
    }

    /// Drops the tracks that do not fit `target`, and says which and why. The rest take its spelling of names.
    pub(super) fn keep_what_fits(&mut self, target: &Unit) -> Vec<Notice> {
        let mut left_out = Vec::new();
        self.tracks.retain_mut(|track| {
            let node = track.widget.as_ref().map(|widget| target.widget(widget));
            let ty = node.map_or(Some(&WidgetType::BLUEPRINT), |node| node?.ty());
            if ty.is_some_and(|ty| ty.has(track.property.scope())) {
                track.widget = node.flatten().map(|node| node.name().to_owned());
                return true;
            }
            let whose = track.widget.as_deref().map_or("the instance".to_owned(), |widget| Quoted(widget).to_string());
            let track = format!("{} of {whose}", Quoted(&track.property.path(track.component)));
            left_out.push(match ty {
                Some(ty) => Notice::NoSuchProperty { track, kind: ty.name().to_owned() },
                None => Notice::NoSuchWidget { track },
            });
            false
        });
        left_out
    }

    /// Stretches the clip by `factor`, then moves it by `offset`. Every curve keeps its shape.
    pub(super) fn retime(&mut self, factor: f64, offset: Time) -> Result<(), Error> {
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
            .ok_or_else(|| Error::Refused(format!("a time would lie past ±{} seconds", Time::MAX_SECONDS)))
    }

    /// The clip as an animation.
    pub(super) fn table(&self) -> Table {
        let mut table = Table::new("animation");
        table.entry("name", write_toml::string(&self.name));
        table.entry("length", write_toml::seconds(self.length));
        table
            .children
            .extend(self.tracks.iter().map(write_toml::track).chain(self.events.iter().map(write_toml::event)));
        table
    }
}

/// A handle's reach in time stretches, and its rise does not.
fn stretch_tangents(track: &mut Track, factor: f64) {
    let keys: Vec<_> = track.keys.iter().map(Key::keyframe).collect();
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
