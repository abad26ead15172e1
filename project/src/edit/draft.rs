//! New content for some files, which is not on disk yet.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::limits::{SOURCE_BYTES, within_limit};
use wbp_compiler::{Edit, Source};

use super::encode;
use crate::{Error, Vfs};

/// Edits that have been made in memory.
#[derive(Debug)]
pub struct Draft {
    /// The files without the edits.
    pub(super) vfs: Vfs,
    /// By real path.
    pub(super) changes: BTreeMap<PathBuf, Change>,
    /// Each edit that was made, in order.
    edits: Vec<Edit>,
}

#[derive(Debug)]
pub(super) struct Change {
    pub old: Vec<u8>,
    pub new: Vec<u8>,
    pub edits: usize,
}

impl Draft {
    /// A draft that changes nothing yet.
    pub fn new(vfs: &Vfs) -> Self {
        Self { vfs: vfs.clone(), changes: BTreeMap::new(), edits: Vec::new() }
    }

    /// Makes edits, whose spans must be in the texts as they now stand in the draft and must not overlap.
    ///
    /// A file keeps its encoding, its byte-order mark and its line ends.
    pub fn add<'a>(&mut self, edits: impl IntoIterator<Item = &'a Edit>) -> Result<(), Error> {
        let mut by_path = BTreeMap::<_, Vec<&Edit>>::new();
        edits.into_iter().for_each(|edit| by_path.entry(edit.span.source.path()).or_default().push(edit));
        self.edits.extend(by_path.values().flatten().copied().cloned());
        // Links can lead to one file by several paths.
        let mut by_file = BTreeMap::<_, Vec<_>>::new();
        for (path, edits) in by_path {
            by_file.entry(self.vfs.real(path)?).or_default().extend(edits);
        }
        by_file.into_iter().try_for_each(|(file, edits)| self.add_to(file, edits))
    }

    /// The absolute path of each file that changes, with its bytes before and after.
    pub fn changes(&self) -> impl Iterator<Item = (&Path, &[u8], &[u8])> {
        self.changes.iter().map(|(path, change)| (path.as_path(), &change.old[..], &change.new[..]))
    }

    /// The edits that were made. Those of one call to [`add`](Self::add) have spans in the same texts.
    pub(crate) fn into_edits(self) -> Vec<Edit> {
        self.edits
    }

    /// A file's text as it stands in the draft.
    pub(super) fn source(&self, path: &Path) -> Result<Arc<Source>, Error> {
        let file = self.vfs.real(path)?;
        Ok(self.vfs.decode(&file, &self.read(&file)?))
    }

    /// The files as they would be once the draft is saved.
    pub(super) fn applied(&self) -> Vfs {
        let mut vfs = self.vfs.clone();
        for (path, change) in &self.changes {
            vfs.set_text(path, self.vfs.decode(path, &change.new).text().map(str::to_owned));
        }
        vfs
    }

    fn add_to(&mut self, file: PathBuf, edits: Vec<&Edit>) -> Result<(), Error> {
        let current = self.read(&file)?;
        let failure = |cause| Error::Save { path: self.vfs.shown(&file).to_owned(), cause: io::Error::other(cause) };
        let (new, count) = encode::apply(&current, edits).map_err(failure)?;
        let (old, earlier) = self.changes.remove(&file).map_or((current, 0), |change| (change.old, change.edits));
        if new != old {
            self.changes.insert(file, Change { old, new, edits: earlier + count });
        }
        Ok(())
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, Error> {
        if let Some(change) = self.changes.get(file) {
            return Ok(change.new.clone());
        }
        let whole = |bytes: Vec<u8>| within_limit(bytes.len() as u64, SOURCE_BYTES).map(|()| bytes);
        let bytes = self.vfs.read_start(file).and_then(whole);
        bytes.map_err(|cause| Error::Open { path: self.vfs.shown(file).to_owned(), cause })
    }
}
