//! What painting asks of the allocator. The count covers the whole process, so this binary has one test.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use wbp_paint::glam::{Affine3A, Vec3};
use wbp_paint::{Brush, Canvas, Srgb8, Surface};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn no_stroke_or_report_allocates() {
    let positions: Vec<_> = (0..10_000).map(|vertex| [(vertex % 100) as f32, (vertex / 100) as f32, 0.0]).collect();
    let levels = [&positions[..], &positions[..100]].map(|positions| Surface::<Srgb8>::new(positions).unwrap());
    let (mut canvas, mut touched) = (Canvas::new(&levels), 0);

    let region = Region::new(ALLOCATOR);
    for radius in [3.0, 200.0, 10.0, 0.0, 60.0] {
        let brush = Brush::gradient(Vec3::ZERO, radius, [1.0; 4], [0.0; 4]);
        for brush in [brush, brush.repaint()] {
            let stroke = canvas.paint(Affine3A::IDENTITY, brush).unwrap();
            touched += stroke.levels().map(|level| level.vertices().count()).sum::<usize>();
        }
    }
    touched += canvas.clear().restored();
    assert_eq!((region.change().allocations, region.change().reallocations), (0, 0));
    assert!(touched > 2 * positions.len());
}
