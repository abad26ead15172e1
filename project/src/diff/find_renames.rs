//! Pairs parts that are gone with parts that are new.
//!
//! A wrong guess hides nothing, since every field of the pair is still compared.

use std::collections::{HashMap, HashSet};

use super::Part;
use super::renames::Renames;
use super::sheet::{CLASS, Clue, Item, NAME, PARENT, Sheet};
use super::value::CompareBy;

/// The surest first.
const CLUES: [Clue; 5] = [Clue::Guid, Clue::Contents, Clue::Slot, Clue::Properties, Clue::Position];

pub fn find(old: &Sheet, new: &Sheet) -> Renames {
    let (mut gone, mut fresh) = (only_in(old, new), only_in(new, old));
    let mut renames = Renames::default();
    // A parent that is paired late gives its children a clue for the second round.
    for kind in CLUES.into_iter().chain(CLUES) {
        let originals = by_clue(&gone, kind, &Renames::default());
        let pairs = by_clue(&fresh, kind, &renames)
            .into_iter()
            .filter_map(|(clue, item)| Some((&item?.place.name, &originals.get(&clue).copied()??.place.name)));
        // A widget and an animation can share a name, and the result must not depend on which is met first.
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort();
        pairs.into_iter().for_each(|(new, old)| renames.add(old, new));
        gone.retain(|item| !renames.is_replaced(&item.place.name));
        fresh.retain(|item| !renames.is_new(&item.place.name));
    }
    renames
}

/// The parts that can be renamed, and whose names the other sheet does not use.
fn only_in<'a>(sheet: &'a Sheet, other: &Sheet) -> Vec<&'a Item> {
    let is_named = |item: &&Item| item.field(NAME).is_some() && !item.place.name.is_empty();
    let used: HashSet<_> = other.items().iter().filter(is_named).map(|item| &item.place.name).collect();
    sheet.items().iter().filter(is_named).filter(|item| !used.contains(&item.place.name)).collect()
}

/// A clue that several parts share leads to none.
fn by_clue<'a>(items: &[&'a Item], kind: Clue, renames: &Renames) -> HashMap<String, Option<&'a Item>> {
    let mut found = HashMap::new();
    for &item in items {
        let Some(clue) = clue(item, kind, renames).filter(|clue| !clue.is_empty()) else { continue };
        let class = item.field(CLASS).map_or("", |class| &class.shown);
        let clue = format!("{:?} {class} {clue}", item.place.part);
        found.entry(clue).and_modify(|only| *only = None).or_insert(Some(item));
    }
    found
}

fn clue(item: &Item, kind: Clue, renames: &Renames) -> Option<String> {
    let parent = || Some(renames.original(&item.field(PARENT)?.shown));
    let given = || item.clues.iter().find(|(each, clue)| *each == kind && !clue.is_empty()).map(|(_, clue)| clue);
    match kind {
        Clue::Guid | Clue::Contents => given().cloned(),
        Clue::Slot => Some(format!("{} {}", parent()?, given()?)),
        Clue::Properties => {
            let own = item.fields.iter().filter(|field| ![NAME, CLASS, PARENT].contains(&&*field.key));
            // A state or a style may have nothing but mentions.
            let counts = |compare_by: &CompareBy| match compare_by {
                CompareBy::Mention(_) => matches!(item.place.part, Part::State | Part::Style | Part::Token),
                compare_by => matches!(compare_by, CompareBy::Plain(_)),
            };
            let own = own.filter(|field| counts(&field.value.compare_by) && !field.is_obvious);
            Some(own.map(|field| format!("{}={};", field.key, field.value.shown)).collect())
        }
        Clue::Position => {
            let after = item.fields.iter().find(|field| field.value.compare_by == CompareBy::Nothing);
            Some(format!(
                "{} {}",
                parent().unwrap_or_default(),
                renames.original(after.map_or("", |it| &it.value.shown))
            ))
            .filter(|_| item.field(CLASS).is_some())
        }
    }
}
