//! Makes a document of a file that has a syntax error, so that an editor can show its other faults.
//!
//! A broken value becomes one that no key takes. The reader then notes the gap as it does for any bad value.

use std::collections::HashMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use super::Item;
use super::syntax::{Document, Entry, Form, Key, Section, Value};

/// The document, and the ranges in which the reader's faults only follow from the syntax.
pub fn recover(text: &str) -> (DeTable<'_>, Vec<Range<usize>>) {
    let (mut recovery, mut root) = (Recovery { text, ..Recovery::default() }, DeTable::new());
    let mut has_broken_header = false;
    for section in &Document::parse(text).sections {
        // A later header may continue the one that is broken.
        has_broken_header |= !section.is_closed;
        recovery.broken.extend(has_broken_header.then(|| section.header.clone()));
        match open(&mut root, section) {
            Some(table) => recovery.fill(table, &section.entries),
            None => recovery.has_lost_lines = true,
        }
    }
    // At the top, a key that resembles none says that any name may be among what was lost.
    if recovery.has_lost_lines {
        let end = text.len()..text.len();
        root.insert(Spanned::new(end.clone(), "".into()), unusable(end.clone()));
        recovery.broken.push(end);
    }
    (root, recovery.broken)
}

#[derive(Default)]
struct Recovery<'a> {
    text: &'a str,
    /// What each way of writing a scalar stands for. Most recur, and the parser is slow to start.
    scalars: HashMap<&'a str, Option<DeValue<'a>>>,
    broken: Vec<Range<usize>>,
    has_lost_lines: bool,
}

impl<'a> Recovery<'a> {
    fn fill(&mut self, table: &mut DeTable<'a>, entries: &[Entry<'a>]) {
        for Entry { keys, value, range, .. } in entries {
            let item = value.as_ref().and_then(|value| self.item(value)).unwrap_or_else(|| {
                self.note_broken(range);
                unusable(range.clone())
            });
            let Some((last, before)) = keys.split_last() else { continue };
            match descend(table, before).filter(|table| !table.contains_key(&*last.name)) {
                Some(table) => drop(table.insert(spanned(last), item)),
                // A second `name` is often the start of a table whose header is still to come.
                None => self.has_lost_lines |= last.name == "name",
            }
        }
    }

    fn item(&mut self, value: &Value<'a>) -> Option<Item<'a>> {
        if !value.is_closed {
            self.note_broken(&value.range);
        }
        let content = match &value.form {
            Form::Scalar(written) => {
                let parse = || DeValue::parse(written).ok().map(Spanned::into_inner);
                self.scalars.entry(written).or_insert_with(parse).clone()?
            }
            Form::List(elements) => {
                let mut list = DeArray::new();
                for element in elements {
                    list.push(self.item(element)?);
                }
                DeValue::Array(list)
            }
            Form::Table(entries) => {
                let mut table = DeTable::new();
                self.fill(&mut table, entries);
                DeValue::Table(table)
            }
        };
        Some(Item::new(value.range.clone(), content))
    }

    fn note_broken(&mut self, range: &Range<usize>) {
        self.has_lost_lines |= self.text.get(range.clone()).is_some_and(|text| text.contains('\n'));
        self.broken.push(range.clone());
    }
}

/// The table that a section's entries go into, unless its header clashes with what came before.
fn open<'t, 'a>(root: &'t mut DeTable<'a>, section: &Section<'a>) -> Option<&'t mut DeTable<'a>> {
    if let Some((last, before)) = section.keys.split_last().filter(|_| section.is_list) {
        let item = |content| Item::new(section.header.clone(), content);
        let list = descend(root, before)?.entry(spanned(last)).or_insert(item(DeValue::Array(DeArray::new())));
        let DeValue::Array(list) = list.get_mut() else { return None };
        list.push(item(DeValue::Table(DeTable::new())));
    }
    descend(root, &section.keys)
}

fn descend<'t, 'a>(table: &'t mut DeTable<'a>, keys: &[Key<'a>]) -> Option<&'t mut DeTable<'a>> {
    keys.iter().try_fold(table, |table, key| {
        let empty = Item::new(key.range.clone(), DeValue::Table(DeTable::new()));
        let content = match table.entry(spanned(key)).or_insert(empty).get_mut() {
            DeValue::Array(list) => list.last_mut()?.get_mut(),
            other => other,
        };
        if let DeValue::Table(table) = content { Some(table) } else { None }
    })
}

fn spanned<'a>(key: &Key<'a>) -> Spanned<toml::de::DeString<'a>> {
    Spanned::new(key.range.clone(), key.name.clone())
}

/// No key takes a date.
fn unusable(range: Range<usize>) -> Item<'static> {
    Item::new(range, DeValue::parse("2000-01-01").map_or(DeValue::Boolean(false), Spanned::into_inner))
}
