//! The plays of one instance, and the rules by which they share its pose.

mod inherit;
mod states;

use smallvec::SmallVec;

use super::inputs::{Inputs, variables};
use super::layer::{Blend, Fade, Layer, Owner};
use super::playhead::{Mark, Playhead};
use super::queue::Queue;
use crate::program::{LANES, Program};
use crate::time::{Speed, nanoseconds};
use crate::{Anim, Class, Error, Event, Play};

pub struct Mixer {
    /// The running plays, by owner and then earliest first; at most one for each animation.
    pub layers: SmallVec<[Layer; 1]>,
    /// The parameters, and the states, whose values lie beneath the plays.
    pub inputs: Option<Box<Inputs>>,
    /// The pose beneath those: resting values, and what ended plays have kept.
    base: SmallVec<[f32; LANES]>,
    ended: Vec<Ended>,
    /// By slot of `base`, the play that last kept it. Few instances need it, so it starts empty.
    kept_by: Box<[Option<KeptBy>]>,
    pub events: Queue,
    pub reduced_motion: bool,
}

/// An ended play that has kept a slot. Its animation may have been played again since.
#[derive(Clone, Copy, PartialEq)]
struct KeptBy {
    clip: u32,
    position: i64,
}

/// What is left of an animation's last play.
struct Ended {
    clip: u32,
    position: i64,
    /// Whether the pose still shows it.
    kept: bool,
    /// What its additive tracks still add, by slot. Kept out of `base`, these do not pile up from play to play.
    offsets: Vec<(u32, f32)>,
    /// Where the play ended that left `offsets`. One that restores leaves those of the play before it.
    added_at: Option<i64>,
}

impl Mixer {
    pub fn new(class: &Class) -> Self {
        let (layers, ended, kept_by, events) = Default::default();
        let (inputs, base) = (Inputs::new(class), class.program().resting_pose.as_slice().into());
        Self { layers, inputs, base, ended, kept_by, events, reduced_motion: false }
    }

    /// Starts a play, or redirects the running one. `shown` is the pose on screen.
    pub fn play(&mut self, class: &Class, clip: usize, play: &Play, shown: &[f32], owner: Owner) -> Result<(), Error> {
        let program = class.program();
        let length = program.clips[clip].length;
        let playhead = Playhead::new(play, length)?;
        let mut layer =
            Layer { clip: clip as u32, playhead, paused: play.paused, restore: play.restore, owner, blend: None };
        let added = (!play.fade.is_zero()).then(|| self.added_by(program, layer.clip));
        let continues = play.continues && play.start.is_none();
        if let Some(running) = self.find(clip).filter(|_| continues) {
            let old = self.layers.remove(running);
            layer.playhead.take_over(&old.playhead);
            layer.blend = old.blend.map(|blend| Box::new(Blend { fade: blend.fade, ..Blend::default() }));
        } else {
            let stands = self.last_play(clip).filter(|ended| continues && ended.kept).map(|ended| ended.position);
            if let Some(position) = stands.filter(|position| (1..length.0).contains(position)) {
                layer.playhead.seek(position);
            }
            self.stop(class, clip);
            self.events.push(Event::Started(Anim(class.raw(clip))));
        }
        self.take_offsets(program, &mut layer);
        if let Some(added) = added {
            // Offsets are added after the fade, so those that go on are taken out of where it starts.
            let mut from: Vec<_> = shown.iter().zip(&added).map(|(shown, added)| shown - added).collect();
            self.offsets(program, |owner, slot, offset| {
                if !layer.hides(owner, slot, program) || self.find(owner as usize).is_some() {
                    from[slot as usize] -= offset;
                }
            });
            let duration = nanoseconds(play.fade) as u64;
            layer.blend.get_or_insert_default().fade = Some(Fade { from, added, elapsed: 0, duration });
        }
        self.layers.insert(self.layers.partition_point(|other| other.owner <= owner), layer);
        Ok(())
    }

