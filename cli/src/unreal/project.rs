//! Follows references within one project: to parents and to nested blueprints.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use wbp_compiler::blueprint::Reference;
use wbp_compiler::read::cpp::{Classes, Hierarchy, Lookup, Redirects};
use wbp_compiler::read::sniff;
use wbp_compiler::{Links, Report, Source, Unit, limits, read};
use wbp_model::name;
use wbp_unreal::asset::{self, Asset, Depth};

use super::layout::Files;
use crate::{paths, text};

pub struct Project<'a> {
    /// The project's own files, then those of `--include`.
    files: Vec<&'a Files<'a>>,
    hierarchy: Hierarchy<'a>,
    /// Each asset by its package's name, in lower case. A guessed mount's are there under `/*` too.
    packages: OnceLock<HashMap<String, &'a Path>>,
    /// The blueprints that others have referred to.
    known: Mutex<HashMap<Reference, Option<Arc<Unit>>>>,
}

impl<'a> Project<'a> {
    pub fn new(own: &'a Files<'a>, classes: Classes<'a>, includes: &'a [Files<'a>], included: &'a Classes<'a>) -> Self {
        let files: Vec<_> = [own].into_iter().chain(includes).collect();
        let configs = files.iter().flat_map(|files| &files.configs);
        let mut redirects = Redirects::default();
        for config in configs.filter_map(|config| text::read_if_it_holds(config, "=").ok()?) {
            redirects.add(config.text().unwrap_or_default());
        }
        let hierarchy = Hierarchy { own: classes, foreign: included, redirects };
        Self { files, hierarchy, packages: OnceLock::new(), known: Mutex::default() }
    }

    /// The unit of an asset that has been read, with its parents. Nested blueprints are not opened.
    pub fn unit(&self, path: &Path, asset: Result<Asset, asset::Error>, depth: usize) -> Unit {
        let mut report = Report::default();
        let blueprint = read::read_asset(Source::new(paths::shown(path), None), asset, &mut report);
        let parent = blueprint.parent.as_deref().and_then(|parent| self.blueprint(parent, depth + 1));
        let links = Links { parent, nested: vec![None; blueprint.widgets.len()], content_hash: 0 };
        wbp_compiler::resolve(blueprint, links, report)
    }

    /// The blueprint that a class was generated from, if it is at hand.
    fn blueprint(&self, class: &Reference, depth: usize) -> Option<Arc<Unit>> {
        // The limit also ends a cycle of parents or of redirectors.
        if depth > limits::FILE_DEPTH || (class.is_native() && self.hierarchy.redirects.is_empty()) {
            return None;
        }
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(unit) = known().get(class) {
            return unit.clone();
        }
        let names = self.hierarchy.redirects.follow(class);
        let path =
            names.iter().rev().filter(|name| name.module().is_none()).find_map(|name| self.package(&name.package));
        let unit = path.and_then(|path| match asset::read(&sniff::whole(path).ok()?, Depth::Outline).ok()? {
            Asset::Redirector { destination } => self.blueprint(&read::reference(&destination), depth + 1),
            Asset::Other { .. } => None,
            asset => Some(Arc::new(self.unit(path, Ok(asset), depth))),
        });
        let unit = unit.filter(|unit| unit.depth < limits::FILE_DEPTH / 2);
        known().insert(class.clone(), unit.clone());
        unit
    }

    fn package(&self, package: &str) -> Option<&'a Path> {
        let packages = self.packages.get_or_init(|| {
            let mut packages = HashMap::new();
            for (files, mount) in
                self.files.iter().flat_map(|files| files.mounts.iter().map(move |mount| (files, mount)))
            {
                for &asset in &files.assets {
                    let Ok(relative) = asset.strip_prefix(mount.content) else { continue };
                    let relative = paths::slashed(&relative.with_extension(""));
                    for name in [mount.name].into_iter().chain(mount.is_guessed.then_some("*")) {
                        packages.entry(name::fold(&format!("/{name}/{relative}"))).or_insert(asset);
                    }
                }
            }
            packages
        });
        let package = name::fold(package);
        let (mount, rest) = package.strip_prefix('/')?.split_once('/')?;
        packages.get(&package).or_else(|| packages.get(&format!("/*/{rest}")).filter(|_| mount != "engine")).copied()
    }

    /// Whether an asset lies in a `Content` folder, if the project has any.
    pub fn mounts(&self, asset: &Path) -> bool {
        let mounts = &self.files[0].mounts;
        mounts.is_empty() || mounts.iter().any(|mount| asset.starts_with(mount.content))
    }

    /// Starts a search for what a blueprint's C++ class is.
    pub fn lookup(&self) -> Lookup<'_> {
        Lookup::new(&self.hierarchy, |class| self.blueprint(class, 0))
    }
}
