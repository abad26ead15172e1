//! Lists the files that matter below a folder, without opening any.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::paths::{ends_in, is_named};

/// What Unreal generates beside a project's or plugin's own folders.
const GENERATED: [&str; 4] = ["Saved", "Intermediate", "Binaries", "DerivedDataCache"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Asset,
    Header,
    Config,
    Project,
    Plugin,
    Content,
    Toml,
    Rust,
}

impl Role {
    pub fn of_file(path: &Path) -> Option<Self> {
        const SUFFIXES: [(&str, Role); 8] = [
            (".uasset", Role::Asset),
            (".h", Role::Header),
            (".hpp", Role::Header),
            (".ini", Role::Config),
            (".uproject", Role::Project),
            (".uplugin", Role::Plugin),
            (".wbp.toml", Role::Toml),
            (".rs", Role::Rust),
        ];
        SUFFIXES.into_iter().find(|(suffix, _)| ends_in(path, suffix)).map(|(_, role)| role)
    }
}

/// The files found, by folder and in order, and the places that could not be listed.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<(Role, PathBuf)>,
    pub failures: Vec<(PathBuf, String)>,
}

impl Listing {
    pub fn add(&mut self, root: &Path) {
        // Plugins are often links to a shared folder.
        let walk = WalkDir::new(root).follow_links(true).sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
        for entry in walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry)) {
            match entry {
                Ok(entry) => {
                    let role = match entry.file_type() {
                        kind if kind.is_dir() => is_named(entry.path(), "Content").then_some(Role::Content),
                        kind => Role::of_file(entry.path()).filter(|_| kind.is_file()),
                    };
                    self.files.extend(role.map(|role| (role, entry.into_path())));
                }
                // A loop leads only to what is listed anyway, and a dangling link to nothing.
                Err(error) => {
                    if let (Some(path), Some(cause)) = (error.path(), error.io_error())
                        && path.exists()
                    {
                        self.failures.push((path.to_owned(), cause.to_string()));
                    }
                }
            }
        }
    }

    pub fn of(&self, role: Role) -> impl Iterator<Item = &Path> {
        self.files.iter().filter(move |(own, _)| *own == role).map(|(_, path)| path.as_path())
    }
}

fn is_skipped(entry: &DirEntry) -> bool {
    let path = entry.path();
    // A designer may well name a folder of assets `Saved`.
    let is_generated = || {
        GENERATED.iter().any(|name| is_named(path, name))
            && !path.ancestors().take(entry.depth() + 1).any(|folder| is_named(folder, "Content"))
    };
    // macOS leaves a `._` twin of each file on foreign disks, and editors leave hidden backups.
    entry.file_name().as_encoded_bytes().starts_with(b".")
        || entry.file_type().is_dir()
            && (is_generated() || is_named(path, "node_modules") || is_named(path, "target") && is_cargo_output(path))
}

fn is_cargo_output(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists() || folder.with_file_name("Cargo.toml").exists()
}
