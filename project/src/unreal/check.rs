//! Checks the blueprints of Unreal projects, on all threads.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use wbp_compiler::graph::Uses;
use wbp_model::code::Code;
use wbp_model::name;

use super::checker::Checker;
use super::layout::{self, ProjectFiles};
use super::memory::Memory;
use super::modules::Modules;
use super::project::UnrealProject;
use super::{advice, headers};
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
    let work = projects.iter().map(|files| match only {
        Some(only) => {
            let assets = files.assets.iter().filter(|asset| only.contains(asset.as_os_str()));
            (files, assets.map(|&asset| (asset, true)).collect())
        }
        None => (files, assets_to_read(files, scope, bound)),
    });
    let work: Vec<_> = work.collect();
    let (done, total) = (AtomicUsize::new(0), work.iter().map(|(_, assets)| assets.len()).sum());
    let mut findings = Findings::default();
    for (index, (files, assets)) in work.iter().enumerate().filter(|(_, (_, assets))| !assets.is_empty()) {
        let project = UnrealProject::new(vfs, files, &includes, memory.map(|it| it.learnt(index)).unwrap_or_default());
        // The first thread to need the packages would otherwise keep all the others waiting.
        let ((own, failures), _) =
            rayon::join(|| headers::read(&files.headers, project.modules(), read), || project.packages());
        for (file, cause) in failures.iter().chain(&project.unread_configs).filter(|(file, _)| !scope.excludes(file)) {
            findings.cannot_read(vfs.shown(file), cause);
        }
        let sources = files.headers.iter().chain(&files.modules).filter(|file| only.is_none() && scope.holds(file));
        let modules = sources.flat_map(|file| project.modules().of(file)).map(|module| name::fold(module)).collect();
        let hierarchy = project.hierarchy(own, &foreign);
        let (has_headers, names_asset) = (has_headers(files, scope), only.is_none() && names_asset(files, scope));
        let checker = Checker { vfs, scope, modules, has_headers, names_asset, project: &project, hierarchy, memory };
        let parts = assets.par_chunks(32).map(|assets| {
            let part = checker.check_all(assets);
            on_progress(Progress { done: done.fetch_add(assets.len(), Ordering::Relaxed) + assets.len(), total });
            part
        });
        let parts: Vec<_> = parts.collect();
        match only {
            // Only a check of every asset can tell whether such advice holds.
            Some(_) => parts.into_iter().for_each(|mut part| {
                part.findings.list.retain(|each| !Uses::are_needed(&[each.diagnostic.code]));
                findings.append(part.findings);
            }),
            None => findings.append(advice::settle(vfs, files, project.modules(), parts)),
        }
    }
    // Other assets may be named among blueprints, as by a hook that passes every changed file.
    if findings.blueprints > 0 || !bound.is_empty() {
        findings.list.retain(|each| each.diagnostic.code != Code::NotABlueprint);
    }
    findings
}

/// Each asset to open, and whether it is in scope itself.
fn assets_to_read<'a>(files: &ProjectFiles<'a>, scope: &Scope, bound: &HashSet<PathBuf>) -> Vec<(&'a Path, bool)> {
    let has_users = has_headers(files, scope) || names_asset(files, scope);
    let reads_all = Uses::are_needed(scope.advice()) && (has_users || files.assets.iter().any(|it| scope.holds(it)));
    let assets = files.assets.iter().filter(|asset| files.is_described || !bound.contains(**asset));
    let assets = assets.map(|&asset| (asset, scope.holds(asset)));
    assets.filter(|&(asset, is_in_scope)| is_in_scope || reads_all || (has_users && !scope.excludes(asset))).collect()
}

fn has_headers(files: &ProjectFiles<'_>, scope: &Scope) -> bool {
    files.headers.iter().chain(&files.modules).any(|file| scope.holds(file))
}

fn names_asset(files: &ProjectFiles<'_>, scope: &Scope) -> bool {
    files.assets.iter().any(|asset| scope.names(asset) && !scope.excludes(asset))
}
