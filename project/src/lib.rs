//! Finds the files of Cargo and Unreal projects, checks them, and drafts and saves edits to them.
//!
//! Start from a [`Project`]. Nothing here prints: results, notices and errors are returned.
//!
//! This package is internal to [wbp](https://docs.rs/wbp) and changes without notice.

mod cargo;
mod check;
mod class_body;
mod codes;
pub mod convert;
mod coverage;
pub mod diff;
mod disk;
pub mod edit;
mod error;
mod exclusions;
pub mod fields;
mod findings;
mod fingerprint;
mod journal;
mod links;
mod missing_assets;
mod named;
mod pair;
mod passed_over;
mod paths;
mod project;
mod scope;
mod settings;
mod unreal;
mod vfs;
mod walk;
pub mod workspace;
pub mod write_toml;

pub use codes::{BadCode, parse_advice, parse_code};
pub use error::{Error, SettingsFault};
pub use findings::{Finding, Findings};
pub use fingerprint::fingerprints;
pub use named::{find_animation, find_state, read_param};
pub use pair::Pair;
pub use passed_over::Unusable;
pub use project::{Project, Resolve};
pub use scope::Scope;
pub use settings::Settings;
pub use unreal::Progress;
pub use vfs::Vfs;
