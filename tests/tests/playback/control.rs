//! Starting, steering and ending one play.

use std::time::Duration;

use wbp::{Play, PlayState};

use crate::stage::*;

#[test]
fn a_play_shows_its_first_pose_and_state_without_a_tick() {
    let mut stage = Stage::new(&[fade(&[])]);
    let anim = stage.only();
    let read = |stage: &Stage| (stage.state(anim).unwrap(), stage.position(anim).unwrap(), stage.opacity());
    assert_eq!((read(&stage), stage.length(anim)), ((PlayState::Idle, ms(0), 1.0), Ok(ms(1_000))));
    stage.play_with(|stage| stage.anim("Fade"), Play::once()).unwrap();
    assert_eq!(read(&stage), (PlayState::Playing, ms(0), 0.0));
    stage.tick(ms(5_000));
    assert_eq!(read(&stage), (PlayState::Idle, ms(1_000), 1.0));
}

#[test]
fn each_option_moves_the_playhead_as_it_says() {
    let part = || ms(200)..=ms(600);
    // The position at the start and after each 300 ms.
    for (play, positions) in [
        (Play::once().backwards(), [1_000, 700, 400, 100, 0]),
        (Play::once().speed(2.0), [0, 600, 1_000, 1_000, 1_000]),
        (Play::once().speed(0.0), [0; 5]),
        (Play::times(2).start_at(ms(800)), [800, 100, 400, 700, 1_000]),
        (Play::times(2).backwards().start_at(ms(200)), [200, 900, 600, 300, 0]),
        (Play::once().start_at(Duration::MAX), [1_000; 5]),
        (Play::times(2).range(part()), [200, 500, 400, 600, 600]),
        (Play::endless().range(part()).backwards(), [600, 300, 400, 500, 600]),
        (Play::once().range(part()).ping_pong(), [200, 500, 400, 200, 200]),
        (Play::once().range(part()).start_at(ms(0)), [200, 500, 600, 600, 600]),
        (Play::once().range(ms(500)..=ms(9_000)), [500, 800, 1_000, 1_000, 1_000]),
        (Play::once().backwards().ping_pong().speed(2.0), [1_000, 400, 200, 800, 1_000]),
        (Play::once().paused().start_at(ms(250)), [250; 5]),
    ] {
        let mut stage = Stage::playing(fade(&[]), play.clone());
        for position in positions {
            assert_eq!(stage.position(stage.only()), Ok(ms(position)), "{play:?}");
            near(stage.opacity(), position as f32 / 1_000.0);
            stage.tick(ms(300));
        }
    }
}

#[test]
fn a_slow_play_carries_its_remainders_and_ends_on_time() {
    let mut stage = Stage::playing(fade(&[]), Play::once().speed(0.1));
    (0..1_000).for_each(|_| stage.tick(Duration::from_nanos(1)));
    assert_eq!(stage.position(stage.only()), Ok(Duration::from_nanos(100)));
    stage.tick(Duration::from_secs(10) - Duration::from_nanos(1_001));
    assert_eq!(stage.log(), "Started");
    stage.tick(Duration::from_nanos(1));
    assert_eq!(stage.log(), "Finished");
}

#[test]
fn pause_holds_and_resume_goes_on() {
    let mut stage = Stage::playing(fade(&[]), Play::once());
    let anim = stage.only();
    stage.after(100).after(150).pause(anim).unwrap();
    near(stage.after(9_000).opacity(), 0.25);
    assert_eq!(stage.state(anim), Ok(PlayState::Paused));
    stage.resume(anim).unwrap();
    near(stage.after(250).opacity(), 0.5);
    assert_eq!((stage.state(anim), stage.log()), (Ok(PlayState::Playing), "Started".into()));
}

