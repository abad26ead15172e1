//! Compares revisions of a blueprint.
//!
//! Each revision is flattened to a sheet: its parts by stable keys, each with its fields as text. What was renamed keeps
//! the key that it has in the oldest revision. Comparing, explaining a merge and listing then need know no format.

mod asset;
mod change;
mod compare;
mod find_renames;
mod merge;
mod renames;
mod revision;
mod sheet;
mod toml;
mod value;

use std::path::Path;

pub use change::{Change, Kind, Part, Place};
pub use merge::{Merge, Outcome, State};

use crate::{Error, Project};
use revision::Revision;

/// The result of a comparison, and why it covers less than it might.
#[derive(Debug)]
pub struct Compared<T> {
    /// What was found.
    pub found: T,
    /// What limited it.
    pub limits: Vec<Limit>,
}

/// Why files were not compared in full.
#[derive(Debug, PartialEq, Eq)]
pub enum Limit {
    /// An asset was set against TOML, so only what its conversion carries was compared.
    Converted,
    /// An asset holds no blueprint, so the files were compared by their bytes.
    NotABlueprint,
    /// A file could not be read, for this reason, so the files were compared by their bytes.
    Unread(String),
}

/// What changed from one file to the other. A file is known by its content, and an empty one is the same as `None`.
pub fn compare(project: &Project, files: [Option<&Path>; 2]) -> Result<Compared<Vec<Change>>, Error> {
    let (sheets, limits) = revision::sheets(project, revision::read_all(project, &files)?)?;
    let found = compare::compare(&sheets[0], &sheets[1]).into_iter().map(|edit| edit.change).collect();
    Ok(Compared { found, limits })
}

/// What ours and theirs, the second and third files, each did to the first. An empty file is refused, as is a mix of
/// assets and TOML.
pub fn merge(project: &Project, files: [Option<&Path>; 3]) -> Result<Compared<Merge>, Error> {
    let revisions = revision::read_all(project, &files)?;
    revision::require_mergeable(&revisions)?;
    let (sheets, limits) = revision::sheets(project, revisions)?;
    Ok(Compared { found: merge::explain(&sheets[0], &sheets[1], &sheets[2]), limits })
}

/// A part, with the name and value of each field.
pub type Listed = (Place, Vec<(String, String)>);

/// All that [`compare()`] looks at in a file. One that is compared by its bytes has nothing.
pub fn list(project: &Project, file: &Path) -> Result<Vec<Listed>, Error> {
    let sheet = Revision::read(project, file)?.flatten(&Default::default()).unwrap_or_default();
    Ok(sheet.items().iter().map(|item| (item.place.clone(), item.listed())).collect())
}
