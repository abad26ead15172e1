//! The service, beside a bare loop over flat arrays and the `keyframe` crate.
//!
//! Each instance loops 4 channels of 8 cubic segments from its own phase, and every output is read in every frame.

use std::alloc::System;
use std::fmt::Write;
use std::hint::black_box;
use std::time::{Duration, Instant};

use keyframe::functions::EaseInOutCubic;
use keyframe::{AnimationSequence, Keyframe};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use wbp::{AnyInstance, Class, Instance, Play, Service};
use wbp_benches::{Outcome, at_least, at_most, median, write};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const CHANNELS: usize = 4;
const SEGMENTS: usize = 8;
const LENGTH: f32 = 2.0;
const FRAMES: usize = 600;
const FRAME: Duration = Duration::from_nanos(16_666_667);
const ROUNDS: usize = 5;
const FEW: usize = 10_000;
const MANY: usize = 100_000;

type Frame<'a> = Box<dyn FnMut() + Send + 'a>;

fn main() -> Outcome {
    let [one, two] = [1, 2].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let (one, two) = (one?, two?);
    let colour = class(&["color"])?;
    let scalars = class(&["opacity", "rotation", "percent", "custom.Glow"])?;

    let mut runs: [(&str, usize, _, Frame<'_>); _] = [
        ("bare loop", FEW, &one, bare(FEW)),
        ("keyframe", FEW, &one, keyframe(FEW)),
        ("bare loop, in halves", MANY, &one, halves(bare(MANY / 2), bare(MANY / 2))),
        ("bare loop, in halves, two threads", MANY, &two, halves(bare(MANY / 2), bare(MANY / 2))),
        ("wbp, one colour", FEW, &one, visiting(service(&colour, FEW)?)),
        ("wbp, four properties", FEW, &one, visiting(service(&scalars, FEW)?)),
        ("wbp, one colour, read afterwards", FEW, &one, iterating(service(&colour, FEW)?)),
        ("wbp, one colour", MANY, &one, visiting(service(&colour, MANY)?)),
        ("wbp, one colour, two threads", MANY, &two, visiting(service(&colour, MANY)?)),
        ("wbp, one colour, two threads, read afterwards", MANY, &two, iterating(service(&colour, MANY)?)),
    ];
    // Taking turns spreads any disturbance over all of them.
    let mut samples = runs.each_ref().map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for ((_, instances, threads, frame), samples) in runs.iter_mut().zip(&mut samples) {
            let start = Instant::now();
            threads.install(|| (0..FRAMES).for_each(|_| frame()));
            samples.push(start.elapsed().as_secs_f64() * 1e9 / (FRAMES * *instances * CHANNELS) as f64);
        }
    }
    let costs = samples.map(median);
    for ((name, instances, ..), cost) in runs.iter().zip(costs) {
        println!("{name}, {instances} instances: {cost:.2} ns a channel");
    }
    let [bare, keyframe, bare_many, bare_parallel, few, apart, afterwards, many, parallel, _] = costs;
    let slowest = few.max(apart).max(afterwards);
    at_least("slowest wbp at 10,000, times as fast as keyframe", keyframe / slowest, 1.0);
    at_most("slowest wbp at 10,000, over the bare loop", slowest / bare, 1.5);
    at_least("two threads, times as fast as one", many / parallel, 1.7);
    println!("the same for the bare loop: {:.2}", bare_many / bare_parallel);
    at_most("cost at 100,000 over cost at 10,000", many / few, 1.2);

    let [.., (_, _, threads, frame), _] = &mut runs;
    let allocations = threads.install(|| {
        let region = Region::new(ALLOCATOR);
        (0..FRAMES).for_each(|_| frame());
        region.change().allocations + region.change().reallocations
    });
    at_most("allocations in 600 steady frames", allocations as f64, 0.0);
    let region = Region::new(ALLOCATOR);
    let mut frame = visiting(service(&scalars, FEW)?);
    (0..FRAMES).for_each(|_| frame());
    let held = region.change().bytes_allocated - region.change().bytes_deallocated;
    at_most("bytes an instance, with the service's spare capacity", held as f64 / FEW as f64, 512.0);
    Ok(())
}

fn key_time(key: usize) -> f32 {
    LENGTH * key as f32 / SEGMENTS as f32
}

fn key_value(key: usize, channel: usize) -> f32 {
    ((key * 5 + channel * 3) % 11) as f32 / 10.0
}

/// Spread evenly over the loop, and in no order that a branch predictor could follow.
fn phase(instance: usize) -> f32 {
    (instance as u32).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b) as f32 / 2f32.powi(32)
        * LENGTH
}

