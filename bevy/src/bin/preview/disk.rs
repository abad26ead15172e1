//! Writes a file whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// Creates or replaces the file at `path`, which keeps its permissions. A failure leaves nothing behind.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    // tempfile's own files can be read only by their owner.
    let create = |name: &Path| File::create_new(name);
    let mut file = tempfile::Builder::new().prefix(".wbp-").make_in(path.parent().unwrap_or(path), create)?;
    // Windows has only a read-only flag, which would keep the temporary file from being removed.
    if let Some(old) = path.metadata().ok().filter(|_| cfg!(unix)) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(content)?;
    file.as_file().sync_all()?;
    // This closes it first, which Windows may require of a file that is moved.
    Ok(file.into_temp_path().persist(path)?)
}
