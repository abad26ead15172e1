//! One project as the compiler asks about it: where its assets lie, after redirects, and which modules it has.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use wbp_compiler::blueprint::Reference;
use wbp_compiler::graph::{self, Blueprints, Outline};
use wbp_compiler::read::Detail;
use wbp_compiler::read::cpp::{Classes, Hierarchy, Inventory, Lookup, Presence, Redirects};
use wbp_compiler::read::sniff::{self, Sniffed};
use wbp_compiler::{Cache, Doubt, Files, Loader, Resolver, SameContent, Source, Unit};
use wbp_model::{Kind, name};

use super::git::Git;
use super::layout::ProjectFiles;
use super::modules::Modules;
use super::packages::Packages;
use super::{configs, headers};
use crate::Vfs;

pub struct UnrealProject<'a> {
    vfs: &'a Vfs,
    /// The project's own files, then those that are included.
    files: Vec<&'a ProjectFiles<'a>>,
    redirects: Redirects,
    /// The `.ini` files whose redirects are missing from those.
    pub unread_configs: Vec<(&'a Path, io::Error)>,
    /// Its own. An included folder may hold only a part of a module.
    modules: Modules<'a>,
    packages: OnceLock<Packages<'a>>,
    asset_cache: Arc<AssetCache>,
}

/// What has been found out about a project's assets. No header bears on it.
#[derive(Default)]
pub struct AssetCache {
    /// What has been found at each package's path, by its name in lower case.
    presences: Mutex<HashMap<String, Presence>>,
    git: Git,
    /// The functions of the blueprints that are function libraries, in lower case.
    library_functions: OnceLock<HashSet<String>>,
    /// The blueprints whose members others use, by their packages in lower case.
    outlines: Mutex<HashMap<String, Option<Arc<Outline>>>>,
    /// The names in the blueprints that others have referred to.
    units: Cache,
}

impl<'a> UnrealProject<'a> {
    pub fn new(
        vfs: &'a Vfs,
        own: &'a ProjectFiles<'a>,
        includes: &'a [ProjectFiles<'a>],
        asset_cache: Arc<AssetCache>,
    ) -> Self {
        let files: Vec<_> = [own].into_iter().chain(includes).collect();
        let configs =
            files.iter().enumerate().flat_map(|(at, files)| files.configs.iter().map(move |&path| (path, at == 0)));
        let ((redirects, unread_configs), modules) =
            (configs::redirects(vfs, configs), Modules::new(own.modules.iter().copied()));
        Self { vfs, files, redirects, unread_configs, modules, packages: OnceLock::new(), asset_cache }
    }

    pub fn modules(&self) -> &Modules<'a> {
        &self.modules
    }

    /// Its classes, given those of its own headers and of the included ones.
    pub fn hierarchy<'h>(&'h self, own: Classes<'h>, foreign: &'h Classes<'h>) -> Hierarchy<'h> {
        Hierarchy::new(own, foreign, &self.redirects, self)
    }

    /// A loader for one thread, which reads only what bindings are checked against.
    pub fn names_loader(&self) -> Loader<'_> {
        self.vfs.loader().resolver(self).detail(Detail::Names).cache(&self.asset_cache.units)
    }

    /// The engine's class that each of a blueprint's own widget classes derives from, as far as the project tells.
    pub fn nearest_kinds(&self, unit: &Unit) -> HashMap<Reference, Kind> {
        let (own, _) =
            headers::read(&self.files[0].headers, &self.modules, |header| headers::classes(self.vfs, header));
        let foreign = &Classes::default();
        let (hierarchy, mut loader) = (self.hierarchy(own, foreign), self.names_loader());
        let mut lookup = Lookup::new(&hierarchy, |class| loader.load_class(unit.blueprint.source.path(), class));
        let classes = unit.widgets.iter().filter_map(|node| node.widget.instance_of.as_deref());
        classes.filter_map(|class| Some((class.clone(), lookup.nearest_kind(class)?))).collect()
    }

    pub fn packages(&self) -> &Packages<'a> {
        self.packages.get_or_init(|| Packages::new(&self.files))
    }

    fn look_for(&self, package: &str) -> Presence {
        let packages = self.packages();
        match packages.asset(package) {
            Some(asset) => self.destination(asset).map_or(Presence::Present, Presence::Redirector),
            None if !packages.is_mounted(package) => Presence::Unmounted,
            None if packages.is_unlisted(package) => Presence::Present,
            None if packages.is_withheld(&self.asset_cache.git, package) => Presence::Withheld,
            None => Presence::Gone,
        }
    }

    fn read_outline(
        &self,
        path: &Path,
        buffer: &mut Vec<u8>,
        is_wanted: fn(&Sniffed<'_>) -> bool,
    ) -> Option<Arc<Outline>> {
        let sniffed = sniff::read_any_blueprint(path, buffer).ok().filter(|it| it.is_whole && is_wanted(it))?;
        Some(graph::Asset::read(&Source::new(self.vfs.shown(path), None), sniffed.bytes).ok()??.outline())
    }

    /// Where an asset leads, if it is a redirector.
    fn destination(&self, asset: &Path) -> Option<Reference> {
        let mut buffer = Vec::new();
        let bytes = sniff::read(asset, &mut buffer).ok().filter(|sniffed| sniffed.is_other)?.bytes;
        self.names_loader().load_asset(self.vfs.shown(asset), bytes, Detail::Names).blueprint.moved_to.clone()
    }

    /// Whether an asset lies in a `Content` folder, if the project has any.
    pub fn mounts(&self, asset: &Path) -> bool {
        let mounts = &self.files[0].mounts;
        mounts.is_empty() || mounts.iter().any(|mount| asset.starts_with(mount.content))
    }
}

