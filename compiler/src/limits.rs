//! The sizes past which input is refused. `docs/format.md` states them for users.

pub use wbp_model::limits::*;

/// Bytes in a TOML blueprint.
pub const TOML_BYTES: u64 = 8 << 20;
/// Bytes in a `.uasset`.
pub const ASSET_BYTES: u64 = 128 << 20;
