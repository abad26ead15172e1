//! Where string and character literals end, and what they hold.

use memchr::{memchr, memchr_iter};

use super::token::string;

/// The longest delimiter that C++ allows a raw string.
const MAX_DELIMITER: usize = 16;

/// The length of the literal whose quote starts `rest`.
///
/// One left open ends with its line, so that an apostrophe in dead code or a `#pragma` hides nothing more.
pub(super) fn quoted_len(rest: &[u8]) -> usize {
    let mut at = 1;
    while at < rest.len() {
        at += match rest[at..] {
            [byte, ..] if byte == rest[0] => return at + 1,
            [b'\n' | b'\r', ..] => return at,
            [b'\\', b'\r', b'\n', ..] => 3,
            // The code page is not known, so what follows the quote decides whether it was escaped.
            [b'\\', b'"', b')' | b',' | b';', ..] if may_be_lead_byte(&rest[..at]) => 1,
            [b'\\', ..] => 2,
            _ => 1,
        };
    }
    rest.len()
}

/// The length of the raw string whose quote starts `rest`.
pub(super) fn raw_len(rest: &[u8]) -> usize {
    let Some(open) = rest.iter().take(MAX_DELIMITER + 2).position(|&byte| byte == b'(') else {
        return quoted_len(rest);
    };
    let delimiter = &rest[1..open];
    memchr_iter(b'"', rest)
        .find(|&at| at > open && rest[open..at].strip_suffix(delimiter).is_some_and(|body| body.ends_with(b")")))
        .map_or(rest.len(), |at| at + 1)
}

/// Whether `before` ends in a byte that is not UTF-8. In Shift JIS, GBK and Big5, what looks like a
/// backslash after one is the second half of a character. A caller that decodes first leaves U+FFFD in its place.
pub(super) fn may_be_lead_byte(before: &[u8]) -> bool {
    let last_character = &before[before.len().saturating_sub(4)..];
    last_character
        .utf8_chunks()
        .last()
        .is_some_and(|chunk| !chunk.invalid().is_empty() || chunk.valid().ends_with('\u{fffd}'))
}

/// What a literal holds. Only quotes and backslashes are unescaped.
pub(super) fn unquote(literal: &[u8]) -> String {
    let open = literal.iter().position(|byte| matches!(byte, b'"' | b'\'')).unwrap_or(0);
    let (prefix, quoted) = literal.split_at(open);
    let Some((quote, body)) = quoted.split_first() else { return String::new() };
    let body = body.strip_suffix(&[*quote]).unwrap_or(body);
    if prefix.ends_with(b"R") {
        let fence = memchr(b'(', body).map_or(0, |at| at + 1);
        return string(body.get(fence..body.len() - fence).unwrap_or(body));
    }
    let mut bytes = body.iter().copied().peekable();
    let mut plain = Vec::with_capacity(body.len());
    while let Some(byte) = bytes.next() {
        plain.push(bytes.next_if(|next| byte == b'\\' && matches!(next, b'"' | b'\'' | b'\\')).unwrap_or(byte));
    }
    string(&plain)
}
