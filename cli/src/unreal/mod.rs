//! Unreal projects: finds their widget blueprints and C++ classes, and checks each blueprint against its class.

mod headers;
mod layout;
mod project;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use wbp_compiler::blueprint::{Gaps, Reference};
use wbp_compiler::read::cpp::Classes;
use wbp_compiler::read::sniff;
use wbp_compiler::{Report, Unit};
use wbp_model::Kind;
use wbp_unreal::asset::{self, Asset, Depth};

pub use layout::enclosing;

use crate::survey::walk::Listing;
use crate::survey::{Progress, Scope, Survey};
use layout::Files;
use project::Project;

/// Checks the assets in scope, and those that depend on a header in scope. `bound` have been checked against a Rust struct.
pub fn check(listing: &Listing, included: &Listing, scope: &Scope, bound: &HashSet<PathBuf>, survey: &mut Survey) {
    let (projects, includes) = (layout::projects(listing), layout::projects(included));
    let (included, _) =
        headers::read(&includes.iter().flat_map(|files| files.headers.iter().copied()).collect::<Vec<_>>());
    let work: Vec<_> = projects.iter().map(|files| (files, assets_to_read(files, scope, bound))).collect();
    let progress = Progress::new(work.iter().map(|(_, assets)| assets.len()).sum());
    let mut others = Survey::default();
    for (files, assets) in work.iter().filter(|(_, assets)| !assets.is_empty()) {
        let (classes, failures) = headers::read(&files.headers);
        let project = Project::new(files, classes, &includes, &included);
        for (header, cause) in failures.iter().filter(|(header, _)| !scope.excludes(header)) {
            survey.cannot_read(header, cause);
        }
        let parts = assets.par_chunks(32).map(|assets| {
            let mut parts = [Survey::default(), Survey::default()];
            assets.iter().for_each(|&(path, is_in_scope)| check_asset(&project, path, is_in_scope, scope, &mut parts));
            progress.advance(assets.len());
            parts
        });
        for [part, other] in parts.collect::<Vec<_>>() {
            survey.blueprints += part.blueprints;
            survey.findings.extend(part.findings);
            others.findings.extend(other.findings);
        }
    }
    // Other assets may be named among blueprints, as by a hook that passes every changed file.
    if survey.blueprints == 0 {
        survey.findings.extend(others.findings);
    }
}

/// Each asset to open, and whether it is in scope itself.
fn assets_to_read<'a>(files: &Files<'a>, scope: &Scope, bound: &HashSet<PathBuf>) -> Vec<(&'a Path, bool)> {
    let has_header = files.headers.iter().any(|header| scope.holds(header));
    let assets = files.assets.iter().filter(|asset| files.is_described || !bound.contains(**asset));
    let assets = assets.map(|&asset| (asset, scope.holds(asset)));
    assets.filter(|&(asset, is_in_scope)| is_in_scope || (has_header && !scope.excludes(asset))).collect()
}

/// Adds to the first survey, or to the second if the asset was named and is no widget blueprint.
fn check_asset(
    project: &Project<'_>,
    path: &Path,
    is_in_scope: bool,
    scope: &Scope,
    [survey, others]: &mut [Survey; 2],
) {
    thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
    // An asset that is asked for by name is read in full, so that what wbp cannot play is reported too.
    let asset = match scope.names(path) {
        true => sniff::whole(path).map(|bytes| Some(asset::read(&bytes, Depth::Full))),
        false => BUFFER.with_borrow_mut(|buffer| {
            Ok(sniff::unless_other(path, buffer)?.map(|bytes| asset::read(bytes, Depth::Outline)))
        }),
    };
    let asset = match asset {
        Ok(Some(asset)) => asset,
        Ok(None) => return,
        Err(cause) => return survey.cannot_read(path, &cause),
    };
    let survey = if matches!(asset, Ok(Asset::Other { .. } | Asset::Redirector { .. })) { others } else { survey };
    let unit = project.unit(path, asset, 0);
    let is_readable = unit.gaps != Gaps::ALL;
    let mut lookup = project.lookup();
    let native = lookup.native(&unit, project.mounts(path));
    // An unreadable asset may be one that a header in scope bears on.
    if is_in_scope || !is_readable || lookup.headers().iter().any(|header| scope.holds(header)) {
        survey.blueprints += usize::from(is_readable);
        let diagnostics = wbp_compiler::check(&unit, native.as_ref(), Report::default()).diagnostics;
        survey.add(&unit.blueprint.source, diagnostics);
    }
}

/// The engine's class that each of a blueprint's own widget classes derives from, as far as its project tells.
pub fn nearest_kinds(path: &Path, unit: &Unit) -> HashMap<Reference, Kind> {
    let mut listing = Listing::default();
    enclosing(path).into_iter().for_each(|root| listing.add(root));
    let (projects, included) = (layout::projects(&listing), Classes::default());
    let Some(files) = projects.iter().find(|files| files.assets.contains(&path)) else { return HashMap::new() };
    let project = Project::new(files, headers::read(&files.headers).0, &[], &included);
    let mut lookup = project.lookup();
    let classes = unit.widgets.iter().filter_map(|node| node.widget.instance_of.as_deref());
    classes.filter_map(|class| Some((class.clone(), lookup.nearest_kind(class)?))).collect()
}
