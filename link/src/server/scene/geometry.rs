//! Reads one primitive. The gltf crate trusts an accessor's type and extent, so those are checked first.

use std::borrow::Cow;

use gltf::accessor::DataType::{self, F32, U8, U16, U32};
use gltf::accessor::Dimensions::{self, Scalar, Vec2, Vec3, Vec4};
use gltf::buffer::View;
use gltf::mesh::Mode;
use gltf::{Accessor, Semantic};

use crate::{Primitive, Topology};

/// An accessor that is read, if the primitive has it: the types that it may have, and the bytes that an element becomes.
type Wanted<'a> = (Option<Accessor<'a>>, &'static [DataType], &'static [Dimensions], usize);

fn wanted<'a>(primitive: &'a gltf::Primitive<'_>) -> [Wanted<'a>; 5] {
    [
        (primitive.get(&Semantic::Positions), &[F32], &[Vec3], 12),
        (primitive.get(&Semantic::Normals), &[F32], &[Vec3], 12),
        (primitive.get(&Semantic::TexCoords(0)), &[U8, U16, F32], &[Vec2], 8),
        (primitive.get(&Semantic::Colors(0)), &[U8, U16, F32], &[Vec3, Vec4], 16),
        (primitive.indices(), &[U8, U16, U32], &[Scalar], 4),
    ]
}

/// The bytes that reading it would take.
pub fn size(primitive: &gltf::Primitive<'_>) -> usize {
    let sizes =
        wanted(primitive).map(|(accessor, _, _, size)| accessor.map_or(0, |each| each.count()).saturating_mul(size));
    sizes.into_iter().fold(0, usize::saturating_add)
}

/// No accessor may have more elements than the buffers have `stored` bytes: one with no view could claim any number.
pub fn read(
    primitive: &gltf::Primitive<'_>,
    buffers: &[Cow<'_, [u8]>],
    stored: usize,
) -> Result<Primitive, &'static str> {
    for (accessor, types, dimensions, _) in wanted(primitive) {
        let Some(accessor) = accessor else { continue };
        if !(types.contains(&accessor.data_type()) && dimensions.contains(&accessor.dimensions())) {
            return Err("an accessor has a type that glTF does not allow there");
        } else if !is_inside(&accessor) || accessor.count() > stored {
            return Err("an accessor is empty, or runs past its buffer");
        }
    }
    let topology = match primitive.mode() {
        Mode::Points => Topology::Points,
        Mode::Lines => Topology::Lines,
        Mode::LineStrip => Topology::LineStrip,
        Mode::Triangles => Topology::Triangles,
        Mode::TriangleStrip => Topology::TriangleStrip,
        Mode::LineLoop | Mode::TriangleFan => return Err("loops and fans are not carried; export lines or triangles"),
    };
    let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(|bytes| &**bytes));
    let primitive = Primitive {
        topology,
        positions: reader.read_positions().ok_or("it has no positions")?.collect(),
        normals: reader.read_normals().map(Iterator::collect),
        uvs: reader.read_tex_coords(0).map(|uvs| uvs.into_f32().collect()),
        colors: reader.read_colors(0).map(|colors| colors.into_rgba_f32().collect()),
        indices: reader.read_indices().map(|indices| indices.into_u32().collect()),
    };
    primitive.validate()?;
    Ok(primitive)
}

fn is_inside(accessor: &Accessor<'_>) -> bool {
    let (count, size) = (accessor.count(), accessor.size());
    let sparse = accessor.sparse().is_none_or(|sparse| {
        let (indices, values) = (sparse.indices(), sparse.values());
        holds(&indices.view(), indices.offset(), sparse.count(), indices.index_type().size())
            && holds(&values.view(), values.offset(), sparse.count(), size)
    });
    count > 0 && sparse && accessor.view().is_none_or(|view| holds(&view, accessor.offset(), count, size))
}

/// Whether `view` lies in its buffer, and has `count` elements of `size` bytes from `offset` on.
fn holds(view: &View<'_>, offset: usize, count: usize, size: usize) -> bool {
    let stride = view.stride().unwrap_or(size);
    let end = count.checked_sub(1).and_then(|last| last.checked_mul(stride)?.checked_add(offset)?.checked_add(size));
    stride >= size
        && end.is_some_and(|end| end <= view.length())
        && view.offset().checked_add(view.length()).is_some_and(|end| end <= view.buffer().length())
}
