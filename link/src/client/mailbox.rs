//! Where the client's thread leaves news for the game. Later news replaces earlier, so it never piles up.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{EntryId, Outline, Update};

#[derive(Default)]
pub struct Mailbox(Mutex<Mail>);

#[derive(Default)]
pub struct Mail {
    /// The last two changes of the link's state.
    pub states: Vec<Update>,
    pub outline: Option<Arc<Outline>>,
    pub contents: BTreeMap<EntryId, Update>,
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
    fn add_state(&mut self, state: Update) {
        self.states.drain(..self.states.len().saturating_sub(1));
        self.states.push(state);
    }
}
