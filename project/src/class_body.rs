//! Finds the body of a struct or a class by its braces, in Rust or C++ that may be half typed.

use std::ops::Range;

use wbp_compiler::Spanned;

use crate::Pair;

impl Pair {
    /// What lies between the braces of the struct or class. Without the second, that is the rest of its file.
    pub fn body(&self) -> Option<Range<usize>> {
        let Spanned { span, .. } = &self.native.name;
        let text = span.source.text()?;
        let mut marks = marks(text, span.range.end);
        let (open, _) = marks.next().filter(|(_, mark)| *mark == '{')?;
        let mut depth = 1;
        let close = marks.find(|(_, mark)| {
            depth += i32::from(*mark == '{') - i32::from(*mark == '}');
            depth == 0
        });
        Some(open + 1..close.map_or(text.len(), |(close, _)| close))
    }

    /// Whether a field could be declared at a byte of its file, which rules out the body of a function.
    pub fn has_room_at(&self, offset: usize) -> bool {
        self.body().filter(|body| (body.start..=body.end).contains(&offset)).is_some_and(|body| {
            let before = marks(self.native.name.span.source.text().unwrap_or_default(), body.start);
            let before = before.take_while(|(at, _)| *at < offset);
            before.map(|(_, mark)| i32::from(mark == '{') - i32::from(mark == '}')).sum::<i32>() == 0
        })
    }
}

/// Each brace and semicolon from `at` on, outside comments and strings.
fn marks(text: &str, mut at: usize) -> impl Iterator<Item = (usize, char)> {
    std::iter::from_fn(move || {
        loop {
            at += text.get(at..)?.find(['{', '}', ';', '/', '"', '\''])?;
            let rest = &text[at..];
            at += match rest.as_bytes() {
                [b'/', b'/', ..] => rest.find('\n')?,
                [b'/', b'*', ..] => rest.find("*/")? + 2,
                [b'"', ..] => rest[1..].find(['"', '\n'])? + 2,
                [b'\'', _, b'\'', ..] => 3,
                [b'/' | b'\'', ..] => 1,
                _ => {
                    at += 1;
                    return Some((at - 1, rest.chars().next()?));
                }
            };
        }
    })
}
