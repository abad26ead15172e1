//! `wbp check`.

mod advice;
mod gather;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wbp_compiler::Severity;
use wbp_model::code::Code;

use super::explain;
use crate::baseline::Baseline;
use crate::failure::{Failure, Verdict};
use crate::output::{github, human, json, remark, sarif, words};
use crate::survey::{Scope, Survey};
use crate::{fix, paths};

#[derive(clap::Args)]
pub struct Check {
    /// Folders, blueprints, C++ headers or Rust files
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Also show notes
    #[arg(short, long)]
    verbose: bool,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Silence the warnings and notes that have this code; errors stay
    #[arg(long, value_name = "CODE", value_parser = explain::code, value_delimiter = ',')]
    allow: Vec<Code>,
    /// Check no file that matches, in the manner of .gitignore
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Also look here for C++ classes and Unreal blueprints, without checking them
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Report only the faults that this file does not list
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// First write today's errors and warnings to the baseline, a `.json` file
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
    /// Add a missing `transient` to structs and headers, then report what is left
    #[arg(long)]
    fix: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For people
    Human,
    /// For programs
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
}

impl Check {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        if let Some(baseline) = self.baseline.as_ref().filter(|_| self.update_baseline) {
            paths::require_suffix(baseline, ".json")?;
        }
        // A project file or a manifest stands for its folder.
        let is_descriptor = |path: &PathBuf| {
            [".uproject", ".uplugin"].iter().any(|end| paths::ends_in(path, end)) || paths::is_named(path, "Cargo.toml")
        };
        let folder = |path: &PathBuf| {
            if is_descriptor(path) && path.is_file() { path.with_file_name(".") } else { path.clone() }
        };
        let scope = Scope::new(&self.paths.iter().map(folder).collect::<Vec<_>>(), &self.exclude)?;
        let mut survey = self.survey(&scope)?;
        let mut asides = Vec::new();
        let mut failures = Vec::new();
        if self.fix {
            let fixed;
            (fixed, failures) = fix::apply(&survey.findings, |file| self.owns(&scope, file));
            if fixed > 0 {
                survey = self.survey(&scope)?;
            }
            asides.push(format!("{fixed} fixed"));
        }
        let notes = survey.count(Severity::Note);
        let all_notes: Vec<_> =
            survey.findings.extract_if(.., |each| each.diagnostic.severity == Severity::Note).collect();
        // Where nothing could be read, a baseline must not turn that into success.
        if let Some(baseline) = self.baseline.clone().filter(|_| survey.blueprints > 0).map(Baseline) {
            if self.update_baseline {
                baseline.write(&survey.findings)?;
            }
            asides.push(format!("{} in the baseline", baseline.subtract(&mut survey.findings)?));
        }
        if self.verbose {
            survey.findings.extend(all_notes);
            survey.findings.sort_by(|a, b| a.blueprint.cmp(&b.blueprint));
        }
        if notes > 0 {
            asides.insert(0, words::count(notes, "note") + if self.verbose { "" } else { " (see --verbose)" });
        }
        self.print(&survey, &asides, out)?;
        if survey.findings.iter().any(|finding| self.allow.contains(&finding.diagnostic.code)) {
            remark("note: `--allow` silences no error; `--baseline` sets known errors aside")?;
        }

        let last_failure = failures.pop();
        failures.iter().try_for_each(|failure| remark(&format!("error: {failure}")))?;
        let fails = survey.count(Severity::Error) > 0 || (self.deny_warnings && survey.count(Severity::Warning) > 0);
        last_failure.map_or(Ok(if fails { Verdict::ErrorsFound } else { Verdict::Fine }), Err)
    }

    fn survey(&self, scope: &Scope) -> Result<Survey, Failure> {
        let mut survey = gather::gather(scope, &self.include)?;
        survey.findings.retain(|finding| !wbp_compiler::is_allowed(&finding.diagnostic, &self.allow));
        survey.findings.iter_mut().for_each(|finding| advice::advise(&mut finding.diagnostic));
        if survey.blueprints == 0 && survey.count(Severity::Error) == 0 {
            return Err(Failure::NothingToCheck);
        }
        Ok(survey)
    }

    /// What is excluded or only included is someone else's to edit.
    fn owns(&self, scope: &Scope, file: &Path) -> bool {
        let Ok(absolute) = std::path::absolute(file) else { return false };
        let mut included = self.include.iter().filter_map(|folder| paths::resolve(folder).ok());
        scope.holds(&absolute) || !(scope.excludes(&absolute) || included.any(|folder| absolute.starts_with(folder)))
    }

    fn print(&self, survey: &Survey, asides: &[String], out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Json => return json::findings(out, survey.blueprints, &survey.findings),
            Format::Sarif => return sarif::write(out, &survey.findings),
            Format::Github => github::write(out, &survey.findings)?,
            Format::Human => human::findings(out, &survey.findings)?,
        }
        let counts = [(Severity::Error, "error"), (Severity::Warning, "warning")];
        let counts = counts.map(|(severity, noun)| words::count(survey.count(severity), noun));
        writeln!(
            out,
            "checked {}: {}",
            words::count(survey.blueprints, "blueprint"),
            [&counts, asides].concat().join(", ")
        )
    }
}
