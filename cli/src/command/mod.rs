//! The subcommands, one a file.

mod check;
mod convert;
mod copy;
mod explain;
mod inspect;
mod link;
mod new;
mod plot;
mod rename;
mod sample;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use wbp_compiler::read::Format;
use wbp_compiler::{Loader, Report, Unit};

use wbp_model::Time;
use wbp_model::name::Rule;

use crate::failure::Failure;
use crate::output::human;

/// Checks, inspects and edits widget blueprints: `.wbp.toml` files and Unreal's `.uasset` files.
///
/// The exit status is 0 if all is fine, 1 if errors were found, and 2 if the command could not run.
#[derive(Parser)]
#[command(name = "wbp", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Checks blueprints against their Rust structs or C++ classes, without building anything
    Check(check::Check),
    /// Shows a blueprint's widgets, animations and variables
    Inspect(inspect::Inspect),
    /// Shows the values that an animation gives at one time
    Sample(sample::Sample),
    /// Draws animations as SVG, with their curves, keys and events
    Plot(plot::Plot),
    /// Prints an Unreal blueprint as TOML, and lists on standard error what it could not carry
    Convert(convert::Convert),
    /// Copies tracks from one animation to another
    Copy(copy::Copy),
    /// Renames an animation or a widget, in the blueprints and structs that refer to it too
    Rename(rename::Rename),
    /// Writes a small blueprint, and prints the struct that binds it
    New(new::New),
    /// Sends the blueprints and glTF meshes in a folder to running games, as they are saved
    Link(link::Link),
    /// Prints the JSON Schema of `.wbp.toml` files, for editors
    Schema,
    /// Says what a diagnostic means and how to mend it
    Explain(explain::Explain),
    /// Prints a script that completes wbp's arguments in a shell
    Completions { shell: clap_complete::Shell },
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

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        match self.command {
            Command::Check(check) => check.run(out),
            Command::Inspect(inspect) => inspect.run(out),
            Command::Sample(sample) => sample.run(out),
            Command::Plot(plot) => plot.run(out),
            Command::Convert(convert) => convert.run(out),
            Command::Copy(copy) => copy.run(out),
            Command::Rename(rename) => rename.run(out),
            Command::New(new) => new.run(out),
            Command::Link(link) => link.run(out),
            Command::Schema => Ok(crate::output::json::write(out, &crate::schema::schema()).map(|()| Verdict::Fine)?),
            Command::Explain(explain) => explain.run(out),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "wbp", &mut script);
                out.write_all(&script)?;
                Ok(Verdict::Fine)
            }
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
    with_unit(&unit, || action(&unit))
}

fn with_unit(unit: &Unit, action: impl FnOnce() -> Result<(), Failure>) -> Result<Verdict, Failure> {
    let errors = wbp_compiler::errors(unit);
    if errors.is_empty() {
        return action().map(|()| Verdict::Fine);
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

fn seconds(text: &str) -> Result<Time, String> {
    let time = text.parse().ok().and_then(Time::from_seconds);
    time.ok_or_else(|| format!("expected a number of seconds within ±{}", Time::MAX_SECONDS))
}
