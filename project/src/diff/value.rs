//! The value of a field, and when two are the same.

use std::collections::HashSet;

#[derive(Clone)]
pub struct Value {
    pub shown: String,
    pub compare_by: CompareBy,
}

/// How a value is compared.
#[derive(Clone, PartialEq)]
pub enum CompareBy {
    /// By what is shown, and by this, which is shown only where nothing else differs.
    Plain(String),
    /// By this alone.
    Identity(String),
    /// By the name as it is, or as it was before a rename.
    Mention(String),
    /// By the order of the names that both sides have.
    Order(Vec<String>),
    /// By what is shown, if both sides have it. The editor fills in a member's guid when it next loads the asset.
    WhereKnown,
    Undecoded(u128),
    /// Not at all. The value only helps to find a rename.
    Nothing,
}

impl Value {
    pub fn plain(shown: impl Into<String>) -> Self {
        Self { shown: shown.into(), compare_by: CompareBy::Plain(String::new()) }
    }

    pub fn undecoded(digest: u128) -> Self {
        Self { shown: "undecoded data".to_owned(), compare_by: CompareBy::Undecoded(digest) }
    }

    pub fn means_the_same(&self, other: &Self) -> bool {
        match (&self.compare_by, &other.compare_by) {
            (CompareBy::Order(own), CompareBy::Order(others)) => shared(own, others).eq(shared(others, own)),
            (CompareBy::Mention(own), CompareBy::Mention(others)) => own == others || self.shown == other.shown,
            (CompareBy::Plain(own), CompareBy::Plain(others)) => own == others && self.shown == other.shown,
            (CompareBy::WhereKnown, CompareBy::WhereKnown) => self.shown == other.shown,
            (own, others) => own == others,
        }
    }

    /// What is shown, and what else tells it from another value.
    pub fn in_full(&self) -> String {
        match &self.compare_by {
            CompareBy::Plain(more) | CompareBy::Identity(more) if !more.is_empty() => {
                format!("{} ({more})", self.shown)
            }
            CompareBy::Undecoded(digest) => format!("{} ({digest:032x})", self.shown),
            _ => self.shown.clone(),
        }
    }
}

/// The names in `own` that `others` has too.
pub fn shared<'a>(own: &'a [String], others: &'a [String]) -> impl Iterator<Item = &'a String> {
    let others: HashSet<_> = others.iter().collect();
    own.iter().filter(move |name| others.contains(name))
}
