//! Changing blueprints and structs in place.

pub mod clip;
mod document;
mod draft;
mod key_paths;
mod layout;
pub mod paste;
pub mod rename;
mod splice;
mod workspace;

use wbp_compiler::Diagnostic;
use wbp_compiler::blueprint::Gaps;

pub use draft::Draft;
use splice::Splices;
pub use workspace::{Surroundings, Workspace};

use crate::failure::Failure;
use crate::output::{human, remark};

/// Has `plan` draft an edit, and refuses it if it would add an error.
pub fn draft(
    surroundings: &Surroundings,
    plan: impl FnOnce(&Workspace) -> Result<Draft, Failure>,
) -> Result<Draft, Failure> {
    let before = surroundings.compile(&Draft::default());
    if before.unit.gaps != Gaps::default() {
        let errors: Vec<_> = before.unit.all_diagnostics().filter(|each| each.is_error()).cloned().collect();
        return refuse(&errors, "the blueprint cannot be read in full");
    }
    let draft = plan(&before)?;
    let faults = surroundings.compile(&draft).new_faults(&before);
    if !faults.is_empty() {
        return refuse(&faults, "the edit would cause this");
    }
    for file in surroundings.unreadable() {
        remark(&format!("warning: {file} does not parse, so it was neither changed nor checked"))?;
    }
    Ok(draft)
}

fn refuse(faults: &[Diagnostic], why: &str) -> Result<Draft, Failure> {
    human::faults(faults)?;
    Err(Failure::Conflict(why.to_owned()))
}
