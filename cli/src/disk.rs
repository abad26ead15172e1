//! Writes files atomically.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::failure::Failure;

/// Writes a file whole or not at all. It keeps its permissions, and a link to it stays a link.
pub fn save(path: &Path, content: &[u8]) -> Result<(), Failure> {
    stage(path, content)?.commit().map_err(|cause| Failure::Save { path: path.to_owned(), cause })
}

/// Writes `content` beside the file, to replace it on `commit` and to vanish if dropped.
pub fn stage(path: &Path, content: &[u8]) -> Result<AtomicWriteFile, Failure> {
    let write = || {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        // Replacing a file needs only its folder's permission, but read-only often means "not checked out".
        if path.metadata().is_ok_and(|existing| existing.permissions().readonly() || !existing.is_file()) {
            return Err(io::Error::other("it is read-only, or not an ordinary file"));
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(content)?;
        file.sync_all()?;
        Ok(file)
    };
    write().map_err(|cause| Failure::Save { path: path.to_owned(), cause })
}
