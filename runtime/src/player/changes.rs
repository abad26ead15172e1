//! What a host must redraw.

use std::fmt;

use wbp_model::{Property, Value};

use super::Player;
use super::pose::Pose;
use super::set_values::Entry;
use crate::WidgetRef;
use crate::program::{CellSpan, LANES};

/// A property whose value has changed. [`Instance::changes`](crate::Instance::changes) has an example.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    player: &'a Player,
    place: Place<'a>,
    numbers: &'a [f32],
}

#[derive(Clone, Copy)]
enum Place<'a> {
    /// The cell that has this slot.
    Pose(usize),
    Set(&'a Entry),
}

impl<'a> Change<'a> {
    /// The widget, or [the instance itself](crate::Instance::itself).
    #[inline]
    pub fn widget(self) -> WidgetRef {
        WidgetRef::new(self.player.class.raw(self.subject().0))
    }

    /// The property.
    #[inline]
    pub fn property(self) -> &'a Property {
        self.subject().1
    }

    /// Its value now.
    #[inline]
    pub fn value(self) -> Value {
        Value::from_numbers(self.numbers()).unwrap_or_else(|| {
            let (widget, property) = self.subject();
            self.player.get(widget, property).unwrap_or_else(|| property.initial())
        })
    }

    /// The [numbers](Value::numbers) of its value, which is the quickest way to read them.
    #[inline]
    pub fn numbers(self) -> &'a [f32] {
        self.numbers
    }

    #[inline]
    fn subject(self) -> (usize, &'a Property) {
        match self.place {
            Place::Pose(slot) => {
                let program = self.player.class.program();
                let cell = &program.cells[program.cell_of_slot[slot].cell as usize];
                (cell.widget as usize, &cell.property)
            }
            Place::Set(entry) => (entry.widget, &entry.property),
        }
    }
}

impl fmt::Debug for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Change").field(&self.widget()).field(self.property()).field(&self.value()).finish()
    }
}

impl Player {
    #[inline]
    pub fn changes(&self) -> impl Iterator<Item = Change<'_>> {
        Changes { player: self, next_slot: 0, set_values_seen: 0 }
    }
}

/// The changes of the pose, and then those of values that were set.
struct Changes<'a> {
    player: &'a Player,
    next_slot: usize,
    set_values_seen: usize,
}

impl<'a> Iterator for Changes<'a> {
    type Item = Change<'a>;

    #[inline]
    fn next(&mut self) -> Option<Change<'a>> {
        let player = self.player;
        if let Some(slot) = player.pose.first_change_from(self.next_slot) {
            let CellSpan { first_slot, numbers, .. } = player.class.program().cell_of_slot[slot];
            let numbers = &player.pose.numbers()[first_slot as usize..][..numbers.into()];
            self.next_slot = first_slot as usize + numbers.len().max(1);
            return Some(Change { player, place: Place::Pose(slot), numbers });
        }
        self.next_slot = usize::MAX;
        let entry =
            player.has_set_changes.then(|| player.cold.set_values.as_ref()?.changed(self.set_values_seen))??;
        self.set_values_seen += 1;
        Some(Change { player, place: Place::Set(entry), numbers: entry.value.numbers() })
    }

    /// Reads a small pose with no search, in code that the compiler unrolls.
    #[inline]
    fn fold<B, F: FnMut(B, Change<'a>) -> B>(self, mut folded: B, mut fold: F) -> B {
        let Self { player, next_slot, set_values_seen } = self;
        let (Pose::Small { block, changed }, false, 0) = (&player.pose, player.has_set_changes, next_slot) else {
            return fold_any(player, (next_slot, set_values_seen), folded, fold);
        };
        let (cells, changed) = (&player.class.program().first_block, *changed as u8);
        for (lane, (bits, count)) in cells.iter().enumerate() {
            if changed & bits != 0 {
                let numbers = &block[lane..][..usize::from(*count).min(LANES - lane)];
                folded = fold(folded, Change { player, place: Place::Pose(lane), numbers });
            }
        }
        folded
    }
}

/// Takes the iterator in parts, which the caller can then keep in registers.
#[inline(never)]
fn fold_any<'a, B>(
    player: &'a Player,
    (next_slot, set_values_seen): (usize, usize),
    mut folded: B,
    mut fold: impl FnMut(B, Change<'a>) -> B,
) -> B {
    for change in (Changes { player, next_slot, set_values_seen }) {
        folded = fold(folded, change);
    }
    folded
}
