//! Which of a project's assets a check opens, and which of those it reports on.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use wbp_compiler::graph::{Dependencies, Uses};
use wbp_model::name;

use super::layout::ProjectFiles;
use super::modules::Modules;
use super::packages::Packages;
use crate::Scope;

/// What a scope holds of one project.
pub struct Selection<'a> {
    scope: &'a Scope,
    /// Each asset to open, and whether it is in scope itself.
    pub assets: Vec<(&'a Path, bool)>,
    /// Whether a header or a `.Build.cs` is in scope.
    pub has_code: bool,
    /// Whether an asset was named itself, so that those which use it are reported on too.
    has_named_asset: bool,
    /// The modules that have a file in scope, in lower case.
    modules: HashSet<String>,
}

impl<'a> Selection<'a> {
    /// The assets in scope, and those that may use something in it. `bound` have been checked against a Rust struct.
    pub fn new(files: &ProjectFiles<'a>, scope: &'a Scope, bound: &HashSet<PathBuf>) -> Self {
        let code: Vec<_> = code_in_scope(files, scope).collect();
        let all_modules = Modules::new(files.modules.iter().copied());
        let modules = code.iter().flat_map(|file| all_modules.of(file)).map(|module| name::fold(module)).collect();
        let has_named_asset = files.assets.iter().any(|asset| scope.names(asset) && !scope.excludes(asset));
        let has_users = !code.is_empty() || has_named_asset;
        let reads_all =
            Uses::are_needed(scope.advice()) && (has_users || files.assets.iter().any(|it| scope.holds(it)));
        let assets = files.assets.iter().filter(|asset| files.is_described || !bound.contains(**asset));
        let assets = assets.map(|&asset| (asset, scope.holds(asset)));
        let assets =
            assets.filter(|&(asset, is_in_scope)| is_in_scope || reads_all || (has_users && !scope.excludes(asset)));
        Self { scope, assets: assets.collect(), has_code: !code.is_empty(), has_named_asset, modules }
    }

    /// Just the assets that are among `only`.
    pub fn only(files: &ProjectFiles<'a>, scope: &'a Scope, only: &HashSet<OsString>) -> Self {
        let assets = files.assets.iter().filter(|asset| only.contains(asset.as_os_str()));
        let (assets, has_code) =
            (assets.map(|&asset| (asset, true)).collect(), code_in_scope(files, scope).next().is_some());
        Self { scope, assets, has_code, has_named_asset: false, modules: HashSet::new() }
    }

    /// Whether something in scope is among an asset's `dependencies`.
    pub fn affects(&self, dependencies: &Dependencies<'_>, packages: &Packages<'_>) -> bool {
        let mut assets = dependencies.packages.iter().filter_map(|package| packages.asset(package));
        dependencies.headers.iter().any(|header| self.scope.holds(header))
            // A type that is gone may have been in any header of its module.
            || dependencies.modules.iter().any(|module| self.modules.contains(&name::fold(module)))
            || (self.has_named_asset && assets.any(|asset| self.scope.names(asset)))
    }
}

fn code_in_scope<'a>(files: &ProjectFiles<'a>, scope: &Scope) -> impl Iterator<Item = &'a Path> {
    files.headers.iter().chain(&files.modules).copied().filter(|file| scope.holds(file))
}
