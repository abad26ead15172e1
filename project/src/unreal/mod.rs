//! Unreal projects: finds their widget blueprints and C++ classes, and checks each blueprint against its class.

mod advice;
mod check;
mod checker;
mod configs;
mod git;
mod headers;
mod layout;
mod memory;
mod modules;
mod packages;
mod project;
mod selection;

use std::path::Path;
use std::sync::Arc;

use wbp_compiler::Unit;
use wbp_compiler::read::Detail;

pub use check::{Progress, check};
pub use memory::Memory;
use project::UnrealProject;

pub use crate::paths::unreal_project_of as enclosing;
use crate::walk::{Listing, Role};
use crate::{Error, Vfs};

/// Loads an asset in full, with what it refers to in its project, and hands both to `then`.
pub fn load<T>(vfs: &Vfs, path: &Path, then: impl FnOnce(&UnrealProject<'_>, Arc<Unit>) -> T) -> Result<T, Error> {
    let (asset, mut listing) = (vfs.locate(path)?, Listing::default());
    enclosing(&asset).into_iter().for_each(|root| listing.add(vfs, root));
    // It may lie in a folder that the walk skips.
    listing.files.push((Role::Asset, asset.clone()));
    let projects = layout::projects(&listing);
    let files = projects.iter().find(|files| files.assets.contains(&asset.as_path())).unwrap_or(&projects[0]);
    let project = UnrealProject::new(vfs, files, &[], Arc::default());
    let unit = vfs.loader().resolver(&project).detail(Detail::Full).load(path);
    Ok(then(&project, unit))
}
