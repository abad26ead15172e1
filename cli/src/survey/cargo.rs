//! Rust structs and TOML blueprints.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::native::NativeClass;
use wbp_compiler::read::rust;
use wbp_compiler::{Loader, Report, Source, Unit};

use super::walk::{Listing, Role};
use super::{Scope, Survey};
use crate::{paths, text};

/// A struct and its blueprint.
pub struct Bound<'a> {
    package: &'a Path,
    pub native: NativeClass,
    pub unit: Arc<Unit>,
    /// The faults of reading the struct.
    pub report: Report,
}

/// Checks each struct with its blueprint, and each TOML blueprint that has no struct alone. Returns the files checked.
pub fn check(listing: &Listing, scope: &Scope, survey: &mut Survey) -> HashSet<PathBuf> {
    let mut loader = Loader::default();
    let files = listing.of(Role::Rust).filter(|path| scope.holds(path));
    let read = |path: &Path| Ok(text::decode(path, &text::read_start(path)?));
    let structs = structs(files, &read, &mut loader, survey);

    let mut checked = HashSet::new();
    for Bound { native, unit, report, .. } in structs {
        let file = paths::resolve(unit.blueprint.source.path()).ok();
        if file.as_ref().is_none_or(|file| !scope.excludes(file)) {
            let blueprint = if unit.depth > 0 { &unit.blueprint.source } else { &native.name.span.source };
            survey.add(blueprint, wbp_compiler::check(&unit, Some(&native), report).diagnostics);
            checked.extend(file);
        }
    }
    for path in listing.of(Role::Toml).filter(|path| scope.holds(path)) {
        if checked.insert(paths::resolve(path).unwrap_or_else(|_| path.to_owned())) {
            let unit = loader.load(paths::shown(path));
            survey.add(&unit.blueprint.source, wbp_compiler::check(&unit, None, Report::default()).diagnostics);
        }
    }
    survey.blueprints += checked.len();
    checked
}

/// The structs in `files`.
pub fn structs<'a>(
    files: impl Iterator<Item = &'a Path>,
    read: &dyn Fn(&Path) -> io::Result<Arc<Source>>,
    loader: &mut Loader<'_>,
    survey: &mut Survey,
) -> Vec<Bound<'a>> {
    let mut structs = Vec::new();
    for path in files {
        let source = read(path).map_err(|cause| survey.cannot_read(path, &cause)).ok();
        let Some(source) = source.filter(|source| source.text().is_some_and(may_hold_a_struct)) else { continue };
        let Some(package) = paths::package_of(path).or(path.parent()) else {
            continue;
        };
        let mut report = Report::default();
        for (found, report) in rust::read_file(&source, &mut report) {
            let unit = loader.load_named(paths::shown(package), found.blueprint.as_ref());
            structs.push(Bound { package, native: found.native, unit, report });
        }
        survey.add(&source, report.finish());
    }
    let mut packages = HashMap::<_, Vec<_>>::new();
    for Bound { package, native, unit, .. } in &mut structs {
        packages.entry(*package).or_default().push((native, &**unit));
    }
    packages.into_values().for_each(|mut structs| rust::recognise_nested_structs(&mut structs));
    structs
}

fn may_hold_a_struct(text: &str) -> bool {
    text.contains("Widget") && ["blueprint", "bind_widget", "wbp"].iter().any(|word| text.contains(word))
}
