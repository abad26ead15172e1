//! Strokes whose results are worked out from the manual.

use wbp_paint::glam::{Affine3A, Vec3};
use wbp_paint::{Brush, Canvas, Format, Linear, Srgb8, Surface};

pub const HERE: Affine3A = Affine3A::IDENTITY;
pub const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
pub const BLUE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
pub const WHITE: [f32; 4] = [1.0; 4];

/// Vertices one apart along x.
pub fn row<F: Format>(vertices: usize) -> Surface<F> {
    Surface::new(&Vec::from_iter((0..vertices).map(|x| [x as f32, 0.0, 0.0]))).expect("the row is a mesh")
}

#[test]
fn a_vertex_on_the_rim_is_outside() {
    let mut canvas = Canvas::<Linear>::new([&row(4)]);
    for (radius, painted) in [(-5.0, 0), (0.0, 0), (1e-30, 1), (2.0, 2), (2f32.next_up(), 3), (f32::MAX, 4)] {
        assert_eq!(canvas.paint(HERE, Brush::solid(Vec3::ZERO, radius, RED)).unwrap().painted(), painted, "{radius}");
    }
}

#[test]
fn a_repaint_with_no_radius_still_restores() {
    let mut canvas = Canvas::<Linear>::new([&row(3)]);
    canvas.paint(HERE, Brush::solid(Vec3::ZERO, 1.5, RED)).unwrap();
    assert_eq!(canvas.paint(HERE, Brush::solid(Vec3::ZERO, -1.0, RED).repaint()).unwrap().restored(), 2);
    assert_eq!(canvas.colors(0).unwrap(), [WHITE; 3]);
}

#[test]
fn instances_of_a_surface_keep_their_own_colours() {
    let surface = row::<Linear>(2);
    let [mut first, mut second] = [(); 2].map(|()| Canvas::new([&surface]));
    first.paint(HERE, Brush::solid(Vec3::ZERO, 0.5, RED)).unwrap();
    second.paint(HERE, Brush::solid(Vec3::X, 0.5, BLUE)).unwrap();
    assert_eq!((first.colors(0).unwrap(), second.colors(0).unwrap()), (&[RED, WHITE][..], &[WHITE, BLUE][..]));
    assert_eq!((surface.colors(), first.colors(1)), (&[WHITE; 2][..], None));
}

#[test]
fn a_mesh_scaled_to_a_point_is_painted_whole_or_not_at_all() {
    let (mut canvas, point) = (Canvas::<Linear>::new([&row(1000)]), Affine3A::from_scale(Vec3::ZERO));
    assert_eq!(canvas.paint(point, Brush::solid(Vec3::X, 1.0, RED)).unwrap().painted(), 0);
    assert_eq!(canvas.paint(point, Brush::solid(Vec3::X, 1.1, RED)).unwrap().painted(), 1000);
}

#[test]
fn a_gradient_is_mixed_before_it_is_encoded() {
    let mut canvas = Canvas::<Srgb8>::new([&row(3)]);
    canvas.paint(HERE, Brush::gradient(Vec3::ZERO, 2.0, [0.0; 4], WHITE)).unwrap();
    assert_eq!(canvas.colors(0).unwrap(), [[0; 4], [188, 188, 188, 128], [255; 4]]);
}

#[test]
fn bytes_follow_the_srgb_curve() {
    for linear in (-100..=10_100).map(|step| step as f32 / 10_000.0) {
        let clamped = linear.clamp(0.0, 1.0);
        let curve = if clamped <= 0.003_130_8 { 12.92 * clamped } else { 1.055 * clamped.powf(1.0 / 2.4) - 0.055 };
        let [red, .., alpha] = Srgb8::encode([linear; 4]).map(f32::from);
        assert!((red - 255.0 * curve).abs() < 0.6 && (alpha - 255.0 * clamped).abs() <= 0.5, "{linear}");
    }
}

#[test]
fn paint_is_copied_only_between_levels_of_one_size_and_can_be_cleared() {
    let mut before = Canvas::<Linear>::new([&row(2), &row(2)]);
    before.paint(HERE, Brush::solid(Vec3::ZERO, 0.5, RED)).unwrap();
    let mut after = Canvas::new([&row(2), &row(3), &row(1)]);
    after.copy_paint(&before);
    assert_eq!((after.colors(0).unwrap(), after.colors(1).unwrap()), (&[RED, WHITE][..], &[WHITE; 3][..]));
    assert_eq!(after.clear().restored(), 1);
    assert_eq!(after.colors(0).unwrap(), [WHITE; 2]);
}
