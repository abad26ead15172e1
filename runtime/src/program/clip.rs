//! One animation, ready to sample.

use std::collections::HashMap;

use wbp_model::{Operand, Term, Time, Track};

use super::channel::{Channel, Part, Target};
use super::curve_block::CurveBlock;
use super::{Block, LANES};
use crate::EventName;

pub struct Clip {
    /// The leading `channels`, by block.
    curve_blocks: Vec<CurveBlock>,
    /// How many of `channels` are in `curve_blocks`.
    in_blocks: usize,
    /// Whether the first of `curve_blocks` has them all.
    is_one_block: bool,
    /// What sets a slot. No two have one target.
    pub channels: Vec<Channel>,
    /// What adds to a slot.
    pub additive: Vec<Channel>,
    pub length: Time,
    /// In order of time.
    pub events: Vec<(Time, EventName)>,
    /// Whether it sets the same slots at every position, adds to none and reads no variable, and so needs nothing else.
    pub is_opaque: bool,
    /// Whether any of its keys reads a variable.
    pub has_terms: bool,
}

impl Clip {
    /// `variable` finds what an operand stands for in a slot, which is a given lane of its track.
    pub fn new(
        length: Time,
        tracks: Vec<(Target, Track)>,
        events: Vec<wbp_model::Event>,
        variable: impl Fn(&Operand, u32, usize) -> u32,
    ) -> Self {
        let (mut channels, mut additive) = (Vec::<Channel>::new(), Vec::new());
        let mut by_slot = HashMap::new();
        for (first, track) in tracks {
            for (lane, (slot, curve)) in (first.slot..).zip(track.curves).enumerate() {
                let term = |term: &Term| Some((variable(&term.operand, slot, lane), term.weights.get(lane)?.clone()));
                let terms = track.terms.iter().filter_map(term).collect();
                let (target, part) =
                    (Target { slot, ..first }, Part { track: track.number, section: track.section, curve, terms });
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
        channels.sort_by_cached_key(|channel| (!CurveBlock::accepts(channel, length), channel.target.slot));
        let in_blocks = channels.partition_point(|channel| CurveBlock::accepts(channel, length));
        let share_block = |a: &Channel, b: &Channel| a.target.slot as usize / LANES == b.target.slot as usize / LANES;
        let has_terms = channels.iter().chain(&additive).any(Channel::has_terms);
        let curve_blocks: Vec<_> =
            channels[..in_blocks].chunk_by(share_block).map(|lanes| CurveBlock::new(lanes, length)).collect();
        Self {
            has_terms,
            is_one_block: curve_blocks.len() == 1 && in_blocks == channels.len(),
            curve_blocks,
            in_blocks,
            is_opaque: !has_terms && additive.is_empty() && channels.iter().all(|channel| channel.is_total(length)),
            channels,
            additive,
            length,
            events: events.into_iter().map(|event| (event.time, EventName::loaded(event.name))).collect(),
        }
    }

    /// Gives the value of every slot that the clip sets at `position`, from 0 to its length.
    pub fn sample(&self, position: i64, variables: &[f32], mut write: impl FnMut(Target, f32)) {
        let mut cursor = 0;
        for curves in &self.curve_blocks {
            let lanes = curves.targets.into_iter().zip(curves.sample(position, &mut cursor));
            lanes.filter_map(|(target, value)| Some((target?, value))).for_each(|(target, value)| write(target, value));
        }
        self.sample_scalar(position, variables, write);
    }

    /// The one block that has all its channels, if there is one.
    #[inline]
    pub fn only_curve_block(&self) -> Option<&CurveBlock> {
        if self.is_one_block { self.curve_blocks.first() } else { None }
    }

    /// Does as [`Self::sample`] straight into `pose`, and sets the bit of each slot that changes.
    ///
    /// Tracks are mostly keyed at the same times, so one `cursor` serves every block.
    #[inline(always)]
    pub fn write(&self, position: i64, cursor: &mut u32, pose: &mut [Block], changed: &mut [u64]) {
        for curves in &self.curve_blocks {
            let (lanes, slot) = (curves.write(position, cursor, &mut pose[curves.block]), curves.block * LANES);
            changed[slot / 64] |= lanes << (slot % 64);
        }
        if self.in_blocks < self.channels.len() {
            self.sample_scalar(position, &[], |Target { slot, .. }, value| {
                let differs = std::mem::replace(&mut pose.as_flattened_mut()[slot as usize], value) != value;
                changed[slot as usize / 64] |= u64::from(differs) << (slot % 64);
            });
        }
    }

    #[inline(never)]
    fn sample_scalar(&self, position: i64, variables: &[f32], mut write: impl FnMut(Target, f32)) {
        for channel in self.channels.iter().skip(self.in_blocks) {
            if let Some(value) = channel.sample(Time(position), variables) {
                write(channel.target, value);
            }
        }
    }

    /// Gives what the clip adds to each slot at `position`.
    pub fn offsets(&self, position: i64, variables: &[f32]) -> impl Iterator<Item = (Target, f32)> {
        self.additive
            .iter()
            .filter_map(move |channel| Some((channel.target, channel.sample(Time(position), variables)?)))
    }
}
