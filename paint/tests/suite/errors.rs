//! What is refused.

use wbp_paint::glam::{Affine3A, Vec3};
use wbp_paint::{Brush, Canvas, Error, Linear, Surface};

use crate::strokes::*;

#[test]
fn a_faulty_mesh_is_refused_with_the_remedy() {
    let refusal = |positions, colors| Surface::<Linear>::with_colors(positions, colors).unwrap_err();
    assert_eq!(refusal(&[], &[RED]), Error::NoPositions);
    assert_eq!(
        refusal(&[[0.0; 3]; 3], &[RED; 2]).to_string(),
        "the mesh has 3 positions but 2 colours; give one colour for each position, or none"
    );
    assert!(matches!(
        refusal(&[[0.0; 3], [0.0, f32::NAN, 0.0]], &[RED; 2]),
        Error::NonFinitePosition { vertex: 1, .. }
    ));
}

#[test]
fn a_stroke_that_is_not_finite_neither_paints_nor_restores() {
    let mut canvas = Canvas::<Linear>::new([&row(2)]);
    canvas.paint(HERE, Brush::solid(Vec3::ZERO, 0.5, RED)).unwrap();
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let strokes = [
            (HERE, Brush::solid(Vec3::new(0.0, bad, 0.0), 9.0, BLUE), Error::NonFiniteCenter),
            (HERE, Brush::solid(Vec3::ZERO, bad, BLUE), Error::NonFiniteRadius),
            (HERE, Brush::gradient(Vec3::ZERO, 9.0, [bad; 4], BLUE), Error::NonFiniteColor),
            (HERE, Brush::gradient(Vec3::ZERO, 9.0, BLUE, [0.0, 0.0, 0.0, bad]), Error::NonFiniteColor),
            (Affine3A::from_scale(Vec3::splat(bad)), Brush::solid(Vec3::ZERO, 9.0, BLUE), Error::NonFiniteTransform),
        ];
        for (to_world, brush, error) in strokes {
            assert_eq!(canvas.paint(to_world, brush.repaint()).err(), Some(error));
            assert_eq!(canvas.colors(0).unwrap(), [RED, WHITE]);
        }
    }
}
