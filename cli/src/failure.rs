//! Why a command could not run.

use std::io;
use std::path::PathBuf;

use wbp_model::name::{Plain, Quoted};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot open {}: {cause}", Quoted(&.path.to_string_lossy()))]
    Open { path: PathBuf, cause: io::Error },
    #[error("{} is not a `.wbp.toml` or `.uasset` file", Quoted(&.0.to_string_lossy()))]
    NotABlueprint(PathBuf),
    #[error("{} is not a `.uasset` file", Quoted(&.0.to_string_lossy()))]
    NotAnAsset(PathBuf),
    #[error("{} is not named like a `.wbp.toml` file", Quoted(&.0.to_string_lossy()))]
    NotToml(PathBuf),
    #[error("{} is not a folder, a blueprint, a C++ header or a Rust file", Quoted(&.0.to_string_lossy()))]
    CannotCheck(PathBuf),
    #[error("found no widget blueprint to check; give a folder that holds `.uasset` or `.wbp.toml` blueprints")]
    NothingToCheck,
    #[error("bad `--exclude`: {0}")]
    Glob(#[from] ignore::Error),
    #[error("cannot read the baseline {}: {}; `--update-baseline` writes one", Quoted(&.path.to_string_lossy()), Plain(.cause))]
    Baseline { path: PathBuf, cause: String },
    #[error("{} is not a `.wbp.toml` file, and wbp edits no other; `wbp convert` makes one", Quoted(&.0.to_string_lossy()))]
    NotEditable(PathBuf),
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
