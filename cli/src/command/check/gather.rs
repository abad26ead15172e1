//! Finds everything to check under some paths, and runs the passes on it.

use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::survey::walk::{Listing, Role};
use crate::survey::{Scope, Survey, cargo};
use crate::{paths, unreal};

pub fn gather(scope: &Scope, includes: &[PathBuf]) -> Result<Survey, Failure> {
    let mut listing = Listing::default();
    let mut roots: Vec<_> = scope.paths.iter().map(|path| context(path)).collect::<Result<_, _>>()?;
    roots.sort();
    roots.dedup_by(|inner, outer| inner.starts_with(outer));
    roots.iter().for_each(|root| listing.add(root));
    // What is asked for by name is checked wherever it lies.
    for path in &scope.paths {
        let mut listed = listing.files.iter().map(|(_, listed)| listed);
        if path.is_file() {
            if !listed.any(|listed| listed.as_os_str() == path.as_os_str()) {
                listing.files.extend(Role::of_file(path).map(|role| (role, path.clone())));
            }
        } else if !roots.contains(path) && !listed.any(|listed| listed.starts_with(path)) {
            listing.add(path);
        }
    }
    let mut included = Listing::default();
    for path in includes {
        included.add(&paths::resolve(path)?);
    }

    let mut survey = Survey::default();
    for (path, cause) in listing.failures.iter().chain(&included.failures).filter(|(path, _)| !scope.excludes(path)) {
        survey.cannot_read(path, cause);
    }
    let bound = cargo::check(&listing, scope, &mut survey);
    unreal::check(&listing, &included, scope, &bound, &mut survey);
    survey.tidy();
    Ok(survey)
}

/// The folder or file to list, so that all that `path` depends on is found.
fn context(path: &Path) -> Result<PathBuf, Failure> {
    let is_unreal = match Role::of_file(path) {
        _ if path.is_dir() => true,
        Some(role) => !matches!(role, Role::Toml | Role::Rust),
        None => return Err(Failure::CannotCheck(paths::shown(path).to_owned())),
    };
    Ok(is_unreal.then(|| unreal::enclosing(path)).flatten().unwrap_or(path).to_owned())
}
