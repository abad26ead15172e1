//! The sizes that no class exceeds. `docs/format.md` states them for users.

/// Blueprints in one chain of `extends` and nesting.
pub const FILE_DEPTH: usize = 32;
/// Levels in one blueprint's tree.
pub const TREE_DEPTH: usize = 256;
/// Widgets in an instance, counting those inside nested blueprints each time they are used.
pub const WIDGETS: usize = 100_000;
