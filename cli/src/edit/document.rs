//! Where a blueprint's tables lie in its text, whether they are written with headers or inline.

use std::ops::Range;

use toml_edit::{Item, TableLike, Value};

use super::splice::{Splices, line_end};
use crate::spelling::Table;

/// One table of a list.
pub struct Located<'a> {
    pub table: &'a dyn TableLike,
    /// From its header, or its brace, to its last value, sub-tables included.
    pub range: Range<usize>,
    pub is_inline: bool,
}

/// The tables of the list under `key`.
pub fn list<'a>(parent: &'a dyn TableLike, key: &str) -> Vec<Located<'a>> {
    match parent.get(key) {
        Some(Item::ArrayOfTables(tables)) => {
            let locate = |table: &'a toml_edit::Table| {
                let header = table.span()?;
                Some(Located { table, range: header.start..end(table).max(header.end), is_inline: false })
            };
            tables.iter().filter_map(locate).collect()
        }
        Some(Item::Value(Value::Array(values))) => {
            let locate = |value: &'a Value| {
                Some(Located { table: value.as_inline_table()?, range: value.span()?, is_inline: true })
            };
            values.iter().filter_map(locate).collect()
        }
        _ => Vec::new(),
    }
}

fn end(table: &dyn TableLike) -> usize {
    let ends = table.iter().map(|(_, item)| match item {
        Item::Table(table) => end(table).max(table.span().map_or(0, |span| span.end)),
        Item::ArrayOfTables(tables) => {
            tables.iter().map(|table| end(table).max(table.span().map_or(0, |span| span.end))).max().unwrap_or(0)
        }
        _ => item.span().map_or(0, |span| span.end),
    });
    ends.max().unwrap_or(0)
}

impl Located<'_> {
    pub fn value_range(&self, key: &str) -> Option<Range<usize>> {
        self.table.get(key)?.span()
    }

    /// Adds an entry after `name`, which every table that is edited has.
    pub fn add_entry(&self, text: &str, key: &str, value: &str, splices: &mut Splices) {
        match self.value_range("name") {
            Some(name) if self.is_inline => splices.insert(name.end, format!(", {key} = {value}")),
            Some(name) => splices.insert(line_end(text, name.end), format!("\n{key} = {value}")),
            None => {}
        }
    }

    /// Puts `tables` in this one's place, or with none, removes it.
    pub fn replace(&self, text: &str, tables: &[Table], splices: &mut Splices) {
        let Range { start, end } = self.range;
        match (tables, self.is_inline) {
            ([], true) => {
                let comma = text[end..].trim_start().strip_prefix(',').map(|rest| rest.trim_start_matches(' '));
                splices.replace(start..comma.map_or(end, |rest| text.len() - rest.len()), "");
            }
            ([], false) => splices.replace(text[..start].trim_end().len()..line_end(text, end), ""),
            (_, true) => splices.replace(start..end, inline(tables)),
            (_, false) => splices.replace(start..end, headed(tables).trim_start()),
        }
    }
}

/// Adds `tables` to the end of the list under `key`, in the list's own style. `parent` is `None` at the top.
pub fn append(
    text: &str,
    root: &dyn TableLike,
    parent: Option<&Located<'_>>,
    key: &str,
    tables: &[Table],
    splices: &mut Splices,
) {
    let holder = parent.map_or(root, |parent| parent.table);
    let last = list(holder, key).pop();
    match (holder.get(key).and_then(Item::as_array).and_then(toml_edit::Array::span), last, parent) {
        _ if tables.is_empty() => {}
        (Some(_), Some(last), _) => splices.insert(last.range.end, format!(", {}", inline(tables))),
        (Some(array), None, _) => splices.insert(array.start + 1, inline(tables)),
        (None, _, Some(parent)) if parent.is_inline => {
            parent.add_entry(text, key, &format!("[{}]", inline(tables)), splices)
        }
        (None, Some(last), Some(_)) => splices.insert(line_end(text, last.range.end), headed(tables)),
        (None, None, Some(parent)) => splices.insert(line_end(text, parent.range.end), headed(tables)),
        (None, _, None) => splices.insert(line_end(text, text.trim_end().len()), headed(tables)),
    }
}

fn inline(tables: &[Table]) -> String {
    tables.iter().map(Table::inline).collect::<Vec<_>>().join(", ")
}

/// Each table after a blank line, for inserting at the end of a line.
fn headed(tables: &[Table]) -> String {
    tables.iter().map(|table| format!("\n\n{}", table.headed().trim_end())).collect()
}