    /// Takes the offsets that ended plays keep in a new play's way: for good, or if it restores, while it runs.
    fn take_offsets(&mut self, program: &Program, layer: &mut Layer) {
        if layer.restore {
            for ended in self.ended.iter().filter(|ended| !ended.offsets.is_empty()) {
                layer.blend.get_or_insert_default().borrowed.push(ended.clip);
            }
        } else {
            self.ended.retain(|ended| ended.clip != layer.clip);
            let blends = self.layers.iter_mut().filter_map(|other| other.blend.as_mut());
            blends.for_each(|blend| blend.borrowed.retain(|clip| *clip != layer.clip));
            let channels = &program.clips[layer.clip as usize].channels;
            channels.iter().for_each(|channel| self.drop_offsets(channel.target.slot));
        }
    }

    /// By slot, what an animation adds to the pose now.
    fn added_by(&self, program: &Program, clip: u32) -> Vec<f32> {
        let mut added = vec![0.0; self.base.len()];
        self.offsets(program, |owner, slot, offset| added[slot as usize] += if owner == clip { offset } else { 0.0 });
        added
    }

    /// Stops an animation's play, if it has one.
    pub fn stop(&mut self, class: &Class, clip: usize) {
        if let Some(index) = self.find(clip) {
            self.end(class, index);
            self.events.push(Event::Stopped(Anim(class.raw(clip))));
        }
    }

    /// Moves every play on by `nanoseconds`.
    pub fn advance(&mut self, class: &Class, nanoseconds: u64) {
        let program = class.program();
        let earlier = self.events.open();
        let mut index = 0;
        while let Some(layer) = self.layers.get_mut(index) {
            index += 1;
            if layer.paused {
                continue;
            }
            let is_reduced = self.reduced_motion && !layer.playhead.is_essential;
            layer.fade_by(if is_reduced { u64::MAX } else { nanoseconds });
            let (playhead, anim) = (&mut layer.playhead, Anim(class.raw(layer.clip as usize)));
            let (speed, carried) = (u128::from(playhead.speed.0), u128::from(playhead.remainder));
            let distance = match is_reduced {
                true if playhead.is_endless() => {
                    playhead.rewind();
                    continue;
                }
                true => u128::MAX,
                false => playhead.speed.scale(nanoseconds, &mut playhead.remainder),
            };
            let finished = playhead.advance(distance, &program.clips[layer.clip as usize].events, |travelled, mark| {
                // The first nanosecond by which the play had come this far orders its events among other plays'.
                let moment = (travelled * u128::from(Speed::UNIT)).saturating_sub(carried).div_ceil(speed.max(1));
                let event = match mark {
                    Mark::Named(name) => Event::Named(anim, name.clone()),
                    Mark::Looped(count) => Event::Looped(anim, count),
                    Mark::Finished => Event::Finished(anim),
                };
                self.events.insert(earlier, moment.try_into().unwrap_or(u64::MAX), event);
            });
            if finished {
                // A state eases on from what its play shows.
                layer.fade_by(if layer.owner == Owner::CODE { u64::MAX } else { 0 });
                index -= 1;
                self.end(class, index);
            }
        }
    }

    /// Removes a layer. Unless it restores, it keeps what it set, from the plays beneath it too.
    fn end(&mut self, class: &Class, index: usize) {
        let (layer, program) = (self.layers.remove(index), class.program());
        self.ease_from(class, &layer);
        let variables = variables(&self.inputs);
        // Only a play that restores leaves the one before it on record, to hand its offsets back.
        let before = self.ended.extract_if(.., |ended| ended.clip == layer.clip).next();
        let (mut offsets, mut added_at) = before.map(|before| (before.offsets, before.added_at)).unwrap_or_default();
        let at = layer.playhead.position;
        if !layer.restore {
            added_at = Some(at);
            if self.kept_by.is_empty() {
                self.kept_by = vec![None; self.base.len()].into();
            }
            layer.sample(program, variables, |target, value| {
                self.base[target.slot as usize] = value;
                self.kept_by[target.slot as usize] = Some(KeptBy { clip: layer.clip, position: at });
                for earlier in &mut self.layers[..index] {
                    if earlier.owner == Owner::CODE && earlier.sets(target.slot, program) {
                        earlier.lose(target, program);
                    }
                }
            });
            let may_change = program.clips[layer.clip as usize].has_terms;
            offsets.extend(layer.offsets(program, variables).filter(|(_, by)| *by != 0.0 || may_change));
        }
        // A fixed order makes the offsets round the same, however the ticks fell in which their plays ended.
        let place = self.ended.partition_point(|ended| ended.clip < layer.clip);
        let ended = Ended { clip: layer.clip, position: at, kept: !layer.restore, offsets, added_at };
        self.ended.insert(place, ended);
    }

