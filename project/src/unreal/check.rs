//! Checks the blueprints of Unreal projects, on all threads.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use wbp_compiler::graph::Uses;
use wbp_model::code::Code;

use super::checker::Checker;
use super::memory::Memory;
use super::modules::Modules;
use super::project::UnrealProject;
use super::selection::Selection;
use super::{advice, headers, layout};
use crate::walk::Listing;
use crate::{Findings, Scope, Vfs};

/// How far a check has come through the Unreal assets, which take most of its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How many have been read.
    pub done: usize,
    /// How many there are.
    pub total: usize,
}

/// Checks the assets in scope, and those that use a header in scope or an asset that was named.
///
/// `bound` have been checked against a Rust struct. `memory` is for one of a series of checks.
pub fn check(
    vfs: &Vfs,
    listing: &Listing,
    included: &Listing,
    scope: &Scope,
    bound: &HashSet<PathBuf>,
    memory: Option<&Memory>,
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Findings {
    let (projects, includes) = (layout::projects(listing), layout::projects(included));
    let foreign_headers: Vec<_> = includes.iter().flat_map(|files| files.headers.iter().copied()).collect();
    let foreign_modules = Modules::new(includes.iter().flat_map(|files| files.modules.iter().copied()));
    let read = |header: &Path| memory.map_or_else(|| headers::classes(vfs, header), |it| it.classes(vfs, header));
    let (foreign, _) = headers::read(&foreign_headers, &foreign_modules, read);
    let only = memory.and_then(|memory| memory.only.as_ref());
    let select = |files| match only {
        Some(only) => Selection::only(files, scope, only),
        None => Selection::new(files, scope, bound),
    };
    let work: Vec<_> = projects.iter().map(|files| (files, select(files))).collect();
    let (done, total) = (AtomicUsize::new(0), work.iter().map(|(_, selection)| selection.assets.len()).sum());
    let mut findings = Findings::default();
    for (index, (files, selection)) in work.iter().enumerate().filter(|(_, (_, it))| !it.assets.is_empty()) {
        let project =
            UnrealProject::new(vfs, files, &includes, memory.map(|it| it.asset_cache(index)).unwrap_or_default());
        // The first thread to need the packages would otherwise keep all the others waiting.
        let ((own, failures), _) =
            rayon::join(|| headers::read(&files.headers, project.modules(), read), || project.packages());
        for (file, cause) in failures.iter().chain(&project.unread_configs).filter(|(file, _)| !scope.excludes(file)) {
            findings.cannot_read(vfs.shown(file), cause);
        }
        let hierarchy = project.hierarchy(own, &foreign);
        let checker = Checker { vfs, scope, selection, project: &project, hierarchy, memory };
        let batches = selection.assets.par_chunks(32).map(|assets| {
            let batch = checker.check_all(assets);
            on_progress(Progress { done: done.fetch_add(assets.len(), Ordering::Relaxed) + assets.len(), total });
            batch
        });
        let batches: Vec<_> = batches.collect();
        match only {
            // Only a check of every asset can tell whether such advice holds.
            Some(_) => batches.into_iter().for_each(|mut batch| {
                batch.findings.list.retain(|each| !Uses::are_needed(&[each.diagnostic.code]));
                findings.append(batch.findings);
            }),
            None => findings.append(advice::confirm(vfs, files, project.modules(), batches)),
        }
    }
    // Other assets may be named among blueprints, as by a hook that passes every changed file.
    if findings.blueprints > 0 || !bound.is_empty() {
        findings.list.retain(|each| each.diagnostic.code != Code::NotABlueprint);
    }
    findings
}
