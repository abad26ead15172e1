//! Paths are absolute inside the command, and shown from the current folder where they lie under it.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::failure::Failure;

static CURRENT: LazyLock<Option<PathBuf>> = LazyLock::new(|| dunce::canonicalize(".").ok());

/// The absolute form of a path from the command line, which must exist.
pub fn resolve(path: &Path) -> Result<PathBuf, Failure> {
    dunce::canonicalize(path).map_err(|cause| Failure::Open { path: path.to_owned(), cause })
}

/// The form to show, and to open a file by.
pub fn shown(path: &Path) -> &Path {
    CURRENT.as_ref().and_then(|current| path.strip_prefix(current).ok()).unwrap_or(path)
}

/// The way from `folder` to `path`, with `/`. `folder` need not exist.
pub fn between(folder: &Path, path: &Path) -> String {
    let absolute = |path: &Path| {
        let path = Path::new(".").join(path);
        dunce::canonicalize(&path).or_else(|_| std::path::absolute(&path)).unwrap_or(path)
    };
    slashed(&pathdiff::diff_paths(absolute(path), absolute(folder)).unwrap_or_else(|| path.to_owned()))
}

/// `path` with `/` for the system's separator. Where that is not `\`, a name may hold one.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The folder of the Cargo package that holds `file`.
pub fn package_of(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| folder.join("Cargo.toml").is_file())
}

/// Whether the last part of `path` is `name`, in any letter case.
pub fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// Whether `folder` has a child whose name ends in one of `suffixes`.
pub fn holds(folder: &Path, suffixes: &[&str]) -> bool {
    let mut names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.any(|name| suffixes.iter().any(|suffix| ends_in(name.as_ref(), suffix)))
}

/// Refuses a file to be written whose name does not end in `suffix`, so that a slip replaces no file of another kind.
pub fn require_suffix(path: &Path, suffix: &'static str) -> Result<(), Failure> {
    ends_in(path, suffix).then_some(()).ok_or_else(|| Failure::Misnamed { path: path.to_owned(), suffix })
}

/// Whether the name of `path` ends in `suffix`, in any letter case.
pub fn ends_in(path: &Path, suffix: &str) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.len().checked_sub(suffix.len()).is_some_and(|start| bytes[start..].eq_ignore_ascii_case(suffix.as_bytes()))
}
