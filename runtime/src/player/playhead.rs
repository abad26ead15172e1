//! Where a play stands on its animation's timeline, and what it passes as it moves.

use wbp_model::Time;

use crate::time::{Speed, nanoseconds};
use crate::{Error, EventName, Play};

/// When one tick covers more passes than this, they are reported as one count.
const MOST_PASSES: u128 = 1024;

#[derive(Clone, Debug)]
pub struct Playhead {
    pub position: i64,
    start: i64,
    end: i64,
    pub speed: Speed,
    /// Millionths of a nanosecond that have been travelled but do not show in `position`.
    pub remainder: u32,
    /// Those left, counting the current one; 0 if endless.
    passes: u32,
    pub forward: bool,
    /// Whether it moves under reduced motion too.
    pub is_essential: bool,
    leg: Leg,
    /// Whether events at `position` itself are still to fire.
    fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Leg {
    Only,
    Out,
    Back,
}

/// What a playhead passes.
pub enum Mark<'a> {
    Named(&'a EventName),
    Looped(u64),
    Finished,
}

impl Playhead {
    pub fn new(play: &Play, length: Time) -> Result<Self, Error> {
        let speed = Speed::new(play.speed)?;
        let [start, end] = [play.range.start(), play.range.end()].map(|time| nanoseconds(*time).min(length.0));
        let passes = match play.passes {
            _ if play.range.is_empty() => return Err(Error::BadRange),
            Some(0) => return Err(Error::NoPasses),
            None if start == end => return Err(Error::EndlessWithoutLength),
            Some(_) if start == end => 1,
            passes => passes.unwrap_or(0),
        };
        let origin = if play.forward { start } else { end };
        let position = play.start.map_or(origin, |position| nanoseconds(position).clamp(start, end));
        let leg = if play.ping_pong { Leg::Out } else { Leg::Only };
        let (forward, is_essential) = (play.forward, play.is_essential);
        Ok(Self { position, start, end, speed, remainder: 0, passes, forward, is_essential, leg, fresh: true })
    }

    /// The playhead on an animation whose length has changed, unless it can no longer play there.
    pub fn fitted(&self, (old, Time(new)): (Time, Time)) -> Option<Self> {
        let end = if self.end == old.0 { new } else { self.end.min(new) };
        let start = self.start.min(end);
        let passes = if start < end { self.passes } else { 1 };
        (start < end || !self.is_endless()).then(|| Self {
            start,
            end,
            passes,
            position: self.position.clamp(start, end),
            ..*self
        })
    }

    pub fn is_endless(&self) -> bool {
        self.passes == 0
    }

    /// Whether it goes one way through the whole of an animation of this `length`, for ever.
    pub fn repeats_all_of(&self, length: Time) -> bool {
        self.is_endless() && self.leg == Leg::Only && (self.start, self.end) == (0, length.0)
    }

    /// Moves without passing anything, not even what lies at `position`.
    pub fn seek(&mut self, position: i64) {
        (self.position, self.remainder, self.fresh) = (position.clamp(self.start, self.end), 0, false);
    }

    /// Goes on from where `old` stands, and fires what lies there only if that has not.
    pub fn take_over(&mut self, old: &Self) {
        self.seek(old.position);
        self.fresh = old.fresh;
    }

    /// Goes back to the start of the pass.
    pub fn rewind(&mut self) {
        if self.leg == Leg::Back {
            self.turn();
        }
        self.seek(if self.forward { self.start } else { self.end });
        self.fresh = true;
    }

    pub fn turn(&mut self) {
        self.forward = !self.forward;
        self.leg = match self.leg {
            Leg::Only => Leg::Only,
            Leg::Out => Leg::Back,
            Leg::Back => Leg::Out,
        };
    }

    /// How far it can move before it passes anything.
    pub fn distance_to_next_mark(&self, events: &[(Time, EventName)]) -> u64 {
        let edge = self.edge();
        let passed = self.between(edge, events);
        let next = if self.forward { passed.first() } else { passed.last() };
        next.map_or(edge, |(time, _)| time.0).abs_diff(self.position)
    }

    /// The nanoseconds of ticks in which it will finish, if it ever does.
    pub fn time_to_finish(&self) -> Option<u64> {
        let legs_in_pass = if self.leg == Leg::Only { 1 } else { 2 };
        let legs = u128::from(self.passes.checked_sub(1)?) * legs_in_pass + u128::from(self.leg == Leg::Out);
        let distance = u128::from(self.edge().abs_diff(self.position)) + legs * (self.end - self.start) as u128;
        let travel = (distance * u128::from(Speed::UNIT)).saturating_sub(self.remainder.into());
        (self.speed.0 > 0).then(|| travel.div_ceil(self.speed.0.into()))?.try_into().ok()
    }

    /// Moves `distance` nanoseconds, giving each mark with the distance to it. Returns whether the play finished.
    pub fn advance(
        &mut self,
        distance: u128,
        events: &[(Time, EventName)],
        mut pass: impl FnMut(u128, Mark<'_>),
    ) -> bool {
        let mut travelled = 0;
        loop {
            let edge = self.edge();
            let step = u128::from(edge.abs_diff(self.position)).min(distance - travelled) as i64;
            let to = if self.forward { self.position + step } else { self.position - step };
            let mut fire = |(time, name): &(Time, EventName)| {
                pass(travelled + u128::from(time.0.abs_diff(self.position)), Mark::Named(name));
            };
            let passed = self.between(to, events).iter();
            if self.forward {
                passed.for_each(&mut fire)
            } else {
                passed.rev().for_each(&mut fire)
            }
            (self.position, self.fresh) = (to, false);
            travelled += step as u128;

            if to != edge {
                return false;
            } else if self.leg == Leg::Out {
                self.turn();
            } else if self.passes == 1 {
                pass(travelled, Mark::Finished);
                return true;
            } else {
                let (count, skipped) = self.next_pass(distance - travelled);
                travelled += skipped;
                pass(travelled, Mark::Looped(count));
            }
        }
    }

    /// Begins another pass with `distance` still to go. Returns how many passes end here, and the distance skipped.
    fn next_pass(&mut self, distance: u128) -> (u64, u128) {
        let length = (self.end - self.start) as u128 * if self.leg == Leg::Only { 1 } else { 2 };
        let mut whole = 0;
        if distance >= length * MOST_PASSES {
            // The last pass of a finite play is always travelled, so that its events fire.
            let most = if self.is_endless() { u128::MAX } else { u128::from(self.passes - 2) };
            whole = Some((distance / length).min(most))
                .filter(|whole| whole + 1 + u128::from(*whole == most) > MOST_PASSES)
                .unwrap_or(0);
        }
        if !self.is_endless() {
            self.passes -= 1 + whole as u32;
        }
        match self.leg {
            Leg::Only => (self.position, self.fresh) = (if self.forward { self.start } else { self.end }, true),
            _ => self.turn(),
        }
        (u64::try_from(whole + 1).unwrap_or(u64::MAX), whole * length)
    }

    fn edge(&self) -> i64 {
        if self.forward { self.end } else { self.start }
    }

    /// The events that moving to `to` passes, in order of time.
    fn between<'a>(&self, to: i64, events: &'a [(Time, EventName)]) -> &'a [(Time, EventName)] {
        let spent = i64::from(!self.fresh);
        let (low, high) = if self.forward { (self.position + spent, to) } else { (to, self.position - spent) };
        let from = &events[events.partition_point(|(time, _)| time.0 < low)..];
        &from[..from.partition_point(|(time, _)| time.0 <= high)]
    }
}