/// A blueprint whose one animation shares the channels among `properties`.
fn class(properties: &[&str]) -> Outcome<Class> {
    let mut text =
        "format = 1\n[[widget]]\nname = 'Bar'\nkind = 'ProgressBar'\n[[animation]]\nname = 'Loop'\n".to_owned();
    for (channel, property) in properties.iter().enumerate() {
        writeln!(text, "[[animation.track]]\nwidget = 'Bar'\nproperty = '{property}'\nkeys = [")?;
        for key in 0..=SEGMENTS {
            let value = match properties.len() {
                1 => format!("{:?}", [0, 1, 2, 3].map(|channel| key_value(key, channel))),
                _ => key_value(key, channel).to_string(),
            };
            writeln!(text, "{{ time = {}, value = {value}, ease = 'cubic' }},", key_time(key))?;
        }
        writeln!(text, "]")?;
    }
    let folder = tempfile::tempdir()?;
    write(folder.path().join("bar.wbp.toml"), text)?;
    Ok(Class::load(folder.path().join("bar.wbp.toml"))?)
}

fn service(class: &Class, instances: usize) -> Outcome<Service> {
    let anim = class.variable("Loop").ok_or("no animation")?.anim();
    let mut service = Service::new();
    for number in 0..instances {
        let mut instance = Instance::with_class((), class)?;
        instance.play(anim, Play::endless().start_at(Duration::from_secs_f32(phase(number))))?;
        service.insert(instance);
    }
    Ok(service)
}

/// Stands in for drawing: the optimiser must produce each number, and nothing more is done with it.
#[inline]
fn consume(numbers: &[f32]) {
    numbers.iter().for_each(|number| _ = black_box(*number));
}

#[inline]
fn read(instance: &AnyInstance) {
    instance.changes().for_each(|change| consume(change.numbers()));
}

fn drain(service: &mut Service) {
    while let Some(delivery) = service.next_event() {
        black_box(delivery);
    }
}

fn visiting(mut service: Service) -> Frame<'static> {
    Box::new(move || {
        service.tick_with(FRAME, FRAME, |_, instance| read(instance));
        drain(&mut service);
    })
}

fn iterating(mut service: Service) -> Frame<'static> {
    Box::new(move || {
        service.tick(FRAME, FRAME);
        service.changed().for_each(|(_, instance)| read(instance));
        drain(&mut service);
    })
}

/// No events, no change tracking and no exact time: only a cursor and a cubic for each channel.
fn bare(instances: usize) -> Frame<'static> {
    let knots = black_box([std::array::from_fn::<_, { SEGMENTS + 1 }, _>(key_time); CHANNELS].to_vec());
    let cubic = |at: usize| {
        let (from, to) = (key_value(at % SEGMENTS, at / SEGMENTS), key_value(at % SEGMENTS + 1, at / SEGMENTS));
        ([from, 0.0, 3.0 * (to - from), 2.0 * (from - to)], SEGMENTS as f32 / LENGTH)
    };
    let cubics: Vec<_> = black_box((0..CHANNELS * SEGMENTS).map(cubic).collect());
    let mut times: Vec<_> = (0..instances).map(phase).collect();
    let (mut cursors, mut values) = (vec![[0u8; CHANNELS]; instances], vec![[0.0; CHANNELS]; instances]);
    Box::new(move || {
        for ((time, cursors), values) in times.iter_mut().zip(&mut cursors).zip(&mut values) {
            *time += FRAME.as_secs_f32();
            if *time >= LENGTH {
                (*time, *cursors) = (*time - LENGTH, [0; CHANNELS]);
            }
            for (channel, knots) in knots.iter().enumerate() {
                let mut cursor = usize::from(cursors[channel]);
                while *time >= knots[cursor + 1] {
                    cursor += 1;
                }
                cursors[channel] = cursor as u8;
                let ([c0, c1, c2, c3], rate) = cubics[channel * SEGMENTS + cursor];
                let u = (*time - knots[cursor]) * rate;
                values[channel] = ((c3 * u + c2) * u + c1) * u + c0;
            }
        }
        values.iter().for_each(|values| consume(values));
    })
}

/// Shows what a second thread can give on this machine, to work that has no serial part.
fn halves(mut first: Frame<'static>, mut second: Frame<'static>) -> Frame<'static> {
    Box::new(move || _ = rayon::join(&mut first, &mut second))
}

fn keyframe(instances: usize) -> Frame<'static> {
    let sequence = |instance| {
        let key =
            |key| Keyframe::new([0, 1, 2, 3].map(|channel| key_value(key, channel)), key_time(key), EaseInOutCubic);
        let mut sequence: AnimationSequence<_> = (0..=SEGMENTS).map(key).collect();
        sequence.advance_to(phase(instance).into());
        sequence
    };
    let mut sequences: Vec<_> = (0..instances).map(sequence).collect();
    Box::new(move || {
        for sequence in &mut sequences {
            sequence.advance_and_maybe_wrap(FRAME.as_secs_f64());
            consume(&sequence.now());
        }
    })
}
