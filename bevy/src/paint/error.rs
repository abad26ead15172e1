//! Why an entity was not painted.

use bevy::prelude::*;

/// Why a stroke was refused. No level of detail is painted then. Each variant names the entity at fault.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::paint::{Brush, PaintError, Painter};
/// fn paint_if_loaded(painter: &mut Painter, entity: Entity, brush: Brush) -> Result<bool, PaintError> {
///     match painter.paint(entity, brush) {
///         Err(PaintError::NotLoaded(_)) => Ok(false),
///         other => other.map(|_| true),
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PaintError {
    /// The entity is gone, or neither it nor a level of detail below it has a mesh.
    #[error(
        "{0} has no mesh; paint an entity with a `Mesh3d` or `Mesh2d`, or one above meshes with a `VisibilityRange`"
    )]
    NoMesh(Entity),
    /// The mesh is still loading, failed to load or was removed.
    #[error("the mesh of {0} is not loaded; paint it once it is in `Assets<Mesh>`")]
    NotLoaded(Entity),
    /// The mesh gives its vertices up to the renderer.
    #[error(
        "the mesh of {0} keeps no positions on the CPU; create or load it with `RenderAssetUsages::MAIN_WORLD` too"
    )]
    NoCpuAccess(Entity),
    /// The positions or colours are not in Bevy's standard format.
    #[error("the mesh of {0} has an unusual vertex format; store positions as `Float32x3` and colours as `Float32x4`")]
    UnsupportedFormat(Entity),
    /// The mesh's buffers, the transform or the brush is at fault.
    #[error("cannot paint {0}: {1}")]
    Invalid(Entity, super::Error),
}
