//! The blueprints and structs that an edit may bear on.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::native::NativeClass;
use wbp_compiler::read::{Format, rust};
use wbp_compiler::{Diagnostic, Loader, Report, Unit};
use wbp_model::code::Code;

use super::Draft;
use crate::failure::Failure;
use crate::survey::walk::{Listing, Role};
use crate::survey::{Survey, cargo};
use crate::{paths, text};

/// The files around the one being edited.
pub struct Surroundings {
    file: PathBuf,
    pub listing: Listing,
}

/// All of them, compiled.
pub struct Workspace {
    /// The file being edited.
    pub unit: Arc<Unit>,
    /// It, and the blueprints that extend or nest it.
    pub dependents: Vec<Arc<Unit>>,
    /// The structs of those, each with its unit and what each of its fields binds.
    pub structs: Vec<(NativeClass, Arc<Unit>, Vec<Option<usize>>)>,
    faults: Vec<Diagnostic>,
}

impl Surroundings {
    /// By default they reach to the outermost `Cargo.toml` within the file's repository, or else to that repository.
    pub fn of(file: &Path, within: Option<&Path>) -> Result<Self, Failure> {
        if Format::of(file) != Some(Format::Toml) {
            return Err(Failure::NotEditable(file.to_owned()));
        }
        let file = paths::resolve(file)?;
        let repository = file.ancestors().find(|folder| folder.join(".git").exists());
        let inside = file.ancestors().take_while(|folder| repository.is_none_or(|top| folder.starts_with(top)));
        let root = inside.filter(|folder| folder.join("Cargo.toml").is_file()).last().or(repository).or(file.parent());
        let mut listing = Listing::default();
        listing.add(&paths::resolve(within.or(root).unwrap_or(&file))?);
        Ok(Self { file, listing })
    }

    /// The blueprints and Rust files that name the file, but are too broken to show whether they depend on it.
    pub fn unreadable(&self) -> Vec<String> {
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let naming = |role| self.listing.of(role).filter_map(|path| text::read_if_it_holds(path, &name).ok()?);
        let blueprints = naming(Role::Toml)
            .filter(|source| source.text().is_some_and(|text| toml_edit::Document::parse(text).is_err()));
        let code = naming(Role::Rust).filter(|source| {
            let mut report = Report::default();
            rust::read_file(source, &mut report).is_empty() && !report.finish().is_empty()
        });
        blueprints.chain(code).map(|source| source.name().to_owned()).collect()
    }

    /// Compiles the files as `draft` would leave them.
    pub fn compile(&self, draft: &Draft) -> Workspace {
        let mut loader = Loader::with_unsaved(draft.texts());
        let unit = loader.load(paths::shown(&self.file));
        let depends = |other: &Unit| other.all().into_iter().any(|part| std::ptr::eq(part, &*unit));
        let files = self.listing.of(Role::Toml).map(paths::shown);
        let mut dependents: Vec<_> =
            files.map(|path| loader.load(path)).chain([Arc::clone(&unit)]).filter(|each| depends(each)).collect();

        let read = |path: &Path| Ok(text::decode(path, &draft.read(path)?));
        let bound = cargo::structs(self.listing.of(Role::Rust), &read, &mut loader, &mut Survey::default());
        let (mut structs, mut faults) = (Vec::new(), Vec::new());
        for cargo::Bound { native, unit, report, .. } in bound.into_iter().filter(|each| depends(&each.unit)) {
            let checked = wbp_compiler::check(&unit, Some(&native), report);
            faults.extend(checked.diagnostics);
            dependents.push(Arc::clone(&unit));
            structs.push((native, unit, checked.bound));
        }
        dependents.sort_by(|a, b| a.blueprint.source.path().cmp(b.blueprint.source.path()));
        dependents.dedup_by(|a, b| Arc::ptr_eq(a, b));
        let mut report = Report::default();
        report.extend(faults.into_iter().chain(dependents.iter().flat_map(|each| each.diagnostics.clone())));
        // A getter that is left out breaks the code that calls it.
        let faults =
            report.finish().into_iter().filter(|each| each.is_error() || each.code == Code::GetterClash).collect();
        Workspace { unit, dependents, structs, faults }
    }
}

impl Workspace {
    /// The faults of each code and file that has more of them than `before` had.
    pub fn new_faults(self, before: &Self) -> Vec<Diagnostic> {
        let key = |fault: &Diagnostic| (fault.code, fault.primary.span.source.name().to_owned());
        let mut growth = HashMap::<_, isize>::new();
        self.faults.iter().for_each(|fault| *growth.entry(key(fault)).or_default() += 1);
        before.faults.iter().for_each(|fault| *growth.entry(key(fault)).or_default() -= 1);
        self.faults.into_iter().filter(|fault| growth[&key(fault)] > 0).collect()
    }
}
