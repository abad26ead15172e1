//! Clears up after edits that were killed.

use std::collections::BTreeSet;
use std::path::Path;

use wbp_compiler::paths::slashed;

use super::Notice;
use crate::journal::{self, Recovery};
use crate::walk::{Listing, Role};
use crate::{Error, Vfs};

/// Undoes each edit of the listed files that was killed half way, and removes what it left.
pub fn recover(vfs: &Vfs, listing: &Listing, notices: &mut Vec<Notice>) -> Result<(), Error> {
    // A link or a `#[path]` can lead to a file, and so to a journal, in a folder that was not listed.
    let editable =
        listing.files.iter().filter(|(role, _)| matches!(role, Role::Toml | Role::Theme | Role::Rust | Role::Header));
    let beside = editable.filter_map(|(_, file)| Some(journal::path_for(&vfs.real(file).ok()?)));
    let journals = listing.of(Role::Journal).map(Path::to_owned).chain(beside.filter(|path| path.is_file()));
    for path in journals.collect::<BTreeSet<_>>() {
        let failure = |cause| Error::Save { path: vfs.shown(&path).to_owned(), cause };
        notices.extend(match journal::recover(&path).map_err(failure)? {
            Recovery::Nothing => None,
            Recovery::Undone => Some(Notice::Undone),
            Recovery::Abandoned(file) => Some(Notice::Abandoned { file: slashed(vfs.shown(&file)) }),
        });
    }
    Ok(())
}
