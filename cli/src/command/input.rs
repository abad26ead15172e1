//! Arguments that several subcommands take: output files, times, formats, and what an instance is given.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use wbp_compiler::Unit;
use wbp_compiler::paths::ends_in;
use wbp_model::Time;
use wbp_project::{Project, find_state, read_param};

use crate::failure::Failure;
use crate::subject::Subject;

#[derive(Clone, Copy, ValueEnum)]
pub enum OutputFormat {
    /// For people
    Human,
    /// For programs
    Json,
}

#[derive(clap::Args)]
pub struct Given {
    /// Give a parameter this value, in place of its default
    #[arg(long, value_name = "NAME=VALUE", value_parser = |text: &str| pair(text, "NAME=VALUE"))]
    param: Vec<(String, String)>,
    /// Make this state active
    #[arg(long, value_name = "NAME")]
    state: Vec<String>,
    /// Use this `.theme.toml` file, in place of the blueprint's own
    #[arg(long, value_name = "FILE")]
    theme: Option<PathBuf>,
}

impl Given {
    pub fn subject(&self, project: &Project, unit: &Unit) -> Result<Subject, Failure> {
        let params = self.param.iter().map(|(name, text)| read_param(unit, name, text)).collect::<Result<_, _>>()?;
        let states = self.state.iter().map(|name| find_state(unit, name)).collect::<Result<_, _>>()?;
        let mut bundle = wbp_compiler::bake(unit);
        if let Some(path) = &self.theme {
            let theme = project.theme_for(path, unit)?;
            // It has been found to fit.
            bundle.nested.iter_mut().chain([&mut bundle.root]).for_each(|class| _ = class.apply_theme(&theme.model));
        }
        Ok(Subject::new(bundle, params, states))
    }
}

/// The two sides of the first `=` in `text`, which should look like `form`.
pub fn pair(text: &str, form: &str) -> Result<(String, String), String> {
    text.split_once('=').map(|(left, right)| (left.to_owned(), right.to_owned())).ok_or(format!("expected `{form}`"))
}

/// Refuses a file to be written whose name does not end in `suffix`, so that a slip replaces no file of another kind.
pub fn require_suffix(path: &Path, suffix: &'static str) -> Result<(), Failure> {
    ends_in(path, suffix).then_some(()).ok_or_else(|| Failure::Misnamed { path: path.to_owned(), suffix })
}

pub fn seconds(text: &str) -> Result<Time, String> {
    let time = text.parse().ok().and_then(Time::from_seconds);
    time.ok_or_else(|| format!("expected a number of seconds within ±{}", Time::MAX_SECONDS))
}
