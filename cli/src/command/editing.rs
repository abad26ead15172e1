//! What `wbp copy` and `wbp rename` share.

use std::io::Write;
use std::path::{Path, PathBuf};

use wbp_model::name::Plain;

use crate::edit::{self, Draft, Surroundings, Workspace};
use crate::failure::{Failure, Verdict};
use crate::output::remark;
use crate::paths;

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
    /// Makes or shows the edit of `file` that `plan` drafts.
    pub fn edit(
        &self,
        file: &Path,
        out: &mut dyn Write,
        plan: impl FnOnce(&Surroundings, &Workspace) -> Result<Draft, Failure>,
    ) -> Result<Verdict, Failure> {
        let surroundings = Surroundings::of(file, self.within.as_deref())?;
        let draft = edit::draft(&surroundings, |workspace| plan(&surroundings, workspace))?;
        if self.dry_run {
            draft.write_diff(out)?;
        } else {
            draft.commit()?;
            draft.files().try_for_each(|path| writeln!(out, "changed {}", Plain(&paths::slashed(path))))?;
        }
        if draft.files().next().is_none() {
            remark("nothing to change")?;
        }
        Ok(Verdict::Fine)
    }
}
