//! Keeps Rust structs, TOML blueprints and themes checked.
//!
//! An edit evicts all that is made from its file from the cache. So an outcome is out of date once its unit is not there.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::native::{FieldType, Handle};
use wbp_compiler::read::{Format, rust};
use wbp_compiler::{Cache, Cached, Loader, Theme, Unit};

use super::{Group, Survey};
use crate::cargo::{self, Crates, Declared, Owner};
use crate::missing_assets::MissingAssets;
use crate::walk::Role;
use crate::{Findings, Pair, Scope, Vfs};

#[derive(Default)]
pub struct Checks {
    /// `None` until the modules have been followed, and whenever they must be again.
    files: Option<BTreeMap<PathBuf, RustFile>>,
    /// The Rust files to read again.
    edited: BTreeSet<PathBuf>,
    /// The modules that some files declared when they were last opened or saved, and whether under a `cfg`.
    modules: HashMap<PathBuf, Vec<(PathBuf, bool)>>,
    /// `None` until they have been taken from the listing.
    alone: Option<Alone>,
}

#[derive(Default)]
struct RustFile {
    owners: Option<Vec<Owner>>,
    faults: Group,
    structs: Vec<(Declared, Option<Outcome>)>,
}

struct Outcome {
    pair: Arc<Pair>,
    themes: Vec<Arc<Theme>>,
    findings: Group,
}

/// Each blueprint and theme, checked without a struct.
struct Alone {
    blueprints: Vec<Listed<Unit>>,
    themes: Vec<Listed<Theme>>,
}

/// A file, and once it has been checked, what it holds and what was found.
type Listed<T> = (PathBuf, Option<(Arc<T>, Group)>);

/// What the steps of one refresh share.
struct Run<'a> {
    vfs: &'a Vfs,
    survey: &'a Survey,
    scope: &'a Scope,
    cached: Cached,
    loader: Loader<'a>,
    assets: MissingAssets<'a>,
}

impl Checks {
    pub fn edited(&mut self, path: &Path) {
        self.edited.insert(path.to_owned());
    }

    /// Modules are followed again only after a save, since half-typed code seems to declare none.
    pub fn saved(&mut self, vfs: &Vfs, path: &Path) {
        if !self.note_modules(vfs, path) {
            self.files = None;
        }
    }

    /// Notes the modules that a file declares, and tells whether they are known to be the same as before.
    pub fn note_modules(&mut self, vfs: &Vfs, path: &Path) -> bool {
        let source = vfs.decode(path, &vfs.read_start(path).unwrap_or_default());
        let modules = rust::Module::root(path.to_owned()).submodules(source.text().unwrap_or_default());
        let modules: Vec<_> = modules.into_iter().map(|module| (module.file, module.is_conditional)).collect();
        self.modules.insert(path.to_owned(), modules.clone()) == Some(modules)
    }

    pub fn forget_outcomes(&mut self) {
        self.alone = None;
        let structs = self.files.iter_mut().flatten().flat_map(|(_, file)| &mut file.structs);
        structs.for_each(|(_, outcome)| *outcome = None);
    }

    pub fn refresh(&mut self, vfs: &Vfs, cache: &Cache, survey: &Survey) {
        let Some(scope) = &survey.scope else { return };
        let (loader, assets) = (vfs.loader().cache(cache), MissingAssets::new(vfs));
        let mut run = Run { vfs, survey, scope, cached: cache.cached(), loader, assets };
        let (mut changed, edited) = (HashSet::new(), std::mem::take(&mut self.edited));
        if let Some(files) = &mut self.files {
            for path in &edited {
                let Some(file) = files.get_mut(path) else { continue };
                changed.extend(file.structs.iter().map(|(declared, _)| declared.native.name.value.clone()));
                run.read(path, file, || Crates::around(vfs, [&**path].into_iter()).owners(path));
            }
        }
        let files = self.files.get_or_insert_with(|| run.read_all());
        run.check_structs(files.values_mut().flat_map(|file| &mut file.structs).collect(), changed);
        let listed = |role| survey.listing.of(role).filter(|path| scope.holds(path)).map(Path::to_owned);
        run.check_alone(self.alone.get_or_insert_with(|| Alone {
            blueprints: listed(Role::Toml).map(|path| (path, None)).collect(),
            themes: listed(Role::Theme).map(|path| (path, None)).collect(),
        }));
    }

    /// As in a check, a blueprint that has a struct counts only with that, which may allow some of its warnings.
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        let bound: HashSet<_> = self.pairs().map(|pair| Arc::as_ptr(&pair.unit)).collect();
        let alone = self.blueprints().filter(move |(unit, _)| !bound.contains(&Arc::as_ptr(unit)));
        let themes = self.alone.iter().flat_map(|alone| &alone.themes).filter_map(|(_, it)| Some(&it.as_ref()?.1));
        let files = self.files.iter().flatten().map(|(_, file)| &file.faults);
        files.chain(self.outcomes().map(|it| &it.findings)).chain(alone.map(|(_, group)| group)).chain(themes)
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Arc<Pair>> {
        self.outcomes().map(|outcome| &outcome.pair)
    }

