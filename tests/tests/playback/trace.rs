//! The hook that tells which track wrote which property.

use std::sync::mpsc::{Receiver, channel};

use wbp::{AnyInstance, Play, Property, Service};

use crate::stage::*;

const FADE: &str = "track 0 of `Fade` wrote opacity of `W`";

fn listen(instance: &mut AnyInstance) -> Receiver<String> {
    let (send, lines) = channel();
    instance.trace(move |write| send.send(write.to_string()).expect("the test listens"));
    lines
}

fn heard<T>(lines: &Receiver<T>) -> Vec<T> {
    lines.try_iter().collect()
}

#[test]
fn every_tick_reports_until_the_hook_is_removed() {
    let mut stage = Stage::playing(fade(&[]), Play::endless());
    let lines = listen(stage.after(16).after(16));
    stage.after(16).after(16).after(16);
    assert_eq!(heard(&lines), [FADE; 3]);
    stage.untrace();
    near(stage.after(20).opacity(), 0.1);
    assert!(heard(&lines).is_empty());
}

#[test]
fn covered_and_muted_tracks_are_left_out_and_additive_ones_are_not() {
    let muted = track("shear.x", &format!("muted = true, {}", line(0.0, 1.0, 1.0)));
    let over = animation("Over", &[muted, ramp("opacity", 1.0, 0.0, 1.0), additive("opacity", 0.0, 1.0, 1.0)], &[]);
    let mut stage = Stage::new(&[fade(&[]), over]);
    stage.start("Fade", Play::once());
    stage.start("Over", Play::once());
    let (send, writes) = channel();
    stage.trace(move |write| send.send((write.anim, write.track, write.widget, write.property.clone())).unwrap());
    stage.tick(ms(16));
    assert_eq!(heard(&writes), [1, 2].map(|track| (stage.anim("Over"), track, stage.w(), Property::Opacity)));
}

#[test]
fn the_write_that_finishes_a_play_is_reported_unless_it_restores() {
    for (play, expected) in [(Play::once(), &[FADE][..]), (Play::once().restore(), &[])] {
        let mut stage = Stage::playing(fade(&[]), play);
        let lines = listen(&mut stage);
        stage.after(1_000).after(16);
        assert_eq!(heard(&lines), expected);
    }
}

#[test]
fn a_play_that_lands_at_once_in_a_nested_instance_is_reported() {
    let mut stage = Stage::of(&nest(&[fade(&[])], ""));
    let lines = listen(&mut stage);
    stage.set_reduced_motion(true);
    stage.inside("Middle").inside("Inner").start("Fade", Play::once());
    assert_eq!(heard(&lines), [FADE]);
}

#[test]
fn a_service_traces_its_instances_only_while_they_are_in_it() {
    let (class, mut service, (send, ids)) = (class(&[fade(&[])]), Service::new(), channel());
    let join = |service: &mut Service| {
        let mut playing = instance(&class);
        (&mut playing as &mut AnyInstance).start("Fade", Play::endless());
        service.insert(playing)
    };
    let early = join(&mut service);
    service.trace(move |id, _| send.send(id).unwrap());
    let late = join(&mut service);
    service.tick(ms(16), ms(16));
    assert_eq!(heard(&ids), [early, late]);

    let mut taken = service.take::<()>(early).unwrap();
    service.untrace();
    service.tick(ms(16), ms(16));
    taken.tick(ms(16));
    assert_eq!(heard(&ids), []);
}

#[test]
fn a_loop_in_a_nested_instance_that_is_passed_a_parameter_is_still_reported_after_a_swap() {
    let inner = format!("param = [{{ name = 'Level', type = 'number' }}]\n{}{}", widget(""), fade(&[]));
    let outer = "widget = [{ name = 'Inner', blueprint = 'inner.wbp.toml', params = { Level = 2 } }]";
    let files = wbp_tests::Files::new().blueprint("inner", &inner).blueprint("outer", outer);
    let class = files.load("outer.wbp.toml").unwrap();
    let mut outer = instance(&class);
    let lines = listen(&mut outer);
    (&mut outer as &mut AnyInstance).inside("Inner").start("Fade", Play::endless());
    outer.swap_class(&class).unwrap();
    heard(&lines);
    (0..3).for_each(|_| outer.tick(ms(400)));
    assert_eq!(heard(&lines), [FADE; 3]);
}
