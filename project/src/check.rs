//! Finds everything to check under some paths, and runs the passes on it.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use wbp_compiler::Cache;

use crate::walk::{Listing, Role};
use crate::{Error, Findings, Progress, Scope, Vfs, cargo, links, unreal};

pub fn check(
    vfs: &Vfs,
    cache: &Cache,
    scope: &Scope,
    includes: &[PathBuf],
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Result<Findings, Error> {
    let (listing, scope) = list_through_links(vfs, scope)?;
    let scope = &*scope;
    let mut included = Listing::default();
    includes.iter().for_each(|folder| included.add(vfs, folder));

    let mut findings = Findings::default();
    for (path, cause) in listing.failures.iter().chain(&included.failures).filter(|(path, _)| !scope.excludes(path)) {
        findings.cannot_read(vfs.shown(path), cause);
    }
    let bound = cargo::check(vfs, cache, &listing, scope, &mut findings);
    findings.append(unreal::check(vfs, &listing, &included, scope, &bound, None, on_progress));
    let settings = listing.settings.iter().filter(|file| scope.holds(file));
    findings.settings = settings.map(|file| vfs.shown(file).to_owned()).collect();
    findings.tidy();
    Ok(findings)
}

/// What a link brings from an Unreal project is checked in that project, as it would be if it were named.
pub fn list_through_links<'a>(vfs: &Vfs, scope: &'a Scope) -> Result<(Listing, Cow<'a, Scope>), Error> {
    let listing = list(vfs, scope)?;
    let mut targets = links::into_unreal(vfs, &listing);
    targets.retain(|file, _| scope.holds(file));
    if targets.is_empty() {
        return Ok((listing, Cow::Borrowed(scope)));
    }
    let scope = scope.with_linked(targets.values().cloned().collect());
    let mut listing = list(vfs, &scope)?;
    listing.files.retain(|(role, file)| *role != Role::Asset || !targets.contains_key(file));
    Ok((listing, Cow::Owned(scope)))
}

/// The files in scope, and all that they may depend on.
pub fn list(vfs: &Vfs, scope: &Scope) -> Result<Listing, Error> {
    let mut listing = Listing::default();
    let mut projects = HashMap::new();
    let mut roots: Vec<_> = scope.paths().map(|path| root(vfs, path, &mut projects)).collect::<Result<_, _>>()?;
    roots.sort();
    roots.dedup_by(|inner, outer| inner.starts_with(outer));
    roots.iter().for_each(|root| listing.add(vfs, root));
    // What is asked for by name is checked wherever it lies, even in a folder that a walk skips.
    let named: Vec<_> = scope.paths().filter(|path| roots.binary_search(path).is_err()).collect();
    let mut unlisted: HashSet<_> = named.iter().copied().collect();
    for (_, file) in &listing.files {
        if !unlisted.is_empty() {
            file.ancestors().for_each(|each| _ = unlisted.remove(each));
        }
    }
    let mut unlisted: Vec<_> = named.into_iter().filter(|path| unlisted.contains(path)).collect();
    unlisted.dedup_by(|inner, outer| inner.starts_with(outer));
    unlisted.into_iter().for_each(|path| listing.add(vfs, path));
    Ok(listing)
}

/// The folder or file to list, so that all that `path` depends on is found.
///
/// `projects` has the Unreal project around each folder so far, since finding that reads the whole folder.
fn root<'a>(vfs: &Vfs, path: &'a Path, projects: &mut HashMap<&'a Path, Option<&'a Path>>) -> Result<&'a Path, Error> {
    let folder = match Role::of_file(path) {
        _ if path.is_dir() => path,
        Some(Role::Toml | Role::Theme | Role::Rust) => return Ok(path),
        Some(_) => path.parent().unwrap_or(path),
        None => return Err(Error::CannotCheck(vfs.shown(path).to_owned())),
    };
    Ok(projects.entry(folder).or_insert_with(|| unreal::enclosing(folder)).unwrap_or(path))
}
