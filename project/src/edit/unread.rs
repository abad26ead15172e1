//! Finds the files that may depend on an edited blueprint, but are too broken to show whether they do.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use wbp_compiler::blueprint::Gaps;
use wbp_compiler::paths::slashed;
use wbp_compiler::read::rust;
use wbp_compiler::{Report, Source, Unit};
use wbp_model::name::Plain;

use super::Notice;
use super::compiled::Compiled;
use crate::Vfs;
use crate::walk::{Listing, Role};

const SUFFIXES: [&str; 2] = [".wbp.toml", ".theme.toml"];
const BINDINGS: [&str; 3] = ["bind_widget", "bind_param", "bind_state"];
/// How many words a file's name is taken to have, where no quote or folder marks its start.
const MOST_WORDS: usize = 8;

/// A file that names a blueprint, and that is faulty or builds on a blueprint that is.
struct FaultyUser {
    file: String,
    why: &'static str,
}

pub fn notices(vfs: &Vfs, listing: &Listing, compiled: &Compiled) -> Vec<Notice> {
    let shown = |path: &Path| slashed(vfs.shown(path));
    let unreadable = |path: &Path, cause: &std::io::Error| Notice::Unread {
        file: shown(path),
        why: format!("cannot be read ({})", Plain(&cause.to_string())),
    };
    let mut notices: Vec<_> = listing.failures.iter().map(|(path, cause)| unreadable(path, cause)).collect();

    let faulty: HashSet<_> = compiled.others.iter().filter(|unit| is_faulty(unit)).map(|unit| path_of(unit)).collect();
    let faulty_names: HashSet<_> = faulty.iter().map(|path| file_name(path)).collect();
    let mut faulty_users = HashMap::<_, Vec<_>>::new();
    for (role, path) in &listing.files {
        let is_candidate = match role {
            Role::Toml => faulty.contains(vfs.shown(path)),
            Role::Rust => true,
            _ => false,
        };
        let read = is_candidate.then(|| vfs.read_start(path));
        let bytes = read.and_then(|read| read.map_err(|cause| notices.push(unreadable(path, &cause))).ok());
        let Some(source) = bytes.map(|bytes| vfs.decode(path, &bytes)) else { continue };
        let names = blueprint_names(&source);
        if names.is_empty() {
            continue;
        }
        let (own_fault, in_macros) = (own_fault(*role, &source), names_beside_macros(*role, &source));
        for name in names {
            let own_fault = own_fault.or(in_macros.contains(&name).then_some("may bind the blueprint in a macro"));
            let builds_on_faulty = faulty_names.contains(&name).then_some("names a blueprint that has errors");
            let why = own_fault.or(builds_on_faulty).or((*role == Role::Toml).then_some("has errors"));
            faulty_users.entry(name).or_default().extend(why.map(|why| FaultyUser { file: shown(path), why }));
        }
    }

    // A link may give a blueprint a second name.
    let dependents: HashSet<_> = compiled.dependents.iter().filter_map(|unit| vfs.real(path_of(unit)).ok()).collect();
    let links = listing.links.iter().filter(|link| vfs.real(link).is_ok_and(|real| dependents.contains(&real)));
    let mut pending: Vec<_> = dependents.iter().chain(links).map(|path| file_name(path)).collect();
    pending.extend(compiled.dependents.iter().map(|unit| file_name(path_of(unit))));
    pending.extend(compiled.themes.iter().map(|theme| file_name(theme.source.path())));
    pending.sort();
    let mut named = HashSet::new();
    while let Some(name) = pending.pop() {
        for FaultyUser { file, why } in faulty_users.remove(&name).unwrap_or_default() {
            if named.insert(file.clone()) {
                pending.push(file_name(Path::new(&file)));
                notices.push(Notice::Unread { file, why: why.to_owned() });
            }
        }
    }
    notices
}

/// Whether a fault may have hidden what the blueprint extends or nests.
fn is_faulty(unit: &Unit) -> bool {
    unit.gaps != Gaps::default() || unit.all_diagnostics().any(|each| each.is_error())
}

fn own_fault(role: Role, source: &Arc<Source>) -> Option<&'static str> {
    let parses = if role == Role::Rust {
        let mut report = Report::default();
        !rust::read_file(source, &mut report).is_empty() || report.finish().is_empty()
    } else {
        source.text().is_some_and(|text| toml_edit::Document::parse(text).is_ok())
    };
    (!parses).then_some("does not parse")
}

/// The blueprints that a Rust file names outside the structs that can be read, if a macro there writes bindings.
fn names_beside_macros(role: Role, source: &Arc<Source>) -> HashSet<String> {
    let text = source.text().unwrap_or_default();
    if role != Role::Rust || !text.contains("macro_rules!") || !BINDINGS.iter().any(|word| text.contains(word)) {
        return HashSet::new();
    }
    let structs = rust::read_file(source, &mut Report::default());
    let named = structs.iter().flat_map(|(found, _)| found.blueprint.iter().chain(&found.themes));
    let read = named.map(|path| file_name(Path::new(path.as_str())));
    &blueprint_names(source) - &read.collect()
}

/// The names, in lower case and without folders, of the blueprints and themes that a text may mention.
///
/// The fault may be in the quotes, so a name may start after any space or mark.
fn blueprint_names(source: &Source) -> HashSet<String> {
    let text = source.text().unwrap_or_default().to_lowercase();
    let mut names = HashSet::new();
    let pieces = |suffix: &'static str| text.split_inclusive(suffix).filter(move |piece| piece.ends_with(suffix));
    for piece in SUFFIXES.into_iter().flat_map(pieces) {
        let phrase = piece.rsplit(['"', '/', '\\', '\r', '\n']).next().unwrap_or(piece);
        let marks = phrase.rmatch_indices(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '-' | '.'));
        let starts = marks.map(|(at, mark)| at + mark.len()).take(MOST_WORDS).chain([0]);
        names.extend(starts.map(|start| phrase[start..].to_owned()));
    }
    names
}

fn path_of(unit: &Unit) -> &Path {
    unit.blueprint.source.path()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
