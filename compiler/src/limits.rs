//! The sizes past which input is refused. `docs/format.md` states them for users.

/// Bytes in a TOML blueprint.
pub const TOML_BYTES: u64 = 8 << 20;
/// Bytes in a `.uasset`.
pub const ASSET_BYTES: u64 = 128 << 20;
/// Files in one chain of `extends` and nesting.
pub const FILE_DEPTH: usize = 32;
/// Levels in one blueprint's tree.
pub const TREE_DEPTH: usize = 256;
/// Widgets in an instance, counting those inside nested blueprints each time they are used.
pub const WIDGETS: usize = 100_000;
