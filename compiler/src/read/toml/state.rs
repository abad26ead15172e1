//! `[[state]]` tables.

use wbp_model::Condition;

use super::{Item, Reader, vocabulary};
use crate::blueprint::State;

impl Reader<'_> {
    pub(super) fn state(&mut self, item: &Item<'_>) -> Option<State> {
        let table = self.table(item, "a state", const { vocabulary::names(&vocabulary::STATE) })?;
        let [_, when, of, set, transition, enter, repeat, exit] = table.items;
        let name = self.required(&table, "name").and_then(|name| self.name(name));
        let of = of.and_then(|of| match when {
            Some(_) => self.name(of),
            None => self.refuse(of, "`of` needs `when` beside it"),
        });
        let when = when.and_then(|when| self.word(when, Condition::ALL.iter().map(|each| (each.name(), *each))));
        let set = set.map(|set| self.changes(set, true)).unwrap_or_default();
        let transition = transition.and_then(|transition| self.transition(transition));
        let plays = [enter, repeat, exit].map(|animation| self.name(animation?));
        Some(State { name: name?, when, of, set, transition, plays })
    }
}
