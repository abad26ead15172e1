//! Knows a place in a TOML blueprint by the keys and names that lead to it, and not by its line.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike, Value};

use super::hash;

/// The keys whose values tell a widget, an animation, a track, a keyframe or an event from its siblings.
const NAMING_KEYS: [&str; 4] = ["name", "widget", "property", "time"];

/// Where each key and value starts, in order, with a hash of the way to it.
pub struct Places(Vec<(Range<usize>, u64)>);

impl Places {
    /// `None` if `text` is not TOML.
    pub fn of(text: &str) -> Option<Self> {
        let mut finder = Finder { text, places: Vec::new() };
        finder.entries(Document::parse(text).ok()?.as_table(), 0);
        finder.places.sort_by_key(|(range, _)| range.end);
        Some(Self(finder.places))
    }

    /// The key or value at `offset`, or else the next. That of a value includes the value, unless it holds tables.
    pub fn at(&self, offset: usize) -> Option<u64> {
        self.0.get(self.0.partition_point(|(range, _)| range.end <= offset)).map(|(_, place)| *place)
    }
}

struct Finder<'a> {
    text: &'a str,
    places: Vec<(Range<usize>, u64)>,
}

impl Finder<'_> {
    fn entries(&mut self, table: &dyn TableLike, way: u64) {
        for (name, item) in table.iter() {
            let way = hash(way, [name]);
            match item {
                Item::Value(value) => {
                    self.places.extend(table.key(name).and_then(|key| key.span()).map(|range| (range, way)));
                    self.value(value, way);
                }
                Item::Table(table) => self.table(table, table.span(), way),
                Item::ArrayOfTables(tables) => tables.iter().for_each(|table| self.table(table, table.span(), way)),
                Item::None => {}
            }
        }
    }

    fn table(&mut self, table: &dyn TableLike, span: Option<Range<usize>>, way: u64) {
        let names = NAMING_KEYS.map(|key| table.get(key).and_then(Item::as_value).map(|value| self.content(value)));
        let way = hash(way, names.iter().map(|name| name.as_deref().unwrap_or_default()));
        // A table that only dotted keys make has no place of its own.
        self.opens(span.filter(|_| !table.is_dotted()), way);
        self.entries(table, way);
    }

    fn value(&mut self, value: &Value, way: u64) {
        let with_content = hash(way, [self.content(value).as_str()]);
        match value {
            Value::InlineTable(table) => self.table(table, table.span(), way),
            Value::Array(array) => {
                self.opens(array.span(), with_content);
                array.iter().for_each(|element| self.value(element, way));
            }
            _ => self.places.extend(value.span().map(|range| (range, with_content))),
        }
    }

    /// Only its first bracket stands for a table or an array, so that no two places overlap.
    fn opens(&mut self, span: Option<Range<usize>>, place: u64) {
        self.places.extend(span.map(|Range { start, .. }| (start..start + 1, place)));
    }

    /// A value, however it is quoted and spaced. Tables are left out, since a change inside one mends nothing.
    fn content(&self, value: &Value) -> String {
        match value {
            Value::String(text) => format!("\"{}", text.value()),
            Value::InlineTable(_) => String::new(),
            Value::Array(array) => {
                let scalars = array.iter().filter(|element| !element.is_inline_table());
                scalars.map(|element| self.content(element) + ",").collect()
            }
            _ => value.span().and_then(|range| self.text.get(range)).unwrap_or_default().to_owned(),
        }
    }
}
