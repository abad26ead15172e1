//! Edits as replacements of ranges of text, so that every other byte stays.

use std::ops::Range;

#[derive(Default)]
pub struct Splices(Vec<(Range<usize>, String)>);

impl Splices {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// The edited text, in which new lines end as its first does. Of splices that overlap, the first counts.
    pub fn apply(mut self, text: &str) -> String {
        let is_crlf = text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        self.0.dedup();
        let (mut edited, mut done) = (String::new(), 0);
        for (range, new) in self.0 {
            let (Some(kept), true) = (text.get(done..range.start), text.is_char_boundary(range.end)) else { continue };
            edited += kept;
            edited += &if is_crlf { new.replace('\n', "\r\n") } else { new };
            done = range.end;
        }
        edited + &text[done..]
    }
}

/// Where the line that holds `at` ends, before its line break.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(['\r', '\n']).map_or(text.len(), |end| at + end)
}
