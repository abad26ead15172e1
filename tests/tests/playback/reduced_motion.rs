//! The switch for players who ask for no motion.

use wbp::{Play, PlayState};

use crate::stage::*;

#[test]
fn a_finite_play_lands_at_once_with_its_events() {
    for (play, opacity, events) in [
        (Play::times(2).fade_in(ms(9_000)), 1.0, "half Looped half"),
        (Play::reverse().speed(0.0), 0.0, "half"),
        (Play::once().ping_pong(), 0.0, "half half"),
        (Play::times(u32::MAX).speed(1e-6), 1.0, "half Looped*4294967294 half"),
    ] {
        let mut stage = Stage::new(&[fade(&[("half", 0.5)])]);
        stage.set_reduced_motion(true);
        stage.start("Fade", play);
        assert_eq!((stage.opacity(), stage.log()), (opacity, format!("Started {events} Finished")));
    }
}

#[test]
fn switching_midway_lands_plays_in_nested_instances_too() {
    let mut stage = Stage::of(&nest(&[fade(&[("early", 0.25), ("late", 0.75)])], ""));
    stage.inside("Middle").inside("Inner").start("Fade", Play::once());
    stage.after(250).after(250).set_reduced_motion(true);
    let inner = stage.inside("Middle").inside("Inner");
    assert_eq!((inner.opacity(), inner.log()), (1.0, "Started early late Finished".into()));
}

#[test]
fn an_endless_play_holds_at_its_start_until_motion_returns() {
    for (play, start, later) in [(Play::endless().ping_pong(), 0.0, 0.25), (Play::endless().backwards(), 1.0, 0.75)] {
        let mut stage = Stage::playing(fade(&[]), play);
        stage.after(1_400).set_reduced_motion(true);
        stage.drain_events();
        assert_eq!((stage.after(5_300).opacity(), stage.log()), (start, String::new()));
        assert_eq!(stage.state(stage.only()), Ok(PlayState::Playing));
        stage.set_reduced_motion(false);
        near(stage.after(250).opacity(), later);
    }
}

#[test]
fn a_paused_play_lands_when_it_is_resumed() {
    let mut stage = Stage::playing(fade(&[]), Play::once().paused());
    stage.set_reduced_motion(true);
    assert_eq!(stage.after(16).opacity(), 0.0);
    let anim = stage.only();
    stage.resume(anim).unwrap();
    assert_eq!((stage.opacity(), stage.log()), (1.0, "Started Finished".into()));
}
