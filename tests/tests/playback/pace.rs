//! Each instance's clock, speed and update rate.

use std::time::Duration;

use wbp::{Error, InstanceId, Pace, Play, Service};

use crate::service::{deliveries, frame, join};
use crate::stage::*;

fn paced(pace: Pace) -> (Service, InstanceId) {
    let mut service = Service::new();
    let id = join(&mut service, &class(&[fade(&[("half", 0.5)])]), Play::once());
    service.set_pace(id, pace).expect("the pace is accepted");
    (service, id)
}

fn position(service: &Service, id: InstanceId) -> Duration {
    let instance = service.get_any(id).expect("it is in the service");
    instance.position(instance.only()).expect("its own animation")
}

#[test]
fn an_instance_follows_its_clock_at_its_speed() {
    for (pace, expected) in [
        (Pace::default(), 100),
        (Pace::unscaled(), 300),
        (Pace::scaled().speed(2.5), 250),
        (Pace::unscaled().speed(0.1), 30),
        (Pace::scaled().speed(0.0), 0),
    ] {
        let (mut service, id) = paced(pace);
        (0..10).for_each(|_| service.tick(ms(10), ms(30)));
        assert_eq!(position(&service, id), ms(expected), "{pace:?}");
    }
}

#[test]
fn a_slow_pace_carries_its_remainder() {
    let (mut service, id) = paced(Pace::scaled().speed(0.25));
    (0..100).for_each(|_| service.tick(Duration::from_nanos(1), ms(0)));
    assert_eq!(position(&service, id), Duration::from_nanos(25));
}

#[test]
fn a_bad_speed_is_refused_and_the_old_pace_stays() {
    let (mut service, id) = paced(Pace::scaled().speed(2.0));
    for speed in [f32::NAN, f32::INFINITY, -1.0] {
        assert_eq!(service.set_pace(id, Pace::scaled().speed(speed)), Err(Error::BadSpeed));
    }
    frame(&mut service, 100);
    assert_eq!(position(&service, id), ms(200));
}

#[test]
fn skipped_frames_change_nothing_and_are_caught_up() {
    let (mut service, id) = paced(Pace::scaled().every(ms(100)));
    frame(&mut service, 0);
    let mut last = 0;
    for expected in [0, 0, 120, 120, 200, 200, 200, 320] {
        frame(&mut service, 40);
        assert_eq!((position(&service, id), service.changed().count()), (ms(expected), usize::from(expected != last)));
        last = expected;
    }
}

#[test]
fn an_instance_off_screen_catches_up_on_its_old_clock_with_its_events() {
    let (mut service, id) = paced(Pace::scaled().every(Duration::MAX));
    (0..6).for_each(|_| service.tick(ms(100), ms(1_000)));
    assert_eq!((position(&service, id), deliveries(&mut service)), (ms(0), vec![(id, "Started".into())]));
    service.set_pace(id, Pace::unscaled()).unwrap();
    service.tick(ms(0), ms(50));
    assert_eq!((position(&service, id), deliveries(&mut service)), (ms(650), vec![(id, "half".into())]));
}

#[test]
fn time_held_back_does_not_reach_a_new_play() {
    let (mut service, id) = paced(Pace::scaled().every(ms(500)));
    frame(&mut service, 400);
    service.get_any_mut(id).unwrap().start("Fade", Play::once());
    frame(&mut service, 100);
    assert_eq!(position(&service, id), ms(100));
}
