//! The events that wait to be drained.

use std::collections::VecDeque;

use crate::Event;

/// How many undrained events an instance carries into a tick. A game that never reads them must not leak.
const CARRIED: usize = 16_384;

#[derive(Default)]
pub struct Queue {
    /// Each with the nanosecond of its tick at which it happened.
    events: VecDeque<(u64, Event)>,
}

impl Queue {
    /// Begins a tick, and returns how many events come before it.
    pub fn open(&mut self) -> usize {
        if self.events.len() > CARRIED {
            self.events.drain(..self.events.len() - CARRIED);
        }
        self.events.len()
    }

    /// Adds an event at `moment` of the tick that `earlier` events came before, after any at the same moment.
    pub fn insert(&mut self, earlier: usize, moment: u64, event: Event) {
        // Most instances never hold more than one, and there may be a great many instances.
        if self.events.capacity() == 0 {
            self.events.reserve_exact(1);
        }
        let later = self.events.range(earlier..).rev().take_while(|(other, _)| *other > moment).count();
        self.events.insert(self.events.len() - later, (moment, event));
    }

    pub fn push(&mut self, event: Event) {
        self.insert(self.events.len(), 0, event);
    }

    pub fn len(&self) -> usize {
        self.events.len()
    }

    pub fn pop(&mut self) -> Option<Event> {
        self.events.pop_front().map(|(_, event)| event)
    }
}
