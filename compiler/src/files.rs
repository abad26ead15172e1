//! Finding and reading files on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use wbp_model::name;

/// Reads an ordinary file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    fs::read(path)
}

/// The file that `written` names from `folder`, itself under `root`. A path written on Windows works anywhere.
pub fn beside(root: &Path, folder: &Path, written: &str) -> PathBuf {
    let literal = folder.join(written);
    if root.join(&literal).exists() { literal } else { folder.join(written.replace('\\', "/")) }
}

/// The asset of `package` in the `Content` folder that holds `from`. Both paths are from `root`.
pub fn in_same_content(root: &Path, from: &Path, package: &str) -> Option<PathBuf> {
    let (mount, rest) = package.strip_prefix('/')?.split_once('/')?;
    if mount == "Script" || rest.split(['/', '\\']).any(|part| matches!(part, "" | "." | "..") || part.contains(':')) {
        return None;
    }
    let absolute = std::path::absolute(root.join(from)).ok()?;
    let is_content = |folder: &Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("Content"));
    let levels = absolute.ancestors().skip(1).position(is_content)?;
    let path = from.parent()?.join("../".repeat(levels)).join(format!("{rest}.uasset"));
    root.join(&path).is_file().then_some(path)
}

/// The name of a file beside the missing `path` that it is probably a misspelling of.
pub fn similar(path: &Path) -> Option<String> {
    let entries = fs::read_dir(Path::new(".").join(path.parent()?)).ok()?;
    let mut names: Vec<_> = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    names.sort();
    let wanted = path.file_name()?.to_str()?;
    name::nearest(wanted, names.iter().map(String::as_str).filter(|name| *name != wanted)).map(str::to_owned)
}
