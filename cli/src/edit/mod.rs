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

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wbp_compiler::Diagnostic;
use wbp_compiler::blueprint::Gaps;
use wbp_model::name::Plain;

pub use draft::Draft;
use splice::Splices;
pub use workspace::{Surroundings, Workspace};

use crate::command::Verdict;
use crate::failure::Failure;
use crate::output::{Pipe, human};

/// The options that every editing command has.
#[derive(clap::Args)]
pub struct Options {
    /// Print a diff, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Where to look for blueprints and structs that depend on the file [default: its Cargo workspace or repository]
    #[arg(long, value_name = "DIR")]
    within: Option<PathBuf>,
}

impl Options {
    /// Has `plan` draft an edit of `file`, and makes it unless it would add an error.
    pub fn edit(
        &self,
        file: &Path,
        out: &mut dyn Write,
        plan: impl FnOnce(&Surroundings, &Workspace) -> Result<Draft, Failure>,
    ) -> Result<Verdict, Failure> {
        let surroundings = Surroundings::of(file, self.within.as_deref())?;
        let before = surroundings.compile(&Draft::default());
        if before.unit.gaps != Gaps::default() {
            let errors: Vec<_> = before.unit.all_diagnostics().filter(|each| each.is_error()).cloned().collect();
            return refuse(&errors, "the blueprint cannot be read in full");
        }
        let draft = plan(&surroundings, &before)?;
        let faults = surroundings.compile(&draft).new_faults(&before);
        if !faults.is_empty() {
            return refuse(&faults, "the edit would cause this");
        }
        for file in surroundings.unreadable() {
            remark(&format!("warning: {file} does not parse, so it was neither changed nor checked"))?;
        }
        if self.dry_run {
            draft.write_diff(out)?;
        } else {
            draft.commit()?;
            draft.files().try_for_each(|path| writeln!(out, "changed {}", Plain(&path.to_string_lossy())))?;
        }
        if draft.files().next().is_none() {
            remark("nothing to change")?;
        }
        Ok(Verdict::Fine)
    }
}

fn refuse(faults: &[Diagnostic], why: &str) -> Result<Verdict, Failure> {
    human::diagnostics(&mut Pipe(io::stderr()), faults)?;
    remark(&format!("error: {why}, so nothing was changed"))?;
    Ok(Verdict::ErrorsFound)
}

/// Tells the user something on standard error, which leaves standard output to the diff or the clip.
pub fn remark(text: &str) -> io::Result<()> {
    writeln!(Pipe(io::stderr()), "{}", Plain(text))
}
