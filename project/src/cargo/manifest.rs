//! What a `Cargo.toml` says of where code is.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TableLike};

use crate::Vfs;

/// Each kind of target that a package may have several of, and the folder in which Cargo finds them.
const TARGETS: [(&str, &str); 4] =
    [("bin", "src/bin"), ("example", "examples"), ("test", "tests"), ("bench", "benches")];

pub struct Manifest<'a> {
    folder: &'a Path,
    document: DocumentMut,
}

impl<'a> Manifest<'a> {
    /// One that cannot be read is taken for empty, since Cargo reports that.
    pub fn of(vfs: &Vfs, folder: &'a Path) -> Self {
        let path = folder.join("Cargo.toml");
        let bytes = vfs.is_file(&path).then(|| vfs.read_start(&path).ok()).flatten().unwrap_or_default();
        Self { folder, document: String::from_utf8_lossy(&bytes).parse().unwrap_or_default() }
    }

    pub fn is_workspace(&self) -> bool {
        self.document.contains_key("workspace")
    }

    /// The files that may be roots of the package's crates. They need not exist.
    pub fn crate_roots(&self) -> Vec<PathBuf> {
        if self.is_workspace() && !self.document.contains_key("package") {
            return Vec::new();
        }
        let text = |table, key, default| {
            self.document.get(table).and_then(|table| table.get(key)?.as_str()).unwrap_or(default)
        };
        let single = [text("lib", "path", "src/lib.rs"), "src/main.rs", text("package", "build", "build.rs")];
        let mut roots = single.map(|path| self.folder.join(path)).to_vec();
        for (kind, folder) in TARGETS {
            let written = self.document.get(kind).into_iter().flat_map(tables);
            roots.extend(written.filter_map(|target| Some(self.folder.join(target.get("path")?.as_str()?))));
            let entries = self.folder.join(folder).read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            let is_rust = |path: &Path| path.extension().is_some_and(|extension| extension == "rs");
            roots.extend(entries.map(|path| if is_rust(&path) { path } else { path.join("main.rs") }));
        }
        roots
    }
}

/// The tables of an array, whether they are written inline or not.
fn tables(array: &Item) -> impl Iterator<Item = &dyn TableLike> {
    (0..).map_while(|index| array.get(index)).filter_map(Item::as_table_like)
}
