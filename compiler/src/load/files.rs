//! Where blueprints are read from: the disk, or a function of the caller's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use crate::limits::within_limit;
use crate::paths::{plain, real, slashed, tidy};

/// A place that holds files. The provided methods suit one that can only be read, such as an archive.
pub trait Files {
    /// Reads an ordinary file of at most `limit` bytes.
    fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The one path that stands for all the ways to name a file.
    fn identity(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(tidy(path))
    }

    /// `path` with all the folders above it. Links stay in it, except those that a `..` leaves.
    fn absolute(&self, path: &Path) -> PathBuf {
        tidy(path)
    }

    /// Where `path` leads if it is itself a link, whether or not anything is there. Otherwise it is `path`.
    fn link_target(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    /// Whether something is known to be at `path`.
    fn exists(&self, _path: &Path) -> bool {
        false
    }

    /// The names in a folder, as far as they are known.
    fn list(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }
}

/// The disk, as it would be if some texts had been saved.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    base: PathBuf,
    /// By identity.
    unsaved: Arc<HashMap<PathBuf, String>>,
}

impl Disk {
    /// The disk, with relative paths starting from `base`.
    pub fn new(base: impl Into<PathBuf>) -> Self {
        Self { base: base.into(), unsaved: Arc::default() }
    }

    /// Makes `text` the content of a file, which need not exist, or with `None` goes back to the disk.
    ///
    /// Returns the file's identity.
    pub fn set_text(&mut self, path: &Path, text: Option<String>) -> PathBuf {
        let identity = self.future_identity(path);
        let unsaved = Arc::make_mut(&mut self.unsaved);
        match text {
            Some(text) => unsaved.insert(identity.clone(), text),
            None => unsaved.remove(&identity),
        };
        identity
    }

    /// The text that was set for a file.
    pub fn unsaved(&self, path: &Path) -> Option<&str> {
        if self.unsaved.is_empty() { None } else { self.unsaved.get(&self.future_identity(path)).map(String::as_str) }
    }

    /// The identity that a file has, or will have once it is saved.
    pub fn future_identity(&self, path: &Path) -> PathBuf {
        let path = Path::new(".").join(&self.base).join(path);
        let through = |above: &Path| Some(real(above).ok()?.join(path.strip_prefix(above).ok()?));
        tidy(&path.ancestors().find_map(through).unwrap_or_else(|| path.clone()))
    }
}

impl Files for Disk {
    fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if let Some(text) = self.unsaved(path) {
            return within_limit(text.len() as u64, limit).map(|()| text.into());
        }
        let path = self.base.join(path);
        match fs::metadata(&path)? {
            metadata if metadata.is_file() => within_limit(metadata.len(), limit).and_then(|()| fs::read(path)),
            _ => Err(io::Error::other("it is not an ordinary file")),
        }
    }

    fn identity(&self, path: &Path) -> io::Result<PathBuf> {
        let unsaved = |error| self.unsaved(path).map(|_| self.future_identity(path)).ok_or(error);
        real(&self.base.join(path)).or_else(unsaved)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        let path = self.base.join(path);
        let path = std::path::absolute(&path).unwrap_or(path);
        // The folder above a link's target is not the folder above the link.
        let above = path.ancestors().find(|each| each.ends_with("..")).and_then(|above| {
            let target = real(above).ok().filter(|target| real(&tidy(above)).ok().as_ref() != Some(target))?;
            Some(target.join(path.strip_prefix(above).ok()?))
        });
        plain(tidy(&above.unwrap_or(path)))
    }

    fn link_target(&self, path: &Path) -> PathBuf {
        const MOST_LINKS: usize = 40;
        let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(self.base.join(link)).ok()?));
        std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
    }

    fn exists(&self, path: &Path) -> bool {
        self.base.join(path).exists() || self.unsaved(path).is_some()
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(&self.base).join(folder)).into_iter().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        names.sort();
        names
    }
}

/// Files that a function gives by their paths.
#[derive(Debug)]
pub struct Reader<F>(pub F);

impl<F: FnMut(&Path) -> io::Result<Vec<u8>>> Files for Reader<F> {
    fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let path = tidy(path);
        // An archive's keys have `/` on every system. In one of Windows's verbatim paths, that would be no separator.
        let is_plain = path.to_str().is_some_and(|text| !text.starts_with(r"\\?\"));
        let bytes = self.0(&if is_plain { slashed(&path).into() } else { path })?;
        within_limit(bytes.len() as u64, limit).map(|()| bytes)
    }
}
