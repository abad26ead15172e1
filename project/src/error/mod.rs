//! Why a project could not do what it was asked.

mod settings;

use std::io;
use std::path::PathBuf;

use wbp_compiler::index::SymbolKind;
use wbp_compiler::paths::slashed;
use wbp_compiler::{Diagnostic, Span};
use wbp_model::name::{Plain, Quoted};

pub use settings::SettingsFault;

/// Why a check, a load or an edit stopped short.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or folder that was asked for cannot be opened.
    #[error("cannot open {}: {cause}", Quoted(&slashed(.path)))]
    Open {
        /// Its path, as it was given.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file or folder that was asked for is not there, but one with a similar path is.
    #[error("cannot open {}: there is no such file or folder; {hint}", Quoted(&slashed(.path)))]
    Misspelt {
        /// Its path, as it was given.
        path: PathBuf,
        /// The help that names the other.
        hint: String,
    },
    /// A file cannot be written.
    #[error("cannot write {}: {cause}", Quoted(&slashed(.path)))]
    Save {
        /// Its path.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// A file to load is not named like a blueprint.
    #[error("{} is not a `.wbp.toml` or `.uasset` file", Quoted(&slashed(.0)))]
    NotABlueprint(PathBuf),
    /// A file to load is not named like a theme.
    #[error("{} is not a `.theme.toml` file", Quoted(&slashed(.0)))]
    NotATheme(PathBuf),
    /// A file to check is of no kind that wbp reads.
    #[error("{} is not a folder, a blueprint, a theme, a C++ header or a Rust file", Quoted(&slashed(.0)))]
    CannotCheck(PathBuf),
    /// The revisions of a conflict are not all assets or all TOML.
    #[error("cannot explain a conflict between assets and TOML, which has no graphs; give three files of one kind")]
    MixedMerge,
    /// A file to compare is neither an asset nor TOML.
    #[error("{} is neither an Unreal asset nor a TOML blueprint: {}", Quoted(&slashed(.path)), Plain(.cause))]
    CannotCompare {
        /// Its path, as it was given.
        path: PathBuf,
        /// Why it is not TOML.
        cause: String,
    },
    /// A file to edit is neither a TOML blueprint nor a theme.
    #[error("{} is not a `.wbp.toml` file, and wbp edits no other", Quoted(&slashed(.0)))]
    NotEditable(PathBuf),
    /// A pattern of files to exclude is malformed.
    #[error(transparent)]
    Glob(#[from] ignore::Error),
    /// A `wbp.toml` has a fault.
    #[error("{}:{}:{}: {fault}", Plain(.place.source.name()), .place.position().line, .place.position().column)]
    Settings {
        /// Where it is.
        place: Span,
        /// What it is.
        fault: SettingsFault,
    },
    /// The paths of one check lie under these two `wbp.toml` files.
    #[error("the paths have different settings, {} and {}; check them apart", Quoted(&slashed(.0)), Quoted(&slashed(.1)))]
    TwoSettings(PathBuf, PathBuf),
    /// A blueprint has these errors.
    #[error("the blueprint does not compile")]
    Faulty(Vec<Diagnostic>),
    /// The files cannot take an edit.
    #[error("{why}, so nothing was changed")]
    Conflict {
        /// The reason, as a clause.
        why: String,
        /// The errors that show it, if any do.
        faults: Vec<Diagnostic>,
    },
    /// A name that was asked for fits several things.
    #[error("{} names more than one thing in the file", Quoted(.name))]
    Ambiguous {
        /// The name, as it was given.
        name: String,
        /// What those things are.
        kinds: Vec<SymbolKind>,
    },
    /// The request does not fit the blueprint, as when it names something that is not there.
    #[error("{0}")]
    Refused(String),
}

impl Error {
    pub(crate) fn conflict(why: impl Into<String>) -> Self {
        Self::Conflict { why: why.into(), faults: Vec::new() }
    }

    /// The diagnostics that explain it.
    pub fn faults(&self) -> &[Diagnostic] {
        match self {
            Self::Faulty(faults) | Self::Conflict { faults, .. } => faults,
            _ => &[],
        }
    }
}
