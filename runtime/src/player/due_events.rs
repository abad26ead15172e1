//! Taking events, and which of them a service's frame has made due.

use smallvec::SmallVec;

use super::Player;
use super::fast_path::Waiting;
use crate::{Event, WidgetRef};

impl Player {
    pub fn next_event(&mut self) -> Option<Event> {
        self.due = self.due.saturating_sub(1);
        match std::mem::replace(&mut self.fast_path.waiting, Waiting::Nothing) {
            Waiting::Nothing => None,
            Waiting::Looped => Some(self.fast_path.looped()),
            Waiting::Queued => {
                let event = self.cold.mixer.events.pop();
                self.fast_path.waiting = Waiting::in_queue(&self.cold.mixer);
                event
            }
        }
    }

    fn count_waiting(&self) -> u32 {
        match self.fast_path.waiting {
            Waiting::Nothing => 0,
            Waiting::Looped => 1,
            Waiting::Queued => self.mixer().events.len().try_into().unwrap_or(u32::MAX),
        }
    }

    /// Makes the waiting events due, here and in nested instances, and returns whether there are any.
    pub fn mark_events_due(&mut self) -> bool {
        self.due = self.count_waiting();
        let mut has_due = self.due > 0;
        self.each_child(|child| has_due |= child.mark_events_due());
        has_due
    }

    /// Whether any event is due, here or in a nested instance.
    pub fn has_due(&self) -> bool {
        self.due > 0 || self.children().iter().any(|(_, child)| child.any().player.has_due())
    }

    /// Takes the oldest event that is due, here or else in a nested instance, whose widgets then join `path`.
    pub fn next_due(&mut self, path: &mut SmallVec<[WidgetRef; 2]>) -> Option<Event> {
        // The queue drops its oldest events when it is full.
        self.due = self.due.min(self.count_waiting());
        if self.due > 0 {
            return self.next_event();
        }
        self.cold.children.iter_mut().find_map(|(widget, child)| {
            let event = child.any_mut().player.next_due(path)?;
            path.insert(0, WidgetRef::new(self.class.raw(*widget as usize)));
            Some(event)
        })
    }
}
