//! Checks one asset of a project, and tells whether it belongs in the report.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use wbp_compiler::blueprint::Gaps;
use wbp_compiler::graph::{self, ClassFinder, Dependencies, Uses};
use wbp_compiler::read::Detail;
use wbp_compiler::read::cpp::{Hierarchy, Lookup};
use wbp_compiler::read::sniff::{self, Sniffed};
use wbp_compiler::{Diagnostic, Loader, Report, Severity, Source, Unit};
use wbp_model::code::Code;

use super::memory::Memory;
use super::project::UnrealProject;
use super::selection::Selection;
use crate::{Findings, Pair, Scope, Vfs};

/// What the threads that check one project share.
pub struct Checker<'a> {
    pub vfs: &'a Vfs,
    pub scope: &'a Scope,
    pub selection: &'a Selection<'a>,
    pub project: &'a UnrealProject<'a>,
    pub hierarchy: Hierarchy<'a>,
    pub memory: Option<&'a Memory>,
}

/// What some of a project's assets gave.
#[derive(Default)]
pub struct Batch {
    pub findings: Findings,
    pub uses: Uses,
}

/// What one asset gave.
#[derive(Default)]
struct Outcome {
    diagnostics: Vec<Diagnostic>,
    is_blueprint: bool,
    /// Whether something in scope bears on it.
    is_affected: bool,
    /// The headers that bear on it, if there is a [`Memory`] to keep them.
    headers: HashSet<OsString>,
    pair: Option<Pair>,
}

impl Checker<'_> {
    /// Checks assets, each of which is in scope itself or not.
    pub fn check_all(&self, assets: &[(&Path, bool)]) -> Batch {
        thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
        let (mut loader, classes) = (self.project.names_loader(), ClassFinder::new(&self.hierarchy, self.project));
        let reads_any = self.scope.has_all_blueprints() || Uses::are_needed(self.scope.advice());
        let read = if reads_any { sniff::read_any_blueprint } else { sniff::read };
        let mut batch = Batch::default();
        for &(path, is_in_scope) in assets {
            let shown = self.vfs.shown(path);
            let outcome = BUFFER.with_borrow_mut(|buffer| {
                read(path, buffer).map(|sniffed| self.check(path, &sniffed, &mut loader, &classes, &mut batch.uses))
            });
            match outcome {
                _ if !is_in_scope && self.scope.excludes(path) => {}
                Ok(mut outcome) if is_in_scope || outcome.is_affected => {
                    if let Some(memory) = self.memory.filter(|_| outcome.is_blueprint) {
                        // A diagnostic may point into a header that the asset does not use, to suggest a name.
                        let sources = outcome.diagnostics.iter().flat_map(Diagnostic::labels).map(|it| &it.span.source);
                        let headers = sources.filter(|source| source.text().is_some());
                        outcome.headers.extend(headers.map(|header| self.vfs.base().join(header.path()).into()));
                        memory.note(path, &outcome.headers, outcome.pair);
                    }
                    batch.findings.blueprints += usize::from(outcome.is_blueprint);
                    if !outcome.diagnostics.is_empty() {
                        batch.findings.add(&Source::new(shown, None), outcome.diagnostics);
                    }
                }
                Err(cause) if is_in_scope || self.selection.has_code => batch.findings.cannot_read(shown, &cause),
                _ => {}
            }
        }
        batch
    }

    fn check<'c>(
        &'c self,
        path: &Path,
        sniffed: &Sniffed<'_>,
        loader: &mut Loader<'_>,
        classes: &ClassFinder<'c>,
        uses: &mut Uses,
    ) -> Outcome {
        let (is_named, mut outcome) = (self.scope.names(path), Outcome::default());
        if !(sniffed.is_whole || is_named) {
            return outcome;
        }
        let (shown, is_mounted) = (self.vfs.shown(path), self.project.mounts(path));
        let mut asset =
            if sniffed.is_whole { graph::Asset::read(&Source::new(shown, None), sniffed.bytes) } else { Ok(None) };
        let is_other_blueprint = sniffed.is_other && self.scope.has_all_blueprints() && !matches!(asset, Ok(None));
        if !sniffed.is_other || (is_named && !is_other_blueprint) {
            // An asset that is asked for by name is read in full, so that what wbp cannot play is reported too.
            let unit = match asset.as_mut().ok().and_then(|asset| asset.as_mut()?.names.take()) {
                _ if is_named => loader.load_asset(shown, sniffed.bytes, Detail::Full),
                Some(names) => loader.load_names(shown, names),
                None => loader.load_asset(shown, sniffed.bytes, Detail::Names),
            };
            outcome = self.check_widgets(&unit, is_mounted, loader);
        }
        let is_wanted = outcome.is_blueprint || is_other_blueprint;
        outcome.is_blueprint |= is_other_blueprint && asset.is_ok();
        let found = match asset {
            Ok(Some(asset)) => {
                let checked = graph::check(&asset, classes, self.scope.advice(), is_mounted);
                uses.append(checked.uses);
                outcome.headers.extend(self.remembered(&checked.dependencies));
                outcome.is_affected |=
                    outcome.is_blueprint && self.selection.affects(&checked.dependencies, self.project.packages());
                checked.diagnostics
            }
            Ok(None) => Vec::new(),
            Err(unread) => vec![*unread],
        };
        if is_wanted {
            graph::merge(&mut outcome.diagnostics, found);
        }
        outcome
    }

    /// Checks a widget blueprint's tree and animations against its C++ class.
    fn check_widgets(&self, unit: &Arc<Unit>, is_mounted: bool, loader: &mut Loader<'_>) -> Outcome {
        let (is_readable, path) = (unit.gaps != Gaps::ALL, unit.blueprint.source.path());
        let mut lookup = Lookup::new(&self.hierarchy, |class| loader.load_class(path, class));
        let mut report = Report::default();
        let native = lookup.native(unit, is_mounted, &mut report);
        let missing = self.hierarchy.missing_classes(unit, is_mounted);
        let mut checked = wbp_compiler::check_in_project(unit, native.as_ref(), &missing, report);
        let mut diagnostics = std::mem::take(&mut checked.diagnostics);
        // Unreal plays these, and only an asset that is named shows them, so they must not change the verdict.
        let unplayable = diagnostics.iter_mut().filter(|each| each.code == Code::NotImported);
        unplayable.for_each(|each| each.severity = Severity::Note);

        let modules = missing.iter().filter_map(|class| class.module.clone()).collect();
        let dependencies = Dependencies { headers: lookup.headers().to_vec(), modules, packages: Vec::new() };
        // An unreadable asset may be one that a header in scope bears on.
        let is_affected =
            self.selection.affects(&dependencies, self.project.packages()) || (!is_readable && self.selection.has_code);
        let pair = native.map(|native| Pair { native, unit: Arc::clone(unit), checked });
        Outcome { diagnostics, is_blueprint: is_readable, is_affected, headers: self.remembered(&dependencies), pair }
    }

    fn remembered(&self, dependencies: &Dependencies<'_>) -> HashSet<OsString> {
        self.memory.iter().flat_map(|_| &dependencies.headers).map(OsString::from).collect()
    }
}
