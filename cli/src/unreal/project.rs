//! Follows references within one project: to parents, to nested blueprints and to C++ classes.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use wbp_compiler::blueprint::Reference;
use wbp_compiler::native::{Ancestry, FieldType, Handle, Language, NativeClass};
use wbp_compiler::read::sniff;
use wbp_compiler::{Links, Report, Source, Unit, limits, read};
use wbp_model::{Kind, name};
use wbp_unreal::asset::{self, Asset, Depth, ObjectPath};

use super::classes::{Classes, Declared};
use super::layout::Files;
use super::redirects::Redirects;
use crate::{paths, text};

pub struct Project<'a> {
    /// The project's own files, then those of `--include`.
    files: Vec<&'a Files<'a>>,
    pub classes: Classes<'a>,
    included: &'a Classes<'a>,
    redirects: Redirects,
    /// Each asset by its package's name, in lower case. A guessed mount's are there under `/*` too.
    packages: OnceLock<HashMap<String, &'a Path>>,
    /// The blueprints that others have referred to.
    known: Mutex<HashMap<Reference, Option<Arc<Unit>>>>,
}

/// A C++ class and its bases.
pub struct Chain<'a> {
    pub declared: Vec<&'a Declared<'a>>,
    /// The engine's class that they end in, or the name of the one that was not found.
    end: Result<Kind, String>,
    is_sure: bool,
}

