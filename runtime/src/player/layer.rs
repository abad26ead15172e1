//! One play, as a layer of the pose.

use super::playhead::Playhead;
use crate::program::{Program, Target};

#[derive(Clone)]
pub struct Layer {
    /// The index of its animation.
    pub clip: u32,
    pub playhead: Playhead,
    pub paused: bool,
    pub restore: bool,
    pub owner: Owner,
    /// Kept apart because most plays have none of it.
    pub blend: Option<Box<Blend>>,
}

/// What started a play. Layers are in this order: those of states as in the blueprint, then those of code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner(u16);

impl Owner {
    pub const CODE: Self = Self(u16::MAX);

    pub fn state(index: usize) -> Self {
        const _: () = assert!(wbp_model::limits::STATES < u16::MAX as usize);
        Self(index as u16)
    }

    /// The index of its state.
    pub fn index(self) -> Option<usize> {
        (self != Self::CODE).then_some(self.0.into())
    }
}

#[derive(Clone, Default)]
pub struct Blend {
    pub fade: Option<Fade>,
    /// By slot, whether a later play has ended and kept it. Empty if none has.
    pub lost: Vec<bool>,
    /// The animations whose kept offsets this play has taken, and will hand back.
    pub borrowed: Vec<u32>,
}

#[derive(Clone)]
pub struct Fade {
    /// The pose to fade from.
    pub from: Vec<f32>,
    /// By slot, what the animation was adding when the fade began. It fades out as the play fades in.
    pub added: Vec<f32>,
    pub elapsed: u64,
    pub duration: u64,
}

impl Layer {
    /// Gives the value of each slot that the play sets and has not lost.
    #[inline]
    pub fn sample(&self, program: &Program, variables: &[f32], mut write: impl FnMut(Target, f32)) {
        let clip = &program.clips[self.clip as usize];
        let Some(blend) = &self.blend else { return clip.sample(self.playhead.position, variables, write) };
        let weight = self.weight();
        clip.sample(self.playhead.position, variables, |target, value| match &blend.fade {
            _ if self.has_lost(target) => {}
            Some(fade) if program.cells[target.cell as usize].steps.is_empty() => {
                let from = fade.from[target.slot as usize];
                write(target, from + (value - from) * weight);
            }
            _ => write(target, value),
        });
    }

    /// Gives what the play adds to each slot.
    pub fn offsets(&self, program: &Program, variables: &[f32]) -> impl Iterator<Item = (u32, f32)> {
        let offsets = program.clips[self.clip as usize].offsets(self.playhead.position, variables);
        let added = (0..).zip(self.fade().map_or(&[][..], |fade| &fade.added)).filter(|(_, added)| **added != 0.0);
        let fading_out = added.map(|(slot, added)| (slot, added * (1.0 - self.weight())));
        offsets.map(|(target, offset)| (target.slot, offset * self.weight())).chain(fading_out)
    }

    /// Whether the play hides the offset that an ended play of `clip` keeps on `slot`.
    pub fn hides(&self, clip: u32, slot: u32, program: &Program) -> bool {
        self.blend.as_ref().is_some_and(|blend| blend.borrowed.contains(&clip))
            && (self.clip == clip || self.sets(slot, program))
    }

    pub fn sets(&self, slot: u32, program: &Program) -> bool {
        program.clips[self.clip as usize].channels.iter().any(|channel| channel.target.slot == slot)
    }

    pub fn has_lost(&self, target: Target) -> bool {
        self.blend.as_ref().is_some_and(|blend| blend.lost.get(target.slot as usize) == Some(&true))
    }

    pub fn lose(&mut self, target: Target, program: &Program) {
        let lost = &mut self.blend.get_or_insert_default().lost;
        lost.resize(program.resting_pose.len(), false);
        lost[target.slot as usize] = true;
    }

    /// Moves the fade on by `nanoseconds`, and drops it when it is over.
    pub fn fade_by(&mut self, nanoseconds: u64) {
        let Some(blend) = &mut self.blend else { return };
        blend.fade.take_if(|fade| {
            fade.elapsed = fade.elapsed.saturating_add(nanoseconds);
            fade.elapsed >= fade.duration
        });
        self.blend.take_if(|blend| blend.fade.is_none() && blend.lost.is_empty() && blend.borrowed.is_empty());
    }

    fn fade(&self) -> Option<&Fade> {
        self.blend.as_ref()?.fade.as_ref()
    }

    fn weight(&self) -> f32 {
        self.fade().map_or(1.0, |fade| (fade.elapsed as f64 / fade.duration as f64) as f32)
    }
}
