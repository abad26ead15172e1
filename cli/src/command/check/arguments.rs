//! The flags of `wbp check`, and how they combine with the project's settings.

use std::path::PathBuf;

use wbp_model::code::Code;
use wbp_project::{Scope, Settings, Vfs, parse_advice};

use crate::command::explain;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Check {
    /// Folders, blueprints, themes, C++ headers or Rust files
    #[arg(value_name = "PATH", default_value = ".")]
    pub(super) paths: Vec<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    pub(super) format: Format,
    /// Also show notes
    #[arg(short, long)]
    pub(super) verbose: bool,
    /// Fail on warnings too
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    deny_warnings: Option<bool>,
    /// Silence the warnings and notes that have this code; errors stay
    #[arg(long, value_name = "CODE", value_parser = explain::code, value_delimiter = ',')]
    allow: Vec<Code>,
    /// Also give this advice: unused_animation, polled_binding, wired_tick or nested_canvas
    #[arg(long, value_name = "CODE", value_parser = parse_advice, value_delimiter = ',')]
    warn: Vec<Code>,
    /// Also check the graphs of Unreal's actors, components, function libraries and animation blueprints
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    all_blueprints: Option<bool>,
    /// Check no file that matches, in the manner of .gitignore
    #[arg(long, value_name = "GLOB")]
    pub(super) exclude: Vec<String>,
    /// Also look here for C++ classes and Unreal blueprints, without checking them
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Report only the faults that this file does not list
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// First write today's errors and warnings to the baseline, a `.json` file
    #[arg(long)]
    pub(super) update_baseline: bool,
    /// Add a missing `transient` to structs and headers, then report what is left
    #[arg(long)]
    pub(super) fix: bool,
    /// Pass over paths that are gone or hold nothing to check, as in a hook's list of changed files
    #[arg(long)]
    pub(super) allow_empty: bool,
    /// Do not read the project's `wbp.toml`
    #[arg(long)]
    pub(super) no_settings: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    /// For people
    Human,
    /// For programs
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
    /// JUnit's XML, for Jenkins and TeamCity
    Junit,
}

impl Check {
    /// The settings of the project around `scope`, with the flags laid over them.
    pub(super) fn settings(&self, vfs: &Vfs, scope: &Scope) -> Result<Settings, Failure> {
        let mut settings = if self.no_settings { Settings::default() } else { Settings::find(vfs, scope.paths())? };
        settings.allow.retain(|code| !self.warn.contains(code));
        settings.allow.extend(&self.allow);
        settings.warn.extend(&self.warn);
        settings.include.splice(..0, self.include.iter().cloned());
        settings.all_blueprints = self.all_blueprints.unwrap_or(settings.all_blueprints);
        settings.deny_warnings = self.deny_warnings.unwrap_or(settings.deny_warnings);
        settings.baseline = self.baseline.clone().or(settings.baseline);
        Ok(settings)
    }
}
