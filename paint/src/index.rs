//! A tree of boxes in the mesh's own space, which finds the vertices near a sphere under any transform.

use std::ops::Range;

use glam::Vec3;

use crate::block::{BLOCK, Block};
use crate::sphere::{Overlap, Sphere};

pub struct Index {
    /// The least and greatest corner of each node, parents first. A node's leaves are halved between its children.
    boxes: Vec<[Vec3; 2]>,
    leaves: Vec<Leaf>,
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
    pub fn search<'a>(&'a self, sphere: &Sphere, mut visit: impl FnMut(&'a [Leaf])) {
        self.descend(0, 0..self.leaves.len(), 1, sphere, &mut visit);
    }

    /// Roughly what share of the leaves a search would visit, judged from the top of the tree.
    pub fn share_near(&self, sphere: &Sphere) -> f32 {
        let (all, mut near) = (self.leaves.len(), 0);
        self.descend(0, 0..all, all.div_ceil(256), sphere, &mut |leaves| near += leaves.len());
        near as f32 / all as f32
    }

    /// Splits no run of `grain` leaves or fewer.
    fn descend<'a>(
        &'a self,
        node: usize,
        run: Range<usize>,
        grain: usize,
        sphere: &Sphere,
        visit: &mut impl FnMut(&'a [Leaf]),
    ) {
        match sphere.overlap(self.boxes[node]) {
            Overlap::None => {}
            Overlap::Part if run.len() > grain => {
                let half = run.len() / 2;
                self.descend(node + 1, run.start..run.start + half, grain, sphere, visit);
                self.descend(node + 2 * half, run.start + half..run.end, grain, sphere, visit);
            }
            Overlap::Part | Overlap::Whole => visit(&self.leaves[run]),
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
