//! What no sound asset comes near. `docs/format.md` states them for users.

/// Rows in each table of names, imports and exports.
pub const ROWS: usize = 250_000;
/// Roughly the bytes that widgets and animations take once decoded.
pub const DECODED_BYTES: usize = 64 << 20;
