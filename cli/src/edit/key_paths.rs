//! Every key of a TOML text, with its place. A parsed document keeps only the first mention of a dotted key's prefix.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, parse_document};

#[derive(Clone)]
pub struct Segment {
    pub name: String,
    pub range: Range<usize>,
}

/// For each `key = value`, the keys that lead to it from the top: those of its header, its inline tables and its own.
pub fn key_paths(text: &str) -> Vec<Vec<Segment>> {
    let source = Source::new(text);
    let mut events: Vec<Event> = Vec::new();
    parse_document(&source.lex().into_vec(), &mut events, &mut ());

    let (mut paths, mut path) = (Vec::new(), Vec::new());
    // The length of `path` at the header, and at each open inline table or array.
    let mut bases = vec![0];
    let mut is_new_key = true;
    for event in events {
        match event.kind() {
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => (bases, is_new_key) = (vec![0], true),
            EventKind::StdTableClose | EventKind::ArrayTableClose => (bases, is_new_key) = (vec![path.len()], true),
            EventKind::InlineTableOpen | EventKind::ArrayOpen => bases.push(path.len()),
            EventKind::InlineTableClose | EventKind::ArrayClose => path.truncate(bases.pop().unwrap_or(0)),
            EventKind::SimpleKey => {
                if std::mem::take(&mut is_new_key) {
                    path.truncate(bases.last().copied().unwrap_or(0));
                }
                let mut name = String::new();
                source.get(event).into_iter().for_each(|raw| raw.decode_key(&mut name, &mut ()));
                path.push(Segment { name, range: event.span().start()..event.span().end() });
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
