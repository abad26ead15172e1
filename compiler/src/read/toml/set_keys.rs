//! The places of the keys under `set`. A parsed document keeps only the first mention of a dotted key's prefix.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use toml_parser::parser::{Event, EventKind, parse_document};

use crate::{Source, Span, Spanned};

/// For each value under a `set`, the keys that lead to it from there. They are found by where any of them starts.
pub struct SetKeys {
    paths: Vec<Vec<Spanned<String>>>,
    by_start: BTreeMap<usize, usize>,
}

impl SetKeys {
    pub fn of(source: &Arc<Source>) -> Self {
        let below_set =
            |path: Vec<Spanned<String>>| path.into_iter().skip_while(|key| **key != "set").skip(1).collect();
        let paths: Vec<Vec<_>> = key_paths(source).into_iter().map(below_set).collect();
        let starts = paths.iter().enumerate().rev().flat_map(|(index, path)| path.iter().map(move |key| (key, index)));
        Self { by_start: starts.map(|(key, index)| (key.span.range.start, index)).collect(), paths }
    }

    /// The key that holds `part` of the dotted `path` that ends at `leaf`, and the text before and after that part.
    ///
    /// Where a token stands for a table, `leaf` is the token's name, which follows the last key.
    pub fn holding(&self, leaf: &Span, path: &str, part: Range<usize>) -> Option<(&Span, &str, &str)> {
        let (mut start, (_, index)) = (0, self.by_start.range(..=leaf.range.start).next_back()?);
        self.paths.get(*index)?.iter().find_map(|Spanned { value: key, span }| {
            let (before, after) = (part.start.checked_sub(start), part.end.checked_sub(start));
            start += key.len() + 1;
            (key.get(before?..after?)? == path.get(part.clone())?).then_some(())?;
            Some((span, key.get(..before?)?, key.get(after?..)?))
        })
    }
}

/// For each header and each `key = value`, the keys that lead to it from the top: those of its header, its inline tables and its own.
pub fn key_paths(file: &Arc<Source>) -> Vec<Vec<Spanned<String>>> {
    let source = toml_parser::Source::new(file.text().unwrap_or_default());
    let mut events: Vec<Event> = Vec::new();
    parse_document(&source.lex().into_vec(), &mut events, &mut ());

    let (mut paths, mut path) = (Vec::new(), Vec::new());
    // The length of `path` at the header, and at each open inline table or array.
    let mut bases = vec![0];
    let mut is_new_key = true;
    for event in events {
        match event.kind() {
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => (bases, is_new_key) = (vec![0], true),
            EventKind::StdTableClose | EventKind::ArrayTableClose => {
                paths.push(path.clone());
                (bases, is_new_key) = (vec![path.len()], true);
            }
            EventKind::InlineTableOpen | EventKind::ArrayOpen => bases.push(path.len()),
            EventKind::InlineTableClose | EventKind::ArrayClose => path.truncate(bases.pop().unwrap_or(0)),
            EventKind::SimpleKey => {
                if std::mem::take(&mut is_new_key) {
                    path.truncate(bases.last().copied().unwrap_or(0));
                }
                let mut name = String::new();
                source.get(event).into_iter().for_each(|raw| raw.decode_key(&mut name, &mut ()));
                path.push(file.span(event.span().start()..event.span().end()).with(name));
            }
            EventKind::KeyValSep => {
                paths.push(path.clone());
                is_new_key = true;
            }
            _ => {}
        }
    }
    paths
}
