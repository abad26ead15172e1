//! The subcommands, one a file.

mod check;
mod inspect;
mod plot;
mod sample;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use clap::{Subcommand, ValueEnum};
use wbp_compiler::read::Format;
use wbp_compiler::{Diagnostic, Loader, Report, Unit};

use wbp_model::name::Rule;

use crate::failure::Failure;
use crate::output::human;

#[derive(Subcommand)]
pub enum Command {
    /// Reports the faults of blueprints
    Check(check::Check),
    /// Shows a blueprint's widgets, animations and variables
    Inspect(inspect::Inspect),
    /// Shows the values that an animation gives at one time
    Sample(sample::Sample),
    /// Draws animations as SVG, with their curves, keys and events
    Plot(plot::Plot),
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
            Self::Sample(sample) => sample.run(out),
            Self::Plot(plot) => plot.run(out),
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

/// The position of the animation named on the command line.
fn find_animation(unit: &Unit, name: &str) -> Result<usize, Failure> {
    match *unit.animation_names().find(name, Rule::Field) {
        [position] => Ok(position),
        _ => {
            let names = unit.animations.iter().map(|animation| animation.name.as_str());
            Err(Failure::NoAnimation {
                name: name.to_owned(),
                help: Report::default().suggest(name, "animations", names),
            })
        }
    }
}
