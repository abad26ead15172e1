//! Puts a clip's tracks into an animation's text.

use std::path::Path;

use toml_edit::{Document, TableLike};
use wbp_compiler::blueprint::{Animation, Track};
use wbp_model::name;

use super::document::{self, Located};
use super::{Draft, Splices};
use crate::failure::Failure;
use crate::spelling::{self, Table};

/// Adds a whole animation.
pub fn create(draft: &mut Draft, file: &Path, animation: Table) -> Result<(), Failure> {
    edit(draft, file, |text, root, splices| document::append(text, root, None, "animation", &[animation], splices))
}

/// Pastes into one of the file's own animations. `pin_length` writes its length out, so that the tracks cannot move it.
pub fn paste(
    draft: &mut Draft,
    file: &Path,
    target: &Animation,
    tracks: &[Track],
    pin_length: bool,
) -> Result<(), Failure> {
    let mut appended = Vec::new();
    edit(draft, file, |text, root, splices| {
        let Some(animation) = find(root, target) else { return };
        let written = document::list(animation.table, "track");
        // A track that the reader could not read has no place in `target`, so the two are matched by position in the text.
        let place = |track: &Track| written.iter().find(|each| each.range.contains(&track.property.span.range.start));
        for group in groups(tracks) {
            let old: Vec<_> = target.tracks.iter().filter(|old| is_alike(old, group[0])).collect();
            let is_replaced =
                |old: &Track| group.iter().any(|new| new.component.is_none() || new.component == old.component);
            // The later track wins, so what is pasted must not come before one that stays.
            let can_stay_put = old.iter().skip_while(|old| !is_replaced(old)).all(|old| is_replaced(old));
            let places: Vec<_> = old.into_iter().filter(|old| is_replaced(old)).filter_map(place).collect();
            let mut tables = group.into_iter().map(spelling::track);
            for (nth, place) in places.iter().enumerate() {
                let count = if !can_stay_put {
                    0
                } else if nth + 1 == places.len() {
                    usize::MAX
                } else {
                    1
                };
                place.replace(text, &tables.by_ref().take(count).collect::<Vec<_>>(), splices);
            }
            appended.extend(tables);
        }
        if pin_length && target.length.is_none() {
            animation.add_entry(text, "length", &spelling::seconds(target.length()), splices);
        }
    })?;
    // The end of the list is known only once the removals are made.
    edit(draft, file, |text, root, splices| {
        if let Some(animation) = find(root, target) {
            document::append(text, root, Some(&animation), "track", &appended, splices);
        }
    })
}

/// The tracks of each property of each widget. Additive ones are apart, since they replace no curve.
fn groups(tracks: &[Track]) -> Vec<Vec<&Track>> {
    let mut groups: Vec<Vec<&Track>> = Vec::new();
    for track in tracks {
        match groups.iter_mut().find(|group| is_alike(group[0], track)) {
            Some(group) => group.push(track),
            None => groups.push(vec![track]),
        }
    }
    groups
}

fn is_alike(a: &Track, b: &Track) -> bool {
    let [one, other] = [a, b].map(|track| track.widget.as_deref().unwrap_or_default());
    name::same(one, other) && *a.property == *b.property && a.additive == b.additive
}

pub fn find<'a>(root: &'a dyn TableLike, animation: &Animation) -> Option<Located<'a>> {
    let is_named =
        |each: &Located<'_>| each.table.get("name").and_then(toml_edit::Item::as_str) == Some(&animation.name);
    document::list(root, "animation").into_iter().find(is_named)
}

fn edit(draft: &mut Draft, file: &Path, plan: impl FnOnce(&str, &dyn TableLike, &mut Splices)) -> Result<(), Failure> {
    draft.edit(file, |text| {
        let mut splices = Splices::default();
        // Text that does not parse is refused when the draft is compiled.
        if let Ok(document) = Document::parse(text) {
            plan(text, document.as_table(), &mut splices);
        }
        splices
    })
}