    /// Sets a slot's resting value, which takes the slot back from plays that have ended.
    pub fn set_resting(&mut self, program: &Program, slot: usize, value: f32) {
        self.kept_by.get_mut(slot).map(Option::take);
        self.set_resting_beneath(program, slot, value);
        self.drop_offsets(slot as u32);
    }

    /// Sets a slot's resting value, beneath whatever ended plays have kept or added.
    pub fn set_resting_beneath(&mut self, program: &Program, slot: usize, value: f32) {
        if let Some(inputs) = &mut self.inputs {
            (inputs.variables[program.resting_variable(slot)], inputs.are_variables_new) = (value, true);
        }
        if !self.is_kept(slot) {
            self.base[slot] = value;
        }
    }

    /// Whether an ended play has kept the slot.
    fn is_kept(&self, slot: usize) -> bool {
        self.kept_by.get(slot).is_some_and(Option::is_some)
    }

    /// Writes the whole pose.
    pub fn mix(&self, program: &Program, pose: &mut [f32]) {
        pose.copy_from_slice(&self.base);
        self.inputs.iter().for_each(|inputs| inputs.mix(program, pose));
        for layer in &self.layers {
            layer.sample(program, variables(&self.inputs), |target, value| pose[target.slot as usize] = value);
        }
        self.offsets(program, |_, slot, offset| pose[slot as usize] += offset);
    }

    /// Gives each offset that shows, after its animation and its slot.
    fn offsets(&self, program: &Program, mut add: impl FnMut(u32, u32, f32)) {
        for Ended { clip, offsets, .. } in &self.ended {
            let shows = |slot| !self.layers.iter().any(|layer| layer.hides(*clip, slot, program));
            offsets.iter().filter(|(slot, _)| shows(*slot)).for_each(|(slot, offset)| add(*clip, *slot, *offset));
        }
        for layer in &self.layers {
            layer.offsets(program, variables(&self.inputs)).for_each(|(slot, offset)| add(layer.clip, slot, offset));
        }
    }

    fn drop_offsets(&mut self, slot: u32) {
        self.ended.iter_mut().for_each(|ended| ended.offsets.retain(|(other, _)| *other != slot));
    }

    /// Whether a tick moves `layer`.
    pub fn moves(&self, layer: &Layer) -> bool {
        !layer.paused && (!self.reduced_motion || layer.playhead.is_essential)
    }

    /// The nanoseconds in which the first play will finish, if any will.
    pub fn time_to_first_finish(&self) -> Option<u64> {
        self.layers.iter().filter(|layer| self.moves(layer)).filter_map(|layer| layer.playhead.time_to_finish()).min()
    }

    /// The play, if there is just one and sampling its clip is all there is to the pose.
    pub fn only_plain_layer(&self, program: &Program) -> Option<&Layer> {
        let [layer] = &self.layers[..] else { return None };
        let is_plain = layer.blend.is_none() && program.clips[layer.clip as usize].is_opaque;
        (is_plain && self.ended.iter().all(|ended| ended.offsets.is_empty())).then_some(layer)
    }

    /// The index among the layers of an animation's play.
    pub fn find(&self, clip: usize) -> Option<usize> {
        self.layers.iter().position(|layer| layer.clip as usize == clip)
    }

    /// Where an animation's last play ended.
    pub fn ended_at(&self, clip: usize) -> Option<i64> {
        self.last_play(clip).map(|ended| ended.position)
    }

    fn last_play(&self, clip: usize) -> Option<&Ended> {
        self.ended.iter().find(|ended| ended.clip as usize == clip)
    }
}
