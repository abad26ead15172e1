//! TOML as it stands while someone types it. Any text gives a tree, and a mistake rarely reaches past its line.
//!
//! The toml crate recovers from errors too, but keeps no half-typed key, and lets an open bracket take the lines below.

use std::borrow::Cow;
use std::ops::Range;

use toml::de::DeValue;
use toml_parser::lexer::TokenKind::{self, *};

/// How deep brackets go, and how many parts a key has, before the rest is passed over.
const DEPTH: usize = 32;

/// A whole file.
///
/// ```
/// use wbp_compiler::read::syntax::Document;
///
/// let document = Document::parse("[[widget]]\nkind = \"Bor\nname = 'Card'");
/// assert_eq!(document.sections[1].entries[1].value.as_ref().and_then(|it| it.as_str()).as_deref(), Some("Card"));
/// ```
#[derive(Debug)]
pub struct Document<'a> {
    /// What comes before any header, and then each header with what follows it.
    pub sections: Vec<Section<'a>>,
    /// The comments.
    pub comments: Vec<Range<usize>>,
}

/// A header, and the entries up to the next.
#[derive(Debug, Default)]
pub struct Section<'a> {
    /// The parts of the header's key. Only the first section has none.
    pub keys: Vec<Key<'a>>,
    /// The header, with its brackets.
    pub header: Range<usize>,
    /// Whether the header has double brackets.
    pub is_list: bool,
    /// Whether they are closed.
    pub is_closed: bool,
    /// The entries.
    pub entries: Vec<Entry<'a>>,
}

/// A key, and what there is of its value.
#[derive(Debug)]
pub struct Entry<'a> {
    /// The parts of the key. There is at least one, which may be empty.
    pub keys: Vec<Key<'a>>,
    /// Where the `=` is.
    pub equals: Option<usize>,
    /// The value.
    pub value: Option<Value<'a>>,
    /// All of it. Where a value is still to come, that includes the room for one.
    pub range: Range<usize>,
}

/// One part of a dotted key.
#[derive(Debug)]
pub struct Key<'a> {
    /// Its name, without quotes.
    pub name: Cow<'a, str>,
    /// Where it is, with any quotes.
    pub range: Range<usize>,
}

/// A value.
#[derive(Debug)]
pub struct Value<'a> {
    /// What it holds.
    pub form: Form<'a>,
    /// Where it is.
    pub range: Range<usize>,
    /// Whether any bracket that it opens is closed.
    pub is_closed: bool,
}

/// What a value holds.
#[derive(Debug)]
pub enum Form<'a> {
    /// A string, a number or a word, as it is written. It may not be valid.
    Scalar(&'a str),
    /// An array.
    List(Vec<Value<'a>>),
    /// An inline table.
    Table(Vec<Entry<'a>>),
}

impl<'a> Document<'a> {
    /// Reads any text.
    pub fn parse(text: &'a str) -> Self {
        let (mut tokens, mut comments) = (Vec::new(), Vec::new());
        for token in toml_parser::Source::new(text).lex() {
            let range = token.span().start()..token.span().end();
            match token.kind() {
                Whitespace | Eof => {}
                Comment => comments.push(range),
                kind => tokens.push(Token { kind, range, closer: None }),
            }
        }
        match_brackets(&mut tokens);
        Self { sections: Parser { text, tokens, at: 0 }.sections(), comments }
    }
}

impl Section<'_> {
    /// From its header to the end of its last entry.
    pub fn range(&self) -> Range<usize> {
        self.header.start..self.entries.last().map_or(self.header.end, |last| last.range.end)
    }
}

impl<'a> Value<'a> {
    /// Its text, if it is a whole string.
    pub fn as_str(&self) -> Option<Cow<'a, str>> {
        if let Form::Scalar(written) = self.form { unquote(written) } else { None }
    }
}

/// Whether a cursor at `offset` is in `range`, or at either end of it.
///
/// ```
/// use wbp_compiler::read::syntax::touches;
///
/// assert!(touches(&(2..5), 5) && !touches(&(2..5), 6));
/// ```
pub fn touches(range: &Range<usize>, offset: usize) -> bool {
    (range.start..=range.end).contains(&offset)
}

fn unquote(written: &str) -> Option<Cow<'_, str>> {
    if let DeValue::String(text) = DeValue::parse(written).ok()?.into_inner() { Some(text) } else { None }
}

struct Token {
    kind: TokenKind,
    range: Range<usize>,
    /// The index of the bracket that closes it.
    closer: Option<usize>,
}

/// A closing bracket takes the nearest of its kind, and leaves those of the other kind inside that open.
fn match_brackets(tokens: &mut [Token]) {
    let (mut squares, mut braces) = (Vec::new(), Vec::new());
    for index in 0..tokens.len() {
        let (own, others) = match tokens[index].kind {
            LeftSquareBracket | RightSquareBracket => (&mut squares, &mut braces),
            LeftCurlyBracket | RightCurlyBracket => (&mut braces, &mut squares),
            _ => continue,
        };
        if matches!(tokens[index].kind, LeftSquareBracket | LeftCurlyBracket) {
            own.push(index);
        } else if let Some(opener) = own.pop() {
            tokens[opener].closer = Some(index);
            others.truncate(others.partition_point(|other| *other < opener));
        }
    }
}

