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
    let (mut appended, mut removed) = (Vec::new(), Vec::new());
    edit(draft, file, |text, root, splices| {
        let Some(animation) = find(root, target) else { return };
        let written = document::list(animation.table, "track");
        // A track that the reader could not read has no place in `target`, so the two are matched by position in the text.
        let place =
            |track: &Track| written.iter().position(|each| each.range.contains(&track.property.span.range.start));
        let mut added = vec![0; written.len()];
        for group in groups(tracks) {
            let old: Vec<_> = target.tracks.iter().filter(|old| is_alike(old, group[0])).collect();
            let is_replaced =
                |old: &Track| group.iter().any(|new| new.component.is_none() || new.component == old.component);
            // The later track wins, so a pasted component must not come before a whole that stays.
            let mut later = old.iter().skip_while(|old| !is_replaced(old));
            let must_move = later.any(|old| !is_replaced(old) && old.component.is_none() && !old.additive);
            let mut pasted = group.iter().copied();
            let mut last = None;
            for (old, at) in old.iter().filter(|old| is_replaced(old)).filter_map(|old| Some((old, place(old)?))) {
                match if must_move { None } else { pasted.next() } {
                    Some(new) => {
                        // The widget's name may be written in another case, which need not change.
                        let new = Track { widget: old.widget.clone(), ..new.clone() };
                        written[at].update(text, &spelling::track(old), &spelling::track(&new), splices);
                        last = Some(at);
                    }
                    None => removed.push(at),
                }
            }
            let rest: Vec<_> = pasted.map(spelling::track).collect();
            match last {
                Some(at) => {
                    written[at].follow_with(text, &rest, splices);
                    added[at] = rest.len();
                }
                None => appended.extend(rest),
            }
        }
        removed.iter_mut().for_each(|at| *at += added[..*at].iter().sum::<usize>());
        if pin_length && target.length.is_none() {
            animation.add_entry(text, "length", &spelling::seconds(target.length()), splices);
        }
    })?;
    edit(draft, file, |text, root, splices| {
        if let Some(animation) = find(root, target) {
            document::append(text, root, Some(&animation), "track", &appended, splices);
        }
    })?;
    // One at a time and from the back, since neighbours share the comma between them.
    removed.sort_unstable();
    removed.into_iter().rev().try_for_each(|at| {
        edit(draft, file, |text, root, splices| {
            let written = find(root, target).map(|animation| document::list(animation.table, "track"));
            written.iter().filter_map(|written| written.get(at)).for_each(|track| track.remove(text, splices));
        })
    })
}

/// The tracks that replace the same ones: those of a component, or of a whole property together with its components.
fn groups(tracks: &[Track]) -> Vec<Vec<&Track>> {
    let mut groups: Vec<Vec<&Track>> = Vec::new();
    for track in tracks {
        let has_whole = tracks.iter().any(|other| is_alike(other, track) && other.component.is_none());
        let belongs = |first: &Track| is_alike(first, track) && (has_whole || first.component == track.component);
        match groups.iter_mut().find(|group| belongs(group[0])) {
            Some(group) => group.push(track),
            None => groups.push(vec![track]),
        }
    }
    groups
}

/// Additive tracks are apart, since they replace no curve.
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
