//! Why a mesh or a stroke was refused.

/// Why a mesh or a stroke was refused. A refused stroke paints nothing.
///
/// ```
/// # use wbp_paint::{Error, Linear, Surface};
/// assert_eq!(Surface::<Linear>::new(&[]).err(), Some(Error::NoPositions));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are no positions, as when an engine has dropped its copy after the upload.
    #[error("the mesh has no positions on the CPU; keep a copy of them there when it is uploaded")]
    NoPositions,
    /// The buffers of positions and colours differ in length.
    #[error("the mesh has {positions} positions but {colors} colours; give one colour for each position, or none")]
    #[non_exhaustive]
    MismatchedColors {
        /// How many positions there are.
        positions: usize,
        /// How many colours there are.
        colors: usize,
    },
    /// A position is infinite or not a number.
    #[error("the position of vertex {vertex} is not finite; move or remove that vertex")]
    #[non_exhaustive]
    NonFinitePosition {
        /// The first such vertex.
        vertex: usize,
    },
    /// The vertices cannot be numbered in 32 bits.
    #[error("the mesh has more than {} vertices; split it", u32::MAX)]
    TooManyVertices,
    /// The brush's centre is infinite or not a number.
    #[error("the brush's centre is not finite; give a point in world space")]
    NonFiniteCenter,
    /// The brush's radius is infinite or not a number.
    #[error("the brush's radius is not finite; to reach every vertex, use `f32::MAX`")]
    NonFiniteRadius,
    /// One of the brush's colours is infinite or not a number.
    #[error("a colour of the brush is not finite; give linear red, green, blue and alpha, usually from 0 to 1")]
    NonFiniteColor,
    /// The instance's transform is infinite or not a number.
    #[error("the transform is not finite; look for a division by zero where its scale, rotation or place is set")]
    NonFiniteTransform,
}
