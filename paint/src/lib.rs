//! Paints the vertices of a mesh at run time: scorch marks, spreading fire, a ripple.
//!
//! A [`Surface`] is one level of detail of a mesh, which instances share and nothing changes. A [`Canvas`] holds one
//! instance's colours, and a [`Brush`] is a sphere to paint on it.
//!
//! ```
//! use wbp_paint::glam::{Affine3A, Vec3};
//! use wbp_paint::{Brush, Canvas, Linear, Surface};
//!
//! let plank = Surface::<Linear>::new(&[[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [2.0, 0.0, 0.0]])?;
//! let mut canvas = Canvas::new([&plank]);
//!
//! let soot = [0.0, 0.0, 0.0, 1.0];
//! let to_world = Affine3A::from_translation(Vec3::new(10.0, 0.0, 0.0));
//! let stroke = canvas.paint(to_world, Brush::solid(Vec3::new(12.0, 0.0, 0.0), 1.5, soot))?;
//! assert_eq!(stroke.painted(), 2);
//! assert_eq!(canvas.colors(0), Some(&[[1.0; 4], soot, soot][..]));
//! # Ok::<(), wbp_paint::Error>(())
//! ```

mod block;
mod brush;
mod canvas;
mod error;
mod format;
mod index;
mod layer;
mod sphere;
mod stroke;
mod surface;

pub use brush::Brush;
pub use canvas::Canvas;
pub use error::Error;
pub use format::{Format, Linear, Srgb8};
pub use glam;
pub use stroke::{Stroke, Touched};
pub use surface::Surface;
