//! What holds for every blueprint and every sequence of calls.

use std::collections::HashSet;
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use wbp::{AnyInstance, Class, Event, Instance, Pace, Play, PlayState, Service};
use wbp_model::Time;

use crate::random::{Call, EXTREME, ORDINARY, config};
use crate::screen::Screen;
use crate::service::Menu;
use crate::stage::*;

const OVERRIDES: &str = "'W.opacity' = 0.25, 'W.text' = 'over', 'Inner.W.rotation' = 5";

fn pose(instance: &AnyInstance) -> Screen {
    Screen::read(instance, &["W"])
}

/// The instance that the `nth` call goes to.
fn level(root: &mut AnyInstance, nth: usize) -> &mut AnyInstance {
    ["Middle", "Inner"].into_iter().take(nth % 3).fold(root, |instance, name| instance.inside(name))
}

proptest! {
    #![proptest_config(config(192))]

    #[test]
    fn a_swap_to_the_same_blueprint_compiled_again_changes_no_later_pose_or_event(
        animations in ORDINARY.animations(),
        calls in ORDINARY.calls(),
        depth in 0..3usize,
        period in 1..4usize,
    ) {
        let classes = [(); 2].map(|()| nest(&animations, OVERRIDES));
        let (mut left, mut swapped) = (instance(&classes[0]), instance(&classes[0]));
        // Handles differ from class to class, so both are read by name.
        let read = |root: &mut AnyInstance| {
            let on = level(root, depth);
            let events = on.drain_events();
            let name = |event: &Event| on.class().variables().position(|variable| variable.anim() == event.anim());
            let events: Vec<_> = events.iter().map(|event| (word(event), name(event))).collect();
            (on.properties(on.w()), events)
        };
        for (nth, call) in calls.into_iter().enumerate() {
            // A swap ends a fade, whose start is a pose of the old class.
            let call = match call {
                Call::Play(name, play) => Call::Play(name, play.fade_in(Duration::ZERO)),
                call => call,
            };
            call.make(level(&mut left, depth));
            call.make(level(&mut swapped, depth));
            if nth % period == 0 {
                swapped.swap_class(&classes[(nth / period + 1) % 2]).unwrap();
            }
            prop_assert_eq!(read(&mut left), read(&mut swapped));
        }
    }

    #[test]
    fn any_split_of_a_span_gives_the_same_pose_and_events(
        animations in ORDINARY.animations(),
        calls in ORDINARY.calls(),
        cuts in vec(prop_oneof![0..3u64, 0..300_000_000u64, Just(250_000_000)], 1..8),
    ) {
        let class = class(&animations);
        let (mut whole, mut split) = (Stage::of(&class), Stage::of(&class));
        for call in calls {
            call.make(&mut whole);
            if let Call::Tick(mut left) = call {
                for cut in cuts.iter().map(|cut| Duration::from_nanos(*cut)).chain([Duration::MAX]) {
                    split.tick(cut.min(left));
                    left = left.saturating_sub(cut);
                }
            } else {
                call.make(&mut split);
            }
            prop_assert!(pose(&whole).has_bits_of(&pose(&split)), "{:?} and {:?}", pose(&whole), pose(&split));
            prop_assert_eq!(whole.drain_events(), split.drain_events());
            for anim in class.variables().map(|variable| variable.anim()) {
                prop_assert_eq!(whole.position(anim), split.position(anim));
            }
        }
    }

    #[test]
    fn a_played_pose_agrees_with_the_curves(
        animations in ORDINARY.animations(),
        backwards: bool,
        steps in vec(prop_oneof![0..200_000_000u64, Just(50_000_000)], 30),
    ) {
        let mut stage = Stage::new(&animations);
        let anim = stage.only();
        stage.play(anim, if backwards { Play::times(3).backwards() } else { Play::times(2).ping_pong() })?;
        for step in steps {
            let position = Time(stage.position(anim)?.as_nanos() as i64);
            for (_, property, expected) in wbp_tests::sample(stage.class(), 0, position) {
                let found = stage.value(property.clone());
                let mut pairs = found.numbers().iter().zip(expected.numbers());
                let is_near = pairs.all(|(found, expected)| (found - expected).abs() <= 2e-5 * expected.abs().max(1.0));
                prop_assert!(is_near && found.as_str() == expected.as_str(), "{found:?}, not {expected:?}");
            }
            stage.tick(Duration::from_nanos(step));
        }
    }

    #[test]
    fn a_play_that_restores_leaves_no_mark(
        animations in ORDINARY.animations(),
        calls in ORDINARY.calls(),
        play in ORDINARY.play(),
        time in ORDINARY.duration(),
    ) {
        let mut stage = Stage::new(&animations);
        calls.iter().chain([&Call::StopAll]).for_each(|call| call.make(&mut stage));
        let before = pose(&stage);
        [Call::Play("A", play.restore()), Call::Tick(time), Call::StopAll].iter().for_each(|call| call.make(&mut stage));
        prop_assert_eq!(pose(&stage), before);
    }

    #[test]
    fn every_play_ends_once_and_no_number_is_lost_to_extremes(
        (animations, calls) in prop_oneof![
            (ORDINARY.animations(), ORDINARY.calls()),
            (EXTREME.animations(), EXTREME.calls()),
        ],
    ) {
        let (mut stage, mut running) = (Stage::new(&animations), HashSet::new());
        for call in calls.into_iter().chain([Call::StopAll]) {
            call.make(&mut stage);
            prop_assert!(pose(&stage).is_finite(), "{:?}", pose(&stage));
            for event in stage.drain_events() {
                let is_in_turn = match event {
                    Event::Started(anim) => running.insert(anim),
                    Event::Finished(anim) | Event::Stopped(anim) => running.remove(&anim),
                    _ => running.contains(&event.anim()),
                };
                prop_assert!(is_in_turn, "{event:?}");
            }
            for anim in stage.variables().map(|variable| variable.anim()) {
                prop_assert_eq!(stage.state(anim)? != PlayState::Idle, running.contains(&anim));
                prop_assert!(stage.position(anim)? <= stage.length(anim)?);
            }
        }
        prop_assert!(running.is_empty());
    }
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn a_host_that_applies_only_changes_shows_what_get_gives(
        animations in ORDINARY.animations(),
        calls in ORDINARY.calls(),
    ) {
        let mut stage = Stage::of(&nest(&animations, OVERRIDES));
        let mut screen = pose(&stage);
        for (nth, call) in calls.into_iter().enumerate() {
            let Call::Tick(time) = call else {
                call.make(level(&mut stage, nth));
                continue;
            };
            for _ in 0..3 {
                stage.tick(time / 3);
                screen.apply_changes(&stage);
                prop_assert_eq!(&screen, &pose(&stage));
            }
        }
    }

    #[test]
    fn a_service_shows_and_delivers_what_an_instance_alone_does_at_any_update_rate(
        animations in ORDINARY.animations(),
        calls in ORDINARY.calls(),
        interval in ORDINARY.duration(),
        is_nested: bool,
    ) {
        let class = if is_nested { nest(&animations, OVERRIDES) } else { class(&animations) };
        let depth = |nth| if is_nested { nth } else { 0 };
        let (mut alone, mut service) = (Stage::of(&class), Service::new());
        let id = service.insert(instance(&class));
        service.set_pace(id, Pace::scaled().every(interval))?;
        let (mut screen, mut delivered) = (pose(&alone), [const { Vec::new() }; 3]);
        let mut play_frame = |service: &mut Service, time| {
            service.tick(time, time);
            service.changed().for_each(|(_, instance)| screen.apply_changes(instance));
            while let Some(delivery) = service.next_event() {
                delivered[delivery.path().len()].push(delivery.event);
            }
            assert_eq!(screen, pose(service.get_any(id).unwrap()));
        };
        for (nth, call) in calls.into_iter().enumerate() {
            if let Call::Tick(time) = call {
                alone.tick(time / 3 * 3);
                (0..3).for_each(|_| play_frame(&mut service, time / 3));
            } else {
                call.make(level(&mut alone, depth(nth)));
                call.make(level(service.get_any_mut(id)?, depth(nth)));
            }
        }
        service.set_pace(id, Pace::scaled())?;
        play_frame(&mut service, Duration::ZERO);
        prop_assert_eq!(screen, pose(&alone));
        prop_assert_eq!(delivered, [0, 1, 2].map(|nth| level(&mut alone, depth(nth)).drain_events()));
    }
}

