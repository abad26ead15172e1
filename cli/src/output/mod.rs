//! The forms in which results are printed.

pub mod github;
pub mod human;
pub mod json;
mod page;
pub mod sarif;

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use wbp_compiler::Diagnostic;
use wbp_model::name::Plain;

use crate::failure::Failure;

/// A diagnostic, and the blueprint that was being checked.
pub struct Finding {
    pub blueprint: String,
    pub diagnostic: Diagnostic,
}

impl Finding {
    /// The message with its labels and help, for formats that show one place and no snippet.
    fn in_full(&self) -> String {
        let Diagnostic { message, primary, related, help, .. } = &self.diagnostic;
        let mut lines = vec![message.clone()];
        lines.extend(Some(primary.text.clone()).filter(|text| !text.is_empty()));
        lines.extend(related.iter().map(|label| format!("in {}: {}", Plain(label.span.source.name()), label.text)));
        lines.extend(help.iter().map(|help| format!("help: {help}")));
        lines.join("\n")
    }
}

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

/// A stream whose reader may leave early, as `head` does. That changes neither the work nor the exit status.
pub struct Pipe<W>(pub W);

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(outcome: io::Result<T>, done: T) -> io::Result<T> {
    outcome.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(done) } else { Err(error) })
}