impl Resolver for UnrealProject<'_> {
    fn locate(&self, files: &dyn Files, from: &Path, class: &Reference) -> Option<PathBuf> {
        if class.is_native() && self.redirects.is_empty() {
            return None;
        }
        let mut blueprints = self.redirects.chain(class).take_while(|name| name.module().is_none());
        let found = blueprints.find_map(|name| self.packages().asset(&name.package));
        // An asset that was named may lie in a `Content` folder that the walk skipped.
        let unlisted = || (!self.mounts(&self.vfs.absolute(from))).then(|| SameContent.locate(files, from, class))?;
        found.map(|path| self.vfs.shown(path).to_owned()).or_else(unlisted)
    }
}

impl Inventory for UnrealProject<'_> {
    fn has_source(&self, module: &str) -> bool {
        self.modules.has_source(module)
    }

    fn doubt_absence(&self, module: &str, name: &str) -> Option<Doubt> {
        match self.modules.is_partial(self.vfs, &self.asset_cache.git, module) {
            true => Some(Doubt::PartialModule(module.to_owned())),
            false => self.modules.redirecting(self.vfs, name).map(|file| Doubt::CodeRedirects(file.name().to_owned())),
        }
    }

    fn package(&self, package: &str) -> Presence {
        remember(&self.asset_cache.presences, package, || self.look_for(package))
    }

    fn remounted(&self, package: &str) -> Option<String> {
        self.packages().remounted(package)
    }
}

impl Blueprints for UnrealProject<'_> {
    fn outline(&self, package: &str) -> Option<Arc<Outline>> {
        remember(&self.asset_cache.outlines, package, || {
            self.read_outline(self.packages().asset(package)?, &mut Vec::new(), |_| true)
        })
    }

    fn blueprint_library_has(&self, function: &str) -> bool {
        let functions = self.asset_cache.library_functions.get_or_init(|| {
            let (mut buffer, may_be_one) = (Vec::new(), |sniffed: &Sniffed<'_>| sniffed.is_other);
            let assets = self.files.iter().flat_map(|files| &files.assets);
            let outlines = assets.filter_map(|asset| self.read_outline(asset, &mut buffer, may_be_one));
            outlines.flat_map(|outline| outline.library_functions().map(name::fold).collect::<Vec<_>>()).collect()
        });
        functions.contains(&name::fold(function))
    }
}

/// What is `known` of a package, or else what `find` gives. Other threads go on while it looks.
fn remember<T: Clone>(known: &Mutex<HashMap<String, T>>, package: &str, find: impl FnOnce() -> T) -> T {
    let (known, key) = (|| known.lock().unwrap_or_else(PoisonError::into_inner), name::fold(package));
    let earlier = known().get(&key).cloned();
    earlier.unwrap_or_else(|| {
        let found = find();
        known().entry(key).or_insert(found).clone()
    })
}
