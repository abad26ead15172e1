//! How a command ends, and the exit status of each way.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use wbp_compiler::paths::slashed;
use wbp_model::name::{Plain, Quoted};
use wbp_project::{BadCode, Error, SettingsFault};

use crate::output::human;

/// The outcome of a command that ran.
pub enum Verdict {
    Fine,
    ErrorsFound,
}

/// Why a command stopped short.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", with_advice(.0))]
    Project(#[from] Error),
    #[error("{} is not a `.uasset` file", Quoted(&slashed(.0)))]
    NotAnAsset(PathBuf),
    #[error("{} is not named like a `{suffix}` file", Quoted(&slashed(.path)))]
    Misnamed { path: PathBuf, suffix: &'static str },
    #[error("`diff` compares two files, and was given {0}")]
    NotTwoFiles(usize),
    #[error("found no widget blueprint to check; give a folder that holds `.uasset` or `.wbp.toml` blueprints")]
    NothingToCheck,
    #[error("found no widget blueprint to check; give a folder with some that {} does not exclude, or `--no-settings`", Quoted(&slashed(.0)))]
    NothingLeftBy(PathBuf),
    #[error("found no widget blueprint to check, but some of other classes; `--all-blueprints` checks those")]
    OnlyOtherBlueprints,
    #[error("`--update-baseline` needs a file; give `--baseline FILE`, or set `baseline` in `wbp.toml`")]
    NoBaseline,
    #[error("cannot read the baseline {}: {}; `--update-baseline` writes one", Quoted(&slashed(.path)), Plain(.cause))]
    Baseline { path: PathBuf, cause: String },
    #[error("the baseline {} has format {format}, which this version cannot read; update wbp", Quoted(&slashed(.path)))]
    BaselineFormat { path: PathBuf, format: u64 },
    #[error("{} is not a baseline, so it was not replaced; give another name, or delete it first", Quoted(&slashed(.0)))]
    NotABaseline(PathBuf),
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Link(#[from] wbp_link::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Writes it to standard error, after the diagnostics that explain it.
    pub fn print(&self) -> io::Result<()> {
        if let Self::Project(error) = self {
            human::faults(error.faults())?;
        }
        match self {
            Self::Project(Error::Faulty(_)) => Ok(()),
            _ => writeln!(io::stderr(), "error: {self}"),
        }
    }
}

/// Prints all but the last of `errors`, and fails with that.
pub fn report_all(mut errors: Vec<Error>) -> Result<(), Failure> {
    let last = errors.pop();
    errors.into_iter().try_for_each(|error| Failure::from(error).print())?;
    last.map_or(Ok(()), |error| Err(error.into()))
}

/// A project knows nothing of flags and subcommands.
fn with_advice(error: &Error) -> String {
    match error {
        Error::Glob(_) => format!("bad `--exclude`: {error}"),
        Error::Settings { fault: SettingsFault::Code(_, BadCode::Unknown), .. } => {
            format!("{error}; `wbp explain` lists them")
        }
        Error::TwoSettings(..) => format!("{error}, or give `--no-settings`"),
        Error::Ambiguous { kinds, .. } if kinds.len() > 1 => {
            let choices: Vec<_> = kinds.iter().map(|kind| format!("`--part {}`", kind.noun())).collect();
            format!("{error}; choose with {}", choices.join(" or "))
        }
        Error::NotEditable(_) => format!("{error}; `wbp convert` makes one"),
        _ => error.to_string(),
    }
}

pub fn status(outcome: &Result<Verdict, Failure>) -> ExitCode {
    match outcome {
        Ok(Verdict::Fine) => ExitCode::SUCCESS,
        Ok(Verdict::ErrorsFound) | Err(Failure::Project(Error::Faulty(_) | Error::Conflict { .. })) => {
            ExitCode::from(1)
        }
        Err(_) => ExitCode::from(2),
    }
}
