//! Where the client's thread leaves updates for the game. A later one replaces an earlier, so they never pile up.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Entry, EntryId, Outline, Update};

#[derive(Default)]
pub struct Mailbox(Mutex<Mail>);

#[derive(Default)]
pub struct Mail {
    /// The last two changes of the link's state.
    states: Vec<Update>,
    outline: Option<Arc<Outline>>,
    contents: BTreeMap<EntryId, Update>,
}

impl Mailbox {
    /// Empties it, unless the thread is at it just now.
    pub fn take(&self) -> Option<Mail> {
        self.0.try_lock().ok().map(|mut mail| std::mem::take(&mut *mail))
    }

    pub fn post_state(&self, state: Update) {
        self.lock().add_state(state);
    }

    /// A game that hears `Connected` finds the outline that came with it.
    pub fn post_outline(&self, outline: Arc<Outline>, is_first: bool) {
        let mut mail = self.lock();
        if is_first {
            mail.add_state(Update::Connected);
        }
        mail.contents.retain(|id, _| outline.get(*id).is_some());
        mail.outline = Some(outline);
    }

    pub fn post_content(&self, id: EntryId, content: Update) {
        self.lock().contents.insert(id, content);
    }

    fn lock(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mail {
    /// The updates in the order in which a game takes them. `known` is the game's outline, and becomes the new one.
    pub fn into_updates(self, known: &mut Arc<Outline>, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Update> {
        let mut updates = self.states;
        if let Some(outline) = self.outline {
            Update::between(known, &outline, &mut updates);
            *known = outline;
        }
        let wanted = self.contents.into_iter().filter(|(id, _)| known.get(*id).is_some_and(&is_wanted));
        updates.extend(wanted.map(|(_, update)| update));
        updates
    }

    fn add_state(&mut self, state: Update) {
        self.states.drain(..self.states.len().saturating_sub(1));
        self.states.push(state);
    }
}
