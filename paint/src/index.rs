//! A tree of boxes in the mesh's own space, which finds the vertices near a sphere under any transform.

use std::ops::Range;

use glam::Vec3;

use crate::block::{BLOCK, Block};
use crate::sphere::{Overlap, Sphere};

pub struct Index {
    /// The least and greatest corner of each node, parents first. A node's leaves are halved between its children.
    boxes: Vec<[Vec3; 2]>,
    pub leaves: Vec<Leaf>,
}

/// Vertices that lie close together.
pub struct Leaf {
    pub block: Block,
    /// The number that each has in the mesh.
    pub vertices: [u32; BLOCK],
}

impl Index {
    /// There is at least one position, and each is finite and can be numbered in 32 bits.
    pub fn new(positions: &[[f32; 3]]) -> Self {
        let leaves = positions.len().div_ceil(BLOCK);
        let mut index = Self { boxes: Vec::with_capacity(2 * leaves - 1), leaves: Vec::with_capacity(leaves) };
        index.add(&mut positions.iter().copied().map(Vec3::from).zip(0..=u32::MAX).collect::<Vec<_>>());
        index
    }

    /// Visits runs of leaves that between them hold every vertex inside the sphere.
    pub fn search(&self, sphere: &Sphere, mut visit: impl FnMut(&[Leaf])) {
        self.descend(0, 0..self.leaves.len(), sphere, &mut visit);
    }

    fn descend(&self, node: usize, leaves: Range<usize>, sphere: &Sphere, visit: &mut impl FnMut(&[Leaf])) {
        match sphere.overlap(self.boxes[node]) {
            Overlap::None => {}
            Overlap::Part if leaves.len() > 1 => {
                let half = leaves.len() / 2;
                self.descend(node + 1, leaves.start..leaves.start + half, sphere, visit);
                self.descend(node + 2 * half, leaves.start + half..leaves.end, sphere, visit);
            }
            Overlap::Part | Overlap::Whole => visit(&self.leaves[leaves]),
        }
    }

    fn add(&mut self, points: &mut [(Vec3, u32)]) {
        let empty = [Vec3::INFINITY, Vec3::NEG_INFINITY];
        let [min, max] = points.iter().fold(empty, |[min, max], &(point, _)| [min.min(point), max.max(point)]);
        self.boxes.push([min, max]);
        if points.len() <= BLOCK {
            // In the mesh's order, so that a stroke writes neighbouring colours together.
            points.sort_unstable_by_key(|&(_, vertex)| vertex);
            let vertices = std::array::from_fn(|place| points.get(place).map_or(0, |&(_, vertex)| vertex));
            return self.leaves.push(Leaf { block: Block::new(points.iter().map(|&(point, _)| point)), vertices });
        }
        let (axis, middle) = ((max - min).max_position(), points.len().div_ceil(BLOCK) / 2 * BLOCK);
        points.select_nth_unstable_by(middle, |(a, _), (b, _)| a[axis].total_cmp(&b[axis]));
        let (near, far) = points.split_at_mut(middle);
        self.add(near);
        self.add(far);
    }
}
