//! `wbp new`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::input::with_blueprint;
use crate::failure::{Failure, Verdict};
use crate::output::remark;
use crate::{disk, paths, scaffold};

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
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        if let Some(file) = &self.file {
            create(file)?;
        }
        let file = self.file.or(self.from).unwrap_or_default();
        with_blueprint(&file, |unit| {
            let whole = paths::resolve(&file)?;
            let package = paths::package_of(&whole);
            Ok(out.write_all(
                scaffold::declare(unit, &paths::between(package.unwrap_or(Path::new("")), &whole)).as_bytes(),
            )?)
        })
    }
}

fn create(file: &Path) -> Result<(), Failure> {
    let failure = |cause| Failure::Save { path: file.to_owned(), cause };
    paths::require_suffix(file, ".wbp.toml")?;
    if file.symlink_metadata().is_ok() {
        return Err(failure(io::Error::other("it exists; `wbp new --from` prints its struct")));
    }
    file.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(failure)?;
    disk::save(file, STARTER.as_bytes())?;
    Ok(remark(&format!("wrote {}", file.display()))?)
}
