//! `wbp check`.

use std::io::Write;
use std::path::PathBuf;

use wbp_compiler::{Loader, Report, Severity};

use super::{OutputFormat, Verdict, load};
use crate::failure::Failure;
use crate::output::{self, Finding, human};

#[derive(clap::Args)]
pub struct Check {
    /// The `.wbp.toml` or `.uasset` files
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "human")]
    format: OutputFormat,
}

impl Check {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let mut loader = Loader::default();
        let mut findings: Vec<Finding> = Vec::new();
        for path in &self.paths {
            let unit = load(&mut loader, path)?;
            for diagnostic in wbp_compiler::check(&unit, None, Report::default()).diagnostics {
                findings.push(Finding { blueprint: unit.blueprint.source.name().to_owned(), diagnostic });
            }
        }
        let count = |severity| findings.iter().filter(|each| each.diagnostic.severity == severity).count();
        let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
        match self.format {
            OutputFormat::Json => output::json::findings(out, self.paths.len(), &findings)?,
            OutputFormat::Human => {
                human::diagnostics(out, findings.iter().map(|each| &each.diagnostic))?;
                let counts = [(self.paths.len(), "blueprint"), (errors, "error"), (warnings, "warning")];
                let [blueprints, errors, warnings] = counts.map(|(count, noun)| human::count(count, noun));
                writeln!(out, "checked {blueprints}: {errors}, {warnings}")?;
            }
        }
        Ok(if errors == 0 { Verdict::Fine } else { Verdict::ErrorsFound })
    }
}
