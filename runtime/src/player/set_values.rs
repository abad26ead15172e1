//! Resting values that are not the class's own: those that a parameter, an enclosing blueprint or code has set.

use std::collections::HashMap;

use wbp_model::{Property, Value};

use crate::program::LANES;

#[derive(Default)]
pub struct SetValues {
    indices: HashMap<(usize, Property), usize>,
    entries: Vec<Entry>,
    /// The entries set since the start of the tick before the last; see `Instance::changes`.
    changed: Vec<usize>,
}

pub struct Entry {
    pub widget: usize,
    pub property: Property,
    pub value: Value,
    /// For each component, what set it.
    pub ranks: [Rank; LANES],
    /// How many more ticks must start before it stops counting as changed.
    reports: u8,
}

/// What sets a resting value: the blueprint that lies so many levels further out, or code. The higher wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub u8);

impl Rank {
    pub const OWN: Self = Self(0);
    pub const CODE: Self = Self(u8::MAX);
}

impl SetValues {
    pub fn get(&self, widget: usize, property: &Property) -> Option<&Entry> {
        self.indices.get(&(widget, property.clone())).map(|index| &self.entries[*index])
    }

    /// The index of a property's entry, which starts from `resting` if it is new.
    pub fn index(&mut self, widget: usize, property: &Property, resting: impl FnOnce() -> Value) -> usize {
        *self.indices.entry((widget, property.clone())).or_insert_with(|| {
            let (property, ranks) = (property.clone(), Default::default());
            self.entries.push(Entry { widget, property, value: resting(), ranks, reports: 0 });
            self.entries.len() - 1
        })
    }

    pub fn entry_mut(&mut self, index: usize) -> &mut Entry {
        &mut self.entries[index]
    }

    /// Makes an entry count as changed now, and if the change is `between_ticks`, after the next tick too.
    pub fn mark_changed(&mut self, index: usize, between_ticks: bool) {
        let reports = &mut self.entries[index].reports;
        if *reports == 0 {
            self.changed.push(index);
        }
        *reports = (1 + u8::from(between_ticks)).max(*reports);
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Lets what has this rank count as the class's own, which a swap does not carry over.
    pub fn forget(&mut self, rank: Rank) {
        self.entries
            .iter_mut()
            .flat_map(|entry| &mut entry.ranks)
            .filter(|it| **it == rank)
            .for_each(|it| *it = Rank::OWN);
    }

    /// Forgets the changes that a whole tick has shown.
    pub fn start_tick(&mut self) {
        self.changed.retain(|index| {
            self.entries[*index].reports -= 1;
            self.entries[*index].reports > 0
        });
    }

    pub fn changed(&self, nth: usize) -> Option<&Entry> {
        self.changed.get(nth).map(|index| &self.entries[*index])
    }
}

impl Entry {
    /// The components that one of this rank may set, as a bit set.
    pub fn open_to(&self, rank: Rank) -> u8 {
        (0..LANES).filter(|lane| self.ranks[*lane] <= rank).fold(0, |lanes, lane| lanes | 1 << lane)
    }
}
