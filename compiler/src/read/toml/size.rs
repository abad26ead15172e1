//! Counts a file before it is parsed, since the parser takes up to 500 bytes for each of a file's.

use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

use crate::limits::{TOML_TABLES, TOML_TOKENS};

/// The depth past which the toml crate refuses brackets.
const DEPTH: u32 = 80;

/// The limit that `text` is past, and of what.
pub fn excess(text: &str) -> Option<(usize, &'static str)> {
    // A token has a byte at least, and each table starts with one of these. So most files need no exact count.
    let most_tables = || text.bytes().filter(|byte| matches!(byte, b'[' | b'{' | b'.')).count();
    if text.len() < TOML_TOKENS && most_tables() <= TOML_TABLES {
        return None;
    }
    let tokens: Vec<_> = toml_parser::Source::new(text).lex().take(TOML_TOKENS + 1).collect();
    if tokens.len() > TOML_TOKENS {
        return Some((TOML_TOKENS, "TOML tokens"));
    }
    let mut tables = 0;
    let mut count = |event: Event| {
        use EventKind::*;
        tables += usize::from(matches!(event.kind(), StdTableOpen | ArrayTableOpen | InlineTableOpen | KeySep));
    };
    parse_document(&tokens, &mut RecursionGuard::new(&mut count, DEPTH), &mut ());
    (tables > TOML_TABLES).then_some((TOML_TABLES, "tables and dots in keys"))
}
