//! Arguments that several subcommands take: blueprints, animations, times and formats.

use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use wbp_compiler::read::Format;
use wbp_compiler::{Loader, Report, Unit};
use wbp_model::Time;
use wbp_model::name::Rule;

use crate::failure::{Failure, Verdict};
use crate::output::human;

#[derive(Clone, Copy, ValueEnum)]
pub enum OutputFormat {
    /// For people
    Human,
    /// For programs
    Json,
}

/// Loads a file named on the command line.
pub fn load(loader: &mut Loader, path: &Path) -> Result<Arc<Unit>, Failure> {
    let metadata = path.metadata().map_err(|cause| Failure::Open { path: path.to_owned(), cause })?;
    if !metadata.is_file() || Format::of(path).is_none() {
        return Err(Failure::NotABlueprint(path.to_owned()));
    }
    Ok(loader.load(path))
}

/// Runs `action` on the blueprint at `path` if that compiles, and else prints its errors on standard error.
pub fn with_blueprint(path: &Path, action: impl FnOnce(&Unit) -> Result<(), Failure>) -> Result<Verdict, Failure> {
    let unit = load(&mut Loader::default(), path)?;
    with_unit(&unit, || action(&unit))
}

pub fn with_unit(unit: &Unit, action: impl FnOnce() -> Result<(), Failure>) -> Result<Verdict, Failure> {
    let errors = wbp_compiler::errors(unit);
    if errors.is_empty() {
        return action().map(|()| Verdict::Fine);
    }
    human::faults(&errors)?;
    Ok(Verdict::ErrorsFound)
}

/// The position of the animation named on the command line.
pub fn find_animation(unit: &Unit, name: &str) -> Result<usize, Failure> {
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

pub fn seconds(text: &str) -> Result<Time, String> {
    let time = text.parse().ok().and_then(Time::from_seconds);
    time.ok_or_else(|| format!("expected a number of seconds within ±{}", Time::MAX_SECONDS))
}
