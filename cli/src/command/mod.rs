//! The subcommands, one a file.

mod check;
mod inspect;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use clap::{Subcommand, ValueEnum};
use wbp_compiler::read::Format;
use wbp_compiler::{Diagnostic, Loader, Report, Unit};

use crate::failure::Failure;
use crate::output::human;

#[derive(Subcommand)]
pub enum Command {
    /// Reports the faults of blueprints
    Check(check::Check),
    /// Shows a blueprint's widgets, animations and variables
    Inspect(inspect::Inspect),
}

/// The outcome of a command that ran.
pub enum Verdict {
    Fine,
    ErrorsFound,
}

#[derive(Clone, Copy, ValueEnum)]
enum OutputFormat {
    /// For people
    Human,
    /// For programs
    Json,
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        match self {
            Self::Check(check) => check.run(out),
            Self::Inspect(inspect) => inspect.run(out),
        }
    }
}

/// Loads a file named on the command line.
fn load(loader: &mut Loader, path: &Path) -> Result<Arc<Unit>, Failure> {
    let metadata = path.metadata().map_err(|cause| Failure::Open { path: path.to_owned(), cause })?;
    if !metadata.is_file() || Format::of(path).is_none() {
        return Err(Failure::NotABlueprint(path.to_owned()));
    }
    Ok(loader.load(path))
}

/// Runs `action` on the blueprint at `path` if that compiles, and else prints its errors on standard error.
fn with_blueprint(path: &Path, action: impl FnOnce(&Unit) -> Result<(), Failure>) -> Result<Verdict, Failure> {
    let unit = load(&mut Loader::default(), path)?;
    let diagnostics = wbp_compiler::check(&unit, None, Report::default()).diagnostics;
    let errors: Vec<_> = diagnostics.into_iter().filter(Diagnostic::is_error).collect();
    if errors.is_empty() {
        return action(&unit).map(|()| Verdict::Fine);
    }
    human::diagnostics(&mut crate::output::Pipe(io::stderr()), &errors)?;
    Ok(Verdict::ErrorsFound)
}
