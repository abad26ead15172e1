//! What a stroke reports.

use std::ops::Range;

use bevy::prelude::*;

/// What a stroke touched on one mesh.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Painted {
    /// The entity that has the mesh.
    pub entity: Entity,
    /// How many vertices were inside the sphere.
    pub painted: usize,
    /// How many vertices outside the sphere lost their paint.
    pub restored: usize,
    /// The shortest range that holds all of those.
    pub range: Range<usize>,
}
