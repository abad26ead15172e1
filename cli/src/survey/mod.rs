//! Finds everything to check under some paths, and runs the passes on it.

pub mod cargo;
mod progress;
mod scope;
pub mod walk;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use wbp_compiler::{Diagnostic, Report, Severity, Source};
use wbp_model::code::Code;
use wbp_model::name::{Plain, Quoted};

pub use progress::Progress;
pub use scope::Scope;

use crate::failure::Failure;
use crate::output::{Finding, human};
use crate::{paths, unreal};
use walk::{Listing, Role};

/// What was checked, and what was found.
#[derive(Default)]
pub struct Survey {
    pub blueprints: usize,
    pub findings: Vec<Finding>,
}

pub fn survey(scope: &Scope, includes: &[PathBuf]) -> Result<Survey, Failure> {
    let mut listing = Listing::default();
    let mut roots: Vec<_> = scope.paths.iter().map(|path| context(path)).collect::<Result<_, _>>()?;
    roots.sort();
    roots.dedup_by(|inner, outer| inner.starts_with(outer));
    roots.iter().for_each(|root| listing.add(root));
    // What is asked for by name is checked whatever it is called, and wherever it lies.
    for path in &scope.paths {
        let mut listed = listing.files.iter().map(|(_, listed)| listed);
        if path.is_file() {
            if !listed.any(|listed| listed.as_os_str() == path.as_os_str()) {
                listing.files.push((Role::of_file(path).unwrap_or(Role::Toml), path.clone()));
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
        None if paths::ends_in(path, ".toml") && !paths::is_named(path, "Cargo.toml") => false,
        None => return Err(Failure::CannotCheck(paths::shown(path).to_owned())),
    };
    Ok(is_unreal.then(|| unreal::enclosing(path)).flatten().unwrap_or(path).to_owned())
}

impl Survey {
    pub fn add(&mut self, blueprint: &Source, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        let findings =
            diagnostics.into_iter().map(|diagnostic| Finding { blueprint: blueprint.name().to_owned(), diagnostic });
        self.findings.extend(findings);
    }

    pub fn cannot_read(&mut self, path: &Path, cause: &dyn std::fmt::Display) {
        let source = Source::new(paths::shown(path), None);
        let mut report = Report::default();
        report.error(
            Code::Unreadable,
            &source.start(),
            format!("cannot read {}: {}", Quoted(source.name()), Plain(&cause.to_string())),
        );
        self.add(&source, report.finish());
    }

    /// Drops what was found twice, as through two files that extend a third, and puts the rest in order.
    fn tidy(&mut self) {
        // Where a file's fault was also found through another, the file's own finding is the one to keep.
        self.findings.sort_by_key(|each| each.blueprint != each.diagnostic.primary.span.source.name());
        let mut seen = HashSet::new();
        self.findings.retain(|Finding { diagnostic, .. }| {
            let places = diagnostic.labels().map(|label| (label.span.source.name().to_owned(), label.span.range.start));
            seen.insert((diagnostic.code, diagnostic.message.clone(), places.collect::<Vec<_>>()))
        });
        self.findings.sort_by(|a, b| a.blueprint.cmp(&b.blueprint));
        self.merge_lfs_pointers();
    }

    /// A checkout without LFS has a pointer for every asset, and one cause.
    fn merge_lfs_pointers(&mut self) {
        let pointers: Vec<_> = self.findings.extract_if(.., |each| each.diagnostic.code == Code::LfsPointer).collect();
        let count = pointers.len();
        let Some(mut first) = pointers.into_iter().next() else { return };
        if count > 1 {
            let files = human::count(count, "file");
            first.diagnostic.message = format!("{files} are Git LFS pointers, and their content was not fetched");
            first.diagnostic.label("the first of them");
        }
        self.findings.insert(0, first);
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|each| each.diagnostic.severity == severity).count()
    }
}
