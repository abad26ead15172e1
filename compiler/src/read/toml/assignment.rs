//! Values given to a widget's keys: in its own table, or from outside by `set`.
//!
//! `color.a = 1`, `"color.a" = 1` and `color = { a = 1 }` mean the same, so tables are flattened to dotted names.

use std::borrow::Cow;

use toml::de::{DeString, DeValue};
use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Property, Setting, Shape};

use super::value::reference;
use super::{Item, Reader, vocabulary};
use crate::blueprint::{Assignment, Override};
use crate::limits::{ASSIGNMENTS, NAME_BYTES, OVERRIDES};
use crate::{Span, Spanned};

/// The first word of every key that gives a widget a value.
pub fn widget_keys() -> Vec<&'static str> {
    let settings = Setting::ALL.iter().filter(|setting| setting.property().is_none()).map(|setting| setting.name());
    let mut words: Vec<_> = Property::BUILT_IN.iter().map(first_word).chain(["custom"]).chain(settings).collect();
    words.dedup();
    words
}

pub fn is_widget_key(key: &str) -> bool {
    let word = key.split('.').next().unwrap_or(key);
    word == "custom" || Property::BUILT_IN.iter().any(|property| first_word(property) == word) || setting(key).is_some()
}

fn first_word(property: &Property) -> &'static str {
    property.group().map_or(property.word(), |(group, _)| group)
}

/// The names that may follow that of a group.
fn members(group: &str) -> impl Iterator<Item = &'static str> + Clone {
    let groups = Property::BUILT_IN.iter().filter_map(Property::group);
    groups.filter(move |(name, _)| name.eq_ignore_ascii_case(group)).map(|(_, member)| member)
}

fn setting(name: &str) -> Option<Setting> {
    Setting::ALL.iter().copied().find(|setting| setting.name() == name).filter(|setting| setting.property().is_none())
}

/// A property and perhaps one component, from `opacity`, `shadow.color.a` or `custom.Radius`, in any letter case.
pub fn property(path: &str) -> Option<(Property, Option<u8>)> {
    let after = |name: &str| match path.split_at_checked(name.len())? {
        (start, _) if !start.eq_ignore_ascii_case(name) => None,
        (_, "") => Some(None),
        (_, rest) => rest.strip_prefix('.').map(Some),
    };
    if let Some(name) = after("custom") {
        return Some((Property::custom(name.filter(|name| !name.is_empty())?), None));
    }
    let (property, rest) = Property::BUILT_IN.iter().find_map(|property| Some((property, after(property.word())?)))?;
    let components = property.shape().components();
    let component = match rest {
        Some(rest) => Some(components.iter().position(|name| name.eq_ignore_ascii_case(rest))? as u8),
        None => None,
    };
    Some((property.clone(), component))
}

/// Whether a path ends with a property or a component, whatever widgets come before.
fn ends_with_property(path: &str) -> bool {
    let starts = path.rmatch_indices('.').take(3).map(|(dot, _)| dot + 1);
    starts.chain([0]).any(|start| property(&path[start..]).is_some())
}

