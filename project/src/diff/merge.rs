//! Explains what two sides did to one base.

use std::collections::{HashMap, HashSet};

use super::compare::{KeyedChange, compare};
use super::sheet::{Item, PARENT, Sheet};
use super::value::{CompareBy, shared};
use super::{Change, Kind, Part};

/// Two sets of changes to one revision.
#[derive(Debug)]
pub struct Merge {
    /// What can be done.
    pub outcome: Outcome,
    /// The side that can be taken has no file.
    pub is_deletion: bool,
    /// What our side changed.
    pub ours: Vec<(State, Change)>,
    /// What their side changed.
    pub theirs: Vec<(State, Change)>,
}

/// Whether one side can be taken as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The sides are the same.
    Either,
    /// Ours has every change of theirs.
    Ours,
    /// Theirs has every change of ours.
    Theirs,
    /// Each has a change that the other lacks.
    Neither,
}

/// How a change stands to the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The other side made it too.
    Shared,
    /// The other side left that thing as it was.
    Alone,
    /// The other side did something else to that thing, or one side removed what the other built on.
    Collides,
}

/// The keys of a part and, unless the whole part is meant, of a field.
type Target<'a> = (&'a str, Option<&'a str>);

pub fn explain(base: &Sheet, ours: &Sheet, theirs: &Sheet) -> Merge {
    let between = compare(ours, theirs);
    let unequal = between.iter().flat_map(|keyed| [target(keyed), (&keyed.item.key, None)]).collect();
    let [our_side, their_side] = [ours, theirs].map(|sheet| Side::new(base, sheet));

    // Both can add the same widget at different places, which changes no order that the base has.
    let is_disputed =
        |keyed: &&KeyedChange| match [&our_side, &their_side].map(|side| side.targets.contains(&target(keyed))) {
            [false, false] => keyed.field.is_some() && base.get(&keyed.item.key).is_some(),
            [true, true] => false,
            _ => are_additions_apart([base, ours, theirs].map(|sheet| order(sheet, target(keyed)))),
        };
    let disputes: Vec<_> = between.iter().filter(is_disputed).collect();
    let (ours_followed, theirs_followed) = (our_side.followed_alone(&their_side), their_side.followed_alone(&our_side));
    let left_behind = ours_followed.iter().chain(&theirs_followed).map(|(key, _)| (*key, None));
    let disputed = disputes.iter().map(|keyed| target(keyed)).chain(left_behind).collect();

    let mut our_states = our_side.states(&their_side, base, &unequal, &disputed);
    let mut their_states = their_side.states(&our_side, base, &unequal, &disputed);
    for keyed @ KeyedChange { change, .. } in disputes {
        if !our_side.targets.contains(&target(keyed)) {
            our_states.push((State::Collides, Change { old: None, new: change.old.clone(), ..change.clone() }));
        }
        if !their_side.targets.contains(&target(keyed)) {
            their_states.push((State::Collides, Change { old: None, ..change.clone() }));
        }
    }
    our_states.extend(ours_followed.into_iter().map(|(_, change)| (State::Collides, change)));
    their_states.extend(theirs_followed.into_iter().map(|(_, change)| (State::Collides, change)));

    let is_all_shared = |states: &[(State, Change)]| states.iter().all(|(state, _)| *state == State::Shared);
    let outcome = match (is_all_shared(&our_states), is_all_shared(&their_states)) {
        _ if between.is_empty() => Outcome::Either,
        (false, true) => Outcome::Ours,
        (true, false) => Outcome::Theirs,
        _ => Outcome::Neither,
    };
    let is_deletion = match outcome {
        Outcome::Either | Outcome::Ours => ours.items().is_empty(),
        Outcome::Theirs => theirs.items().is_empty(),
        Outcome::Neither => false,
    };
    Merge { outcome, is_deletion, ours: our_states, theirs: their_states }
}

/// The names in a field that is an order, or else none.
fn order<'a>(sheet: &'a Sheet, (part, field): Target) -> &'a [String] {
    match sheet.get(part).zip(field).and_then(|(item, field)| item.field(field)).map(|value| &value.compare_by) {
        Some(CompareBy::Order(names)) => names,
        _ => &[],
    }
}

