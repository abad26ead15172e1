//! Rust structs, TOML blueprints and themes.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::native::NativeClass;
use wbp_compiler::read::{rust, vocabulary};
use wbp_compiler::{Cache, Doubt, Loader, Report, Theme, Unit, check_theme};

use crate::crates::{Crates, Owner};
use crate::missing_assets::MissingAssets;
use crate::walk::{Listing, Role};
use crate::{Findings, Scope, Vfs};

/// A struct and its blueprint.
pub struct Bound {
    package: PathBuf,
    is_conditional: bool,
    pub native: NativeClass,
    pub unit: Arc<Unit>,
    /// The further themes that the struct lists.
    pub themes: Vec<Arc<Theme>>,
    /// The faults of reading the struct, and of fitting its blueprint to those themes.
    pub report: Report,
}

/// Checks each struct with its blueprint, and each TOML blueprint that has no struct alone. Returns the files checked.
pub fn check(vfs: &Vfs, cache: &Cache, listing: &Listing, scope: &Scope, findings: &mut Findings) -> HashSet<PathBuf> {
    let mut loader = vfs.loader().cache(cache);
    let mut files: Vec<_> = listing.of(Role::Rust).filter(|path| scope.holds(path)).collect();
    let mut crates = Crates::around(vfs, files.iter().copied().chain(listing.of(Role::Toml)));
    let outlying = crates.modules_beyond(files.iter().copied(), |package| scope.holds(package));
    files.extend(outlying.iter().map(PathBuf::as_path).filter(|file| !scope.excludes(file)));
    let structs = read_structs(vfs, &files, &mut crates, &mut loader, findings);

    let mut checked = HashSet::new();
    let mut assets = MissingAssets::new(vfs);
    for Bound { is_conditional, native, unit, themes, mut report, .. } in structs {
        let path = unit.blueprint.source.path();
        let file = vfs.real(path).ok();
        if file.as_ref().is_none_or(|file| !scope.excludes(file) && !scope.excludes(&vfs.absolute(path))) {
            assets.check(&unit, &themes, &mut report);
            let found = findings.check(&unit, Some(&native), report);
            // The passes see to its fields. These are its own attributes, and a blueprint that is not there.
            let in_doubt = found.iter_mut().filter(|finding| is_conditional && finding.class.is_some());
            in_doubt.for_each(|finding| Doubt::Cfg.soften(&mut finding.diagnostic));
            checked.extend(file);
        }
    }
    for path in listing.of(Role::Toml).filter(|path| scope.holds(path)) {
        if checked.insert(vfs.real(path).unwrap_or_else(|_| path.to_owned())) {
            let (unit, mut report) = (loader.load(vfs.shown(path)), Report::default());
            assets.check(&unit, &[], &mut report);
            findings.check(&unit, None, report);
        }
    }
    findings.blueprints += checked.len();

    let mut themes = HashSet::new();
    for path in listing.of(Role::Theme).filter(|path| scope.holds(path)) {
        let (theme, mut report) = (loader.load_theme(vfs.shown(path)), Report::default());
        if (scope.names(path) || !is_foreign(&theme)) && themes.insert(vfs.real(path).unwrap_or(path.to_owned())) {
            report.extend(theme.diagnostics.iter().cloned());
            assets.check_alone(&theme, &mut report);
            findings.add(&theme.source, report.finish());
        }
    }
    findings.themes += themes.len();
    checked
}

/// Other tools name their themes in the same way. Those have keys, but none of the ones that wbp's have.
fn is_foreign(theme: &Theme) -> bool {
    let document = theme.source.text().and_then(|text| toml_edit::Document::parse(text).ok());
    document.is_some_and(|it| !it.is_empty() && !vocabulary::THEME.iter().any(|key| it.contains_key(key.name)))
}

/// The structs in `files`, once for each package that compiles them.
pub fn structs<'a>(
    vfs: &Vfs,
    files: impl Iterator<Item = &'a Path>,
    loader: &mut Loader<'_>,
    findings: &mut Findings,
) -> Vec<Bound> {
    let files: Vec<_> = files.collect();
    read_structs(vfs, &files, &mut Crates::around(vfs, files.iter().copied()), loader, findings)
}

fn read_structs(
    vfs: &Vfs,
    files: &[&Path],
    crates: &mut Crates<'_>,
    loader: &mut Loader<'_>,
    findings: &mut Findings,
) -> Vec<Bound> {
    let mut structs = Vec::new();
    for path in files {
        let bytes = vfs.read_start(path).map_err(|cause| findings.cannot_read(vfs.shown(path), &cause));
        let source = bytes.ok().map(|bytes| vfs.decode(path, &bytes));
        let Some(source) = source.filter(|source| source.text().is_some_and(may_hold_a_struct)) else { continue };
        for Owner { package, is_conditional } in crates.owners(path) {
            let mut report = Report::default();
            for (mut found, mut report) in rust::read_file(&source, &mut report) {
                if is_conditional {
                    found.make_conditional();
                }
                let rust::Struct { native, blueprint, themes, is_conditional, .. } = found;
                let unit = loader.load_named(vfs.shown(&package), blueprint.as_ref());
                let themes: Vec<_> =
                    themes.iter().map(|path| loader.load_named_theme(vfs.shown(&package), path)).collect();
                themes.iter().for_each(|theme| check_theme(&unit, Some(theme), &mut report));
                structs.push(Bound { package: package.clone(), is_conditional, native, unit, themes, report });
            }
            findings.add(&source, report.finish());
        }
    }
    let mut packages = HashMap::<_, Vec<_>>::new();
    for Bound { package, native, unit, .. } in &mut structs {
        packages.entry(&*package).or_default().push((native, &**unit));
    }
    packages.into_values().for_each(|mut structs| rust::recognise_nested_structs(&mut structs));
    structs
}

fn may_hold_a_struct(text: &str) -> bool {
    text.contains("Widget") && ["blueprint", "bind_widget", "wbp"].iter().any(|word| text.contains(word))
}
