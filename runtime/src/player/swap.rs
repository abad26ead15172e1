//! Carries what an instance is playing and showing over to another class.

use wbp_model::Time;

use super::inputs::{Inputs, Origin};
use super::set_values::Rank;
use super::{Layer, Moment, Owner, Player};
use crate::program::{LANES, Target};
use crate::{Anim, Class};

/// Where the things of one class are in another, by name.
pub struct Mapping<'a> {
    pub old: &'a Class,
    pub new: &'a Class,
}

impl Mapping<'_> {
    /// Fields bind by the movie scene's name, so a play stays with its field.
    pub fn clip(&self, old: u32) -> Option<u32> {
        let scene = self.old.model().animations.get(old as usize)?.movie_scene.as_deref()?;
        self.new.0.scene_names.first(scene).map(|clip| clip as u32)
    }

    /// An animation that is gone keeps its stale handle.
    pub fn anim(&self, old: Anim) -> Anim {
        let clip = self.old.index(old.0).ok().and_then(|clip| self.clip(clip as u32));
        clip.map_or(old, |clip| Anim(self.new.raw(clip as usize)))
    }

    pub fn widget(&self, old: usize) -> Option<usize> {
        match self.old.model().widgets.get(old) {
            Some(widget) => self.new.0.widget_names.first(&widget.name),
            None => Some(self.new.model().widgets.len()),
        }
    }

    pub fn state(&self, old: usize) -> Option<usize> {
        self.new.0.state_names.first(&self.old.model().states.get(old)?.name)
    }

    /// The owner of a play that is now of `clip`, unless that is a state which no longer plays it as it did.
    pub fn owner(&self, old: &Layer, clip: u32) -> Option<Owner> {
        let Some(index) = old.owner.index() else { return Some(Owner::CODE) };
        let (index, clip) = (self.state(index)?, Some(clip));
        let state = &self.new.model().states[index];
        let plays_it =
            if old.playhead.is_endless() { state.repeat == clip } else { [state.enter, state.exit].contains(&clip) };
        plays_it.then(|| Owner::state(index))
    }

    /// Each slot that both classes have: its index in the old, and its place in the new.
    pub fn slots(&self) -> impl Iterator<Item = (usize, Target)> {
        let cells = self.old.program().cells.iter().filter_map(|old| {
            let cell = self.new.program().cell(self.widget(old.widget as usize)?, &old.property)?;
            let new = &self.new.program().cells[cell];
            let target = move |slot: usize| Target { slot: slot as u32, cell: cell as u32 };
            Some(old.range().zip(new.range().map(target)))
        });
        cells.flatten()
    }

    /// Where a play that ended at `position` would have ended. One that reached the end still does.
    pub fn end(&self, old: u32, new: u32, position: i64) -> i64 {
        let (Time(old), Time(new)) = self.lengths(old, new);
        if position == old { new } else { position.min(new) }
    }

    /// The lengths of an animation that both have.
    pub fn lengths(&self, old: u32, new: u32) -> (Time, Time) {
        (self.old.program().clips[old as usize].length, self.new.program().clips[new as usize].length)
    }
}

impl Player {
    /// Gives an instance that a swap has added what `parent` has passed down to those it had.
    pub fn follow(&mut self, parent: &Self) {
        self.set_reduced_motion(parent.mixer().reduced_motion);
        self.set_hook(parent.cold.hook.as_ref());
    }

    /// Readies the nested instances for a swap of this one, whose new class may no longer give them what the old did.
    pub fn forget_given(&mut self) {
        self.each_child(|child| {
            child.inputs_mut().into_iter().for_each(|inputs| inputs.params.forget_passed());
            child.forget_rank(Rank(1));
        });
    }

    fn forget_rank(&mut self, rank: Rank) {
        self.cold.set_values.iter_mut().for_each(|values| values.forget(rank));
        self.each_child(|child| child.forget_rank(Rank(rank.0.saturating_add(1))));
    }

    /// Takes over from `old`, which played the same instance under another class.
    pub fn inherit(&mut self, mut old: Self) {
        old.fast_path.sync_mixer(&mut old.cold.mixer);
        let class = self.class.clone();
        let mapping = Mapping { old: &old.class, new: &class };
        self.cold.mixer.reduced_motion = old.mixer().reduced_motion;
        for entry in old.cold.set_values.iter().flat_map(|values| values.entries()) {
            // A widget that is gone, or has lost the property, takes its value with it.
            let widget =
                mapping.widget(entry.widget).filter(|it| self.check(*it, &entry.property, &entry.value).is_ok());
            for (lane, widget) in (0..LANES).filter(|lane| entry.ranks[*lane] != Rank::OWN).zip(widget.iter().cycle()) {
                self.write(*widget, &entry.property, (1 << lane, &entry.value), entry.ranks[lane], Moment::Start);
            }
        }
        old.inputs().into_iter().for_each(|inputs| self.inherit_inputs(inputs, &mapping));
        let mut cold = *old.cold;
        // A change of theme leaves the struct bound as it was.
        if class.is_laid_out_as(&old.class) {
            self.keep_bound_fields(cold.mixer.inputs.as_mut().and_then(|inputs| inputs.bound_fields.take()));
            self.field_status = old.field_status;
        }
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        self.cold.mixer.inherit(cold.mixer, &mapping);
        self.update_states(Moment::Start);
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        self.cold.hook = cold.hook;
        self.due = old.due;
    }

    fn inherit_inputs(&mut self, old: &Inputs, mapping: &Mapping<'_>) {
        let (Some(new), program) = (self.inputs_mut(), mapping.new.program()) else { return };
        for (index, param) in mapping.old.model().params.iter().enumerate() {
            let new_index = mapping.new.param_like(param).filter(|_| old.params.origin(index) != Origin::Default);
            new_index.into_iter().for_each(|new_index| new.params.inherit(new_index, &old.params, index));
        }
        for (index, state) in old.states.all.iter().enumerate().filter_map(|(at, it)| Some((mapping.state(at)?, it))) {
            new.states.all[index] = *state;
            // The state may have gained a loop. If that is playing already, it goes on.
            new.states.all[index].awaits_loop = state.is_active;
        }
        let conditions = old.states.conditions.iter();
        new.states.conditions =
            conditions.filter_map(|(condition, widget)| Some((*condition, mapping.widget(*widget)?))).collect();
        new.states.find_winners(program);
        for (slot, target) in mapping.slots().filter(|(_, target)| program.cells[target.cell as usize].steps.is_empty())
        {
            new.states.set_transition(program, target.slot as usize, old.states.transition(slot));
        }
        (0..mapping.new.model().params.len()).for_each(|index| self.follow_param(index, Moment::Start));
        self.write_bindings();
    }
}
