//! Between bytes of a text and the protocol's positions, whose columns count UTF-16's units.

use gen_lsp_types::{Position, Range};
use line_index::{LineIndex, TextSize, WideEncoding, WideLineCol};

pub struct Lines<'a> {
    text: &'a str,
    index: LineIndex,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        // To the protocol, a `\r` alone ends a line too.
        let has_lone_return = text.match_indices('\r').any(|(at, _)| !text[at..].starts_with("\r\n"));
        let with_newlines = has_lone_return.then(|| text.replace("\r\n", " \n").replace('\r', "\n"));
        Self { text, index: LineIndex::new(with_newlines.as_deref().unwrap_or(text)) }
    }

    /// A position past the end of its line, or of the text, stands for that end.
    pub fn offset(&self, Position { line, character }: Position) -> usize {
        let Some(range) = self.index.line(line) else { return self.text.len() };
        let (start, content) = (usize::from(range.start()), self.text[range].trim_end_matches(['\n', '\r']));
        let column = self.index.to_utf8(WideEncoding::Utf16, WideLineCol { line, col: character });
        start + content.floor_char_boundary(column.map_or(usize::MAX, |it| it.col as usize))
    }

    pub fn bytes(&self, range: Range) -> std::ops::Range<usize> {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        start.min(end)..end.max(start)
    }

    pub fn range(&self, range: std::ops::Range<usize>) -> Range {
        Range { start: self.position(range.start), end: self.position(range.end) }
    }

    fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        // No position lies between `\r` and `\n`.
        let offset = offset - usize::from(self.text[..offset].ends_with('\r') && self.text[offset..].starts_with('\n'));
        let narrow = self.index.try_line_col(TextSize::new(offset as u32));
        let wide = narrow.and_then(|narrow| self.index.to_wide(WideEncoding::Utf16, narrow));
        wide.map(|wide| Position { line: wide.line, character: wide.col }).unwrap_or_default()
    }
}
