//! One instance's colours at one level of detail, and the loops that paint them.

use std::fmt;

use fixedbitset::FixedBitSet;

use crate::block::{BLOCK, places};
use crate::sphere::Sphere;
use crate::{Brush, Format, Surface};

/// The index writes colours out of order. Past this share of the mesh, a sweep in the mesh's order is faster.
const SWEEP_FROM: f32 = 0.4;

/// How many leaves are measured before their colours are written.
const BATCH: usize = 32;

#[derive(Clone)]
pub struct Layer<F: Format> {
    surface: Surface<F>,
    pub colors: Vec<F::Color>,
    /// The vertices that have paint on them.
    marked: FixedBitSet,
    /// The vertices that the last stroke painted or restored, and how many there are of each.
    pub touched: FixedBitSet,
    pub painted: usize,
    pub restored: usize,
}

/// A leaf of the index, and which of its vertices are inside the sphere.
#[derive(Clone, Copy)]
struct Measured<'a> {
    vertices: &'a [u32; BLOCK],
    inside: u64,
    distances: [f32; BLOCK],
}

impl<F: Format> Layer<F> {
    pub fn new(surface: &Surface<F>) -> Self {
        let (colors, none) = (surface.colors().to_vec(), FixedBitSet::with_capacity(surface.colors().len()));
        Self { surface: surface.clone(), colors, marked: none.clone(), touched: none, painted: 0, restored: 0 }
    }

    pub fn copy_paint(&mut self, from: &Self) {
        if self.colors.len() == from.colors.len() {
            from.marked.ones().for_each(|vertex| self.colors[vertex] = from.colors[vertex]);
            self.marked.union_with(&from.marked);
        }
    }

    pub fn paint(&mut self, sphere: &Sphere, brush: &Brush) {
        self.touched.clear();
        (self.painted, self.restored) = (0, 0);
        let Brush { inner, outer, radius, .. } = *brush;
        if inner == outer {
            let color = F::encode(inner.into());
            self.fill(sphere, move |_| color);
        } else {
            self.fill(sphere, move |distance| F::encode(inner.lerp(outer, distance / radius).into()));
        }
        if brush.repaints {
            self.restore_the_rest();
        } else {
            self.marked.union_with(&self.touched);
        }
    }

    fn fill(&mut self, sphere: &Sphere, shade: impl Fn(f32) -> F::Color) {
        if self.surface.0.index.share_near(sphere) > SWEEP_FROM {
            self.fill_in_order(sphere, shade);
        } else {
            self.fill_by_index(sphere, shade);
        }
    }

    fn fill_by_index(&mut self, sphere: &Sphere, shade: impl Fn(f32) -> F::Color) {
        let colors = self.colors.as_mut_slice();
        // Colours are written in a loop that stores nothing else, so that their cache misses overlap.
        let mut write = |batch: &[Measured]| {
            for &Measured { vertices, inside, ref distances } in batch {
                places(inside).for_each(|place| colors[vertices[place] as usize] = shade(distances[place]));
            }
            for &Measured { vertices, inside, .. } in batch {
                places(inside).for_each(|place| self.touched.insert(vertices[place] as usize));
                self.painted += inside.count_ones() as usize;
            }
        };
        let (mut batch, mut count) =
            ([Measured { vertices: &[0; BLOCK], inside: 0, distances: [0.0; BLOCK] }; BATCH], 0);
        self.surface.0.index.search(sphere, |leaves| {
            for leaf in leaves {
                let next = &mut batch[count];
                (next.vertices, next.inside) = (&leaf.vertices, sphere.measure(&leaf.block, &mut next.distances));
                count += 1;
                if count == BATCH {
                    write(&batch[..std::mem::take(&mut count)]);
                }
            }
        });
        write(&batch[..count]);
    }

    fn fill_in_order(&mut self, sphere: &Sphere, shade: impl Fn(f32) -> F::Color) {
        let mut distances = [0.0; BLOCK];
        for (number, (block, colors)) in self.surface.0.blocks.iter().zip(self.colors.chunks_mut(BLOCK)).enumerate() {
            let (first, inside) = (number * BLOCK, sphere.measure(block, &mut distances));
            self.painted += inside.count_ones() as usize;
            if inside == u64::MAX {
                colors.iter_mut().zip(&distances).for_each(|(color, &distance)| *color = shade(distance));
                self.touched.insert_range(first..first + BLOCK);
            } else {
                for place in places(inside) {
                    colors[place] = shade(distances[place]);
                    self.touched.insert(first + place);
                }
            }
        }
    }

    /// Takes the paint off every vertex that this stroke has not painted.
    fn restore_the_rest(&mut self) {
        self.marked.difference_with(&self.touched);
        for vertex in self.marked.ones() {
            self.colors[vertex] = self.surface.colors()[vertex];
            self.restored += 1;
        }
        self.touched.union_with(&self.marked);
        // All that were touched, less those restored, leaves those painted.
        self.marked.symmetric_difference_with(&self.touched);
    }
}

impl<F: Format> fmt::Debug for Layer<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marked = self.marked.count_ones(..);
        f.debug_struct("Layer").field("vertices", &self.colors.len()).field("marked", &marked).finish_non_exhaustive()
    }
}
