//! A project's `wbp.toml`, and which one a check takes.

mod read;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use wbp_model::code::Code;

use crate::exclusions::Exclusions;
use crate::{Error, Vfs};

pub const FILE_NAME: &str = "wbp.toml";

/// How a project wants to be checked. The default is what holds without a file.
#[derive(Debug, Default)]
pub struct Settings {
    /// The file that they were read from, as messages show it.
    pub file: Option<PathBuf>,
    pub(crate) exclude: Option<Exclusions>,
    /// The folders to give to [`Project::include`](crate::Project::include).
    pub include: Vec<PathBuf>,
    /// The codes whose warnings and notes are not wanted.
    pub allow: Vec<Code>,
    /// The advice that is wanted, from among [`Code::OPT_IN`].
    pub warn: Vec<Code>,
    /// Whether to check Unreal's blueprints of every class, and not only widgets.
    pub all_blueprints: bool,
    /// Whether a warning fails the check.
    pub deny_warnings: bool,
    /// The file of known faults, as messages show it. It need not exist.
    pub baseline: Option<PathBuf>,
}

impl Settings {
    /// Reads the nearest `wbp.toml` at or above `paths`, which are absolute. Those that have one must have the same.
    pub fn find<'a>(vfs: &Vfs, paths: impl Iterator<Item = &'a Path>) -> Result<Self, Error> {
        let mut seen = HashSet::new();
        let files = paths.filter_map(|path| {
            let unseen = path.ancestors().take_while(|folder| seen.insert(*folder));
            unseen.map(|folder| folder.join(FILE_NAME)).find(|file| vfs.is_file(file))
        });
        let files: Vec<_> = files.collect();
        let Some((first, others)) = files.split_first() else { return Ok(Self::default()) };
        if let Some(other) = others.iter().find(|other| vfs.real(other).ok() != vfs.real(first).ok()) {
            return Err(Error::TwoSettings(vfs.shown(first).to_owned(), vfs.shown(other).to_owned()));
        }
        let mut settings = read::settings(vfs, first)?;
        if let Some(exclude) = &mut settings.exclude {
            exclude.add_bases(others.iter().filter_map(|link| link.parent()));
        }
        Ok(settings)
    }

    /// Whether they have patterns of files to leave out.
    pub fn has_exclusions(&self) -> bool {
        self.exclude.is_some()
    }
}
