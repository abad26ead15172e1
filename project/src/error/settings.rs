//! What can be wrong in a `wbp.toml`.

use wbp_model::name::{self, Plain, Quoted};

use super::Error;
use crate::BadCode;

/// What is wrong at one place in the settings.
#[derive(Debug, thiserror::Error)]
pub enum SettingsFault {
    /// The text is not TOML, for this reason.
    #[error("{}", Plain(.0))]
    Syntax(String),
    /// A `\` was taken for the start of an escape.
    #[error("a `\\` between double quotes starts an escape; write `/` between folders")]
    Backslash,
    /// This character, which shows as a space or not at all, lies where TOML does not take it.
    #[error("there is an invisible character here, `{}`; delete it", .0.escape_unicode())]
    Hidden(char),
    /// Some bytes are not text.
    #[error("this is not UTF-8; save the file in that encoding")]
    Encoding,
    /// A key is none of those that its table takes.
    #[error("there is no key {}; {}", Quoted(.key), suggest(.key, .known))]
    UnknownKey {
        /// The key.
        key: String,
        /// Those that the table takes.
        known: &'static [&'static str],
    },
    /// A key lies outside its table.
    #[error("{} belongs under a `[check]` line", Quoted(.0))]
    Misplaced(String),
    /// A value is of the wrong type.
    #[error("{} must be {expected}", Quoted(.key))]
    WrongType {
        /// Its key.
        key: String,
        /// What that takes.
        expected: &'static str,
    },
    /// This text is not a code that its key takes.
    #[error("bad code {}: {}", Quoted(.0), .1)]
    Code(String, BadCode),
    /// A pattern is malformed, or a folder cannot be opened.
    #[error("{}", Plain(&.0.to_string()))]
    Path(Box<Error>),
}

fn suggest(key: &str, known: &[&str]) -> String {
    match name::nearest(key, known.iter().copied()) {
        Some(nearest) => format!("did you mean {}?", Quoted(nearest)),
        None => format!("this table takes {}", name::list(known.iter().copied())),
    }
}
