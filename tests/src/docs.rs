//! Runs the manual's Rust examples as doctests. The blueprints that they name are in this package's `ui/`.

#[doc = include_str!("../../README.md")]
mod readme {}

#[doc = include_str!("../../docs/tutorial.md")]
mod tutorial {}

#[doc = include_str!("../../docs/attributes.md")]
mod attributes {}

#[doc = include_str!("../../docs/host.md")]
mod host {}

#[doc = include_str!("../../docs/playback.md")]
mod playback {}

#[doc = include_str!("../../docs/parameters.md")]
mod parameters {}

#[doc = include_str!("../../docs/controls.md")]
mod controls {}
