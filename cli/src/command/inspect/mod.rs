//! `wbp inspect`.

mod human;
mod inputs;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use wbp_project::{Project, Resolve};

use super::input::OutputFormat;
use crate::failure::{Failure, Verdict};
use crate::output::json;
use summary::Summary;

#[derive(clap::Args)]
pub struct Inspect {
    /// A `.wbp.toml` or `.uasset` file
    file: PathBuf,
    /// How to print the summary
    #[arg(long, value_enum, default_value = "human")]
    format: OutputFormat,
}

impl Inspect {
    pub fn run(self, project: &Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let unit = &project.compile(&self.file, Resolve::InProject)?;
        let summary = Summary::of(unit);
        match self.format {
            OutputFormat::Json => json::write(out, &summary),
            OutputFormat::Human => human::write(out, &summary, unit),
        }?;
        Ok(Verdict::Fine)
    }
}
