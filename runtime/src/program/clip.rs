//! One animation, ready to sample.

use std::collections::HashMap;

use wbp_model::{Time, Track};

use super::channel::{Channel, Part, Target};
use super::pack::{LANES, Pack};
use crate::EventName;

pub struct Clip {
    /// The leading `channels`, four at a time.
    packs: Vec<Pack>,
    /// How many of `channels` are in `packs`.
    packed: usize,
    /// What sets a slot. No two have one target.
    pub channels: Vec<Channel>,
    /// What adds to a slot.
    pub additive: Vec<Channel>,
    pub length: Time,
    /// In order of time.
    pub events: Vec<(Time, EventName)>,
    /// Whether it sets the same slots at every position and adds to none, so that it needs nothing beneath it.
    pub is_opaque: bool,
}

impl Clip {
    pub fn new(length: Time, tracks: Vec<(Target, Track)>, events: Vec<wbp_model::Event>) -> Self {
        let (mut channels, mut additive) = (Vec::<Channel>::new(), Vec::new());
        let mut by_slot = HashMap::new();
        for (first, track) in tracks {
            for (slot, curve) in (first.slot..).zip(track.curves) {
                let (target, part) =
                    (Target { slot, ..first }, Part { track: track.number, section: track.section, curve });
                if track.additive {
                    additive.push(Channel { target, parts: vec![part] });
                } else if let Some(channel) = by_slot.get(&slot).and_then(|at| channels.get_mut::<usize>(*at)) {
                    channel.parts.push(part);
                } else {
                    by_slot.insert(slot, channels.len());
                    channels.push(Channel { target, parts: vec![part] });
                }
            }
        }
        channels.sort_by_cached_key(|channel| !Pack::accepts(channel, length));
        let packed = channels.partition_point(|channel| Pack::accepts(channel, length));
        Self {
            packs: channels[..packed].chunks(LANES).map(|lanes| Pack::new(lanes, length)).collect(),
            packed,
            is_opaque: additive.is_empty() && channels.iter().all(|channel| channel.is_total(length)),
            channels,
            additive,
            length,
            events: events.into_iter().map(|event| (event.time, EventName::loaded(event.name))).collect(),
        }
    }

    /// Gives the value of every slot that the clip sets at `position`, from 0 to its length. A slot may come twice.
    #[inline]
    pub fn sample(&self, position: i64, mut write: impl FnMut(Target, f32)) {
        for pack in &self.packs {
            for (target, value) in pack.targets.into_iter().zip(pack.sample(position)) {
                write(target, value);
            }
        }
        for channel in self.channels.iter().skip(self.packed) {
            if let Some(value) = channel.sample(Time(position)) {
                write(channel.target, value);
            }
        }
    }

    /// Gives what the clip adds to each slot at `position`.
    pub fn offsets(&self, position: i64) -> impl Iterator<Item = (Target, f32)> {
        self.additive.iter().filter_map(move |channel| Some((channel.target, channel.sample(Time(position))?)))
    }
}
