//! Standard output and standard error.

use std::io::{self, Write};

use wbp_model::name::Plain;

/// Tells the user something on standard error, which leaves standard output to the diff or the clip.
pub fn remark(text: &str) -> io::Result<()> {
    writeln!(Pipe(io::stderr()), "{}", Plain(text))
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
