//! What the cursor is in.

use std::ops::Range;

use wbp_compiler::read::syntax::{Entry, Form, Key, Value, touches};

use super::{Context, File, Place};

pub struct Cursor<'f> {
    pub context: Context<'f>,
    /// The place of the value, or of the table that has the key.
    pub place: Place<'f>,
    pub spot: Spot<'f>,
    pub word: Word,
}

#[derive(Clone, Copy)]
pub enum Spot<'f> {
    Header {
        is_list: bool,
    },
    Key {
        /// The entries beside it, unless it continues a dotted key.
        siblings: &'f [Entry<'f>],
        /// Whether an `=` or a further part follows.
        is_followed: bool,
        /// Whether a header could stand here.
        starts_line: bool,
    },
    Value,
}

/// The part of a key or a value that a completion replaces.
#[derive(Clone)]
pub struct Word {
    pub range: Range<usize>,
    /// The key or the value that holds it, less any quotes.
    pub whole: Range<usize>,
    pub quote: Option<char>,
    /// Whether a quote is open to the end of the line.
    pub is_unclosed: bool,
}

impl Word {
    /// The word at `offset` in `token`, after the last of `separators`. `None` outside its quotes.
    pub fn at(text: &str, token: Range<usize>, offset: usize, separators: &[char]) -> Option<Self> {
        let written = text.get(token.clone())?;
        let quote = written.chars().next().filter(|c| matches!(c, '"' | '\''));
        let width = usize::from(quote.is_some());
        let is_unclosed = quote.is_some_and(|quote| !written[1..].ends_with(quote));
        let whole = token.start + width..token.end - if is_unclosed { 0 } else { width };
        let (before, after) = (text.get(whole.start..offset)?, text.get(offset..whole.end)?);
        // A quote that was left open takes in what follows it.
        let is_doubtful = is_unclosed || after.contains('=');
        let ends =
            |c: char| separators.contains(&c) || c == '>' || (is_doubtful && (c.is_whitespace() || ",}])".contains(c)));
        let start = before.rfind(separators).map_or(whole.start, |at| whole.start + at + 1);
        Some(Self { range: start..after.find(ends).map_or(whole.end, |at| offset + at), whole, quote, is_unclosed })
    }

    pub fn empty(offset: usize) -> Self {
        Self { range: offset..offset, whole: offset..offset, quote: None, is_unclosed: false }
    }
}

impl<'f> Cursor<'f> {
    /// `None` in a comment, and wherever else nothing can be typed.
    pub fn at(file: &'f File<'_>, offset: usize) -> Option<Self> {
        if file.syntax.comments.iter().any(|comment| comment.start < offset && offset <= comment.end) {
            return None;
        }
        let (sections, mut context) = (&file.syntax.sections, file.context());
        let index = sections.iter().rposition(|section| section.header.start < offset).unwrap_or(0);
        let place = (0..=index).map(|index| file.enter(index, &mut context)).last()?;
        let (section, search) = (sections.get(index)?, Search { text: file.text, offset, context });
        let line = &file.text[..offset];
        let starts_line = line.rsplit('\n').next().is_some_and(|line| line.trim().is_empty());
        match section.entries.iter().find(|entry| touches(&entry.range, offset)) {
            _ if index > 0 && offset <= section.header.end => {
                search.keys(file.top(), &section.keys, |_| Spot::Header { is_list: section.is_list })
            }
            Some(entry) => search.entry(place, entry, &section.entries, true),
            None => starts_line.then(|| search.new_key(place, &section.entries, true)),
        }
    }
}

struct Search<'f> {
    text: &'f str,
    offset: usize,
    context: Context<'f>,
}

impl<'f> Search<'f> {
    fn new_key(self, place: Place<'f>, siblings: &'f [Entry<'f>], starts_line: bool) -> Cursor<'f> {
        let spot = Spot::Key { siblings, is_followed: false, starts_line };
        Cursor { context: self.context, place, spot, word: Word::empty(self.offset) }
    }

    /// `spot` is told whether the word is the first part of the key, and whether it is the last.
    fn keys(self, place: Place<'f>, keys: &'f [Key<'f>], spot: impl Fn([bool; 2]) -> Spot<'f>) -> Option<Cursor<'f>> {
        let index = keys.iter().position(|key| touches(&key.range, self.offset))?;
        let word = Word::at(self.text, keys[index].range.clone(), self.offset, &['.'])?;
        let quoted = self.text[word.whole.start..word.range.start].strip_suffix('.');
        let before = keys[..index].iter().map(|key| &*key.name).chain(quoted);
        let place = before.fold(place, |place, key| self.context.step(place, key));
        let spot = spot([index == 0 && quoted.is_none(), index + 1 == keys.len()]);
        Some(Cursor { context: self.context, place, spot, word })
    }

    fn entry(
        self,
        place: Place<'f>,
        entry: &'f Entry<'f>,
        siblings: &'f [Entry<'f>],
        is_line: bool,
    ) -> Option<Cursor<'f>> {
        if entry.equals.is_none_or(|equals| self.offset <= equals) {
            return self.keys(place, &entry.keys, |[is_first, is_last]| {
                let is_followed = entry.equals.is_some() || !is_last;
                let siblings = if is_first { siblings } else { &[] };
                Spot::Key { siblings, is_followed, starts_line: is_line && is_first && !is_followed }
            });
        }
        let place = entry.keys.iter().fold(place, |place, key| self.context.step(place, &key.name));
        match &entry.value {
            Some(value) => self.value(place, value),
            None => Some(self.new_value(place)),
        }
    }

    fn new_value(self, place: Place<'f>) -> Cursor<'f> {
        Cursor { context: self.context, place, spot: Spot::Value, word: Word::empty(self.offset) }
    }

    fn value(mut self, place: Place<'f>, value: &'f Value<'f>) -> Option<Cursor<'f>> {
        let offset = self.offset;
        let is_inside = value.range.start < offset && offset + usize::from(value.is_closed) <= value.range.end;
        match &value.form {
            Form::Scalar(_) => {
                let word = Word::at(self.text, value.range.clone(), offset, place.separators())?;
                Some(Cursor { context: self.context, place, spot: Spot::Value, word })
            }
            _ if !is_inside => None,
            Form::List(elements) => match elements.iter().find(|element| touches(&element.range, offset)) {
                Some(element) => self.value(place.element(), element),
                None => Some(self.new_value(place.element())),
            },
            Form::Table(entries) => {
                self.context.tables.push(entries);
                match entries.iter().find(|entry| touches(&entry.range, offset)) {
                    Some(entry) => self.entry(place, entry, entries, false),
                    None => Some(self.new_key(place, entries, false)),
                }
            }
        }
    }
}
