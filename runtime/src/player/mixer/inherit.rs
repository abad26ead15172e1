//! Carries plays over to another class, so that the pose is what they would have given there.

use super::{Ended, KeptBy, Mixer};
use crate::player::inputs::variables;
use crate::player::layer::Layer;
use crate::player::swap::Mapping;
use crate::{Anim, Event};

impl Mixer {
    /// Takes over from `old`. The values that code has set are in place already, and so are the inputs.
    pub fn inherit(&mut self, mut old: Self, mapping: &Mapping<'_>) {
        while let Some(event) = old.events.pop() {
            self.events.push(event.map_anim(|anim| mapping.anim(anim)));
        }
        let mut old_slots = vec![None; self.base.len()];
        mapping.slots().for_each(|(slot, target)| old_slots[target.slot as usize] = Some(slot));
        self.inherit_kept(&old, mapping, &old_slots);
        self.inherit_ended(&old, mapping, &old_slots);
        let program = mapping.new.program();
        for layer in &old.layers {
            let carried = mapping.clip(layer.clip).and_then(|clip| {
                let playhead = layer.playhead.fitted(mapping.lengths(layer.clip, clip))?;
                Some(Layer { clip, playhead, owner: mapping.owner(layer, clip)?, blend: None, ..*layer })
            });
            let Some(mut carried) = carried else {
                self.events.push(Event::Stopped(mapping.anim(Anim(mapping.old.raw(layer.clip as usize)))));
                continue;
            };
            let lost = layer.blend.as_ref().map_or(&[][..], |blend| &blend.lost);
            for (slot, target) in mapping.slots().filter(|(slot, _)| lost.get(*slot) == Some(&true)) {
                // It has the slot back only if the track that took it is gone.
                if self.is_kept(target.slot as usize) || !old.is_kept(slot) {
                    carried.lose(target, program);
                }
            }
            for clip in layer.blend.iter().flat_map(|blend| &blend.borrowed).filter_map(|clip| mapping.clip(*clip)) {
                carried.blend.get_or_insert_default().borrowed.push(clip);
            }
            self.layers.push(carried);
        }
        self.layers.sort_by_key(|layer| layer.owner);
    }

    /// Samples afresh each slot that an ended play has kept. `old_slots` gives each slot's index in `old`.
    fn inherit_kept(&mut self, old: &Self, mapping: &Mapping<'_>, old_slots: &[Option<usize>]) {
        let mut plays: Vec<_> = old.kept_by.iter().flatten().copied().collect();
        plays.extend(old.ended.iter().filter_map(|ended| Some(KeptBy { clip: ended.clip, position: ended.added_at? })));
        plays.sort_by_key(|play| (play.clip, play.position));
        plays.dedup();
        self.kept_by = vec![None; self.base.len()].into();
        for play in plays {
            let Some(clip) = mapping.clip(play.clip) else { continue };
            let position = mapping.end(play.clip, clip, play.position);
            let is_last = old.last_play(play.clip as usize).is_some_and(|ended| ended.added_at == Some(play.position));
            let mut was_set = vec![false; old.base.len()];
            mapping.old.program().clips[play.clip as usize].sample(
                play.position,
                variables(&old.inputs),
                |target, _| was_set[target.slot as usize] = true,
            );
            mapping.new.program().clips[clip as usize].sample(position, variables(&self.inputs), |target, value| {
                let (slot, old_slot) = (target.slot as usize, old_slots[target.slot as usize]);
                // A track that the animation has gained shows too, unless another play has kept its slot.
                let is_gained = is_last && old_slot.is_none_or(|slot| !was_set[slot]);
                if old_slot.and_then(|slot| *old.kept_by.get(slot)?).map_or(is_gained, |other| other == play) {
                    (self.base[slot], self.kept_by[slot]) = (value, Some(KeptBy { clip, position }));
                }
            });
        }
    }

    fn inherit_ended(&mut self, old: &Self, mapping: &Mapping<'_>, old_slots: &[Option<usize>]) {
        for ended in &old.ended {
            let Some(clip) = mapping.clip(ended.clip) else { continue };
            let end = |position| mapping.end(ended.clip, clip, position);
            let mut offsets = Vec::new();
            if let Some(at) = ended.added_at {
                // What code or a later play has taken back stays so.
                let added = mapping.old.program().clips[ended.clip as usize]
                    .offsets(at, variables(&old.inputs))
                    .filter(|(_, by)| *by != 0.0);
                let is_gone = |slot: &u32| ended.offsets.iter().all(|(kept, _)| kept != slot);
                let taken: Vec<_> = added.map(|(target, _)| target.slot).filter(is_gone).collect();
                let is_taken = |slot: u32| old_slots[slot as usize].is_some_and(|slot| taken.contains(&(slot as u32)));
                let new = &mapping.new.program().clips[clip as usize];
                let adds = new.offsets(end(at), variables(&self.inputs)).filter(|(_, by)| *by != 0.0 || new.has_terms);
                offsets.extend(adds.map(|(to, by)| (to.slot, by)).filter(|(slot, _)| !is_taken(*slot)));
            }
            let (position, added_at) = (end(ended.position), ended.added_at.map(end));
            self.ended.push(Ended { clip, position, kept: ended.kept, offsets, added_at });
        }
        self.ended.sort_by_key(|ended| ended.clip);
    }
}
