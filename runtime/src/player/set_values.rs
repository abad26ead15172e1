//! Values that code has set and that a pose has no room for.

use std::collections::HashMap;

use wbp_model::{Property, Value};

#[derive(Default)]
pub struct SetValues {
    positions: HashMap<(usize, Property), usize>,
    entries: Vec<Entry>,
    /// The entries set since the start of the tick before the last; see `Instance::changes`.
    changed: Vec<usize>,
}

pub struct Entry {
    pub widget: usize,
    pub property: Property,
    pub value: Value,
    /// How many more ticks must start before it stops counting as changed.
    reports: u8,
}

impl SetValues {
    pub fn get(&self, widget: usize, property: &Property) -> Option<&Value> {
        self.positions.get(&(widget, property.clone())).map(|position| &self.entries[*position].value)
    }

    pub fn set(&mut self, widget: usize, property: Property, value: Value, is_change: bool) {
        let position = *self.positions.entry((widget, property.clone())).or_insert(self.entries.len());
        if position == self.entries.len() {
            self.entries.push(Entry { widget, property, value: value.clone(), reports: 0 });
        }
        let entry = &mut self.entries[position];
        entry.value = value;
        if is_change && std::mem::replace(&mut entry.reports, 2) == 0 {
            self.changed.push(position);
        }
    }

    /// Forgets the changes that a whole tick has shown.
    pub fn start_tick(&mut self) {
        self.changed.retain(|position| {
            self.entries[*position].reports -= 1;
            self.entries[*position].reports > 0
        });
    }

    pub fn changed(&self, nth: usize) -> Option<&Entry> {
        self.changed.get(nth).map(|position| &self.entries[*position])
    }
}