impl Reader<'_> {
    /// Reads one key of a widget's own table.
    pub(super) fn assignments(
        &mut self,
        key: &toml::Spanned<DeString<'_>>,
        item: &Item<'_>,
        assignments: &mut Vec<Spanned<Assignment>>,
    ) {
        let mut leaves = Vec::new();
        self.flatten(key.get_ref().to_string(), self.span(key), item, &mut leaves);
        assignments.extend(leaves.iter().filter_map(|(path, item)| self.assignment(path, &path.span, item)));
    }

    /// Reads a `set` table, which means something only beside the key `needs`.
    pub(super) fn overrides(&mut self, set: Option<&Item<'_>>, allowed: bool, needs: &str) -> Vec<Override> {
        match set {
            Some(set) if allowed => self.changes(set, false),
            Some(set) => self.refuse(set, format!("`set` needs `{needs}` beside it")).unwrap_or_default(),
            None => Vec::new(),
        }
    }

    /// Reads a `set` table, in which a property alone may stand for that of the instance `itself`.
    pub(super) fn changes(&mut self, set: &Item<'_>, itself: bool) -> Vec<Override> {
        let mut leaves = Vec::new();
        if !set.get_ref().is_table() {
            return self.expected(set, "`{ \"Widget.key\" = value }`").unwrap_or_default();
        }
        self.flatten(String::new(), self.span(set), set, &mut leaves);
        if let Some((path, _)) = leaves.get(OVERRIDES) {
            return self.too_large(&path.span, "this `set`", OVERRIDES, "values").unwrap_or_default();
        }
        // `color.a` refines `color`, whichever the file gives first.
        leaves.sort_by_key(|(path, _)| path.len());
        let changes = leaves.iter().filter_map(|(path, item)| match itself && property(path).is_some() {
            true => Some(Override { path: String::new(), assignment: self.assignment(path, &path.span, item)? }),
            false => self.change(path, item),
        });
        changes.collect()
    }

    fn change(&mut self, path: &Spanned<String>, item: &Item<'_>) -> Option<Override> {
        let mut dots = path.match_indices('.').map(|(dot, _)| dot);
        let known = |dot: &usize| property(&path[dot + 1..]).is_some() || setting(&path[dot + 1..]).is_some();
        let begun = dots.clone().rfind(|dot| is_widget_key(&path[dot + 1..]));
        let Some(dot) = dots.clone().find(known).or(begun).or_else(|| dots.next_back()) else {
            self.report
                .error(Code::UnknownKey, &path.span, format!("{} does not name a widget and a key", Quoted(path)))
                .about(path)
                .help("write both, as in `\"Label.text\"`");
            return None;
        };
        let assignment = self.assignment(&path[dot + 1..], &path.span, item)?;
        Some(Override { path: path[..dot].to_owned(), assignment })
    }

    fn flatten<'t, 'a>(
        &mut self,
        path: String,
        span: Span,
        item: &'t Item<'a>,
        leaves: &mut Vec<(Spanned<String>, Cow<'t, Item<'a>>)>,
    ) {
        // A text may be a table itself, with a key and a default.
        let word = path.rsplit('.').next().unwrap_or_default();
        // Any other such word may be a widget's name, with that widget's keys in its table.
        let has_text_keys =
            || !item.get_ref().is_table() || vocabulary::TEXT.iter().any(|key| item.get_ref().get(key.name).is_some());
        let is_text = Property::BUILT_IN.iter().any(|each| each.shape() == Shape::Text && each.word() == word)
            && (word == Property::Text.word() || reference(item, "token").is_some() || has_text_keys());
        let may_be_empty = matches!(path.as_str(), "" | "custom");
        let is_whole = is_text || ["param", "token"].iter().any(|key| reference(item, key).is_some());
        // Any other table is one mistake, however many keys it has.
        let has_components = |table: &Item<'_>| {
            let mut keys = table.get_ref().as_table().into_iter().flat_map(|table| table.keys());
            keys.all(|key| {
                property(key.get_ref()).is_none_or(|_| members(word).any(|member| member == key.get_ref()))
                    && ends_with_property(&format!("{path}.{}", key.get_ref()))
            })
        };
        if let Some(table) = self.token_table(item).filter(has_components) {
            let mut members = Vec::new();
            self.flatten(path, span, &table, &mut members);
            return leaves.extend(members.into_iter().map(|(path, item)| (path, Cow::Owned(item.into_owned()))));
        }
        match item.get_ref() {
            _ if self.assigned > ASSIGNMENTS => {}
            _ if path.len() > NAME_BYTES => drop(self.too_large::<()>(&span, "the key", NAME_BYTES, "bytes")),
            DeValue::Table(entries) if !is_whole && (may_be_empty || !entries.is_empty()) => {
                for (key, item) in entries {
                    let dot = if path.is_empty() { "" } else { "." };
                    self.flatten(format!("{path}{dot}{}", key.get_ref()), self.span(key), item, leaves);
                }
            }
            _ => {
                self.assigned += 1;
                if self.assigned > ASSIGNMENTS {
                    self.too_large::<()>(&span, "the file", ASSIGNMENTS, "values for widgets");
                }
                leaves.push((Spanned { value: path, span }, Cow::Borrowed(item)));
            }
        }
    }

    fn assignment(&mut self, key: &str, span: &Span, item: &Item<'_>) -> Option<Spanned<Assignment>> {
        let assignment = match setting(key) {
            Some(setting) => Assignment::Setting(setting, self.themed(item, |rules, it| rules.setting(it, setting))?),
            None => {
                let (property, component) = self.property(key, span, Code::UnknownKey, &widget_keys())?;
                let operand = self.operand(item, property.shape_of(component))?;
                Assignment::Property(property, component, operand)
            }
        };
        Some(span.with(assignment))
    }

    /// The property at `path`. If there is none, reports `code` with a suggestion from `words`.
    pub(super) fn property(
        &mut self,
        path: &str,
        span: &Span,
        code: Code,
        words: &[&str],
    ) -> Option<(Property, Option<u8>)> {
        property(path).or_else(|| {
            let word = path.split('.').next().unwrap_or(path);
            let last = path.rsplit_once('.').and_then(|(_, last)| name::nearest(last, ["param", "token"]));
            let ends = path.match_indices('.').take(2).map(|(dot, _)| dot);
            let whole = ends.filter_map(|end| property(&path[..end])).next();
            let help = match whole.map(|(whole, _)| whole) {
                _ if name::same(word, "custom") => "give it a name, as in `custom.Radius`".into(),
                _ if let Some(key) = last => {
                    format!("write `{{ {key} = \"…\" }}`, with a string and no other key").into()
                }
                Some(whole) => self
                    .report
                    .offer(format_args!("components of `{whole}`"), whole.shape().components().iter().copied())
                    .into(),
                None if members(word).next().is_some() => {
                    let member = path.split('.').nth(1).unwrap_or_default();
                    self.report.suggest(member, format_args!("keys of `{word}`"), members(word))
                }
                None if setting(path).is_some() => format!("`{path}` cannot be animated").into(),
                None if setting(word).is_some() => format!("`{word}` has no components").into(),
                None => self.report.suggest(word, "properties", words.iter().copied()),
            };
            self.report.error(code, span, format!("{} is not a property", Quoted(path))).about(path).help(help);
            None
        })
    }
}
