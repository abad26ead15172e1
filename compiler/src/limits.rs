//! The sizes past which input is refused. `docs/format.md` states them for users.

use std::io;

pub use wbp_model::limits::*;

/// Bytes in a TOML blueprint.
pub const TOML_BYTES: u64 = 4 << 20;
/// Words, marks and gaps in a TOML blueprint. The parser takes about 80 bytes for each.
pub const TOML_TOKENS: usize = 2_000_000;
/// Tables in a TOML blueprint. The parser takes a kilobyte for each.
pub const TOML_TABLES: usize = 80_000;
/// Values that a TOML blueprint gives to widgets.
pub const ASSIGNMENTS: usize = 100_000;
/// Values in one `set`, each of which may search the others.
pub const OVERRIDES: usize = 5_000;
/// Tokens in a theme.
pub const TOKENS: usize = 10_000;
/// Bytes in a token's value, of which each use has a copy. A number counts as eight.
pub const TOKEN_BYTES: usize = 1 << 10;
/// Tokens in a chain of which each names the next.
pub const TOKEN_DEPTH: usize = 32;
/// Bytes in a `.uasset`.
pub const ASSET_BYTES: u64 = 64 << 20;
/// Bytes in a Rust file that the command parses. syn takes up to 300 for each.
pub const RUST_BYTES: u64 = 1 << 20;
/// Bytes in any file that the command searches for a name, which may be a blueprint.
pub const SOURCE_BYTES: u64 = TOML_BYTES;
/// Roughly the bytes that a blueprint takes once read, with all that it extends and nests.
pub const LOADED_BYTES: usize = 64 << 20;
/// Faults that are listed for one file.
pub const FAULTS: usize = 500;
/// Parameters of a C++ function, and members of an action, whose pins are checked.
pub const PARAMETERS: usize = 128;
/// Classes that are searched to tell whether one asset nests itself.
pub const NESTED_CLASSES: usize = 1_000;

/// Refuses a file of `length` bytes that is past `limit`.
pub fn within_limit(length: u64, limit: u64) -> io::Result<()> {
    let cause = || format!("it is larger than the limit of {} MiB", limit >> 20);
    (length <= limit).then_some(()).ok_or_else(|| io::Error::new(io::ErrorKind::FileTooLarge, cause()))
}
