//! What playback asks of the allocator. The count covers the whole process, so this binary has one test.

use std::alloc::System;
use std::hint::black_box;
use std::time::Duration;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use wbp::{Instance, Pace, Play, Service, Widget};
use wbp_tests::Files;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const LOOPS: &str = "
[[animation]]
name = 'Pulse'
event = [{ name = 'peak', time = 0.1 }]
track = [
    { widget = 'Label', property = 'opacity', keys = [{ time = 0, value = 0 }, { time = 0.2, value = 1 }] },
    { widget = 'Label', property = 'text', keys = [{ time = 0, value = 'a' }, { time = 0.1, value = 'b' }] },
]

[[animation]]
name = 'Shake'
[[animation.track]]
property = 'rotation'
additive = true
keys = [{ time = 0, value = 0, ease = 'bounce-out' }, { time = 0.2, value = 9 }]";

#[test]
fn a_steady_frame_allocates_nothing() {
    // This comes first, since the threads of a pool go on allocating for a moment after it is dropped.
    write_fields();
    let label = "{ name = 'Label', kind = 'TextBlock' }";
    let files = Files::new().blueprint("button", &format!("widget = [{label}]{LOOPS}"));
    let menu = format!("widget = [{label}, {{ name = 'Button', blueprint = 'button.wbp.toml' }}]{LOOPS}");
    let class = files.blueprint("menu", &menu).load("menu.wbp.toml").unwrap();
    let [pulse, shake] = ["Pulse", "Shake"].map(|name| class.variable(name).unwrap().anim());

    let mut service = Service::new();
    for nth in 0..1_200 {
        let mut menu = Instance::with_class((), &class).unwrap();
        menu.play(pulse, Play::endless()).unwrap();
        if nth % 2 == 0 {
            menu.play(shake, Play::endless().ping_pong().fade_in(Duration::from_secs(9))).unwrap();
        }
        let button = menu.child(class.widget("Button").unwrap()).unwrap();
        button.play_with(|button| button.variable("Pulse").unwrap().anim(), Play::endless()).unwrap();
        let id = service.insert(menu);
        service.set_pace(id, Pace::scaled().every(Duration::from_millis(nth % 3 * 50))).unwrap();
    }

    let pools = [1, 2].map(|threads| (threads, rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()));
    // Waits for every thread to start, which allocates too.
    pools.iter().for_each(|(_, pool)| _ = pool.broadcast(|_| ()));
    for (threads, pool) in &pools {
        // Each thread has a buffer to grow, and the first frames might pass one by.
        pool.broadcast(|_| Instance::with_class((), &class).unwrap().play(pulse, Play::once()).unwrap());
        pool.install(|| {
            play(&mut service);
            let region = Region::new(ALLOCATOR);
            let (changes, events) = play(&mut service);
            assert_eq!((region.change().allocations, region.change().reallocations), (0, 0), "on {threads} threads");
            assert!(changes > 10_000 && events > 10_000, "{changes} changes and {events} events");
        });
    }
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/meter.wbp.toml")]
struct Meter {
    #[bind_param]
    level: f32,
    #[bind_param]
    label: String,
    #[bind_state]
    dim: bool,
}

/// A frame in which the game writes its fields, and a parameter and a state are on their way, allocates nothing either.
fn write_fields() {
    let mut meter = Instance::new(Meter { label: "the same".to_owned(), ..Meter::default() });
    let mut frames = || {
        (0..100u8).fold(0, |changes, frame| {
            (meter.level, meter.dim) = (f32::from(frame / 10), frame / 25 % 2 == 0);
            meter.tick(Duration::from_millis(16));
            changes + meter.changes().inspect(|change| drop(black_box(change.value()))).count()
        })
    };
    frames();
    let region = Region::new(ALLOCATOR);
    let changes = frames();
    assert_eq!((region.change().allocations, region.change().reallocations), (0, 0));
    assert!(changes > 150, "{changes} changes");
}

/// Plays several passes as a host does, and counts the changes and the events.
fn play(service: &mut Service) -> (usize, usize) {
    let (frame, mut changes, mut events) = (Duration::from_millis(25), 0, 0);
    for _ in 0..32 {
        service.tick(frame, frame);
        for change in service.changed().flat_map(|(_, instance)| instance.changes()) {
            black_box(change.value());
            changes += 1;
        }
        events += std::iter::from_fn(|| service.next_event()).count();
    }
    (changes, events)
}