#[test]
fn pausing_resuming_or_stopping_what_is_idle_starts_nothing() {
    let mut stage = Stage::new(&[fade(&[])]);
    let anim = stage.only();
    assert_eq!([stage.pause(anim), stage.resume(anim), stage.stop(anim)], [Ok(()), Ok(()), Ok(())]);
    assert_eq!((stage.after(100).state(anim), stage.log()), (Ok(PlayState::Idle), String::new()));
}

#[test]
fn seek_skips_events_and_stays_within_the_range() {
    let mut stage = Stage::playing(fade(&[("early", 0.3), ("late", 0.7)]), Play::once().range(ms(100)..=ms(900)));
    let anim = stage.only();
    stage.seek(anim, ms(500)).unwrap();
    near(stage.opacity(), 0.5);
    assert_eq!(stage.after(200).log(), "Started late");
    stage.seek(anim, ms(0)).unwrap();
    assert_eq!(stage.position(anim), Ok(ms(100)));
    assert_eq!(stage.after(200).log(), "early");
}

#[test]
fn a_paused_play_is_scrubbed_to_its_end_without_finishing() {
    let mut stage = Stage::playing(fade(&[]), Play::once().paused());
    let anim = stage.only();
    for (position, opacity) in [(1_000, 1.0), (0, 0.0), (750, 0.75)] {
        stage.seek(anim, ms(position)).unwrap();
        near(stage.after(16).opacity(), opacity);
    }
    assert_eq!(stage.log(), "Started");
}

#[test]
fn turning_round_keeps_the_count_of_passes() {
    let mut stage = Stage::playing(fade(&[]), Play::times(2));
    let anim = stage.only();
    stage.after(300).turn_round(anim).unwrap();
    near(stage.after(100).opacity(), 0.2);
    near(stage.after(450).opacity(), 0.75);
    assert_eq!((stage.after(750).opacity(), stage.log()), (0.0, "Started Looped Finished".into()));
}

#[test]
fn a_change_of_speed_applies_from_where_the_play_stands() {
    let mut stage = Stage::playing(fade(&[]), Play::once());
    let anim = stage.only();
    stage.after(100).after(100).set_speed(anim, 3.0).unwrap();
    assert_eq!(stage.after(100).position(anim), Ok(ms(500)));
}

#[test]
fn stopping_holds_the_pose_and_forward_goes_on_from_there() {
    let mut stage = Stage::playing(fade(&[]), Play::once());
    let anim = stage.only();
    let shown = stage.after(100).after(300).opacity();
    stage.stop(anim).unwrap();
    assert_eq!((stage.after(500).opacity(), stage.position(anim)), (shown, Ok(ms(400))));
    stage.start("Fade", Play::forward());
    near(stage.after(100).opacity(), 0.5);
    assert_eq!(stage.log(), "Started Stopped Started");
}

#[test]
fn forward_and_reverse_start_from_the_far_end_unless_midway() {
    let mut stage = Stage::playing(fade(&[]), Play::reverse());
    near(stage.after(250).opacity(), 0.75);
    stage.after(750).start("Fade", Play::forward());
    near(stage.after(250).opacity(), 0.25);
}

#[test]
fn reverse_resumes_a_paused_play_where_it_stands() {
    let mut stage = Stage::playing(fade(&[]), Play::once().paused().start_at(ms(600)));
    stage.start("Fade", Play::reverse());
    near(stage.after(100).opacity(), 0.5);
    assert_eq!(stage.log(), "Started");
}

#[test]
fn stop_all_ends_paused_plays_too_and_spares_nested_ones() {
    let mut stage = Stage::of(&nest(&[fade(&[]), animation("Wait", &[], &[("end", 1.0)])], ""));
    stage.start("Wait", Play::once().paused());
    stage.start("Fade", Play::endless());
    stage.inside("Middle").start("Fade", Play::once());
    stage.drain_events();
    stage.stop_all();
    assert_eq!(stage.drain_events(), ["Wait", "Fade"].map(|name| wbp::Event::Stopped(stage.anim(name))));
    assert_eq!(stage.after(1_000).inside("Middle").log(), "Started Finished");
}
