//! Why a command could not run.

use std::io;
use std::path::PathBuf;

use wbp_model::name::Quoted;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot open {}: {cause}", Quoted(&.path.to_string_lossy()))]
    Open { path: PathBuf, cause: io::Error },
    #[error("{} is not a `.wbp.toml` or `.uasset` file", Quoted(&.0.to_string_lossy()))]
    NotABlueprint(PathBuf),
    #[error("the blueprint has no animation named {}; {help}", Quoted(.name))]
    NoAnimation { name: String, help: String },
    #[error("cannot write {}: {cause}", Quoted(&.path.to_string_lossy()))]
    Save { path: PathBuf, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}
