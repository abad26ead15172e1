//! What a host must redraw.

use wbp_model::{Property, Value};

use super::Player;
use crate::WidgetRef;

/// A property whose value has changed. [`Instance::changes`](crate::Instance::changes) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change<'a> {
    /// The widget, or [the instance itself](crate::Instance::itself).
    pub widget: WidgetRef,
    /// The property.
    pub property: &'a Property,
    /// Its value now.
    pub value: Value,
}

pub struct Changes<'a> {
    player: &'a Player,
    /// What is left of the current word of changed cells.
    word: u64,
    next_word: usize,
    next_set: usize,
}

impl Player {
    #[inline]
    pub fn changes(&self) -> Changes<'_> {
        Changes { player: self, word: self.changed.words().first().copied().unwrap_or(0), next_word: 1, next_set: 0 }
    }
}

impl<'a> Iterator for Changes<'a> {
    type Item = Change<'a>;

    #[inline]
    fn next(&mut self) -> Option<Change<'a>> {
        let player = self.player;
        while self.word == 0 {
            match player.changed.words().get(self.next_word) {
                Some(word) => (self.word, self.next_word) = (*word, self.next_word + 1),
                None if player.has_set_changes => return self.next_set_value(),
                None => return None,
            }
        }
        let cell = &player.class.program().cells[(self.next_word - 1) * 64 + self.word.trailing_zeros() as usize];
        self.word &= self.word - 1;
        let (widget, property) = (cell.widget as usize, &cell.property);
        let value = cell.value(&player.pose).or_else(|| player.get(widget, property))?;
        Some(Change { widget: WidgetRef::new(player.class.raw(widget)), property, value })
    }
}

impl<'a> Changes<'a> {
    #[cold]
    fn next_set_value(&mut self) -> Option<Change<'a>> {
        let entry = self.player.rest.set_values.as_ref()?.changed(self.next_set)?;
        self.next_set += 1;
        let widget = WidgetRef::new(self.player.class.raw(entry.widget));
        Some(Change { widget, property: &entry.property, value: entry.value.clone() })
    }
}
