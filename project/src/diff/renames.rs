//! The names that a revision changed, by which its parts keep the keys that they had.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use twox_hash::XxHash3_128;

use super::value::{CompareBy, Value};

/// A longer name is not its own key.
const LONGEST_KEY: usize = 128;

#[derive(Default)]
pub struct Renames {
    /// For each new name, the key of the one that it replaced.
    originals: HashMap<String, String>,
    replaced: HashSet<String>,
}

impl Renames {
    /// A new name keeps the first old one that it is given.
    pub fn add(&mut self, old: &str, new: &str) {
        if !self.is_new(new) {
            self.originals.insert(new.to_owned(), key(old).into_owned());
            self.replaced.insert(old.to_owned());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.originals.is_empty()
    }

    pub fn is_new(&self, name: &str) -> bool {
        self.originals.contains_key(name)
    }

    pub fn is_replaced(&self, name: &str) -> bool {
        self.replaced.contains(name)
    }

    /// The key of what has this name, as it was before any rename. A name that was replaced no longer leads there.
    pub fn original<'a>(&'a self, name: &'a str) -> Cow<'a, str> {
        match self.originals.get(name) {
            Some(original) => original.into(),
            None if self.is_replaced(name) => format!("{} (old name)", key(name)).into(),
            None => key(name),
        }
    }

    /// A value that names a widget, an animation, a variable or a function.
    pub fn mention(&self, name: &str) -> Value {
        Value { shown: name.to_owned(), compare_by: CompareBy::Mention(self.original(name).into_owned()) }
    }

    /// A value that only gives the order of such names.
    pub fn order<'a>(&self, names: impl Iterator<Item = &'a str>) -> Value {
        let names: Vec<_> = names.collect();
        let originals = names.iter().map(|name| self.original(name).into_owned()).collect();
        Value { shown: names.join(", "), compare_by: CompareBy::Order(originals) }
    }
}

/// Every mention of a new name copies the old one's key, so a long name is cut short and ends with its digest.
fn key(name: &str) -> Cow<'_, str> {
    if name.len() <= LONGEST_KEY {
        return name.into();
    }
    let start: String = name.chars().take(LONGEST_KEY).collect();
    format!("{start}{:032x}", XxHash3_128::oneshot(name.as_bytes())).into()
}
