//! Rust structs, TOML blueprints and themes.

mod crates;
mod manifest;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::native::NativeClass;
use wbp_compiler::read::{OnSyntaxError, rust, vocabulary};
use wbp_compiler::{Cache, Doubt, Loader, Report, Spanned, Theme, Unit, check_theme};

use crate::missing_assets::MissingAssets;
use crate::walk::{Listing, Role};
use crate::{Findings, Pair, Scope, Vfs};
pub use crates::{Crates, Owner};

/// A struct, as one package compiles it.
#[derive(Clone)]
pub struct Declared {
    owner: Owner,
    pub native: NativeClass,
    blueprint: Option<Spanned<String>>,
    themes: Vec<Spanned<String>>,
    /// The faults of reading it.
    report: Report,
}

/// A struct and its blueprint.
pub struct Bound {
    owner: Owner,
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
    let (files, mut crates) = rust_files(vfs, listing, scope);
    let files: Vec<_> = files.iter().map(PathBuf::as_path).collect();
    let structs = read_structs(vfs, &files, &mut crates, &mut loader, findings);

    let mut checked = HashSet::new();
    let mut assets = MissingAssets::new(vfs);
    for bound in structs.into_iter().filter(|bound| !bound.is_excluded(vfs, scope)) {
        checked.extend(vfs.real(bound.check(&mut assets, findings).unit.blueprint.source.path()));
    }
    for path in listing.of(Role::Toml).filter(|path| scope.holds(path)) {
        if checked.insert(vfs.real(path).unwrap_or_else(|_| path.to_owned())) {
            check_alone(&loader.load(vfs.shown(path)), &mut assets, findings);
        }
    }
    findings.blueprints += checked.len();

    let mut themes = HashSet::new();
    for path in listing.of(Role::Theme).filter(|path| scope.holds(path)) {
        let theme = loader.load_theme(vfs.shown(path));
        if (scope.names(path) || !is_foreign(&theme)) && themes.insert(vfs.real(path).unwrap_or(path.to_owned())) {
            check_theme_alone(&theme, &assets, findings);
        }
    }
    findings.themes += themes.len();
    checked
}

/// The Rust files in scope, with the modules that its packages bring in from elsewhere.
pub fn rust_files<'a>(vfs: &'a Vfs, listing: &Listing, scope: &Scope) -> (Vec<PathBuf>, Crates<'a>) {
    let files: Vec<_> = listing.of(Role::Rust).filter(|path| scope.holds(path)).collect();
    let crates = Crates::around(vfs, files.iter().copied().chain(listing.of(Role::Toml)));
    let outlying = crates.modules_beyond(files.iter().copied(), |package| scope.holds(package));
    let outlying = outlying.into_iter().filter(|file| !scope.excludes(file));
    (files.into_iter().map(Path::to_owned).chain(outlying).collect(), crates)
}

pub fn check_alone(unit: &Unit, assets: &mut MissingAssets<'_>, findings: &mut Findings) {
    let mut report = Report::default();
    assets.check(unit, &[], &mut report);
    findings.check(unit, None, report);
}

pub fn check_theme_alone(theme: &Theme, assets: &MissingAssets<'_>, findings: &mut Findings) {
    let mut report = Report::default();
    report.extend(theme.diagnostics.iter().cloned());
    assets.check_alone(theme, &mut report);
    findings.add(&theme.source, report.finish());
}

impl Declared {
    /// The structs in a file, once for each of its `owners`.
    pub fn read(vfs: &Vfs, path: &Path, owners: impl FnOnce() -> Vec<Owner>, findings: &mut Findings) -> Vec<Self> {
        let bytes = vfs.read_start(path).map_err(|cause| findings.cannot_read(vfs.shown(path), &cause));
        let source = bytes.ok().map(|bytes| vfs.decode(path, &bytes));
        let Some(source) = source.filter(|source| source.text().is_some_and(may_hold_a_struct)) else {
            return Vec::new();
        };
        let read = match vfs.on_syntax_error {
            OnSyntaxError::Stop => rust::read_file,
            OnSyntaxError::ReadOn => rust::read_unfinished_file,
        };
        let mut structs = Vec::new();
        for Owner { package, is_conditional } in owners() {
            let mut report = Report::default();
            for (mut found, report) in read(&source, &mut report) {
                if is_conditional {
                    found.make_conditional();
                }
                let rust::Struct { native, blueprint, themes, is_conditional, .. } = found;
                let owner = Owner { package: package.clone(), is_conditional };
                structs.push(Self { owner, native, blueprint, themes, report });
            }
            findings.add(&source, report.finish());
        }
        structs
    }

    /// Loads its blueprint and its themes.
    pub fn load(self, vfs: &Vfs, loader: &mut Loader<'_>) -> Bound {
        let Self { owner, native, blueprint, themes, mut report } = self;
        let package = vfs.shown(&owner.package);
        let unit = loader.load_named(package, blueprint.as_ref());
        let themes: Vec<_> = themes.iter().map(|path| loader.load_named_theme(package, path)).collect();
        themes.iter().for_each(|theme| check_theme(&unit, Some(theme), &mut report));
        Bound { owner, native, unit, themes, report }
    }
}

impl Bound {
    pub fn is_excluded(&self, vfs: &Vfs, scope: &Scope) -> bool {
        let path = self.unit.blueprint.source.path();
        vfs.real(path).is_ok_and(|file| scope.excludes(&file) || scope.excludes(&vfs.absolute(path)))
    }

    pub fn check(self, assets: &mut MissingAssets<'_>, findings: &mut Findings) -> Pair {
        let Self { owner, native, unit, themes, mut report } = self;
        assets.check(&unit, &themes, &mut report);
        let (found, checked) = findings.check(&unit, Some(&native), report);
        // The passes see to its fields. These are its own attributes, and a blueprint that is not there.
        let in_doubt = found.iter_mut().filter(|finding| owner.is_conditional && finding.class.is_some());
        in_doubt.for_each(|finding| Doubt::Cfg.soften(&mut finding.diagnostic));
        Pair { native, unit, checked }
    }
}

/// Other tools name their themes in the same way. Those have keys, but none of the ones that wbp's have.
pub fn is_foreign(theme: &Theme) -> bool {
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
    let declared = files.iter().flat_map(|path| Declared::read(vfs, path, || crates.owners(path), findings));
    let mut structs: Vec<_> = declared.map(|each| each.load(vfs, loader)).collect();
    recognise_nested(&mut structs);
    structs
}

/// Ties each field whose type is one of `structs` to that struct's blueprint.
pub fn recognise_nested(structs: &mut [Bound]) {
    let mut packages = HashMap::<_, Vec<_>>::new();
    for Bound { owner, native, unit, .. } in structs {
        packages.entry(&owner.package).or_default().push((native, &**unit));
    }
    packages.into_values().for_each(|mut structs| rust::recognise_nested_structs(&mut structs));
}

pub fn may_hold_a_struct(text: &str) -> bool {
    text.contains("Widget") && ["blueprint", "bind_widget", "wbp"].iter().any(|word| text.contains(word))
}
