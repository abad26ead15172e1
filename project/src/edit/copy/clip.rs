//! The tracks being copied: fitting them to a target, and moving them in time.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use wbp_compiler::blueprint::{Event, Key, Param, Tangent, Track};
use wbp_compiler::{Theme, Unit};
use wbp_model::name::{self, Quoted};
use wbp_model::{Literal, Themed, Time, WidgetType, automatic_slope};

use crate::Error;
use crate::edit::Notice;
use crate::write_toml::{self, Table};

/// Tracks and events that have been copied from an animation.
#[derive(Debug)]
pub struct Clip {
    /// The name of the animation that it is pasted into. At first, that is the one that it came from.
    pub name: String,
    pub(super) length: Themed<Time>,
    /// Whether `length` is other than the time of its last key or event.
    pub(super) has_own_length: bool,
    pub(super) tracks: Vec<Track>,
    pub(super) events: Vec<Event>,
    /// The parameters of its source.
    pub(super) params: Vec<Arc<Param>>,
    /// The theme of its source.
    pub(super) theme: Option<Arc<Theme>>,
}

impl Clip {
    /// The clip, moved by `offset`, as the text of a blueprint that declares the parameters which it uses.
    pub fn into_toml(mut self, offset: Time, notices: &mut Vec<Notice>) -> Result<String, Error> {
        self.retime(1.0, offset, notices)?;
        let (mut text, animation) = (write_toml::format_line(), self.table().headed());
        // Inside a string, the quote would be escaped.
        if let Some(file) = self.theme.as_ref().and_then(|theme| theme.source.path().file_name())
            && animation.contains("{ token = \"")
        {
            text += &format!("theme = {}\n", write_toml::string(&file.to_string_lossy()));
        }
        let mut used = HashSet::new();
        for track in &self.tracks {
            let operands = track.keys.iter().filter_map(|key| key.operand.as_deref());
            used.extend(operands.flat_map(|it| it.params(track.property.shape())).map(|(name, _)| name::fold(name)));
        }
        for param in self.params.iter().filter(|param| used.contains(&name::fold(&param.name))) {
            let mut table = Table::new("param");
            table.entry("name", write_toml::string(&param.name));
            table.entry("type", write_toml::string(param.ty.name()));
            text = text + "\n" + &table.headed();
        }
        Ok(text + "\n" + &animation)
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
    ///
    /// A time that moves is no longer its token's.
    pub(super) fn retime(&mut self, factor: f64, offset: Time, notices: &mut Vec<Notice>) -> Result<(), Error> {
        let (mut is_in_range, mut lost) = (true, BTreeSet::new());
        let mut shift = |time: &mut Time, written: &mut Option<Box<Literal>>| {
            let moved = Time::from_seconds(time.seconds() * factor + offset.seconds());
            is_in_range &= moved.is_some();
            if let Some(moved) = moved.filter(|moved| moved != time) {
                *time = moved;
                lost.extend(written.take().iter().flat_map(|written| written.tokens()).map(str::to_owned));
            }
        };
        shift(&mut self.length.value, &mut self.length.written);
        self.events.iter_mut().for_each(|event| shift(&mut event.time.value, &mut event.written_time));
        for track in &mut self.tracks {
            if factor != 1.0 {
                stretch_tangents(track, factor);
            }
            track.keys.iter_mut().for_each(|key| shift(&mut key.time.value, &mut key.written_time));
            // A section that opens with its animation would otherwise show the resting value during the delay.
            let start = track
                .section
                .start
                .as_mut()
                .filter(|start| **start != Time::ZERO || offset < Time::ZERO || track.additive);
            for (bound, written) in [start, track.section.end.as_mut()].into_iter().zip(&mut track.written_bounds) {
                bound.into_iter().for_each(|bound| shift(bound, written));
            }
        }
        self.length.value = self.length.value.max(Time::ZERO);
        notices.extend(lost.into_iter().map(Notice::TokenMoved));
        is_in_range
            .then_some(())
            .ok_or_else(|| Error::Refused(format!("a time would lie past ±{} seconds", Time::MAX_SECONDS)))
    }

    /// The clip as an animation.
    pub(super) fn table(&self) -> Table {
        let mut table = Table::new("animation");
        table.entry("name", write_toml::string(&self.name));
        let has_themed_end = self.tracks.iter().any(write_toml::has_themed_keys)
            || self.events.iter().any(|event| event.written_time.is_some());
        if self.has_own_length || !has_themed_end {
            table.entry("length", write_toml::time(self.length.value, &self.length.written));
        }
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
