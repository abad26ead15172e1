//! Carries plays over to another class, so that the pose is what they would have given there.

use wbp_model::Time;

use super::{Ended, Mixer};
use crate::player::layer::Layer;
use crate::player::swap::Mapping;
use crate::{Anim, Event};

impl Mixer {
    /// Takes over from `old`. The values that code has set are in place already.
    pub fn inherit(&mut self, mut old: Self, mapping: &Mapping<'_>) {
        self.reduced_motion = old.reduced_motion;
        while let Some(event) = old.events.pop() {
            self.events.push(event.map_anim(|anim| mapping.anim(anim)));
        }
        self.inherit_ended(&old, mapping);
        let program = mapping.new.program();
        for layer in &old.layers {
            let carried = mapping.clip(layer.clip).and_then(|clip| {
                let playhead = layer.playhead.fitted(mapping.lengths(layer.clip, clip))?;
                Some(Layer { clip, playhead, blend: None, ..*layer })
            });
            let Some(mut carried) = carried else {
                self.events.push(Event::Stopped(mapping.anim(Anim(mapping.old.raw(layer.clip as usize)))));
                continue;
            };
            let lost = layer.blend.as_ref().map_or(&[][..], |blend| &blend.lost);
            for (_, target) in mapping.slots().filter(|(slot, _)| lost.get(*slot) == Some(&true)) {
                if self.is_kept(target.slot as usize) {
                    carried.lose(target, program);
                }
            }
            self.layers.push(carried);
        }
    }

    fn inherit_ended(&mut self, old: &Self, mapping: &Mapping<'_>) {
        let program = mapping.new.program();
        let mut old_slots = vec![None; self.base.len()];
        mapping.slots().for_each(|(slot, target)| old_slots[target.slot as usize] = Some(slot));
        self.keepers = vec![None; self.base.len()].into();
        for (old_clip, clip) in
            (0..mapping.old.program().clips.len() as u32).filter_map(|old| Some((old, mapping.clip(old)?)))
        {
            let (old_length, Time(length)) = mapping.lengths(old_clip, clip);
            let ended = old.last_play(old_clip as usize);
            let at = ended.map_or(old_length.0, |ended| ended.position);
            let position = if at == old_length.0 { length } else { at.min(length) };
            let is_shown = ended.is_some_and(|ended| ended.kept);
            let old_channels = &mapping.old.program().clips[old_clip as usize].channels;
            program.clips[clip as usize].sample(position, |target, value| {
                let (slot, old_slot) = (target.slot as usize, old_slots[target.slot as usize]);
                let keeper = old_slot.and_then(|slot| *old.keepers.get(slot)?);
                // A track that the animation has gained shows too, unless another play has kept its slot.
                let is_gained = || !old_channels.iter().any(|each| Some(each.target.slot as usize) == old_slot);
                if keeper.map_or_else(|| is_shown && is_gained(), |keeper| keeper == old_clip) {
                    (self.base[slot], self.keepers[slot]) = (value, Some(clip));
                }
            });
            if let Some(ended) = ended {
                let adds = program.clips[clip as usize].offsets(position).filter(|_| !ended.offsets.is_empty());
                let offsets = adds.map(|(target, offset)| (target.slot, offset)).collect();
                self.ended.push(Ended { clip, position, kept: ended.kept, offsets });
            }
        }
        self.ended.sort_by_key(|ended| ended.clip);
    }
}