/// Whether a name that both sides brought into a list comes after different names in each.
fn are_additions_apart([base, ours, theirs]: [&[String]; 3]) -> bool {
    let known: HashSet<_> = base.iter().collect();
    let places: HashMap<_, usize> = shared(theirs, ours).zip(0..).collect();
    let mut furthest = 0;
    shared(ours, theirs).enumerate().any(|(our_place, name)| {
        let their_place = places.get(name).copied().unwrap_or(our_place);
        furthest = furthest.max(their_place);
        !known.contains(name) && (their_place != our_place || furthest != our_place)
    })
}

struct Side<'a> {
    sheet: &'a Sheet,
    changes: Vec<KeyedChange<'a>>,
    targets: HashSet<Target<'a>>,
    /// The keys of the parts that its changes need.
    needed: HashSet<String>,
}

impl<'a> Side<'a> {
    fn new(base: &'a Sheet, sheet: &'a Sheet) -> Self {
        let changes = compare(base, sheet);
        Self {
            sheet,
            targets: changes.iter().map(target).collect(),
            needed: changes.iter().flat_map(needs).collect(),
            changes,
        }
    }

    /// The tracks and bindings that followed a rename here, and that the other side left on the old name.
    fn followed_alone(&self, other: &Side) -> Vec<(&'a str, Change)> {
        let those = |kind| other.changes.iter().filter(move |keyed| keyed.change.kind == kind).map(|keyed| keyed.item);
        let added: HashSet<_> = those(Kind::Added).map(label).collect();
        let follow = |left: &Item| {
            let item = self.sheet.get(&left.key).filter(|item| item.place.name != left.place.name)?;
            let (old, new) = (Some(left.place.name.clone()), Some(item.place.name.clone()));
            let place = item.place.clone();
            Some((&*item.key, Change { kind: Kind::Renamed, place, field: None, old, new, details: Vec::new() }))
        };
        those(Kind::Removed).filter(|item| added.contains(&label(item))).filter_map(follow).collect()
    }

    fn states(
        &self,
        other: &Side,
        base: &Sheet,
        unequal: &HashSet<Target>,
        disputed: &HashSet<Target>,
    ) -> Vec<(State, Change)> {
        let is_lost = |key: &String| base.get(key).is_some() && other.sheet.get(key).is_none();
        let state = |keyed: &KeyedChange| match keyed.change.kind {
            _ if disputed.contains(&target(keyed)) => State::Collides,
            Kind::Removed if other.sheet.get(&keyed.item.key).is_none() => State::Shared,
            Kind::Removed if other.needed.contains(&keyed.item.key) => State::Collides,
            _ if needs(keyed).iter().any(is_lost) => State::Collides,
            _ if !other.targets.contains(&target(keyed)) => State::Alone,
            _ if unequal.contains(&target(keyed)) => State::Collides,
            _ => State::Shared,
        };
        self.changes.iter().map(|keyed| (state(keyed), keyed.change.clone())).collect()
    }
}

fn target<'a>(keyed: &KeyedChange<'a>) -> Target<'a> {
    (&keyed.item.key, keyed.field)
}

/// What a part goes by in its own revision.
fn label(item: &Item) -> (Part, &str, Option<&str>) {
    (item.place.part, &item.place.name, item.owner.as_deref())
}

/// The part that is edited, its owner, and the widget that it is put into.
fn needs(KeyedChange { item, change, .. }: &KeyedChange) -> Vec<String> {
    if change.kind == Kind::Removed {
        return Vec::new();
    }
    let parent = matches!(change.kind, Kind::Added | Kind::Moved).then(|| item.field(PARENT)).flatten();
    let parent = parent.and_then(|parent| match &parent.compare_by {
        CompareBy::Mention(name) => Some(item.place.part.key(name)),
        _ => None,
    });
    [Some(item.key.clone()), item.owner.clone(), parent].into_iter().flatten().collect()
}
