//! Counts a file before it is parsed, since the parser takes up to 500 bytes for each of a file's.

use toml_parser::Source;
use toml_parser::lexer::TokenKind::{Dot, LeftCurlyBracket, LeftSquareBracket};
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

use crate::limits::{TOML_TABLES, TOML_TOKENS};

/// The depth past which the toml crate refuses brackets.
const DEPTH: u32 = 80;

/// The limit that `text` is past, and of what.
///
/// It counts bytes, then tokens, then tables, and stops at the first count that settles the matter.
pub fn excess(text: &str) -> Option<(usize, &'static str)> {
    // A token has a byte at least, and each table starts with one of these.
    if text.len() < TOML_TOKENS && text.bytes().filter(|byte| matches!(byte, b'[' | b'{' | b'.')).count() <= TOML_TABLES
    {
        return None;
    }
    let (mut tokens, mut most_tables) = (0, 0);
    for token in Source::new(text).lex().take(TOML_TOKENS + 1) {
        tokens += 1;
        most_tables += usize::from(matches!(token.kind(), LeftSquareBracket | LeftCurlyBracket | Dot));
    }
    if tokens > TOML_TOKENS {
        return Some((TOML_TOKENS, "TOML tokens"));
    }
    (most_tables > TOML_TABLES && count_tables(text) > TOML_TABLES).then_some((TOML_TABLES, "tables and dots in keys"))
}

fn count_tables(text: &str) -> usize {
    let mut tables = 0;
    let mut count = |event: Event| {
        use EventKind::*;
        tables += usize::from(matches!(event.kind(), StdTableOpen | ArrayTableOpen | InlineTableOpen | KeySep));
    };
    parse_document(&Source::new(text).lex().into_vec(), &mut RecursionGuard::new(&mut count, DEPTH), &mut ());
    tables
}