impl<'a> Project<'a> {
    pub fn new(own: &'a Files<'a>, includes: &'a [Files<'a>], included: &'a Classes<'a>) -> Self {
        let files: Vec<_> = [own].into_iter().chain(includes).collect();
        let configs = files.iter().flat_map(|files| &files.configs);
        let configs = configs.filter_map(|config| text::read_if_it_holds(config, "=").ok()?);
        let redirects = configs.flat_map(|config| wbp_unreal::config::redirects(config.text().unwrap_or_default()));
        let (redirects, classes) = (Redirects(redirects.collect()), Classes::read(&own.headers));
        Self { files, classes, included, redirects, packages: OnceLock::new(), known: Mutex::default() }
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
        if depth > limits::FILE_DEPTH || (class.is_native() && self.redirects.0.is_empty()) {
            return None;
        }
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(unit) = known().get(class) {
            return unit.clone();
        }
        let path = self.names(class).iter().rev().find_map(|name| self.package(&name.package));
        let unit = path.and_then(|path| match asset::read(&sniff::whole(path).ok()?, Depth::Outline).ok()? {
            Asset::Redirector { destination: ObjectPath { package, name } } => {
                self.blueprint(&Reference::Class { package, name }, depth + 1)
            }
            Asset::Other { .. } => None,
            asset => Some(Arc::new(self.unit(path, Ok(asset), depth))),
        });
        let unit = unit.filter(|unit| unit.depth < limits::FILE_DEPTH / 2);
        known().insert(class.clone(), unit.clone());
        unit
    }

    fn names(&self, class: &Reference) -> Vec<ObjectPath> {
        let Reference::Class { package, name } = class else { return Vec::new() };
        self.redirects.follow(ObjectPath::new(package, name))
    }

    fn package(&self, package: &str) -> Option<&'a Path> {
        let packages = self.packages.get_or_init(|| {
            let mut packages = HashMap::new();
            for (files, mount) in
                self.files.iter().flat_map(|files| files.mounts.iter().map(move |mount| (files, mount)))
            {
                for &asset in &files.assets {
                    let Ok(relative) = asset.strip_prefix(mount.content) else { continue };
                    let relative = relative.with_extension("").to_string_lossy().replace('\\', "/");
                    for name in [mount.name].into_iter().chain(mount.is_guessed.then_some("*")) {
                        packages.entry(name::fold(&format!("/{name}/{relative}"))).or_insert(asset);
                    }
                }
            }
            packages
        });
        let package = name::fold(package);
        let (mount, rest) = package.strip_prefix('/')?.split_once('/').filter(|(mount, _)| *mount != "script")?;
        packages.get(&package).or_else(|| packages.get(&format!("/*/{rest}")).filter(|_| mount != "engine")).copied()
    }

    /// The C++ classes from `class` up. Of the names that it has had, the latest that exists counts.
    pub fn chain(&self, class: &Reference) -> Option<Chain<'_>> {
        let exists = |each: &&ObjectPath| each.package.starts_with("/Script/") && self.is_known(&each.name);
        let names = self.names(class);
        let first = names.iter().rev().find(exists)?;
        let mut chain = Chain { declared: Vec::new(), end: Err(first.name.clone()), is_sure: true };
        let mut module = first.package.strip_prefix("/Script/");
        while let Err(name) = &chain.end {
            let from = chain.declared.last().map(|last| last.header);
            let found = self.classes.find(name, module, from).or_else(|| self.included.find(name, module, from));
            let is_new =
                |(found, _): &(&Declared<'_>, _)| !chain.declared.iter().any(|each| std::ptr::eq(*each, *found));
            // A project may have a class of its own that is named like one in a plugin of the engine's.
            let is_engine = (module == Some("UMG") || name == "Widget") && Kind::from_name(name).is_some();
            match (Kind::from_name(name), found.filter(|found| !is_engine && is_new(found))) {
                (Some(kind), None) => chain.end = Ok(kind),
                (_, Some((declared, is_sure))) => {
                    chain.end = Err(declared.class.base.clone().unwrap_or_default());
                    chain.is_sure &= is_sure;
                    chain.declared.push(declared);
                    module = None;
                }
                (None, None) => break,
            }
        }
        Some(chain)
    }

    /// Whether an asset lies in a `Content` folder, if the project has any.
    pub fn mounts(&self, asset: &Path) -> bool {
        let mounts = &self.files[0].mounts;
        mounts.is_empty() || mounts.iter().any(|mount| asset.starts_with(mount.content))
    }

    fn is_known(&self, class: &str) -> bool {
        Kind::from_name(class).is_some()
            || [&self.classes, self.included].iter().any(|all| all.find(class, None, None).is_some())
    }

    /// The ancestry of a widget's class, through blueprints and C++. `headers` gains those that it passes through.
    pub fn ancestry<'s>(&'s self, class: &Reference, headers: &mut Vec<&'s Path>) -> Ancestry {
        let blueprint = self.blueprint(class, 0);
        let native = blueprint.as_ref().and_then(|unit| unit.outermost_parent()).unwrap_or(class);
        let Some(Chain { declared, end, is_sure }) = self.chain(native) else {
            return Ancestry {
                names: self.names(native).into_iter().map(|each| each.name).collect(),
                is_complete: false,
            };
        };
        headers.extend(declared.iter().map(|each| each.header));
        let top = end.map_or_else(|name| Ancestry { names: vec![name], is_complete: false }, Ancestry::of_kind);
        let names = declared.iter().map(|each| each.class.name.value.clone()).chain(top.names);
        Ancestry { names: names.collect(), is_complete: top.is_complete && is_sure }
    }

    /// The C++ class that a blueprint derives from, if it is not the engine's. `headers` gains those that bear on it.
    ///
    /// Unreal loads, and so rejects, only an asset that `is_mounted`.
    pub fn native<'s>(&'s self, unit: &Unit, is_mounted: bool, headers: &mut Vec<&'s Path>) -> Option<NativeClass> {
        let Chain { declared, end, is_sure } = self.chain(unit.outermost_parent()?)?;
        headers.extend(declared.iter().map(|each| each.header));
        let Some((first, last)) = declared.first().zip(declared.last()) else {
            let name = unit.blueprint.source.start().with(end.ok()?.name().to_owned());
            let language = Language::Cpp { unknown_base: None, ancestries: HashMap::new() };
            return Some(NativeClass { name, language, fields: Vec::new(), allowed: Vec::new() });
        };
        // An unmarked property matters only if an animation has its name, and classes have many.
        let is_animation = |name: &str| unit.animations.iter().any(|animation| name::same(&animation.name, name));
        let fields = declared.iter().flat_map(|each| &each.class.fields);
        let mut fields: Vec<_> =
            fields.filter(|field| field.binding.is_some() || is_animation(&field.name)).cloned().collect();
        let mut ancestries = HashMap::new();
        for field in &mut fields {
            field.conditional |= !is_sure || !is_mounted;
            let FieldType::Handle { handle: Handle::Class { name, is_known }, .. } = &mut field.ty.value else {
                continue;
            };
            *is_known = self.is_known(name);
            for node in unit.bindable(true).filter(|node| name::same(node.name(), &field.name)) {
                match (node.widget.instance_of.as_deref(), node.ty()) {
                    (Some(class), _) => {
                        ancestries.entry(class.clone()).or_insert_with(|| self.ancestry(class, headers));
                    }
                    // It was taken for the engine's class of that name, and may be the project's.
                    (None, Some(ty)) => field.conditional |= self.classes.find(ty.name(), None, None).is_some(),
                    (None, None) => {}
                }
            }
        }
        let unknown_base = end.err().map(|base| last.class.name.span.with(format!("U{base}")));
        let language = Language::Cpp { unknown_base, ancestries };
        Some(NativeClass { name: first.class.name.clone(), language, fields, allowed: Vec::new() })
    }
}
