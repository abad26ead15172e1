//! The steps of replacing a file. On Windows they wait for other programs, such as a virus scanner, to close it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::Builder;

/// The pauses between attempts, which add up to two seconds.
const PAUSES_MS: [u64; 8] = [5, 15, 30, 50, 100, 200, 600, 1000];

/// Creates or replaces one file, atomically. A failure leaves nothing behind.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // tempfile's own removal would not wait for a scanner.
    let made = Builder::new().prefix(".wbp-").disable_cleanup(true).make_in(folder, |name| File::create_new(name))?;
    let (file, temporary) = made.into_parts();
    let filled = fill(file, content, path.metadata().ok().as_ref());
    filled.and_then(|()| rename(&temporary, path)).inspect_err(|_| discard(&temporary))
}

/// Writes and closes a file that is to replace `original`.
pub fn fill(mut file: File, content: &[u8], original: Option<&fs::Metadata>) -> io::Result<()> {
    if let Some(original) = original {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away.
            let _ = fchown(&file, Some(original.uid()), Some(original.gid()));
        }
        file.set_permissions(original.permissions())?;
    }
    file.write_all(content)?;
    file.sync_all()
}

/// Moves `from` over `to`, once neither is in use.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(|| fs::rename(from, to)).map_err(|error| match is_in_use(&error) {
        true => io::Error::new(error.kind(), format!("{error}; close any program that has it open")),
        false => error,
    })
}

/// Removes a file if it is there and can be removed.
pub fn discard(path: &Path) {
    let _ = retry(|| fs::remove_file(path));
}

/// Repeats `step` for up to two seconds, while its file is in use.
pub fn retry<T>(step: impl Fn() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match step() {
            Err(error) if is_in_use(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    step()
}

/// Windows denies access to a file that is to be replaced while open, or was deleted and is not yet closed.
fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const DELETE_PENDING: i32 = 303;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | DELETE_PENDING))
}
