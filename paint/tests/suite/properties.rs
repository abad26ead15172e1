//! Any run of strokes gives exactly what a plain loop over the vertices does.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use wbp_paint::glam::{Affine3A, EulerRot, Mat3, Quat, Vec3, Vec4};
use wbp_paint::{Brush, Canvas, Format, Linear, Srgb8, Surface};

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn linear_floats(levels in vec(positions(), 1..3), steps in vec(step(), 1..10)) {
        check::<Linear>(&levels, &steps)?;
    }

    #[test]
    fn srgb_bytes(levels in vec(positions(), 1..3), steps in vec(step(), 1..10)) {
        check::<Srgb8>(&levels, &steps)?;
    }
}

#[derive(Debug)]
struct Step {
    to_world: Affine3A,
    /// The centre is this far from this vertex.
    center: (Index, [f32; 3]),
    /// The rim passes through a vertex, or one float beyond it. A higher power picks a nearer vertex.
    rim: (f32, i32, bool),
    colors: ([f32; 4], Option<[f32; 4]>),
    repaints: bool,
}

/// Clouds, and lattices with many equal distances, at sizes from where squares vanish to where they overflow.
fn positions() -> impl Strategy<Value = Vec<[f32; 3]>> {
    let size = prop_oneof![6 => Just(1.0), 1 => Just(1e-23), 1 => Just(1e18), 1 => Just(3e37)];
    (vec([-9.0..9f32, -9.0..9f32, -1.0..1f32], 1..2500), any::<bool>(), size).prop_map(|(points, snaps, size)| {
        points.iter().map(|point| point.map(|number| size * if snaps { number.round() } else { number })).collect()
    })
}

fn transform() -> impl Strategy<Value = Affine3A> {
    let scale = || prop_oneof![8 => -4.0..4f32, 1 => Just(0.0)];
    let shear = prop_oneof![Just(0.0), -2.0..2f32];
    // Far from the origin, rounding is as coarse as the mesh.
    let place = prop_oneof![3 => -20.0..20f32, 1 => Just(0.0), 1 => -1e7..1e7f32];
    let angles = prop_oneof![3 => [-3.2..3.2f32, -3.2..3.2f32, -3.2..3.2f32], 1 => Just([0.0; 3])];
    ([scale(), scale(), scale()], angles, shear, place).prop_map(|(scale, [a, b, c], shear, place)| {
        let rotation = Quat::from_euler(EulerRot::XYZ, a, b, c);
        Affine3A::from_scale_rotation_translation(scale.into(), rotation, Vec3::new(place, -place, 0.3 * place))
            * Affine3A::from_mat3(Mat3::from_cols(Vec3::X, Vec3::new(shear, 1.0, 0.0), Vec3::Z))
    })
}

fn step() -> impl Strategy<Value = Step> {
    let color = || prop::array::uniform4(-0.2..1.2f32);
    let center = (any::<Index>(), prop_oneof![Just([0.0; 3]), prop::array::uniform3(-2.0..2f32)]);
    let rim = (0.0..1.1f32, prop_oneof![Just(1), Just(8)], any::<bool>());
    (transform(), center, rim, (color(), prop::option::of(color())), any::<bool>())
        .prop_map(|(to_world, center, rim, colors, repaints)| Step { to_world, center, rim, colors, repaints })
}

impl Step {
    fn sphere(&self, positions: &[[f32; 3]]) -> (Vec3, f32) {
        let place = |&position: &[f32; 3]| self.to_world.transform_point3(position.into());
        let center = place(self.center.0.get(positions)) + Vec3::from(self.center.1);
        let center = if center.is_finite() { center } else { Vec3::ZERO };
        let mut distances: Vec<_> = positions.iter().map(|position| place(position).distance(center)).collect();
        distances.sort_by(f32::total_cmp);
        let (share, power, is_beyond) = self.rim;
        let rim = distances.get((share.powi(power) * distances.len() as f32) as usize).unwrap_or(&f32::MAX);
        (center, if is_beyond { rim.next_up() } else { *rim }.min(f32::MAX))
    }
}

fn check<F: Format>(levels: &[Vec<[f32; 3]>], steps: &[Step]) -> Result<(), TestCaseError> {
    let own = |vertex: usize| F::encode([(vertex % 7) as f32 / 7.0, (vertex % 11) as f32 / 11.0, 0.5, 1.0]);
    let surface =
        |positions: &Vec<_>| Surface::<F>::with_colors(positions, &Vec::from_iter((0..positions.len()).map(own)));
    let mut canvas = Canvas::new(&levels.iter().map(surface).collect::<Result<Vec<_>, _>>()?);
    let mut paint: Vec<_> = levels.iter().map(|positions| vec![None; positions.len()]).collect();

    for step in steps {
        let ((center, radius), (inner, outer)) = (step.sphere(&levels[0]), step.colors);
        let brush =
            outer.map_or(Brush::solid(center, radius, inner), |outer| Brush::gradient(center, radius, inner, outer));
        let shade = |t| F::encode(outer.map_or(inner, |outer| Vec4::from(inner).lerp(outer.into(), t).into()));
        let stroke = canvas.paint(step.to_world, if step.repaints { brush.repaint() } else { brush })?;
        prop_assert_eq!(stroke.levels().len(), levels.len());

        for ((level, positions), paint) in stroke.levels().zip(levels).zip(&mut paint) {
            let (mut touched, mut painted) = (Vec::new(), 0);
            for (vertex, &position) in positions.iter().enumerate() {
                let distance = step.to_world.transform_point3(position.into()).distance(center);
                if distance < radius {
                    paint[vertex] = Some(shade(distance / radius));
                    touched.push(vertex);
                    painted += 1;
                } else if step.repaints && paint[vertex].take().is_some() {
                    touched.push(vertex);
                }
                prop_assert_eq!(level.colors()[vertex], paint[vertex].unwrap_or(own(vertex)), "vertex {}", vertex);
            }
            prop_assert_eq!((level.painted(), level.restored()), (painted, touched.len() - painted));
            prop_assert_eq!(level.range(), touched.last().map_or(0..0, |last| touched[0]..last + 1));
            prop_assert_eq!(level.vertices().collect::<Vec<_>>(), touched);
        }
    }
    Ok(())
}
