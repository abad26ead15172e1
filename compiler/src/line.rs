//! The text that a snippet shows.

use wbp_model::name::is_hidden;

use crate::Label;

/// The line that a label starts on, safe to print.
#[derive(Debug)]
pub struct Line {
    /// Its number, from 1.
    pub number: usize,
    /// How many of its characters were cut from the start.
    pub skipped: usize,
    /// Its text: cut around the label if it is very long, and with hidden characters replaced.
    pub text: String,
    /// The bytes of `text` that the label marks.
    pub marked: std::ops::Range<usize>,
}

impl Label {
    /// The line that the label starts on, if its file has text.
    pub fn line(&self) -> Option<Line> {
        const REACH: usize = 160;
        let text = self.span.source.text()?;
        let (number, line) = self.span.source.line_at(self.span.range.start);
        let cut = |offset: usize| text.floor_char_boundary(offset.clamp(line.start, line.end));
        let start = cut(self.span.range.start);
        let end = cut(self.span.range.end.clamp(start, start + REACH));
        let from = cut(start.saturating_sub(REACH));
        let shown = |part: &str| part.replace(|c| c != '\t' && is_hidden(c), "\u{fffd}");
        let (before, marked) = (shown(&text[from..start]), shown(&text[start..end]));
        Some(Line {
            number,
            skipped: text[line.start..from].chars().count(),
            marked: before.len()..before.len() + marked.len(),
            text: before + &marked + &shown(&text[end..cut(end + REACH)]),
        })
    }
}
