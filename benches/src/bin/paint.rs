//! Accumulating strokes on a million vertices, beside a plain loop over them.
//!
//! The mesh is a rolling sheet, rotated and unevenly scaled. Strokes that move about find a cold cache, and one that is
//! repeated a warm one.

use std::alloc::System;
use std::hint::black_box;
use std::time::Instant;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use wbp_benches::{Outcome, at_least, at_most, median};
use wbp_paint::glam::{Affine3A, EulerRot, Quat, Vec3, Vec3A, Vec4};
use wbp_paint::{Brush, Canvas, Format, Linear, Srgb8, Surface};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const SIDE: usize = 1_000;
const STROKES: usize = 16;
const ROUNDS: usize = 15;
const INNER: [f32; 4] = [1.0, 0.8, 0.1, 1.0];
const OUTER: [f32; 4] = [0.3, 0.0, 0.0, 0.5];

/// A centre and a radius.
type Sphere = (Vec3, f32);

/// A name, and the strokes of one round.
type Size = (&'static str, [Sphere; STROKES]);

fn main() -> Outcome {
    let grid: Vec<_> = (0..SIDE * SIDE).map(|vertex| sheet((vertex % SIDE) as f32, (vertex / SIDE) as f32)).collect();
    let mut shuffled = grid.clone();
    fastrand::Rng::with_seed(1).shuffle(&mut shuffled);
    let small = spheres(&grid, 1);
    let sizes = [
        ("1%, repeated", [small[5]; STROKES]),
        ("1%, moving", small),
        ("10%", spheres(&grid, 10)),
        ("50%", spheres(&grid, 50)),
        ("all", spheres(&grid, 100)),
    ];

    let mut results = Vec::new();
    for (order, positions) in [("grid", &grid), ("shuffled", &shuffled)] {
        results.extend(compare::<Linear>(&format!("{order}, floats"), positions, &sizes)?);
        results.extend(compare::<Srgb8>(&format!("{order}, bytes"), positions, &sizes)?);
    }
    let worst = |size| results.iter().filter(|case| case.size == size).map(|case| case.ratio).fold(0.0, f64::max);
    for size in ["1%, repeated", "1%, moving"] {
        at_least(&format!("slowest stroke on {size}, times as fast as the loop"), 1.0 / worst(size), 20.0);
    }
    at_most("slowest stroke on all, over the loop", worst("all"), 1.1);
    at_most("allocations in strokes", results.iter().map(|case| case.allocations as f64).sum(), 0.0);
    Ok(())
}

struct Case {
    size: &'static str,
    /// A stroke's time over the loop's.
    ratio: f64,
    allocations: usize,
}

fn sheet(x: f32, y: f32) -> [f32; 3] {
    [x, y, 20.0 * (x / 50.0).sin() * (y / 70.0).cos()]
}

fn to_world() -> Affine3A {
    let rotation = Quat::from_euler(EulerRot::XYZ, 0.4, 0.9, -0.3);
    black_box(Affine3A::from_scale_rotation_translation(Vec3::new(1.5, 0.75, 2.0), rotation, Vec3::new(5.0, -3.0, 8.0)))
}

/// Spheres in different places, each of which holds `percent` of the vertices.
fn spheres(positions: &[[f32; 3]], percent: usize) -> [Sphere; STROKES] {
    let to_world = to_world();
    let place = |position: [f32; 3]| to_world.transform_point3(position.into());
    std::array::from_fn(|stroke| {
        let center = place(sheet(125.0 + 250.0 * (stroke % 4) as f32, 125.0 + 250.0 * (stroke / 4) as f32));
        let mut distances: Vec<_> = positions.iter().map(|&position| place(position).distance(center)).collect();
        let (_, last, _) = distances.select_nth_unstable_by(positions.len() * percent / 100 - 1, f32::total_cmp);
        (center, last.next_up())
    })
}

fn compare<F: Format>(name: &str, positions: &[[f32; 3]], sizes: &[Size]) -> Outcome<Vec<Case>> {
    let (start, region) = (Instant::now(), Region::new(ALLOCATOR));
    let surface = Surface::<F>::new(positions)?;
    let (seconds, held) = (start.elapsed().as_secs_f64(), region.change());
    let bytes = (held.bytes_allocated - held.bytes_deallocated) / positions.len();
    println!("{name}: the surface takes {:.0} ms to build, and {bytes} bytes a vertex", seconds * 1e3);

    let (mut canvas, mut colors) = (Canvas::new([&surface]), surface.colors().to_vec());
    let (to_world, solid) = (to_world(), F::encode(black_box(INNER)));
    let (inner, outer) = black_box((Vec4::from(INNER), Vec4::from(OUTER)));
    let mut cases = Vec::new();
    for (size, spheres) in sizes {
        for (kind, rim) in [("solid", INNER), ("gradient", OUTER)] {
            let (mut samples, mut allocations) = ([Vec::new(), Vec::new()], 0);
            // Taking turns spreads any disturbance over both.
            for _ in 0..ROUNDS {
                let (start, region) = (Instant::now(), Region::new(ALLOCATOR));
                for &(center, radius) in spheres {
                    let stroke = canvas.paint(to_world, Brush::gradient(center, radius, INNER, rim))?;
                    stroke.levels().for_each(|level| _ = black_box((level.painted(), level.range())));
                }
                allocations += region.change().allocations + region.change().reallocations;
                samples[0].push(start.elapsed().as_secs_f64());

                let start = Instant::now();
                for &sphere in spheres {
                    if rim == INNER {
                        plain(positions, &mut colors, to_world, sphere, |_| solid);
                    } else {
                        plain(positions, &mut colors, to_world, sphere, |t| F::encode(inner.lerp(outer, t).into()));
                    }
                }
                samples[1].push(start.elapsed().as_secs_f64());
            }
            if canvas.colors(0) != Some(&colors) {
                return Err(format!("{name}, {kind}, {size}: the colours differ from the loop's").into());
            }
            let [ours, plain] = samples.map(|samples| median(samples) * 1e6 / STROKES as f64);
            println!("  {kind}, {size}: {ours:.0} µs, the loop {plain:.0} µs: {:.2} times as fast", plain / ours);
            cases.push(Case { size, ratio: ours / plain, allocations });
        }
    }
    Ok(cases)
}

/// It reports nothing, and takes a square root only where a gradient needs one.
#[inline(never)]
fn plain<C>(positions: &[[f32; 3]], colors: &mut [C], to_world: Affine3A, sphere: Sphere, shade: impl Fn(f32) -> C) {
    let (center, radius) = (Vec3A::from(sphere.0), sphere.1);
    // The least square whose root is not inside, so that the rim falls where `distance < radius` puts it.
    let mut limit = (radius * radius).next_up();
    while limit.next_down().sqrt() >= radius {
        limit = limit.next_down();
    }
    for (&position, color) in positions.iter().zip(colors) {
        let squared = to_world.transform_point3a(position.into()).distance_squared(center);
        if squared < limit {
            *color = shade(squared.sqrt() / radius);
        }
    }
}
