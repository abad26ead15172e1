//! How far a mesh's vertices and boxes are from a brush's centre, in world space.
//!
//! The transform is never inverted, so it may be mirrored, sheared or flat. Vertices and boxes go through the same
//! operations in the same order. Rounding never swaps two numbers, so a box's bounds hold exactly, with no margin.

use glam::{Affine3A, Vec3, Vec3A, Vec4};

use crate::block::{BLOCK, Block};

pub struct Sphere {
    pub to_world: Affine3A,
    pub center: Vec3,
    pub radius: f32,
}

/// How much of a box may be inside a sphere.
#[derive(PartialEq)]
pub enum Overlap {
    None,
    Part,
    Whole,
}

impl Sphere {
    /// Writes the distance of each vertex, and returns a mask of those inside.
    #[inline]
    pub fn measure(&self, block: &Block, distances: &mut [f32; BLOCK]) -> u64 {
        let Affine3A { matrix3, translation } = self.to_world;
        let mut inside = 0;
        for (four, (&[x, y, z], distances)) in block.0.iter().zip(distances.as_chunks_mut().0).enumerate() {
            let along = |axis: usize| {
                let turned = x * matrix3.x_axis[axis] + y * matrix3.y_axis[axis] + z * matrix3.z_axis[axis];
                turned + translation[axis] - self.center[axis]
            };
            let (x, y, z) = (along(0), along(1), along(2));
            let distance = (x * x + y * y + z * z).sqrt();
            inside |= u64::from(distance.cmplt(Vec4::splat(self.radius)).bitmask()) << (4 * four);
            *distances = distance.to_array();
        }
        inside
    }

    #[inline]
    pub fn overlap(&self, [min, max]: [Vec3; 2]) -> Overlap {
        let Affine3A { matrix3, translation } = self.to_world;
        let bound = |pick: fn(Vec3A, Vec3A) -> Vec3A| {
            let term = |axis: usize| pick(matrix3.col(axis) * min[axis], matrix3.col(axis) * max[axis]);
            term(0) + term(1) + term(2) + translation - Vec3A::from(self.center)
        };
        let (low, high) = (bound(Vec3A::min), bound(Vec3A::max));
        let length = |Vec3 { x, y, z }| (x * x + y * y + z * z).sqrt();
        if length(low.max(-high).max(Vec3A::ZERO).into()) >= self.radius {
            Overlap::None
        } else if length(high.max(-low).into()) < self.radius {
            Overlap::Whole
        } else {
            Overlap::Part
        }
    }
}
