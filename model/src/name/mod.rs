//! How names are compared, looked up and suggested.

mod show;

use std::collections::HashMap;

pub use show::{Plain, Quoted, is_hidden, list};

/// How closely a name must agree with the one it looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Equal ignoring case.
    Exact,
    /// Equal ignoring case; failing that, also ignoring `_`, `-` and spaces.
    Field,
}

/// Names that can be looked up by either [`Rule`], each standing for an index in the caller's list.
///
/// ```
/// use wbp_model::name::{Index, Rule};
///
/// let index = Index::new(["FadeIn", "Idle Pulse"]);
/// assert_eq!(index.find("idle_pulse", Rule::Field), [1]);
/// assert!(index.find("idle_pulse", Rule::Exact).is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Index {
    exact: HashMap<String, Vec<usize>>,
    loose: HashMap<String, Vec<usize>>,
}

impl Index {
    /// Numbers the names in order. A `None` takes a number too, but matches nothing.
    pub fn new<'a, N: Into<Option<&'a str>>>(names: impl IntoIterator<Item = N>) -> Self {
        let mut all = Self::default();
        for (index, name) in names.into_iter().enumerate() {
            if let Some(name) = name.into() {
                all.exact.entry(fold(name)).or_default().push(index);
                all.loose.entry(squash(name)).or_default().push(index);
            }
        }
        all
    }

    /// The indices that `name` matches, in order. More than one is a clash.
    pub fn find(&self, name: &str, rule: Rule) -> &[usize] {
        let loose = || (rule == Rule::Field).then(|| self.loose.get(&squash(name))).flatten();
        self.exact.get(&fold(name)).or_else(loose).map_or(&[], Vec::as_slice)
    }

    /// The first index whose name equals `name` ignoring case.
    pub fn first(&self, name: &str) -> Option<usize> {
        self.find(name, Rule::Exact).first().copied()
    }
}

/// The name in one letter case.
pub fn fold(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { folded(name).collect() }
}

/// The value under `name` among entries that are in the order of their [folded](fold) names.
pub(crate) fn find_folded<'a, T>(entries: &'a [(String, T)], name: &str) -> Option<&'a T> {
    let name = fold(name);
    entries.binary_search_by(|(key, _)| key.cmp(&name)).ok().map(|index| &entries[index].1)
}

/// The name in one letter case, without `_`, `-` and spaces.
pub fn squash(name: &str) -> String {
    let mut name = fold(name);
    name.retain(|c| !matches!(c, '_' | '-' | ' '));
    name
}

/// Whether two names are equal ignoring case.
pub fn same(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() { a.eq_ignore_ascii_case(b) } else { folded(a).eq(folded(b)) }
}

// Going through upper case first joins letters that have two lower-case forms, such as σ and ς.
fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// The candidate that `name` is most likely a misspelling of, if any is close.
///
/// ```
/// use wbp_model::name::nearest;
///
/// assert_eq!(nearest("fade_inn", ["SlideOut", "FadeIn"]), Some("FadeIn"));
/// assert_eq!(nearest("fade_out", ["FadeIn"]), None);
/// ```
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Edit distance is quadratic, and nobody mistypes a name this long.
    const LONGEST: usize = 128;
    let wanted = squash(name);
    let length = wanted.chars().count();
    let allowed = match length {
        0..=2 => 0,
        3..=7 => 1,
        8..=LONGEST => 2,
        _ => return None,
    };
    let distance = |candidate: &str| {
        let mut other = squash(candidate);
        other.retain(|c| !is_hidden(c));
        (other.chars().count().abs_diff(length) <= allowed).then(|| strsim::osa_distance(&wanted, &other))
    };
    let scored = candidates.into_iter().filter_map(|candidate| Some((distance(candidate)?, candidate)));
    scored.filter(|(distance, _)| *distance <= allowed).min_by_key(|(distance, _)| *distance).map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_ignoring_case_beats_one_ignoring_separators() {
        let index = Index::new(["FadeIn", "Fade_In", "Fade-In"]);
        assert_eq!(index.find("fade_in", Rule::Field), [1]);
        assert_eq!(index.find("fade__in", Rule::Field), [0, 1, 2]);
    }

    #[test]
    fn case_is_ignored_in_other_scripts() {
        assert!(same("ΟΔΟΣ", "οδος"));
        assert_eq!(Index::new(["Éclair"]).first("éCLAIR"), Some(0));
    }

    #[test]
    fn hidden_characters_do_not_hide_a_suggestion() {
        assert_eq!(nearest("go", ["go\u{200b}\r"]), Some("go\u{200b}\r"));
    }

    #[test]
    fn terminal_escapes_are_shown_as_text() {
        assert_eq!(Plain("a\x1b[31m\u{202e}").to_string(), r"a\u{1b}[31m\u{202e}");
    }
}
