//! How states take over from each other and from plays, and the plays that they start.

use std::time::Duration;

use super::Mixer;
use crate::player::inputs::{Progress, variables};
use crate::player::layer::{Layer, Owner};
use crate::{Class, Play};

impl Mixer {
    /// Makes active just the states that are wanted. Unless they `ease`, they are there at once, as if they long had been.
    pub fn update_states(&mut self, class: &Class, shown: &[f32], ease: bool) {
        // In this order no state shows, even for a moment, that another is about to cover.
        let count = class.model().states.len();
        for (index, on) in (0..count).rev().map(|index| (index, true)).chain((0..count).map(|index| (index, false))) {
            let Some(states) = self.inputs.as_ref().map(|inputs| &inputs.states) else { return };
            if states.is_wanted(class, index) == on && states.all[index].is_active != on {
                let transition = self.transition(class, index).filter(|_| ease);
                self.switch_values(class, index, on, transition);
                self.switch_plays(class, index, on, shown, ease);
            }
        }
    }

    fn switch_values(&mut self, class: &Class, index: usize, on: bool, transition: Option<Progress>) {
        let (Some(inputs), program) = (&mut self.inputs, class.program()) else { return };
        for slot in program.states[index].iter().map(|(slot, _)| *slot as usize) {
            if inputs.states.winner(slot).is_none_or(|winner| winner <= index) {
                let from = inputs.over(program, slot, self.base[slot]);
                inputs.states.set_transition(program, slot, transition.map(|progress| (from, progress)));
            }
        }
        let state = &mut inputs.states.all[index];
        (state.is_active, state.awaits_loop) = (on, on && class.model().states[index].repeat.is_some());
        inputs.states.find_winners(program);
    }

    fn switch_plays(&mut self, class: &Class, index: usize, on: bool, shown: &[f32], ease: bool) {
        let (states, owner) = (&class.model().states, Owner::state(index));
        let mut interrupts = false;
        while let Some(clip) = self.layers.iter().find(|layer| layer.owner == owner).map(|layer| layer.clip) {
            self.stop(class, clip as usize);
            interrupts = true;
            // An animation has one play at a time, so another state may have been waiting for this one.
            let others = self.inputs.iter_mut().flat_map(|inputs| &mut inputs.states.all).zip(states);
            others.for_each(|(other, model)| other.awaits_loop |= other.is_active && model.repeat == Some(clip));
        }
        if let Some(clip) = if on { states[index].enter } else { states[index].exit }.filter(|_| ease) {
            let fade = if interrupts { self.fade(class, index) } else { Duration::ZERO };
            let _ = self.play(class, clip as usize, &Play::once().restore().fade_in(fade), shown, owner);
        }
    }

    /// The first state whose loop is due to start.
    pub fn due_loop(&self) -> Option<usize> {
        let is_entering = |index| self.layers.iter().any(|layer| layer.owner == Owner::state(index));
        let mut states = self.inputs.as_ref()?.states.all.iter().enumerate();
        states.find(|(index, state)| state.awaits_loop && !is_entering(*index)).map(|(index, _)| index)
    }

    /// Starts a state's loop, unless that animation is playing already.
    pub fn start_loop(&mut self, class: &Class, index: usize, shown: &[f32], ease: bool) {
        self.inputs.iter_mut().for_each(|inputs| inputs.states.all[index].awaits_loop = false);
        if let Some(clip) = class.model().states[index].repeat.filter(|clip| self.find(*clip as usize).is_none()) {
            let fade = if ease { self.fade(class, index) } else { Duration::ZERO };
            let _ =
                self.play(class, clip as usize, &Play::endless().restore().fade_in(fade), shown, Owner::state(index));
        }
    }

    /// Eases the slots that a play is about to uncover, from what it shows to what its state or theirs leaves there.
    pub(super) fn ease_from(&mut self, class: &Class, layer: &Layer) {
        let Some(mut inputs) = self.inputs.take() else { return };
        let (program, own) = (class.program(), layer.owner.index().map(|index| self.transition(class, index)));
        layer.sample(program, &inputs.variables, |target, from| {
            let slot = target.slot as usize;
            let of_winner = inputs.states.winner(slot).map(|winner| self.transition(class, winner));
            // What the play keeps is there at once, whatever was under way beneath it.
            if let Some(transition) = own.or(of_winner).or((!layer.restore).then_some(None)) {
                inputs.states.set_transition(program, slot, transition.map(|progress| (from, progress)));
            }
        });
        if let Some(Some(progress)) = own {
            for (slot, offset) in layer.offsets(program, &inputs.variables).map(|(slot, by)| (slot as usize, by)) {
                let from = inputs.over(program, slot, self.base[slot]) + offset;
                inputs.states.set_transition(program, slot, Some((from, progress)));
            }
        }
        self.inputs = Some(inputs);
    }

    /// Eases a slot from what ended plays have left there, which they are about to lose.
    pub fn ease_from_kept(&mut self, class: &Class, slot: usize, transition: Option<Progress>) {
        let added = self.ended.iter().flat_map(|ended| &ended.offsets).filter(|(other, _)| *other as usize == slot);
        let (added, is_kept): (f32, _) = (added.map(|(_, offset)| offset).sum(), self.is_kept(slot));
        let (Some(inputs), program) = (&mut self.inputs, class.program()) else { return };
        if added != 0.0 || is_kept && inputs.states.winner(slot).is_none() {
            let from = inputs.over(program, slot, self.base[slot]) + added;
            inputs.states.set_transition(program, slot, transition.map(|progress| (from, progress)));
        }
    }

    /// Samples again what ended plays keep, if the variables that their keys read have changed.
    pub fn follow_variables(&mut self, class: &Class) {
        if !self.inputs.as_mut().is_some_and(|inputs| std::mem::take(&mut inputs.are_variables_new)) {
            return;
        }
        let variables = variables(&self.inputs);
        for ended in &mut self.ended {
            let clip = &class.program().clips[ended.clip as usize];
            let Some(added_at) = ended.added_at.filter(|_| clip.has_terms) else { continue };
            for channel in clip.channels.iter().filter(|channel| channel.has_terms()) {
                let slot = channel.target.slot as usize;
                let kept_by = self.kept_by.get(slot).copied().flatten().filter(|kept| kept.clip == ended.clip);
                let value = kept_by.and_then(|kept| channel.sample(wbp_model::Time(kept.position), variables));
                self.base[slot] = value.unwrap_or(self.base[slot]);
            }
            // They are in the order of the clip's, less the slots that have been taken back.
            let mut kept = ended.offsets.iter_mut().peekable();
            for (target, offset) in clip.offsets(added_at, variables) {
                kept.next_if(|(slot, _)| *slot == target.slot).into_iter().for_each(|kept| kept.1 = offset);
            }
        }
    }

    fn transition(&self, class: &Class, state: usize) -> Option<Progress> {
        Progress::start(class.model().states[state].transition.as_ref()).filter(|_| !self.reduced_motion)
    }

    fn fade(&self, class: &Class, state: usize) -> Duration {
        Duration::from_nanos(self.transition(class, state).map_or(0, Progress::duration))
    }
}
