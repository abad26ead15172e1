//! The fast path, for the commonest frame: one play, or none, that passes nothing but the end of a plain loop.
//!
//! The mixer is not told of such frames until something else happens. That is sound because one long tick
//! equals many short ones.

use super::mixer::Mixer;
use crate::handle::Raw;
use crate::program::{Clip, Program};
use crate::time::Speed;
use crate::{Anim, Class, Event};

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
    /// The playing animation, or [`Self::NO_ANIM`].
    anim: Raw,
    /// Whether the play goes through the whole animation for ever, and that has no events.
    is_plain_loop: bool,
    pub waiting: Waiting,
    /// A guess at the piece of the clip that holds the position.
    pub cursor: u32,
}

/// The events that wait to be taken. Knowing this spares a look at the mixer, which is seldom in the processor's cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    Nothing,
    /// Only the end of one pass, of which the mixer has not been told.
    Looped,
    /// Whatever the mixer's queue holds.
    Queued,
}

impl FastPath {
    const NO_ANIM: Raw = Raw { class: 0, index: u32::MAX };

    /// The next tick goes through the mixer.
    pub const OFF: Self = Self {
        travel: 0,
        limit: 0,
        speed: 0,
        origin: 0,
        direction: 1,
        anim: Self::NO_ANIM,
        is_plain_loop: false,
        waiting: Waiting::Queued,
        cursor: 0,
    };

    /// Nothing moves.
    pub const STILL: Self = Self { limit: 1, ..Self::OFF };

    pub fn plan(mixer: &Mixer, class: &Class) -> Self {
        if mixer.inputs.as_ref().is_some_and(|inputs| inputs.is_moving()) {
            return Self::OFF;
        } else if !mixer.layers.iter().any(|layer| mixer.moves(layer)) {
            return Self::STILL;
        }
        let Some(layer) = mixer.only_plain_layer(class.program()) else { return Self::OFF };
        let (playhead, clip) = (&layer.playhead, &class.program().clips[layer.clip as usize]);
        Self {
            travel: playhead.remainder.into(),
            limit: playhead.distance_to_next_mark(&clip.events).saturating_mul(Speed::UNIT),
            speed: playhead.speed.0,
            origin: playhead.position,
            direction: if playhead.forward { 1 } else { -1 },
            anim: class.raw(layer.clip as usize),
            is_plain_loop: clip.events.is_empty() && playhead.repeats_all_of(clip.length),
            waiting: Waiting::in_queue(mixer),
            cursor: 0,
        }
    }

    /// Moves on by `nanoseconds`, unless something would happen in them.
    #[inline]
    pub fn advance(&mut self, nanoseconds: u64) -> bool {
        let travel = self.travel_after(nanoseconds);
        let is_clear = travel < self.limit.into();
        if is_clear {
            self.travel = travel as u64;
        }
        is_clear
    }

    /// Where it is after `nanoseconds`, if all that happens in them is that one pass ends, and no earlier event waits.
    pub fn next_pass(&self, nanoseconds: u64, program: &Program) -> Option<Self> {
        let clip = self.clip(program).filter(|_| self.is_plain_loop && self.waiting == Waiting::Nothing)?;
        let limit = clip.length.0.unsigned_abs().checked_mul(Speed::UNIT)?;
        let beyond = self.travel_after(nanoseconds).checked_sub(self.limit.into())?;
        let travel = u64::try_from(beyond).ok().filter(|travel| *travel < limit)?;
        let origin = if self.direction > 0 { 0 } else { clip.length.0 };
        Some(Self { travel, limit, origin, waiting: Waiting::Looped, ..*self })
    }

    #[inline]
    fn travel_after(&self, nanoseconds: u64) -> u128 {
        u128::from(nanoseconds) * u128::from(self.speed) + u128::from(self.travel)
    }

    #[inline]
    pub fn clip<'a>(&self, program: &'a Program) -> Option<&'a Clip> {
        program.clips.get(self.anim.index as usize)
    }

    /// The event that [`Waiting::Looped`] stands for.
    pub fn looped(&self) -> Event {
        Event::Looped(Anim(self.anim), 1)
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
        self.anim.index != Self::NO_ANIM.index
    }

    /// Tells the mixer how far its play has come, and turns the fast path off.
    pub fn sync_mixer(&mut self, mixer: &mut Mixer) {
        if let Some(layer) = mixer.layers.first_mut().filter(|_| self.is_moving()) {
            layer.playhead.position = self.position();
            layer.playhead.remainder = (self.travel % Speed::UNIT) as u32;
        }
        if self.waiting == Waiting::Looped {
            mixer.events.push(self.looped());
        }
        *self = Self::OFF;
    }
}

impl Waiting {
    pub fn in_queue(mixer: &Mixer) -> Self {
        if mixer.events.len() == 0 { Self::Nothing } else { Self::Queued }
    }
}
