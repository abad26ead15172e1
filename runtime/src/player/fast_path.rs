//! The fast path, for the commonest frame: one play, or none, that passes nothing.
//!
//! The mixer is not told of such frames until something else happens. That is sound because one long tick
//! equals many short ones.

use super::mixer::Mixer;
use crate::program::Program;
use crate::time::Speed;

#[derive(Clone, Copy)]
pub struct FastPath {
    /// Millionths of a nanosecond travelled from `origin`.
    travel: u64,
    /// The travel at which something happens.
    limit: u64,
    speed: u64,
    origin: i64,
    /// 1 or -1.
    direction: i8,
    /// The playing clip, or [`Self::NO_CLIP`].
    pub clip: u32,
    /// A guess at the piece of the clip that holds the position.
    pub cursor: u32,
}

impl FastPath {
    const NO_CLIP: u32 = u32::MAX;

    /// The next tick goes through the mixer.
    pub const OFF: Self =
        Self { travel: 0, limit: 0, speed: 0, origin: 0, clip: Self::NO_CLIP, direction: 1, cursor: 0 };

    /// Nothing moves.
    pub const STILL: Self = Self { limit: 1, ..Self::OFF };

    pub fn plan(mixer: &Mixer, program: &Program) -> Self {
        if mixer.inputs.as_ref().is_some_and(|inputs| inputs.is_moving()) {
            return Self::OFF;
        } else if !mixer.layers.iter().any(|layer| mixer.moves(layer)) {
            return Self::STILL;
        }
        let Some(layer) = mixer.only_plain_layer(program) else { return Self::OFF };
        let playhead = &layer.playhead;
        Self {
            travel: playhead.remainder.into(),
            limit: playhead
                .distance_to_next_mark(&program.clips[layer.clip as usize].events)
                .saturating_mul(Speed::UNIT),
            speed: playhead.speed.0,
            origin: playhead.position,
            clip: layer.clip,
            direction: if playhead.forward { 1 } else { -1 },
            cursor: 0,
        }
    }

    /// Moves on by `nanoseconds`, unless something would happen in them.
    #[inline]
    pub fn advance(&mut self, nanoseconds: u64) -> bool {
        let travel = nanoseconds.saturating_mul(self.speed).saturating_add(self.travel);
        let is_clear = travel < self.limit;
        if is_clear {
            self.travel = travel;
        }
        is_clear
    }

    #[inline]
    pub fn position(&self) -> i64 {
        self.origin + i64::from(self.direction) * (self.travel / Speed::UNIT) as i64
    }

    #[inline]
    pub fn is_on(&self) -> bool {
        self.limit != 0
    }

    #[inline]
    pub fn is_moving(&self) -> bool {
        self.clip != Self::NO_CLIP
    }

    /// Tells the mixer how far its play has come, and turns the fast path off.
    pub fn sync_mixer(&mut self, mixer: &mut Mixer) {
        if let Some(layer) = mixer.layers.first_mut().filter(|_| self.is_moving()) {
            layer.playhead.position = self.position();
            layer.playhead.remainder = (self.travel % Speed::UNIT) as u32;
        }
        *self = Self::OFF;
    }
}
