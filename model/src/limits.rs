//! The sizes that no class exceeds. `docs/format.md` states them for users.

/// Blueprints in one chain of `extends` and nesting.
pub const FILE_DEPTH: usize = 32;
/// Levels in one blueprint's tree.
pub const TREE_DEPTH: usize = 256;
/// Widgets in an instance, counting those inside nested blueprints each time they are used.
pub const WIDGETS: usize = 100_000;
/// Values, overrides, animations, tracks and events in an instance, counted likewise.
pub const VALUES: usize = 1_000_000;
/// Bytes of text in an instance, counted likewise.
pub const TEXT_BYTES: usize = 32 << 20;
/// Keys in one blueprint, with those that it inherits.
pub const KEYS: usize = 100_000;
/// Events in one animation. A tick may fire each of them 1,024 times.
pub const EVENTS: usize = 1_000;
/// Names of custom properties in one blueprint, which a widget searches one by one.
pub const CUSTOM_NAMES: usize = 500;
/// Different blueprints nested in one.
pub const CLASSES: usize = 10_000;
/// Bytes in a name, a path or a dotted key.
pub const NAME_BYTES: usize = 512;
/// Parameters of one blueprint, with those that it inherits.
pub const PARAMS: usize = 1_000;
/// States of one blueprint, likewise.
pub const STATES: usize = 1_000;
/// Different parameters among the keys of one track, each of which needs curves of its own. The resting value counts.
pub const TERMS: usize = 8;
/// Arguments of one text.
pub const ARGUMENTS: usize = 32;
/// Bytes that its arguments add to a text. The rest is cut off.
pub const FILLED_BYTES: usize = 16 << 10;
/// Options of one combo box.
pub const OPTIONS: usize = 1_000;
/// Variants of a generated enum of actions.
pub const ACTIONS: usize = 1_000;
/// Values in one of a theme's styles.
pub const STYLE_VALUES: usize = 64;
