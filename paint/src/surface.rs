//! What the instances of a mesh share.

use std::fmt;
use std::sync::Arc;

use glam::Vec3;

use crate::block::{BLOCK, Block};
use crate::index::Index;
use crate::{Error, Format, Linear};

/// One level of detail of a mesh: its positions, its own colours and a spatial index.
///
/// Make it once for each mesh, since that builds the index. Painting never changes it, and clones share it.
///
/// ```
/// # use wbp_paint::{Canvas, Srgb8, Surface};
/// let brown = [150, 100, 50, 255];
/// let plank = Surface::<Srgb8>::with_colors(&[[0.0; 3], [1.0; 3]], &[brown; 2])?;
/// let fence = vec![Canvas::new([&plank]); 20];
/// assert_eq!(fence[7].colors(0), Some(&[brown; 2][..]));
/// # Ok::<(), wbp_paint::Error>(())
/// ```
#[derive(Clone)]
pub struct Surface<F: Format = Linear>(pub(crate) Arc<Shared<F>>);

pub(crate) struct Shared<F: Format> {
    pub colors: Vec<F::Color>,
    /// The positions in the mesh's order, for strokes too wide to gain from the index.
    pub blocks: Vec<Block>,
    pub index: Index,
}

impl<F: Format> Surface<F> {
    /// A mesh with no colours of its own. It starts white, which leaves a material's colour as it is.
    pub fn new(positions: &[[f32; 3]]) -> Result<Self, Error> {
        Self::with_colors(positions, &vec![F::encode([1.0; 4]); positions.len()])
    }

    /// A mesh with a colour for each position.
    pub fn with_colors(positions: &[[f32; 3]], colors: &[F::Color]) -> Result<Self, Error> {
        if positions.is_empty() {
            return Err(Error::NoPositions);
        }
        if positions.len() != colors.len() {
            return Err(Error::MismatchedColors { positions: positions.len(), colors: colors.len() });
        }
        u32::try_from(positions.len()).map_err(|_| Error::TooManyVertices)?;
        if let Some(vertex) = positions.iter().position(|&position| !Vec3::from(position).is_finite()) {
            return Err(Error::NonFinitePosition { vertex });
        }
        let blocks = positions.chunks(BLOCK).map(|chunk| Block::new(chunk.iter().copied().map(Vec3::from))).collect();
        Ok(Self(Arc::new(Shared { colors: colors.to_vec(), blocks, index: Index::new(positions) })))
    }

    /// The starting colour of each vertex.
    pub fn colors(&self) -> &[F::Color] {
        &self.0.colors
    }
}

impl<F: Format> fmt::Debug for Surface<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surface").field("vertices", &self.colors().len()).finish_non_exhaustive()
    }
}
