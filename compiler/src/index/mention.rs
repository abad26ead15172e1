//! One place where a name stands.

use std::ops::Range;

use super::Symbol;
use crate::Span;

/// One place that names a symbol.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    /// What it names.
    pub symbol: Symbol,
    /// The string, key or identifier that holds the name.
    pub span: Span,
    /// Why the name stands there.
    pub role: Role,
}

/// Why a name stands where it does.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// It declares the symbol.
    Declares,
    /// It names an animation, a parameter or a state that replaces an inherited one.
    Replaces,
    /// It is a `movie_scene` or a `label` that repeats its animation's name.
    Repeats,
    /// It is a widget's `parent`.
    Parent,
    /// It is a track's `widget`.
    Track,
    /// It is a key under `set`, which may hold more than the name.
    SetKey {
        /// What comes before the name in the key.
        before: String,
        /// What comes after it.
        after: String,
    },
    /// It is any other string that holds just the name, such as a state's `loop` or that in `{ param = "…" }`.
    Uses,
    /// It is a key under a widget's `params`.
    Passed,
    /// It is a key or a string that holds the last part of a token's dotted name, and perhaps more.
    Token {
        /// Whether it is a key under a theme's `token`.
        declares: bool,
        /// What comes before that part.
        before: String,
        /// What comes after it.
        after: String,
    },
    /// It is the name in a tag of a rich text, and its span holds nothing else.
    Tag,
    /// It is the identifier of a field that binds by its own name.
    Field {
        /// The bracket that closes the field's binding attribute, if that can give another name.
        attribute_end: Option<Span>,
    },
    /// It is the name that a field's binding attribute gives.
    Attribute,
}

impl Role {
    /// Whether the symbol is declared there.
    pub fn declares(&self) -> bool {
        matches!(self, Self::Declares | Self::Token { declares: true, .. })
    }
}

impl Mention {
    /// The bytes of the name alone, without quotes or the other parts of a dotted name.
    pub fn name_range(&self) -> Range<usize> {
        let Range { start, end } = self.span.range;
        let written = self.span.source.text().and_then(|text| text.get(start..end)).unwrap_or_default();
        let quote = ["'''", "\"\"\"", "'", "\""].into_iter().find(|it| written.starts_with(it)).unwrap_or_default();
        let (before, after) = match &self.role {
            Role::SetKey { before, after } | Role::Token { before, after, .. } => (before.as_str(), after.as_str()),
            _ => ("", ""),
        };
        let inner = written.strip_prefix(quote).and_then(|it| it.strip_suffix(quote));
        let name = inner.and_then(|it| it.strip_prefix(before)?.strip_suffix(after));
        name.map_or(start..end, |_| start + quote.len() + before.len()..end - quote.len() - after.len())
    }
}