fn is_word(kind: TokenKind) -> bool {
    matches!(kind, Atom | BasicString | LiteralString | MlBasicString | MlLiteralString)
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    at: usize,
}

impl<'a> Parser<'a> {
    fn sections(mut self) -> Vec<Section<'a>> {
        let (mut sections, mut section) = (Vec::new(), Section { is_closed: true, ..Section::default() });
        loop {
            match self.peek(0) {
                Eof => break,
                Newline => self.at += 1,
                LeftSquareBracket => sections.push(std::mem::replace(&mut section, self.header())),
                _ => {
                    let mut entry = self.entry(0);
                    self.finish_line();
                    entry.range.end = entry.range.end.max(self.end());
                    section.entries.push(entry);
                }
            }
        }
        sections.push(section);
        sections
    }

    fn header(&mut self) -> Section<'a> {
        let start = self.start();
        self.at += 1;
        let is_list = self.eat(LeftSquareBracket);
        let keys = self.keys(self.end());
        let is_closed = self.eat(RightSquareBracket) && (!is_list || self.eat(RightSquareBracket));
        self.finish_line();
        Section { keys, header: start..self.end(), is_list, is_closed, entries: Vec::new() }
    }

    /// `start` is where the first part would be, if it is missing.
    fn keys(&mut self, mut start: usize) -> Vec<Key<'a>> {
        let mut keys = Vec::new();
        loop {
            let range = if is_word(self.peek(0)) { self.take() } else { start..start };
            let written = self.text.get(range.clone()).unwrap_or_default();
            let name = match written.strip_prefix(['"', '\'']) {
                Some(rest) => unquote(written).unwrap_or(rest.into()),
                None => written.into(),
            };
            keys.push(Key { name, range });
            if keys.len() == DEPTH || !self.eat(Dot) {
                return keys;
            }
            start = self.end();
        }
    }

    fn entry(&mut self, depth: usize) -> Entry<'a> {
        let start = self.start();
        let keys = self.keys(start);
        let equals = self.eat(Equals).then(|| self.end() - 1);
        let is_next_key = self.peek(0) == Atom && self.peek(1) == Equals;
        let value = equals.filter(|_| !is_next_key).and_then(|_| self.value(depth));
        let end = match (&value, equals) {
            (Some(value), _) => value.range.end,
            (None, Some(_)) => self.start(),
            (None, None) => self.end().max(start),
        };
        Entry { keys, equals, value, range: start..end }
    }

    fn value(&mut self, depth: usize) -> Option<Value<'a>> {
        let (start, kind) = (self.start(), self.peek(0));
        if matches!(kind, LeftSquareBracket | LeftCurlyBracket) && depth < DEPTH {
            return Some(self.brackets(kind == LeftCurlyBracket, depth + 1));
        } else if !is_word(kind) && !matches!(kind, Dot | LeftSquareBracket | LeftCurlyBracket) {
            return None;
        }
        self.at = self.tokens[self.at].closer.unwrap_or(self.at) + 1;
        // The lexer cuts a number at its point.
        while matches!(kind, Atom | Dot) && matches!(self.peek(0), Atom | Dot) && self.start() == self.end() {
            self.at += 1;
        }
        let range = start..self.end();
        Some(Value { form: Form::Scalar(self.text.get(range.clone()).unwrap_or_default()), range, is_closed: true })
    }

    /// What is never closed ends with its line, except for a list that goes on with another table.
    fn brackets(&mut self, is_table: bool, depth: usize) -> Value<'a> {
        let closer = self.tokens[self.at].closer;
        let start = self.take().start;
        let (mut entries, mut elements) = (Vec::new(), Vec::new());
        while closer.is_none_or(|closer| self.at < closer) {
            match self.peek(0) {
                Eof => break,
                Newline if !is_table && self.peek(1) == LeftCurlyBracket => self.at += 1,
                Newline | RightSquareBracket | RightCurlyBracket if closer.is_none() => break,
                kind if is_table && is_word(kind) => entries.push(self.entry(depth)),
                _ => match self.value(depth) {
                    Some(element) => elements.push(element),
                    None => self.at += 1,
                },
            }
        }
        let end = if closer == Some(self.at) { self.take().end } else { self.start() };
        let form = if is_table { Form::Table(entries) } else { Form::List(elements) };
        Value { form, range: start..end, is_closed: closer.is_some() }
    }

    fn finish_line(&mut self) {
        while !matches!(self.peek(0), Newline | Eof) {
            self.at += 1;
        }
    }

    fn peek(&self, ahead: usize) -> TokenKind {
        self.tokens.get(self.at + ahead).map_or(Eof, |token| token.kind)
    }

    fn eat(&mut self, kind: TokenKind) -> bool {
        let is_there = self.peek(0) == kind;
        self.at += usize::from(is_there);
        is_there
    }

    fn take(&mut self) -> Range<usize> {
        let start = self.start();
        self.at += 1;
        start..self.end()
    }

    /// Where the next token starts.
    fn start(&self) -> usize {
        self.tokens.get(self.at).map_or(self.text.len(), |token| token.range.start)
    }

    /// Where the last one ended.
    fn end(&self) -> usize {
        self.at.checked_sub(1).and_then(|last| self.tokens.get(last)).map_or(0, |token| token.range.end)
    }
}
