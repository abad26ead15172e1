//! What belongs to one instance of a mesh.

use glam::Affine3A;

use crate::layer::Layer;
use crate::sphere::Sphere;
use crate::{Brush, Error, Format, Linear, Stroke, Surface};

/// The colours of one instance of a mesh, at each level of detail. Only making or cloning one allocates.
///
/// ```
/// # use wbp_paint::{Brush, Canvas, Srgb8, Surface, glam::{Affine3A, Vec3}};
/// let near = Surface::<Srgb8>::new(&[[0.0; 3], [1.0; 3], [2.0; 3]])?;
/// let far = Surface::new(&[[0.0; 3], [2.0; 3]])?;
/// let mut canvas = Canvas::new([&near, &far]);
/// canvas.paint(Affine3A::IDENTITY, Brush::solid(Vec3::ZERO, 2.0, [1.0, 0.0, 0.0, 1.0]))?;
/// assert_eq!(canvas.colors(1), Some(&[[255, 0, 0, 255], [255; 4]][..]));
/// assert_eq!(canvas.clear().restored(), 3);
/// # Ok::<(), wbp_paint::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Canvas<F: Format = Linear> {
    layers: Vec<Layer<F>>,
}

impl<F: Format> Canvas<F> {
    /// An instance that has these levels of detail, numbered from 0, in their own colours.
    pub fn new<'a>(levels: impl IntoIterator<Item = &'a Surface<F>>) -> Self {
        Self { layers: levels.into_iter().map(Layer::new).collect() }
    }

    /// Paints every level of detail. `to_world` places the instance, and may be mirrored, sheared or flat.
    pub fn paint(&mut self, to_world: Affine3A, brush: Brush) -> Result<Stroke<'_, F>, Error> {
        brush.check()?;
        if !to_world.is_finite() {
            return Err(Error::NonFiniteTransform);
        }
        Ok(self.apply(to_world, brush))
    }

    /// Takes all paint off.
    pub fn clear(&mut self) -> Stroke<'_, F> {
        self.apply(Affine3A::IDENTITY, Brush::solid(glam::Vec3::ZERO, 0.0, [0.0; 4]).repaint())
    }

    /// The colour of each vertex, in the mesh's order, if there is such a level.
    pub fn colors(&self, level: usize) -> Option<&[F::Color]> {
        Some(&self.layers.get(level)?.colors)
    }

    /// Takes on the paint of another canvas, vertex by vertex, at each level where both have as many vertices.
    ///
    /// This carries paint over to an edited mesh, whose own colours show wherever there is none.
    ///
    /// ```
    /// # use wbp_paint::{Brush, Canvas, Linear, Surface, glam::{Affine3A, Vec3}};
    /// let (soot, grey) = ([0.0, 0.0, 0.0, 1.0], [0.5; 4]);
    /// let mut before = Canvas::new([&Surface::<Linear>::new(&[[0.0; 3], [1.0; 3]])?]);
    /// before.paint(Affine3A::IDENTITY, Brush::solid(Vec3::ZERO, 1.0, soot))?;
    ///
    /// let mut after = Canvas::new([&Surface::with_colors(&[[5.0; 3], [6.0; 3]], &[grey; 2])?]);
    /// after.copy_paint(&before);
    /// assert_eq!(after.colors(0), Some(&[soot, grey][..]));
    /// # Ok::<(), wbp_paint::Error>(())
    /// ```
    pub fn copy_paint(&mut self, from: &Self) {
        self.layers.iter_mut().zip(&from.layers).for_each(|(layer, from)| layer.copy_paint(from));
    }

    fn apply(&mut self, to_world: Affine3A, brush: Brush) -> Stroke<'_, F> {
        let sphere = Sphere { to_world, center: brush.center, radius: brush.radius };
        self.layers.iter_mut().for_each(|layer| layer.paint(&sphere, &brush));
        Stroke(&self.layers)
    }
}
