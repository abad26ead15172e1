//! The secret that lets a client in.

use std::fmt;
use std::str::FromStr;

use crate::{Error, limits};

/// The secret that a server and its clients share. It travels unencrypted, and is never printed.
///
/// ```
/// let token: wbp_link::Token = "a long random word".parse()?;
/// assert_eq!(format!("{token:?}"), "Token(..)");
/// # Ok::<(), wbp_link::Error>(())
/// ```
#[derive(Clone)]
pub struct Token(pub(crate) String);

impl FromStr for Token {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        (1..=limits::TOKEN_BYTES).contains(&text.len()).then(|| Self(text.to_owned())).ok_or(Error::BadToken)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
