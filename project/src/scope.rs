//! Which files the user asked about.

use std::collections::{BTreeSet, HashSet};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use wbp_compiler::paths::{ends_in, is_named};
use wbp_model::code::Code;

use crate::exclusions::Exclusions;
use crate::links::Aliases;
use crate::paths::KnownFolders;
use crate::{Error, Settings, Vfs, settings};

/// Some files and folders, less what some patterns exclude. Files outside it may still be read as context.
#[derive(Clone, Debug)]
pub struct Scope {
    paths: HashSet<PathBuf>,
    /// The files elsewhere that were asked about by way of a link in one of the folders.
    linked: HashSet<PathBuf>,
    excluded: Exclusions,
    /// What the settings exclude, which counts where `excluded` says nothing.
    also_excluded: Option<Exclusions>,
    aliases: OnceLock<Aliases>,
    has_all_blueprints: bool,
    advice: Vec<Code>,
}

impl Scope {
    /// The scope of `paths`, which must exist. `excluded` are patterns in the manner of `.gitignore`.
    pub fn new(vfs: &Vfs, paths: &[PathBuf], excluded: &[String]) -> Result<Self, Error> {
        let mut folders = KnownFolders::default();
        let resolve = |path: &PathBuf| match stands_for_its_folder(path) && vfs.is_file(path) {
            true => vfs.locate(&path.with_file_name(".")),
            false => vfs.locate_among(path, &mut folders),
        };
        let paths = paths.iter().map(resolve).collect::<Result<_, _>>()?;
        let excluded = Exclusions::new(vfs, excluded)?;
        let (linked, also_excluded, aliases, has_all_blueprints, advice) = Default::default();
        Ok(Self { paths, linked, excluded, also_excluded, aliases, has_all_blueprints, advice })
    }

    /// The same, and also the files that links in it lead to.
    pub(crate) fn with_linked(&self, linked: HashSet<PathBuf>) -> Self {
        Self { linked, ..self.clone() }
    }

    /// Takes from `settings` what they exclude, which classes of blueprint they cover, and the advice that they ask for.
    pub fn with_settings(self, settings: &Settings) -> Self {
        let (also_excluded, advice) = (settings.exclude.clone(), settings.warn.clone());
        Self { also_excluded, advice, has_all_blueprints: settings.all_blueprints, ..self }
    }

    pub(crate) fn has_all_blueprints(&self) -> bool {
        self.has_all_blueprints
    }

    pub(crate) fn advice(&self) -> &[Code] {
        &self.advice
    }

    /// The absolute paths that were asked about, in order.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().chain(&self.linked).map(PathBuf::as_path).collect::<BTreeSet<_>>().into_iter()
    }

    pub(crate) fn holds(&self, file: &Path) -> bool {
        (self.around(file).next().is_some() || self.linked.contains(file)) && !self.excludes(file)
    }

    /// The path by which it holds the file at `real`, through a link if need be. Otherwise it is `real`.
    pub(crate) fn way_to(&self, vfs: &Vfs, real: PathBuf) -> PathBuf {
        if self.holds(&real) {
            return real;
        }
        let aliases = self.aliases.get_or_init(|| Aliases::below(vfs, self.paths()));
        let held = aliases.of(&real).find(|alias| self.holds(alias));
        held.unwrap_or(real)
    }

    /// Whether the file was named itself, and not just its folder.
    pub(crate) fn names(&self, file: &Path) -> bool {
        self.paths.contains(file)
    }

    /// A relative pattern matches from the base folder, from any of the folders asked about, or by the file's name.
    /// One in the settings matches only from their folder, so that it means the same to every check.
    pub(crate) fn excludes(&self, file: &Path) -> bool {
        let verdict = self.excluded.verdict(file, self.around(file).chain(file.parent()));
        verdict.or_else(|| self.also_excluded.as_ref()?.verdict(file, iter::empty())).unwrap_or(false)
    }

    /// The paths asked about that are `file` or hold it.
    fn around<'a>(&self, file: &'a Path) -> impl Iterator<Item = &'a Path> {
        file.ancestors().filter(|each| self.paths.contains(*each))
    }
}

/// Whether `path` is named like a file that describes a project.
pub(crate) fn stands_for_its_folder(path: &Path) -> bool {
    [".uproject", ".uplugin"].iter().any(|suffix| ends_in(path, suffix))
        || ["Cargo.toml", settings::FILE_NAME].iter().any(|name| is_named(path, name))
}
