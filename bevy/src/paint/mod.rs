//! Paints the vertices of an entity's mesh, with a [`Painter`]. Needs the feature `paint`.

mod canvases;
mod error;
mod mesh;
mod painted;
mod painter;

use bevy::prelude::*;

pub use error::PaintError;
pub use painted::Painted;
pub use painter::Painter;
pub use wbp_paint::{Brush, Error};

pub(crate) fn add_to(app: &mut App) {
    // In `Last`, this frame's asset events are out.
    app.init_resource::<canvases::Canvases>()
        .add_systems(Last, canvases::follow_meshes.run_if(resource_exists::<Assets<Mesh>>));
}
