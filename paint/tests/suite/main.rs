//! Painting through the public API, a module a topic.

mod errors;
mod properties;
mod strokes;
