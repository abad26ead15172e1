//! Why a link could not start, or was lost.

use std::io;
use std::net::SocketAddr;
use std::path::{MAIN_SEPARATOR, PathBuf};

use wbp_model::name::Quoted;

use crate::limits;

/// Why a link could not start, or was lost.
///
/// ```
/// assert!(matches!("".parse::<wbp_link::Token>(), Err(wbp_link::Error::BadToken)));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The other side cannot be reached, or the connection broke.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The other side closed the connection.
    #[error("the other side closed the connection")]
    Closed,
    /// The other side stopped in the middle of a frame, or never greeted.
    #[error("the other side stopped before it had sent a whole frame")]
    CutShort,
    /// The other side is some other program.
    #[error("the other side does not speak wbp's link protocol; check the address")]
    NotALink,
    /// The other side is of a release with another protocol.
    #[error("the other side speaks version {theirs} of the link protocol, not {ours}; use one release of wbp for both")]
    #[non_exhaustive]
    WrongVersion {
        /// This side's version.
        ours: u32,
        /// The other side's.
        theirs: u32,
    },
    /// The client gave no token, or not the server's.
    #[error("the token is missing or wrong")]
    WrongToken,
    /// The server has all the clients that it takes.
    #[error("the server has too many clients")]
    Full,
    /// A frame is past the limit.
    #[error("a frame of {length} bytes is past the limit of {limit}")]
    #[non_exhaustive]
    Oversized {
        /// The length that the frame claims.
        length: usize,
        /// The most that it may have.
        limit: usize,
    },
    /// A frame holds something that it must not. None of it was used.
    #[error("a frame is invalid: {0}")]
    Invalid(&'static str),
    /// A token is empty or too long.
    #[error("a token has from 1 to {} bytes", limits::TOKEN_BYTES)]
    BadToken,
    /// A server that other machines can reach was given no token.
    #[error("other machines can reach {0}, so a token is required")]
    TokenRequired(SocketAddr),
    /// The server cannot listen on its address.
    #[error("cannot listen on {address}: {cause}")]
    #[non_exhaustive]
    Listen {
        /// The address.
        address: SocketAddr,
        /// The system's reason.
        cause: io::Error,
    },
    /// The server cannot watch its folder.
    #[error("cannot watch {}: {cause}", Quoted(&.folder.to_string_lossy().replace(MAIN_SEPARATOR, "/")))]
    #[non_exhaustive]
    Watch {
        /// The folder.
        folder: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
}
