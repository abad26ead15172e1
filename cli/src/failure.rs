//! How a command ends, and the exit status of each way.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use wbp_model::name::{Plain, Quoted};

/// The outcome of a command that ran.
pub enum Verdict {
    Fine,
    ErrorsFound,
}

/// Why a command stopped short.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot open {}: {cause}", Quoted(&.path.to_string_lossy()))]
    Open { path: PathBuf, cause: io::Error },
    #[error("{} is not a `.wbp.toml` or `.uasset` file", Quoted(&.0.to_string_lossy()))]
    NotABlueprint(PathBuf),
    #[error("{} is not a `.uasset` file", Quoted(&.0.to_string_lossy()))]
    NotAnAsset(PathBuf),
    #[error("{} is not named like a `{suffix}` file", Quoted(&.path.to_string_lossy()))]
    Misnamed { path: PathBuf, suffix: &'static str },
    #[error("{} is not a folder, a blueprint, a C++ header or a Rust file", Quoted(&.0.to_string_lossy()))]
    CannotCheck(PathBuf),
    #[error("found no widget blueprint to check; give a folder that holds `.uasset` or `.wbp.toml` blueprints")]
    NothingToCheck,
    #[error("bad `--exclude`: {0}")]
    Glob(#[from] ignore::Error),
    #[error("cannot read the baseline {}: {}; `--update-baseline` writes one", Quoted(&.path.to_string_lossy()), Plain(.cause))]
    Baseline { path: PathBuf, cause: String },
    #[error("the baseline {} has format {format}, which this version cannot read; update wbp", Quoted(&.path.to_string_lossy()))]
    BaselineFormat { path: PathBuf, format: u64 },
    #[error("{} is not a `.wbp.toml` file, and wbp edits no other; `wbp convert` makes one", Quoted(&.0.to_string_lossy()))]
    NotEditable(PathBuf),
    /// The command ran, but the files cannot take the edit.
    #[error("{0}, so nothing was changed")]
    Conflict(String),
    #[error("{0}")]
    Refused(String),
    #[error("the blueprint has no animation named {}; {help}", Quoted(.name))]
    NoAnimation { name: String, help: String },
    #[error("cannot write {}: {cause}", Quoted(&.path.to_string_lossy()))]
    Save { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Link(#[from] wbp_link::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

pub fn status(outcome: &Result<Verdict, Failure>) -> ExitCode {
    match outcome {
        Ok(Verdict::Fine) => ExitCode::SUCCESS,
        Ok(Verdict::ErrorsFound) | Err(Failure::Conflict(_)) => ExitCode::from(1),
        Err(_) => ExitCode::from(2),
    }
}
