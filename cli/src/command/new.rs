//! `wbp new`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wbp_compiler::Unit;
use wbp_compiler::paths::slashed;
use wbp_project::{Error, Project, Resolve};

use super::input::require_suffix;
use crate::failure::{Failure, Verdict};
use crate::interrupt;
use crate::output::remark;
use crate::scaffold;

const STARTER: &str = include_str!("../starter.wbp.toml");

#[derive(clap::Args)]
#[group(required = true)]
pub struct New {
    /// The `.wbp.toml` file to write
    file: Option<PathBuf>,
    /// Write nothing, and print the struct for this `.wbp.toml` or `.uasset` file
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    from: Option<PathBuf>,
}

impl New {
    pub fn run(self, project: &Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        if let Some(file) = &self.file {
            create(project, file)?;
        }
        let file = self.file.or(self.from).unwrap_or_default();
        let unit = project.compile(&file, Resolve::AsDerive)?;
        let is_named = |other: &Unit| std::ptr::eq(other, &*unit);
        let path_of =
            |of: &Unit| project.vfs().path_in_package(if is_named(of) { &file } else { of.blueprint.source.path() });
        out.write_all(scaffold::declare(&unit, path_of)?.as_bytes())?;
        Ok(Verdict::Fine)
    }
}

fn create(project: &Project, file: &Path) -> Result<(), Failure> {
    let failure = |cause| Error::Save { path: file.to_owned(), cause };
    require_suffix(file, ".wbp.toml")?;
    if file.symlink_metadata().is_ok() {
        return Err(failure(io::Error::other("it exists; `wbp new --from` prints its struct")).into());
    }
    file.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(failure)?;
    interrupt::deferred(|| project.write(file, STARTER.as_bytes()))?;
    Ok(remark(&format!("wrote {}", slashed(file)))?)
}
