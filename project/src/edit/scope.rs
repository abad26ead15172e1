//! The blueprints and structs that an edit may bear on.

use std::path::{Path, PathBuf};

use wbp_compiler::read::{Format, OnSyntaxError, is_theme};

use super::compiled::Compiled;
use super::recover::recover;
use super::{Draft, Notice, unread};
use crate::cargo::Crates;
use crate::walk::{Listing, Role};
use crate::{Error, Vfs};

/// A blueprint or a theme that is to be edited, and the files around it that may depend on it.
#[derive(Debug)]
pub struct EditScope {
    pub(super) vfs: Vfs,
    pub(super) file: PathBuf,
    pub(super) listing: Listing,
}

impl EditScope {
    pub(crate) fn new(vfs: &Vfs, file: &Path, within: Option<&Path>) -> Result<Self, Error> {
        let role = if is_theme(file) { Role::Theme } else { Role::Toml };
        if role == Role::Toml && Format::of(file) != Some(Format::Toml) {
            return Err(Error::NotEditable(file.to_owned()));
        }
        let (file, real) = (vfs.locate(file)?, vfs.real(file)?);
        // A file that is reached through a link may have dependents on both sides of it.
        let mut roots = match within {
            Some(folder) => vec![vfs.locate(folder)?],
            None => vec![default_root(&file).to_owned(), default_root(&real).to_owned()],
        };
        roots.dedup_by(|inner, outer| inner.starts_with(outer));
        let mut listing = Listing::default();
        roots.iter().for_each(|root| listing.add(vfs, root));
        let crates = Crates::around(vfs, listing.of(Role::Rust).chain(listing.of(Role::Toml)));
        let is_inside = |package: &Path| roots.iter().any(|root| package.starts_with(root));
        let modules = crates.modules_beyond(listing.of(Role::Rust), is_inside);
        listing.files.extend(modules.into_iter().map(|module| (Role::Rust, module)));
        // It may lie in a folder that the walk skips.
        if !listing.of(role).any(|listed| listed == file) {
            listing.files.push((role, file.clone()));
        }
        // What follows a syntax error is too uncertain to edit.
        let mut vfs = vfs.clone();
        vfs.on_syntax_error = OnSyntaxError::Stop;
        Ok(Self { vfs, file, listing })
    }

    /// Undoes each edit in the scope that was killed half way, and removes what it left.
    pub fn recover(&self, notices: &mut Vec<Notice>) -> Result<(), Error> {
        recover(&self.vfs, &self.listing, notices)
    }

    /// Has `plan` draft an edit, and refuses it if it would add an error.
    pub(super) fn draft(
        &self,
        notices: &mut Vec<Notice>,
        plan: impl FnOnce(&Compiled, &mut Draft, &mut Vec<Notice>) -> Result<(), Error>,
    ) -> Result<Draft, Error> {
        let mut draft = Draft::new(&self.vfs);
        let before = Compiled::new(&self.file, &self.listing, &draft);
        before.require_whole()?;
        plan(&before, &mut draft, notices)?;
        let faults = Compiled::new(&self.file, &self.listing, &draft).new_faults(&before);
        if !faults.is_empty() {
            return Err(Error::Conflict { why: "the edit would cause this".to_owned(), faults });
        }
        notices.extend(unread::notices(&self.vfs, &self.listing, &before));
        Ok(draft)
    }
}

/// The folder of the outermost `Cargo.toml` in a file's repository, or else that repository, or else the file's folder.
pub fn default_root(file: &Path) -> &Path {
    let repository = file.ancestors().find(|folder| folder.join(".git").exists());
    let inside = file.ancestors().take_while(|folder| repository.is_none_or(|top| folder.starts_with(top)));
    let workspace = inside.filter(|folder| folder.join("Cargo.toml").is_file()).last();
    workspace.or(repository).or(file.parent()).unwrap_or(file)
}
