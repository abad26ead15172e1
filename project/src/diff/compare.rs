//! The differences between two sheets.

use std::collections::{HashMap, HashSet};

use super::sheet::{Field, Item, NAME, PARENT, Sheet};
use super::value::{CompareBy, Value};
use super::{Change, Kind, Part};

/// A change, with the keys that tell whether another is to the same thing.
pub struct KeyedChange<'a> {
    pub item: &'a Item,
    pub field: Option<&'a str>,
    pub change: Change,
}

pub fn compare<'a>(old: &'a Sheet, new: &'a Sheet) -> Vec<KeyedChange<'a>> {
    let is_gone = |key: &str| new.get(key).is_none();
    let removed = old.items().iter().filter(|item| is_gone(&item.key) && !goes_with_its_owner(item, old, new));
    let mut changes: Vec<_> = removed.map(|item| whole(item, Kind::Removed)).collect();
    for item in new.items() {
        match old.get(&item.key) {
            Some(before) => compare_fields(before, item, &mut changes),
            None => changes.push(whole(item, Kind::Added)),
        }
    }
    changes.sort_by_key(|keyed| match keyed.item.place.part {
        Part::Track => Part::Animation,
        Part::Node => Part::Graph,
        part => part,
    });
    changes
}

/// Only one step is taken, and only to an owner that has none, so that a ring of owners hides nothing.
fn goes_with_its_owner(item: &Item, old: &Sheet, new: &Sheet) -> bool {
    let owner = item.owner.as_ref().and_then(|owner| old.get(owner));
    owner.is_some_and(|owner| owner.owner.is_none() && new.get(&owner.key).is_none())
}

fn whole(item: &Item, kind: Kind) -> KeyedChange<'_> {
    let is_notable = |field: &&Field| kind == Kind::Added && !field.is_obvious && !is_ignored_if_unpaired(&field.value);
    let details = item.fields.iter().filter(is_notable).map(|field| (field.name.clone(), field.value.shown.clone()));
    let change =
        Change { kind, place: item.place.clone(), field: None, old: None, new: None, details: details.collect() };
    KeyedChange { item, field: None, change }
}

fn compare_fields<'a>(old: &'a Item, new: &'a Item, changes: &mut Vec<KeyedChange<'a>>) {
    let before: HashMap<_, _> = old.fields.iter().map(|field| (&field.key, &field.value)).collect();
    let kept: HashSet<_> = new.fields.iter().map(|field| &field.key).collect();
    let present = new.fields.iter().map(|field| (field, before.get(&field.key).copied(), Some(&field.value)));
    let gone = old.fields.iter().filter(|field| !kept.contains(&field.key));
    for (field, was, is) in present.chain(gone.map(|field| (field, Some(&field.value), None))) {
        let is_same = match (was, is) {
            (Some(was), Some(is)) => was.means_the_same(is),
            _ => is_ignored_if_unpaired(&field.value) || field.value.compare_by == CompareBy::Nothing,
        };
        if !is_same {
            changes.push(KeyedChange { item: new, field: Some(&field.key), change: change(new, field, [was, is]) });
        }
    }
}

fn change(item: &Item, field: &Field, values: [Option<&Value>; 2]) -> Change {
    let kind = match &*field.key {
        _ if values.iter().flatten().any(|value| matches!(value.compare_by, CompareBy::Undecoded(_))) => {
            Kind::Undecoded
        }
        NAME => Kind::Renamed,
        PARENT => Kind::Moved,
        _ => Kind::Changed,
    };
    let looks_alike = matches!(values, [Some(was), Some(is)] if was.shown == is.shown);
    let text = |value: &Value| if looks_alike { value.in_full() } else { value.shown.clone() };
    let [old, new] = values.map(|value| value.filter(|_| kind != Kind::Undecoded).map(text));
    let field = matches!(kind, Kind::Changed | Kind::Undecoded).then(|| field.name.clone());
    Change { kind, place: item.place.clone(), field, old, new, details: Vec::new() }
}

/// Whether it is no change for only one revision to have this value.
fn is_ignored_if_unpaired(value: &Value) -> bool {
    matches!(value.compare_by, CompareBy::Order(_) | CompareBy::WhereKnown)
}