    /// The blueprints that are listed, and those of structs. Some come twice.
    pub fn units(&self) -> impl Iterator<Item = &Arc<Unit>> {
        self.blueprints().map(|(unit, _)| unit).chain(self.pairs().map(|pair| &pair.unit))
    }

    /// The themes likewise.
    pub fn themes(&self) -> impl Iterator<Item = &Arc<Theme>> {
        let listed = self.alone.iter().flat_map(|alone| &alone.themes).filter_map(|(_, it)| Some(&it.as_ref()?.0));
        listed.chain(self.outcomes().flat_map(|outcome| &outcome.themes))
    }

    /// The Rust files and the themes.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().flatten().map(|(path, _)| &**path).chain(self.themes().map(|theme| theme.source.path()))
    }

    /// The real paths of the assets that have a struct.
    pub fn bound_assets(&self, vfs: &Vfs) -> HashSet<PathBuf> {
        let paths = self.pairs().map(|pair| pair.unit.blueprint.source.path());
        paths.filter(|path| Format::of(path) == Some(Format::Asset)).filter_map(|path| vfs.real(path).ok()).collect()
    }

    fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.files.iter().flatten().flat_map(|(_, file)| &file.structs).filter_map(|(_, outcome)| outcome.as_ref())
    }

    fn blueprints(&self) -> impl Iterator<Item = &(Arc<Unit>, Group)> {
        self.alone.iter().flat_map(|alone| &alone.blueprints).filter_map(|(_, outcome)| outcome.as_ref())
    }
}

impl Run<'_> {
    fn read_all(&self) -> BTreeMap<PathBuf, RustFile> {
        let (paths, mut crates) = cargo::rust_files(self.vfs, &self.survey.listing, self.scope);
        let files = paths.into_iter().map(|path| {
            let mut file = RustFile::default();
            self.read(&path, &mut file, || crates.owners(&path));
            (path, file)
        });
        files.collect()
    }

    fn read(&self, path: &Path, file: &mut RustFile, find_owners: impl FnOnce() -> Vec<Owner>) {
        let mut faults = Findings::default();
        let declared =
            Declared::read(self.vfs, path, || file.owners.get_or_insert_with(find_owners).clone(), &mut faults);
        file.structs = declared.into_iter().map(|declared| (declared, None)).collect();
        file.faults = self.survey.group(faults);
    }

    /// Checks the structs that are out of date, and those with a field whose type is one of them or has `changed`.
    fn check_structs(&mut self, structs: Vec<&mut (Declared, Option<Outcome>)>, mut changed: HashSet<String>) {
        let is_current = |outcome: &Option<Outcome>| {
            outcome.as_ref().is_some_and(|Outcome { pair, themes, .. }| {
                self.cached.has_unit(&pair.unit) && themes.iter().all(|theme| self.cached.has_theme(theme))
            })
        };
        changed.extend(structs.iter().filter(|it| !is_current(&it.1)).map(|it| it.0.native.name.value.clone()));
        let (stale, current): (Vec<_>, Vec<_>) = structs
            .into_iter()
            .partition(|it| !is_current(&it.1) || types_in(&it.0).any(|name| changed.contains(name)));
        let named: HashSet<_> = stale.iter().flat_map(|it| types_in(&it.0)).collect();
        let needed = stale.iter().chain(current.iter().filter(|it| named.contains(&it.0.native.name.value)));
        let mut loaded: Vec<_> = needed.map(|it| it.0.clone().load(self.vfs, &mut self.loader)).collect();
        cargo::recognise_nested(&mut loaded);
        for ((_, outcome), bound) in stale.into_iter().zip(loaded) {
            let (themes, is_excluded) = (bound.themes.clone(), bound.is_excluded(self.vfs, self.scope));
            let mut findings = Findings::default();
            let pair = Arc::new(bound.check(&mut self.assets, &mut findings));
            findings.list.retain(|_| !is_excluded);
            *outcome = Some(Outcome { pair, themes, findings: self.survey.group(findings) });
        }
    }

    fn check_alone(&mut self, Alone { blueprints, themes }: &mut Alone) {
        for (path, outcome) in blueprints {
            if !outcome.as_ref().is_some_and(|(unit, _)| self.cached.has_unit(unit)) {
                let (unit, mut findings) = (self.loader.load(self.vfs.shown(path)), Findings::default());
                cargo::check_alone(&unit, &mut self.assets, &mut findings);
                *outcome = Some((unit, self.survey.group(findings)));
            }
        }
        for (path, outcome) in themes {
            if !outcome.as_ref().is_some_and(|(theme, _)| self.cached.has_theme(theme)) {
                let (theme, mut findings) = (self.loader.load_theme(self.vfs.shown(path)), Findings::default());
                if !cargo::is_foreign(&theme) {
                    cargo::check_theme_alone(&theme, &self.assets, &mut findings);
                }
                *outcome = Some((theme, self.survey.group(findings)));
            }
        }
    }
}

/// The names in a struct's fields that may be those of other structs.
fn types_in(declared: &Declared) -> impl Iterator<Item = &String> {
    declared.native.fields.iter().filter_map(|field| match &*field.ty {
        FieldType::Handle { handle: Handle::Named(name), .. } | FieldType::List(Handle::Named(name)) => Some(name),
        _ => None,
    })
}
