//! Lists the files that matter below a folder, without opening any.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use wbp_compiler::paths::{ends_in, is_hidden_or_built, is_named, real};
use wbp_compiler::read::{Format, is_theme};

use crate::{Vfs, journal, paths, settings};

/// What Unreal generates beside a project's or plugin's own folders.
const GENERATED: [&str; 4] = ["Saved", "Intermediate", "Binaries", "DerivedDataCache"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Asset,
    Header,
    Module,
    Config,
    Project,
    Plugin,
    Content,
    Toml,
    Theme,
    Rust,
    /// What an interrupted edit left.
    Journal,
}

impl Role {
    pub fn of_file(path: &Path) -> Option<Self> {
        const SUFFIXES: [(&str, Role); 7] = [
            (".h", Role::Header),
            (".hpp", Role::Header),
            (".Build.cs", Role::Module),
            (".ini", Role::Config),
            (".uproject", Role::Project),
            (".uplugin", Role::Plugin),
            (".rs", Role::Rust),
        ];
        match Format::of(path) {
            Some(Format::Toml) => Some(Self::Toml),
            Some(Format::Asset) => Some(Self::Asset),
            None if is_theme(path) => Some(Self::Theme),
            None if journal::is_journal(path) => Some(Self::Journal),
            None => SUFFIXES.into_iter().find(|(suffix, _)| ends_in(path, suffix)).map(|(_, role)| role),
        }
    }
}

/// The files found, by folder and in order, and the places that could not be listed.
#[derive(Debug, Default)]
pub struct Listing {
    pub files: Vec<(Role, PathBuf)>,
    /// The links that were followed, whether to files or to folders.
    pub links: Vec<PathBuf>,
    /// The folders that were read.
    pub folders: Vec<PathBuf>,
    /// Each `wbp.toml`.
    pub settings: Vec<PathBuf>,
    pub failures: Vec<(PathBuf, std::io::Error)>,
}

impl Listing {
    /// Adds a file, or all that lies below a folder.
    pub fn add(&mut self, vfs: &Vfs, root: &Path) {
        self.walk(root, root);
        let unsaved = vfs.never_saved().filter(|path| path.starts_with(root));
        self.files.extend(unsaved.filter_map(|path| Some((Role::of_file(path)?, path.to_owned()))));
    }

    fn walk(&mut self, folder: &Path, root: &Path) {
        // Plugins are often links to a shared folder.
        let walk =
            WalkDir::new(folder).follow_links(true).sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
        for entry in walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry, root)) {
            match entry {
                Ok(entry) => {
                    self.links.extend(entry.path_is_symlink().then(|| entry.path().to_owned()));
                    self.settings.extend((entry.file_name() == settings::FILE_NAME).then(|| entry.path().to_owned()));
                    self.folders.extend(entry.file_type().is_dir().then(|| entry.path().to_owned()));
                    let role = match entry.file_type() {
                        kind if kind.is_dir() => is_named(entry.path(), "Content").then_some(Role::Content),
                        kind => Role::of_file(entry.path()).filter(|_| kind.is_file()),
                    };
                    self.files.extend(role.map(|role| (role, entry.into_path())));
                }
                Err(error) if folder == root && leads_to_plugin_around(&error, root) => {
                    error.path().into_iter().for_each(|link| self.walk(link, root));
                }
                // A loop leads only to what is listed anyway, and a dangling link to nothing.
                Err(error) => {
                    if let (Some(path), Some(cause)) = (error.path(), error.io_error())
                        && path.exists()
                    {
                        self.failures.push((path.to_owned(), std::io::Error::other(cause.to_string())));
                    }
                }
            }
        }
    }

    pub fn of(&self, role: Role) -> impl Iterator<Item = &Path> {
        self.files.iter().filter(move |(own, _)| *own == role).map(|(_, path)| path.as_path())
    }
}

/// A plugin's sample project often links to the plugin around it. All of that but the sample is new.
fn leads_to_plugin_around(error: &walkdir::Error, root: &Path) -> bool {
    let target = error.loop_ancestor().and_then(|ancestor| real(ancestor).ok());
    target.is_some_and(|target| !target.starts_with(root) && paths::holds(&target, &[".uplugin"]))
}

fn is_skipped(entry: &DirEntry, root: &Path) -> bool {
    let path = entry.path();
    let is_root = || path.file_name() == root.file_name() && real(path).is_ok_and(|target| target == root);
    is_hidden_or_built(path) && !journal::is_journal(path)
        || entry.file_type().is_dir() && (is_generated(path) || is_named(path, "node_modules") || is_root())
}

/// Elsewhere, someone may well name a folder of assets, headers or Rust modules `Saved`.
pub fn is_generated(folder: &Path) -> bool {
    let Some(parent) = folder.parent().filter(|_| GENERATED.iter().any(|name| is_named(folder, name))) else {
        return false;
    };
    // A project without a descriptor is told by its `Content` folder.
    let is_bare_project = || {
        let content = parent.join("Content");
        paths::unreal_project_of(&content) == Some(parent) && !parent.join("Cargo.toml").exists()
    };
    paths::holds(parent, &[".uproject", ".uplugin"])
        || (GENERATED.iter().any(|name| folder.ends_with(name)) && is_bare_project())
}
