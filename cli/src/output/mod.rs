//! The forms in which results are printed.

pub mod human;
pub mod json;

use std::io::{self, Write};

use wbp_compiler::Diagnostic;

/// A diagnostic, and the blueprint that was being checked.
pub struct Finding {
    pub blueprint: String,
    pub diagnostic: Diagnostic,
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
