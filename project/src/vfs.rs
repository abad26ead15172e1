//! The files as a project sees them: the disk, overlaid with unsaved texts.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::UTF_8;
use wbp_compiler::limits::{SOURCE_BYTES, within_limit};
use wbp_compiler::paths::{ends_in, real, slashed};
use wbp_compiler::read::{Format, OnSyntaxError, is_theme};
use wbp_compiler::{Disk, Files, Loader, Source, suggest_path};

use crate::Error;
use crate::paths::{self, InUnreal, KnownFolders};

/// A virtual file system. Relative paths start from its base folder, and paths under that are shown from there.
#[derive(Clone, Debug)]
pub struct Vfs {
    base: PathBuf,
    /// `base` without links.
    real_base: PathBuf,
    disk: Disk,
    /// The files that have a text and are not on disk.
    never_saved: BTreeSet<PathBuf>,
    /// What a syntax error does to a TOML or Rust file.
    pub(crate) on_syntax_error: OnSyntaxError,
}

impl Vfs {
    pub(crate) fn new(base: &Path) -> Self {
        let base = Disk::default().absolute(base);
        let real_base = real(&base).unwrap_or_else(|_| base.clone());
        Self {
            disk: Disk::new(&base),
            base,
            real_base,
            never_saved: BTreeSet::new(),
            on_syntax_error: OnSyntaxError::Stop,
        }
    }

    /// The folder that relative paths start from.
    pub fn base(&self) -> &Path {
        &self.base
    }

    /// That folder's path without links.
    pub fn real_base(&self) -> &Path {
        &self.real_base
    }

    /// The form of an absolute path to show.
    pub fn shown<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.base).or_else(|_| path.strip_prefix(&self.real_base)).unwrap_or(path)
    }

    /// The way from `folder` to `path`, with `/`. `folder` need not exist.
    pub fn between(&self, folder: &Path, path: &Path) -> String {
        let absolute = |path: &Path| self.real(path).unwrap_or_else(|_| self.absolute(path));
        slashed(&pathdiff::diff_paths(absolute(path), absolute(folder)).unwrap_or_else(|| path.to_owned()))
    }

    /// The same, but through any link below `folder`, which may lead elsewhere in another checkout.
    pub fn between_through_links(&self, folder: &Path, path: &Path) -> String {
        self.absolute(path).strip_prefix(self.absolute(folder)).map_or_else(|_| self.between(folder, path), slashed)
    }

    /// The path by which a Rust struct names `blueprint`: from its Cargo package's folder, or else from the base.
    pub fn path_in_package(&self, blueprint: &Path) -> Result<String, Error> {
        let whole = self.locate(blueprint)?;
        let inside = paths::package_of(&whole).and_then(|package| whole.strip_prefix(package).ok());
        Ok(inside.map_or_else(|| self.between(&self.base, &whole), slashed))
    }

    /// A path with all the folders above it.
    pub fn absolute(&self, path: &Path) -> PathBuf {
        self.disk.absolute(path)
    }

    /// The one path that stands for all the ways to name a file, which need not exist.
    pub(crate) fn identity(&self, path: &Path) -> PathBuf {
        self.disk.future_identity(path)
    }

    /// Where `path` leads if it is itself a link.
    pub(crate) fn link_target(&self, path: &Path) -> PathBuf {
        self.base.join(self.disk.link_target(path))
    }

    /// The absolute path by which a file or folder belongs to its project.
    ///
    /// A link can lead out of a project, as when `Content` lies on another disk, or into one from outside.
    pub(crate) fn locate(&self, path: &Path) -> Result<PathBuf, Error> {
        self.locate_among(path, &mut KnownFolders::default())
    }

    /// The same for one of many paths.
    pub(crate) fn locate_among(&self, path: &Path, folders: &mut KnownFolders) -> Result<PathBuf, Error> {
        self.require(path)?;
        let (written, real) = (self.absolute(path), self.real(path)?);
        let is_for_cargo = Format::of(path) == Some(Format::Toml) || is_theme(path) || ends_in(path, ".rs");
        let mut in_unreal = |path: &Path| if is_for_cargo { InUnreal::No } else { folders.in_unreal(path) };
        let keeps_links = written == real
            || match (in_unreal(&written), in_unreal(&real)) {
                (InUnreal::No, InUnreal::No) => paths::package_of(&written).is_some(),
                (as_written, at_target) => as_written >= at_target,
            };
        Ok(if keeps_links { written } else { real })
    }

    /// The absolute path, without links, of something that must exist.
    pub(crate) fn real(&self, path: &Path) -> Result<PathBuf, Error> {
        self.disk.identity(path).map_err(|cause| Error::Open { path: path.to_owned(), cause })
    }

    /// Fails, with a hint where there is one, unless something is at a path that the user gave.
    pub(crate) fn require(&self, path: &Path) -> Result<(), Error> {
        let hint = || suggest_path(&self.disk, path).map(|hint| Error::Misspelt { path: path.to_owned(), hint });
        self.real(path).map(drop).map_err(|error| if self.disk.exists(path) { error } else { hint().unwrap_or(error) })
    }

    /// Makes `text` the content of a file, or with `None` goes back to the disk. Returns the file's identity.
    pub(crate) fn set_text(&mut self, path: &Path, text: Option<String>) -> PathBuf {
        let path = self.absolute(path);
        match text.is_some() && !path.exists() {
            true => self.never_saved.insert(path.clone()),
            false => self.never_saved.remove(&path),
        };
        self.disk.set_text(&path, text)
    }

    pub(crate) fn never_saved(&self) -> impl Iterator<Item = &Path> {
        self.never_saved.iter().map(PathBuf::as_path).filter(|path| !path.exists())
    }

    pub(crate) fn is_file(&self, path: &Path) -> bool {
        self.base.join(path).is_file() || self.disk.unsaved(path).is_some()
    }

    pub(crate) fn loader<'a>(&self) -> Loader<'a> {
        Loader::new(self.disk.clone()).on_syntax_error(self.on_syntax_error)
    }

    /// A file's bytes, up to one past the limit. A generated table may be far larger, and is no fault.
    pub(crate) fn read_start(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(text) = self.disk.unsaved(path) {
            return Ok(text.into());
        }
        let file = std::fs::File::open(self.base.join(path))?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(SOURCE_BYTES + 1) as usize);
        file.take(SOURCE_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
    }

    /// A file's text, if that holds `word`.
    pub(crate) fn read_if_it_holds(&self, path: &Path, word: &str) -> io::Result<Option<Arc<Source>>> {
        self.read_if(path, |text| text.contains(word))
    }

    /// A file's text, if that is `wanted`.
    pub(crate) fn read_if(&self, path: &Path, wanted: impl Fn(&str) -> bool) -> io::Result<Option<Arc<Source>>> {
        let bytes = self.read_start(path)?;
        let source = Some(self.decode(path, &bytes)).filter(|source| source.text().is_some_and(wanted));
        source.map(|source| within_limit(bytes.len() as u64, SOURCE_BYTES).map(|()| source)).transpose()
    }

    /// What a legacy code page leaves in comments becomes U+FFFD.
    pub(crate) fn decode(&self, path: &Path, bytes: &[u8]) -> Arc<Source> {
        Source::new(self.shown(path), Some(UTF_8.decode(bytes).0.into_owned()))
    }
}
