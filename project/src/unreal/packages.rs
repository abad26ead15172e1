//! Finds a project's assets by the names of their packages.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use wbp_model::name;

use super::git::Git;
use super::layout::{Mount, ProjectFiles};

/// Names are in lower case.
#[derive(Default)]
pub struct Packages<'a> {
    /// By the path of their folder below a mount, with a `/` after each part.
    assets: HashMap<String, Assets<'a>>,
    /// The `Content` folders that have a descriptor, by the name of their mount.
    mounts: HashMap<String, Vec<&'a Path>>,
    /// The names in each folder that has been searched for an absent package.
    folders: Mutex<HashMap<PathBuf, HashMap<String, OsString>>>,
}

/// The assets of the folders that have one path below their mounts.
#[derive(Default)]
struct Assets<'a> {
    listed: Vec<(Mount<'a>, &'a [&'a Path])>,
    /// Without their extension. It is made on demand, since a check after a keystroke looks into few folders.
    by_name: OnceLock<HashMap<String, Vec<(Mount<'a>, &'a Path)>>>,
}

impl<'a> Assets<'a> {
    fn named(&self, name: &str) -> Option<&[(Mount<'a>, &'a Path)]> {
        let by_name = self.by_name.get_or_init(|| {
            let mut by_name = HashMap::<_, Vec<_>>::new();
            for &(mount, assets) in &self.listed {
                for &asset in assets {
                    let stem = asset.file_stem().unwrap_or_default().to_string_lossy();
                    by_name.entry(name::fold(&stem)).or_default().push((mount, asset));
                }
            }
            by_name
        });
        by_name.get(name).map(Vec::as_slice)
    }
}

impl<'a> Packages<'a> {
    pub fn new(projects: &[&'a ProjectFiles<'a>]) -> Self {
        let mut packages = Self::default();
        for files in projects {
            let mounts: HashMap<_, _> = files.mounts.iter().map(|mount| (mount.content, *mount)).collect();
            for assets in
                files.assets.chunk_by(|a, b| a.parent().map(Path::as_os_str) == b.parent().map(Path::as_os_str))
            {
                let Some(folder) = assets[0].parent() else { continue };
                for mount in folder.ancestors().filter_map(|folder| mounts.get(folder)) {
                    let Ok(relative) = folder.strip_prefix(mount.content) else { continue };
                    let start: String = relative.iter().map(|part| part.to_string_lossy() + "/").collect();
                    packages.assets.entry(name::fold(&start)).or_default().listed.push((*mount, assets));
                }
            }
            for mount in files.mounts.iter().filter(|mount| !mount.is_guessed) {
                packages.mounts.entry(name::fold(mount.name)).or_default().push(mount.content);
            }
        }
        packages
    }

    /// The `.uasset` of a package. A mount whose name is a guess stands for any.
    pub fn asset(&self, package: &str) -> Option<&'a Path> {
        let (wanted, assets) = self.at_path_of(package)?;
        let guessed = || assets.iter().find(|(mount, _)| mount.is_guessed && !name::same(wanted, "Engine"));
        assets.iter().find(|(mount, _)| name::same(mount.name, wanted)).or_else(guessed).map(|(_, asset)| *asset)
    }

    /// A package that has the same path, under whichever mount.
    pub fn remounted(&self, package: &str) -> Option<String> {
        let (wanted, assets) = self.at_path_of(package)?;
        let (mount, _) = assets.first().filter(|_| !name::same(wanted, "Engine"))?;
        Some(format!("/{}/{}", mount.name, split(package)?.1))
    }

    /// Whether the `Content` folder that would hold a package is here.
    pub fn is_mounted(&self, package: &str) -> bool {
        split(package).is_some_and(|(mount, path)| is_plain(path) && self.mounts.contains_key(&name::fold(mount)))
    }

    /// Whether the package is a file that the listing leaves out: a map, or an asset in a folder that it skips.
    pub fn is_unlisted(&self, package: &str) -> bool {
        self.places(package).any(|(_, files)| files.iter().any(|file| file.exists()))
    }

    /// Whether this checkout would lack the package even if the team had it.
    pub fn is_withheld(&self, git: &Git, package: &str) -> bool {
        let dangles = |path: &Path| path.is_symlink() && !path.exists();
        self.places(package).any(|(content, [file, _])| {
            git.ignores(content, &file) || git.is_unfetched(&file) || file.ancestors().any(dangles)
        })
    }

    fn at_path_of<'p>(&self, package: &'p str) -> Option<(&'p str, &[(Mount<'a>, &'a Path)])> {
        let (mount, path) = split(package)?;
        let path = name::fold(path);
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |at| at + 1));
        Some((mount, self.assets.get(folder)?.named(name)?))
    }

    /// Each `Content` folder that may hold a package, and the asset and the map that it would be there.
    fn places(&self, package: &str) -> impl Iterator<Item = (&'a Path, [PathBuf; 2])> {
        split(package).filter(|(_, path)| is_plain(path)).into_iter().flat_map(move |(mount, path)| {
            self.mounts.get(&name::fold(mount)).into_iter().flatten().map(move |&content| {
                (content, ["uasset", "umap"].map(|extension| self.on_disk(content, &format!("{path}.{extension}"))))
            })
        })
    }

    /// `path` below `content`, with as much of it as exists in the letter case that it has there.
    fn on_disk(&self, content: &Path, path: &str) -> PathBuf {
        let mut folders = self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut found, mut parts) = (content.to_owned(), path.split('/').peekable());
        while let Some(part) = parts.peek() {
            let names = folders.entry(found.clone()).or_insert_with(|| {
                let names = found.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
                names.map(|name| (name::fold(&name.to_string_lossy()), name)).collect()
            });
            let Some(name) = names.get(&name::fold(part)) else { break };
            found.push(name);
            parts.next();
        }
        found.extend(parts);
        found
    }
}

/// The mount, and the path below it.
fn split(package: &str) -> Option<(&str, &str)> {
    package.strip_prefix('/')?.split_once('/')
}

/// Whether a package's path is one that a file below its mount can have.
fn is_plain(path: &str) -> bool {
    const LONGEST: usize = 1024;
    path.len() <= LONGEST && !path.contains([':', '\\']) && path.split('/').all(|part| !matches!(part, "" | "." | ".."))
}
