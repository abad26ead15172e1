//! The served folder. Every read goes through here, and none leaves it.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use wbp_compiler::paths::{ends_in, is_hidden_or_built, real, slashed, tidy};
use wbp_compiler::read::Format;
use wbp_compiler::{Disk, Files, limits};

use crate::protocol::is_plain_path;

pub struct Folder {
    root: PathBuf,
}

/// Reads files for one entry, and notes them, so that the entry is read again when one of them changes or appears.
pub struct Reads<'a> {
    folder: &'a Folder,
    pub inputs: HashSet<PathBuf>,
}

pub fn is_scene(path: &str) -> bool {
    [".gltf", ".glb"].iter().any(|suffix| ends_in(path.as_ref(), suffix))
}

fn is_served(path: &str) -> bool {
    is_scene(path) || Format::of(Path::new(path)).is_some()
}

impl Folder {
    pub fn new(root: &Path) -> io::Result<Self> {
        let root = real(root)?;
        if root.is_dir() { Ok(Self { root }) } else { Err(io::Error::other("it is not a folder")) }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn reads(&self) -> Reads<'_> {
        Reads { folder: self, inputs: HashSet::new() }
    }

    /// Whether `path` is hidden or in a build folder, or is inside such.
    pub fn skips(&self, path: &Path) -> bool {
        path.ancestors().take_while(|above| *above != self.root).any(is_hidden_or_built)
    }

    /// The blueprints and scenes, from the root and with `/`. Links to folders are not followed.
    pub fn walk(&self) -> BTreeSet<String> {
        let entries = walkdir::WalkDir::new(&self.root).min_depth(1).into_iter();
        let files = entries.filter_entry(|entry| !is_hidden_or_built(entry.path())).flatten();
        files.filter(|entry| !entry.file_type().is_dir()).filter_map(|entry| self.name(entry.path())).collect()
    }

    /// The real path of something that is inside the folder.
    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let inside = |path: PathBuf| path.starts_with(&self.root).then_some(path);
        inside(real(&inside(tidy(&self.root.join(path)))?).ok()?)
    }

    /// The name that a file would be served under.
    pub fn name(&self, path: &Path) -> Option<String> {
        let name = slashed(path.strip_prefix(&self.root).ok().filter(|inside| inside.to_str().is_some())?);
        (is_served(&name) && is_plain_path(&name)).then_some(name)
    }
}

impl Reads<'_> {
    /// The real path of an ordinary file, named from the root.
    pub fn resolve(&mut self, path: &Path) -> io::Result<PathBuf> {
        let mut inside = |path: PathBuf| {
            if !path.starts_with(&self.folder.root) {
                return Err(io::Error::other("it is outside the served folder"));
            }
            self.inputs.insert(path.clone());
            Ok(path)
        };
        // The first check keeps a client from learning even whether a file outside exists.
        let written = inside(tidy(&self.folder.root.join(path)))?;
        let target = inside(real(&written)?)?;
        if target.is_file() { Ok(target) } else { Err(io::Error::other("it is not an ordinary file")) }
    }

    /// Reads a file of at most `limit` bytes.
    pub fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let target = self.resolve(path)?;
        limits::within_limit(target.metadata()?.len(), limit)?;
        fs::read(target)
    }

    pub fn root(&self) -> &Path {
        self.folder.root()
    }
}

impl Files for &mut Reads<'_> {
    fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        Reads::read(self, path, limit)
    }

    fn exists(&self, path: &Path) -> bool {
        self.folder.real_path(path).is_some()
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        self.folder.real_path(folder).map(|folder| Disk::default().list(&folder)).unwrap_or_default()
    }
}
