//! A sheet is one revision as a flat list of parts, each with its fields as text.

use std::collections::HashMap;

use super::value::{CompareBy, Value};
use super::{Part, Place};

/// The most text that a sheet may hold. Paths repeat their owners' names, so a file's size does not bound it.
pub const SHEET_BYTES: usize = 256 << 20;
const BYTES_PER_ENTRY: usize = 256;

/// The keys of the fields that say what a part is called, what it is, and which widget holds it.
pub const NAME: &str = "(name)";
pub const CLASS: &str = "(class)";
pub const PARENT: &str = "(parent)";

/// Makes keys unique, by numbering their repeats.
#[derive(Default)]
pub struct Keys(HashMap<String, usize>);

impl Keys {
    pub fn unique(&mut self, mut key: String) -> String {
        while let Some(repeats) = self.0.get_mut(&key) {
            *repeats += 1;
            key = format!("{key} ({repeats})");
        }
        self.0.insert(key.clone(), 1);
        key
    }
}

/// Parts, in the order in which they are reported.
#[derive(Default)]
pub struct Sheet {
    items: Vec<Item>,
    by_key: HashMap<String, usize>,
}

impl Sheet {
    /// The keys of `items` are unique.
    pub fn new(items: Vec<Item>) -> Self {
        Self { by_key: items.iter().map(|item| item.key.clone()).zip(0..).collect(), items }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn get(&self, key: &str) -> Option<&Item> {
        self.by_key.get(key).map(|&index| &self.items[index])
    }
}

/// Counts the text that is put on a sheet.
#[derive(Default)]
pub struct Budget(usize);

impl Budget {
    /// Whether there was room.
    pub fn spend(&mut self, bytes: usize) -> bool {
        self.0 = self.0.saturating_add(bytes).saturating_add(BYTES_PER_ENTRY);
        !self.is_spent()
    }

    /// The sheet, if there is room. Each change to a field will repeat the name of its part.
    pub fn finish(&mut self, items: Vec<Item>) -> Option<Sheet> {
        let repeats = |item: &Item| {
            item.fields.len().saturating_mul(
                item.key.len() + item.place.name.len() + item.place.within.as_ref().map_or(0, String::len),
            )
        };
        items.iter().all(|item| self.spend(repeats(item))).then(|| Sheet::new(items)).filter(|_| !self.is_spent())
    }

    pub fn is_spent(&self) -> bool {
        self.0 > SHEET_BYTES
    }
}

/// What two parts of different names can have in common. A reader gives the first three, and any part has the rest.
#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Guid,
    /// A panel's children, or what an animation drives.
    Contents,
    /// The name of its slot, within its parent.
    Slot,
    Properties,
    /// Its parent, and the child before it.
    Position,
}

pub struct Item {
    pub key: String,
    pub place: Place,
    /// The key of the part that it cannot be without.
    pub owner: Option<String>,
    /// What would show that a part of another name is this one.
    pub clues: Vec<(Clue, String)>,
    pub fields: Vec<Field>,
    field_keys: Keys,
}

impl Item {
    pub fn new(key: String, part: Part, name: &str) -> Self {
        let place = Place { part, name: name.to_owned(), within: None };
        Self { key, place, owner: None, clues: Vec::new(), fields: Vec::new(), field_keys: Keys::default() }
    }

    pub fn add(&mut self, name: &str, value: Value) -> &mut Field {
        self.add_as(name, name, value)
    }

    /// Adds a field whose name may have changed with a rename.
    pub fn add_as(&mut self, key: &str, name: &str, value: Value) -> &mut Field {
        let (key, index) = (self.field_keys.unique(key.to_owned()), self.fields.len());
        self.fields.push(Field { key, name: name.to_owned(), value, is_obvious: false });
        &mut self.fields[index]
    }

    /// Adds its name, which lets it be found again under another.
    pub fn add_name(&mut self) {
        self.add(NAME, Value::plain(self.place.name.clone())).is_obvious = true;
    }

    /// Marks its fields as going without saying, but for those whose names start with one of `notable`.
    pub fn mark_obvious(&mut self, notable: &[&str]) {
        for field in &mut self.fields {
            field.is_obvious |= !notable.iter().any(|name| field.name.starts_with(name));
        }
    }

    pub fn field(&self, key: &str) -> Option<&Value> {
        self.fields.iter().find(|field| field.key == key).map(|field| &field.value)
    }

    /// Every field that is compared, in full.
    pub fn listed(&self) -> Vec<(String, String)> {
        let compared = self
            .fields
            .iter()
            .filter(|field| field.value.compare_by != CompareBy::Nothing && !field.value.shown.is_empty());
        compared.map(|field| (field.name.clone(), field.value.in_full())).collect()
    }
}

pub struct Field {
    pub key: String,
    pub name: String,
    pub value: Value,
    /// It goes without saying when its part is added.
    pub is_obvious: bool,
}
