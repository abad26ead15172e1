//! What a stroke reports.

use std::ops::Range;

use crate::layer::Layer;
use crate::{Format, Linear};

/// What a stroke touched. A vertex counts even if it already had the colour that it was given.
///
/// ```
/// # use wbp_paint::{Brush, Canvas, Linear, Surface, glam::{Affine3A, Vec3}};
/// # let mut canvas = Canvas::new([&Surface::<Linear>::new(&[0.0, 1.0, 2.0, 3.0].map(|x| [x, 0.0, 0.0]))?]);
/// let dot = |x| Brush::solid(Vec3::new(x, 0.0, 0.0), 0.5, [0.0; 4]).repaint();
/// canvas.paint(Affine3A::IDENTITY, dot(1.0))?;
/// let stroke = canvas.paint(Affine3A::IDENTITY, dot(3.0))?;
/// assert_eq!((stroke.painted(), stroke.restored()), (1, 1));
/// for level in stroke.levels() {
///     assert!(level.vertices().eq([1, 3]));
///     assert_eq!(level.range(), 1..4);
///     assert_eq!(level.colors()[level.range()], [[1.0; 4], [1.0; 4], [0.0; 4]]);
/// }
/// # Ok::<(), wbp_paint::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Stroke<'a, F: Format = Linear>(pub(crate) &'a [Layer<F>]);

/// What a [`Stroke`] touched at one level of detail.
#[derive(Clone, Copy, Debug)]
pub struct Touched<'a, F: Format = Linear>(&'a Layer<F>);

impl<'a, F: Format> Stroke<'a, F> {
    /// How many vertices were inside the sphere, over all levels.
    pub fn painted(self) -> usize {
        self.levels().map(Touched::painted).sum()
    }

    /// How many vertices lost their paint, over all levels.
    pub fn restored(self) -> usize {
        self.levels().map(Touched::restored).sum()
    }

    /// Every level of detail, in order, touched or not.
    pub fn levels(self) -> impl ExactSizeIterator<Item = Touched<'a, F>> {
        self.0.iter().map(Touched)
    }
}

impl<'a, F: Format> Touched<'a, F> {
    /// How many vertices were inside the sphere.
    pub fn painted(self) -> usize {
        self.0.painted
    }

    /// How many vertices outside the sphere lost their paint.
    pub fn restored(self) -> usize {
        self.0.restored
    }

    /// The vertices that were painted or restored, in rising order.
    pub fn vertices(self) -> impl Iterator<Item = usize> {
        self.0.touched.ones()
    }

    /// The shortest range that holds those vertices, which is all that needs uploading. With none, it is `0..0`.
    pub fn range(self) -> Range<usize> {
        self.0.touched.minimum().zip(self.0.touched.maximum()).map_or(0..0, |(first, last)| first..last + 1)
    }

    /// The colour that every vertex of the level now has.
    pub fn colors(self) -> &'a [F::Color] {
        &self.0.colors
    }
}
