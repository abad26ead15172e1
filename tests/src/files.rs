//! Blueprints in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use wbp::{Class, Faults};

use crate::Compiled;

/// In a blueprint's text, this stands before each place where a diagnostic is expected. It is not written.
pub const MARK: char = '»';

/// A temporary folder, removed on drop.
#[derive(Debug)]
pub struct Files {
    folder: TempDir,
    /// Each mark, as `file:line:column`.
    marks: Vec<String>,
}

impl Files {
    /// An empty folder.
    #[expect(clippy::new_without_default, reason = "making a folder is too much for a default")]
    pub fn new() -> Self {
        Self { folder: TempDir::new().expect("a temporary folder"), marks: Vec::new() }
    }

    /// Writes `bytes` as they are.
    pub fn file(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        write(&self.path(name), bytes.as_ref());
        self
    }

    /// Writes `text`, noting and leaving out each [`MARK`].
    pub fn marked(mut self, name: &str, text: &str) -> Self {
        for (line, text) in (1..).zip(text.lines()) {
            let columns = (1..).zip(text.chars()).filter(|(_, c)| *c == MARK).map(|(column, _)| column);
            self.marks
                .extend(columns.enumerate().map(|(earlier, column)| format!("{name}:{line}:{}", column - earlier)));
        }
        self.file(name, text.replace(MARK, ""))
    }

    /// Writes `<stem>.wbp.toml`: the `format` line, then the [marked](Self::marked) `body`.
    pub fn blueprint(self, stem: &str, body: &str) -> Self {
        self.marked(&format!("{stem}.wbp.toml"), &format!("format = 1\n{body}"))
    }

    /// Writes `<stem>.theme.toml` likewise.
    pub fn theme(self, stem: &str, body: &str) -> Self {
        self.marked(&format!("{stem}.theme.toml"), &format!("format = 1\n{body}"))
    }

    /// Where a file is.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Compiles a file, with paths in diagnostics relative to the folder.
    pub fn compile(&self, name: &str) -> Compiled {
        Compiled::new(self.folder.path(), name).expecting(&self.marks)
    }

    /// Loads a file as a game does.
    pub fn load(&self, name: &str) -> Result<Class, Faults> {
        Class::load(self.path(name))
    }
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().expect("a file has a folder")).expect("the folder is made");
    fs::write(path, bytes).expect("the file is written");
}

/// A name from `start` to `end` whose whole path, in `folder`, has one character more than Windows's limit of 260.
///
/// Wine 8 cannot canonicalize a path that is much longer.
pub fn overlong_name(folder: &Path, start: &str, end: &str) -> String {
    let shortest = wbp_compiler::paths::real(folder).expect("the folder is there").join(format!("{start}{end}"));
    let padding = 261_usize.saturating_sub(shortest.to_string_lossy().chars().count());
    format!("{start}{}{end}", "x".repeat(padding))
}
