//! Follows a C++ class to its bases.

use std::collections::HashSet;
use std::path::Path;
use std::sync::OnceLock;

use wbp_model::name;
use wbp_unreal::asset::ObjectPath;
use wbp_unreal::header::TypeKind;

use super::classes::{Classes, Found};
use super::engine::{EngineClass, is_engine_module};
use super::inventory::Inventory;
use super::libraries;
use super::redirects::Redirects;
use super::similar::SimilarNames;
use crate::Doubt;
use crate::blueprint::Reference;

/// The C++ classes that a project can see.
pub struct Hierarchy<'a> {
    /// Its own, which hide their namesakes from elsewhere.
    pub own: Classes<'a>,
    /// Those from elsewhere, such as the engine's plugins.
    pub foreign: &'a Classes<'a>,
    /// The names that they have had.
    pub redirects: &'a Redirects,
    /// Its modules and packages.
    pub inventory: &'a dyn Inventory,
    /// The functions of every function library, in lower case.
    library_functions: OnceLock<HashSet<String>>,
    similar: OnceLock<SimilarNames>,
}

/// A C++ class and its bases, for binding.
pub struct Chain<'a> {
    pub declared: Vec<Found<'a>>,
    /// The engine's class that they end in, or the name of the one that was not found.
    pub end: Result<EngineClass, String>,
    /// Why they may be other classes than these.
    pub doubt: Option<Doubt>,
}

impl<'a> Hierarchy<'a> {
    /// The hierarchy of a project that has its `own` types, and sees `foreign` ones.
    pub fn new(
        own: Classes<'a>,
        foreign: &'a Classes<'a>,
        redirects: &'a Redirects,
        inventory: &'a dyn Inventory,
    ) -> Self {
        Self { own, foreign, redirects, inventory, library_functions: OnceLock::new(), similar: OnceLock::new() }
    }

    /// Whether a C++ class exists in the module that its path names. No redirect is applied.
    pub fn declares(&self, class: &ObjectPath) -> bool {
        self.declares_type(TypeKind::Class, class)
    }

    /// Whether a C++ type exists in the module that its path names. No redirect is applied.
    pub fn declares_type(&self, kind: TypeKind, path: &ObjectPath) -> bool {
        let Some(module) = path.module() else { return false };
        let has_source = || self.inventory.has_source(module);
        let is_engine = || {
            kind == TypeKind::Class
                && EngineClass::find(&path.name).is_some()
                && (is_engine_module(module) || !has_source())
        };
        let is_in = |classes: &Classes<'_>, is_own: bool| {
            classes.find(kind, &path.name, Some(module), None).is_some_and(|Found { best, .. }| match best.modules {
                // A header outside every module is a stray, unless the module's place is not known either.
                [] => !is_own || !has_source(),
                _ => best.lies_in(module),
            })
        };
        is_engine() || is_in(&self.own, true) || is_in(self.foreign, false)
    }

    /// The C++ classes from `class` up. If it is missing, they start from the class that it has probably become.
    pub(super) fn chain(&self, class: &Reference) -> Option<Chain<'_>> {
        let (first, mut doubt) = match self.redirects.chain(class).enumerate().find(|(_, each)| self.declares(each)) {
            Some((0, first)) => (first, None),
            Some((_, first)) => (first.clone(), Some(Doubt::RedirectChain(first.to_string()))),
            None => {
                let first = self.redirects.apply(class)?;
                self.find(&first.name, Some(first.module().filter(|module| !is_engine_module(module))?), None)?;
                (first.clone(), Some(Doubt::OtherModule(format!("U{}", first.name))))
            }
        };
        let (mut declared, mut seen) = (Vec::<Found<'_>>::new(), HashSet::new());
        let (mut name, mut module) = (first.name.as_str(), first.module());
        let end = loop {
            let engine = EngineClass::find(name);
            // A project may have a class of its own that is named like one in a plugin of the engine's.
            let hides_engine = |found: &Found<'_>| match module {
                Some(module) if is_engine_module(module) => !name::same(module, "UMG") && found.best.lies_in(module),
                _ => name != "Widget",
            };
            let found = self.find(name, module, declared.last().map(|last| last.best.header));
            let found = found.filter(|found| engine.is_none() || hides_engine(found));
            let Some(found) = found.filter(|found| seen.insert(std::ptr::from_ref(found.best))) else {
                break engine.ok_or_else(|| name.to_owned());
            };
            let class = &found.best.class;
            doubt = doubt.or_else(|| found.base_doubt());
            (name, module) = (class.base.as_deref().unwrap_or_default(), None);
            declared.push(found);
        };
        Some(Chain { declared, end, doubt })
    }

    pub(super) fn find(&self, name: &str, module: Option<&str>, from: Option<&Path>) -> Option<Found<'_>> {
        self.find_type(TypeKind::Class, name, module, from)
    }

    /// The type of this kind and name. Classes and interfaces find each other.
    ///
    /// Namesakes are told apart by `module`, or else by which lies nearest to the header `from`.
    pub fn find_type(
        &self,
        kind: TypeKind,
        name: &str,
        module: Option<&str>,
        from: Option<&Path>,
    ) -> Option<Found<'_>> {
        let [own, foreign] = [&self.own, self.foreign].map(|classes| classes.find(kind, name, module, from));
        let is_in_module = |found: &Option<Found<'_>>| {
            found.as_ref().zip(module).is_some_and(|(found, module)| found.best.lies_in(module))
        };
        if is_in_module(&foreign) && !is_in_module(&own) { foreign } else { own.or(foreign) }
    }

    /// Whether any function library has a function of this name. The editor looks there for one that is lost.
    pub fn native_library_has(&self, function: &str) -> bool {
        let index = || libraries::functions(self.own.iter().chain(self.foreign.iter()).map(|each| &*each.class));
        self.library_functions.get_or_init(index).contains(&name::fold(function))
    }

    /// The type of this kind in one of the project's modules whose name is nearest to `name`, if any is close.
    pub(super) fn nearest(&self, kind: TypeKind, module: &str, name: &str) -> Option<Found<'_>> {
        let nearest = self.similar.get_or_init(|| SimilarNames::new(&self.own)).nearest(kind, module, name)?;
        self.own.find(kind, nearest, Some(module), None)
    }
}
