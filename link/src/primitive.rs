//! The geometry of a mesh.

use serde::{Deserialize, Serialize};

/// The part of a glTF mesh that has one material, in glTF's coordinates.
///
/// Every number is finite, every list of attributes is as long as `positions`, and every index is inside it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Primitive {
    /// What the vertices make.
    pub topology: Topology,
    /// Where each vertex is.
    pub positions: Vec<[f32; 3]>,
    /// Which way each vertex faces.
    pub normals: Option<Vec<[f32; 3]>>,
    /// The first set of texture coordinates.
    pub uvs: Option<Vec<[f32; 2]>>,
    /// The first set of colours, as linear `[r, g, b, a]`.
    pub colors: Option<Vec<[f32; 4]>>,
    /// The order in which the vertices are drawn, if not their own.
    pub indices: Option<Vec<u32>>,
}

/// What the vertices of a [`Primitive`] make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Topology {
    /// A point each.
    Points,
    /// A line for each two.
    Lines,
    /// One line through them all.
    LineStrip,
    /// A triangle for each three.
    Triangles,
    /// A triangle for each, with the two before it.
    TriangleStrip,
}

impl Primitive {
    /// Fails with the promise that it breaks.
    pub(crate) fn validate(&self) -> Result<(), &'static str> {
        fn numbers<const N: usize>(list: Option<&Vec<[f32; N]>>) -> Option<(usize, &[f32])> {
            list.map(|list| (list.len(), list.as_flattened()))
        }
        let count = self.positions.len();
        let (normals, uvs, colors) = (self.normals.as_ref(), self.uvs.as_ref(), self.colors.as_ref());
        let lists = [numbers(Some(&self.positions)), numbers(normals), numbers(uvs), numbers(colors)];
        let drawn = self.indices.as_ref().map_or(count, Vec::len);
        let (least, multiple) = match self.topology {
            Topology::Points => (1, 1),
            Topology::Lines => (2, 2),
            Topology::LineStrip => (2, 1),
            Topology::Triangles => (3, 3),
            Topology::TriangleStrip => (3, 1),
        };
        if lists.iter().flatten().any(|(length, _)| *length != count) {
            Err("its attributes differ in length")
        } else if !lists.iter().flatten().all(|(_, numbers)| numbers.iter().all(|number| number.is_finite())) {
            Err("a number is not finite")
        } else if self.indices.iter().flatten().any(|index| *index as usize >= count) {
            Err("an index is past the last vertex")
        } else if drawn < least || !drawn.is_multiple_of(multiple) {
            Err("its vertices do not make whole lines or triangles")
        } else {
            Ok(())
        }
    }
}
