//! Splits bytes into tokens, dropping space, comments and line continuations.

use memchr::{memchr_iter, memchr2_iter};

use super::literal;
use super::token::{Kind, Token};

/// Blanks that editors and input methods leave behind: a byte-order mark, and the no-break and ideographic spaces.
const WIDE_BLANKS: [&str; 3] = ["\u{feff}", "\u{a0}", "\u{3000}"];

/// Which bytes are ASCII letters, digits or `_`.
const WORD_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

pub(super) struct Lexer<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Token<'a>> {
        self.token::<false>()
    }

    /// The next token of a directive, which ends with its line.
    pub fn next_on_line(&mut self) -> Option<Token<'a>> {
        self.token::<true>()
    }

    #[inline]
    fn token<const ONE_LINE: bool>(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.at;
            let rest = &self.text[start..];
            let (kind, len) = match rest {
                [] => return None,
                [b'\n' | b'\r', ..] if ONE_LINE => return None,
                [0..=b' ', ..] => (None, 1),
                [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => word(rest),
                [b'0'..=b'9', ..] => (Some(Kind::Number), number_len(rest)),
                [b'"' | b'\'', ..] => (Some(Kind::Literal), literal::quoted_len(rest)),
                [b'/', b'/', ..] => (None, line_comment_len(rest)),
                [b'/', b'*', ..] => (None, block_comment_len(rest)),
                [b'\\', ..] => (None, continuation_len(rest).unwrap_or(1)),
                [b':', b':', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => (Some(Kind::Symbol), 2),
                [0x80..=0xff, ..] => wide_blank_len(rest).map_or_else(|| word(rest), |len| (None, len)),
                _ => (Some(Kind::Symbol), 1),
            };
            self.at += len;
            if let Some(kind) = kind {
                return Some(Token { kind, text: &rest[..len], start, conditional: false });
            }
        }
    }
}

/// A word, or the literal whose prefix it is.
#[inline]
fn word(rest: &[u8]) -> (Option<Kind>, usize) {
    let mut len = 1;
    while let Some(&byte) = rest.get(len)
        && (WORD_BYTES[usize::from(byte)] || (!byte.is_ascii() && wide_blank_len(&rest[len..]).is_none()))
    {
        len += 1;
    }
    if rest.get(len) != Some(&b'"') {
        return (Some(Kind::Word), len);
    }
    match rest.split_at(len) {
        (b"R" | b"LR" | b"uR" | b"UR" | b"u8R", tail) => (Some(Kind::Literal), len + literal::raw_len(tail)),
        (b"L" | b"u" | b"U" | b"u8", tail) => (Some(Kind::Literal), len + literal::quoted_len(tail)),
        _ => (Some(Kind::Word), len),
    }
}

fn number_len(rest: &[u8]) -> usize {
    let is_digit = |at: usize| rest.get(at).is_some_and(|&byte| WORD_BYTES[usize::from(byte)] || byte == b'.');
    (1..rest.len()).find(|&at| !(is_digit(at) || (rest[at] == b'\'' && is_digit(at + 1)))).unwrap_or(rest.len())
}

fn wide_blank_len(rest: &[u8]) -> Option<usize> {
    WIDE_BLANKS.iter().find(|blank| rest.starts_with(blank.as_bytes())).map(|blank| blank.len())
}

/// The length of a backslash and the line break after it. Compilers allow blanks between the two.
fn continuation_len(rest: &[u8]) -> Option<usize> {
    let len = 1 + rest[1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    match rest[len..] {
        [b'\r', b'\n', ..] => Some(len + 2),
        [b'\r' | b'\n', ..] => Some(len + 1),
        _ => None,
    }
}

fn line_comment_len(rest: &[u8]) -> usize {
    let mut line = 0;
    for end in memchr2_iter(b'\n', b'\r', rest) {
        if end < line {
            continue;
        }
        match rest[line..end].trim_ascii_end() {
            [before @ .., b'\\'] if !literal::may_be_lead_byte(before) => {
                line = end + if rest[end..].starts_with(b"\r\n") { 2 } else { 1 };
            }
            _ => return end,
        }
    }
    rest.len()
}

fn block_comment_len(rest: &[u8]) -> usize {
    memchr_iter(b'/', rest).find(|&at| at > 2 && rest[at - 1] == b'*').map_or(rest.len(), |at| at + 1)
}
