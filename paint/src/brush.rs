//! What a stroke paints, and where.

use glam::{Vec3, Vec4};

use crate::Error;

/// A sphere in world space, and the linear colours that it gives the vertices inside it.
///
/// A vertex on the rim is outside, so a radius of 0 or less paints nothing. Colour is replaced, not blended.
///
/// ```
/// # use wbp_paint::{Brush, Canvas, Linear, Surface, glam::{Affine3A, Vec3}};
/// # let mut canvas = Canvas::new([&Surface::<Linear>::new(&[[0.0; 3], [1.0, 0.0, 0.0], [2.0, 0.0, 0.0]])?]);
/// let (yellow, red) = ([1.0, 1.0, 0.0, 1.0], [1.0, 0.0, 0.0, 1.0]);
/// canvas.paint(Affine3A::IDENTITY, Brush::gradient(Vec3::ZERO, 2.0, yellow, red).repaint())?;
/// assert_eq!(canvas.colors(0), Some(&[yellow, [1.0, 0.5, 0.0, 1.0], [1.0; 4]][..]));
/// # Ok::<(), wbp_paint::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Brush {
    pub(crate) center: Vec3,
    pub(crate) radius: f32,
    pub(crate) inner: Vec4,
    pub(crate) outer: Vec4,
    pub(crate) repaints: bool,
}

impl Brush {
    /// One colour throughout, on top of earlier strokes.
    pub fn solid(center: Vec3, radius: f32, color: [f32; 4]) -> Self {
        Self::gradient(center, radius, color, color)
    }

    /// From `inner` at the centre to `outer` at the rim, mixed in linear space, on top of earlier strokes.
    pub fn gradient(center: Vec3, radius: f32, inner: [f32; 4], outer: [f32; 4]) -> Self {
        Self { center, radius, inner: inner.into(), outer: outer.into(), repaints: false }
    }

    /// Replaces earlier strokes: every vertex outside the sphere goes back to its starting colour.
    pub fn repaint(self) -> Self {
        Self { repaints: true, ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if !self.center.is_finite() {
            Err(Error::NonFiniteCenter)
        } else if !self.radius.is_finite() {
            Err(Error::NonFiniteRadius)
        } else if !(self.inner.is_finite() && self.outer.is_finite()) {
            Err(Error::NonFiniteColor)
        } else {
            Ok(())
        }
    }
}
