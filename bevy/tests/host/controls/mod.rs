//! `WbpControlsPlugin`, operated as a player would: through Bevy's own pointers, keys and gamepads.

mod example;
mod focus;
mod lists;
mod parts;
mod player;
mod random;
mod stack;
mod values;