proptest! {
    #![proptest_config(config(2))]

    #[test]
    fn one_thread_equals_many(animations in ORDINARY.animations(), plays in vec(ORDINARY.play(), 37)) {
        let class = class(&animations);
        let [one, many] = [1, 4].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| crowd(&class, &plays))
        });
        prop_assert!(one.len() > 3_000 && one == many);
    }
}

/// All that a service of two structs and several batches reports, in order, while instances leave.
fn crowd(class: &Class, plays: &[Play]) -> Vec<String> {
    let (mut service, mut ids, mut report) = (Service::new(), Vec::new(), Vec::new());
    for (nth, play) in plays.iter().cycle().take(3_500).enumerate() {
        let id = match nth % 5 {
            0 => service.insert(Instance::new(Menu::default())),
            _ => service.insert(instance(class)),
        };
        service.set_pace(id, Pace::scaled().every(ms(nth as u64 % 3 * 200))).expect("the pace is accepted");
        _ = service.get_any_mut(id).expect("it has just joined").play_with(ByName::only, play.clone());
        ids.push(id);
    }
    let rank = |id| ids.binary_search(&id).expect("ids sort in the order of joining");
    for leaving in ids.iter().step_by(350) {
        service.tick(ms(170), ms(170));
        let changes =
            |(id, instance): (_, &AnyInstance)| format!("{} {:?}", rank(id), Vec::from_iter(instance.changes()));
        report.extend(service.changed().map(changes));
        report.extend(
            std::iter::from_fn(|| service.next_event()).map(|each| format!("{} {:?}", rank(each.id), each.event)),
        );
        service.remove(*leaving).expect("it is in the service");
    }
    report
}
