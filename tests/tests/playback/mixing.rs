//! How plays, and values set from code, share a property.

use wbp::{Play, Property};

use crate::stage::*;

/// Animations of `rotation`, which rests at 0.
fn stage() -> Stage {
    Stage::new(&[
        animation("Long", &[ramp("rotation", 0.0, 100.0, 10.0)], &[]),
        animation("Middle", &[ramp("rotation", 200.0, 240.0, 4.0)], &[]),
        animation("Short", &[ramp("rotation", 500.0, 600.0, 1.0)], &[]),
        animation("Nudge", &[additive("rotation", 0.0, 8.0, 1.0)], &[]),
        animation("Shove", &[additive("rotation", 40.0, 40.0, 1.0)], &[]),
    ])
}

#[test]
fn the_latest_play_keeps_what_it_took_whichever_ends_first() {
    for (first, second, end) in [("Long", "Short", 600.0), ("Short", "Long", 100.0)] {
        for step in [500, 20_000] {
            let mut stage = stage();
            stage.start(first, Play::once());
            stage.start(second, Play::once());
            (0..40).for_each(|_| stage.tick(ms(step)));
            assert_eq!(stage.rotation(), end);
        }
    }
}

#[test]
fn a_play_takes_only_the_components_that_it_animates() {
    let both = track("translation", "keys = [{ time = 0, value = [0, 0] }, { time = 1, value = [8, 8] }]");
    let sideways = animation("Sideways", &[ramp("translation.x", -4.0, -4.0, 0.1)], &[]);
    let mut stage = Stage::new(&[animation("Both", &[both], &[]), sideways]);
    stage.start("Both", Play::once());
    stage.start("Sideways", Play::once());
    assert_eq!(stage.after(1_000).value(Property::Translation), [-4.0, 8.0].into());
}

#[test]
fn turning_an_earlier_play_round_makes_it_the_latest() {
    let mut stage = stage();
    stage.start("Long", Play::once());
    stage.start("Short", Play::once());
    stage.after(2_000).start("Long", Play::reverse());
    near(stage.after(1_000).rotation(), 10.0);
}

#[test]
fn restore_hands_back_to_the_latest_earlier_play_that_still_runs() {
    let mut stage = stage();
    stage.put(Property::Rotation, 7.0);
    for name in ["Long", "Middle", "Short"] {
        stage.start(name, Play::once().restore());
    }
    for (step, rotation) in [(500, 550.0), (500, 210.0), (3_000, 40.0), (6_000, 7.0)] {
        near(stage.after(step).rotation(), rotation);
    }
}

#[test]
fn restore_hands_back_on_a_stop_and_to_what_an_ended_play_kept() {
    let mut stage = stage();
    stage.start("Short", Play::once());
    stage.after(500).start("Long", Play::endless().restore());
    stage.after(2_000).stop_all();
    assert_eq!(stage.rotation(), 600.0);
}

#[test]
fn a_set_value_takes_back_from_ended_plays_and_waits_beneath_running_ones() {
    let mut stage = stage();
    stage.start("Short", Play::once());
    stage.start("Nudge", Play::once());
    stage.after(1_000).put(Property::Rotation, 3.0);
    assert_eq!(stage.after(16).rotation(), 3.0);

    stage.start("Short", Play::once().restore());
    stage.set_with(|stage| stage.w(), Property::Rotation, 4.0).unwrap();
    assert_eq!((stage.rotation(), stage.after(1_000).rotation()), (500.0, 4.0));
}

#[test]
fn text_from_code_returns_after_a_restoring_play() {
    let keys = "keys = [{ time = 0, value = 'one' }, { time = 1, value = 'two' }]";
    let mut stage = Stage::new(&[animation("Count", &[track("text", keys)], &[])]);
    stage.put(Property::Text, "mine");
    stage.start("Count", Play::once().restore().fade_in(ms(500)));
    assert_eq!(stage.after(250).value(Property::Text), "one".into());
    assert_eq!(stage.after(750).value(Property::Text), "mine".into());
}

#[test]
fn a_fade_starts_from_the_screen_and_ignores_speed() {
    let mut stage = stage();
    stage.start("Long", Play::once());
    stage.after(2_000).start("Middle", Play::once().speed(2.0).fade_in(ms(1_000)));
    near(stage.rotation(), 20.0);
    near(stage.after(500).rotation(), f32::midpoint(20.0, 210.0));
    near(stage.after(500).rotation(), 220.0);
}

#[test]
fn a_fade_that_is_stopped_holds_and_one_that_outlasts_its_play_lands() {
    let mut stage = stage();
    stage.start("Short", Play::once().fade_in(ms(2_000)));
    stage.after(500).stop_all();
    near(stage.after(500).rotation(), 550.0 / 4.0);
    stage.start("Short", Play::once().fade_in(ms(2_000)));
    assert_eq!(stage.after(1_000).rotation(), 600.0);
}

#[test]
fn additive_tracks_sum_on_top_whichever_started_first() {
    let mut stage = stage();
    for name in ["Nudge", "Long", "Shove"] {
        stage.start(name, Play::once().restore());
    }
    near(stage.after(500).rotation(), 5.0 + 4.0 + 40.0);
    near(stage.after(500).rotation(), 10.0);
}

#[test]
fn an_additive_play_keeps_its_offset_and_does_not_pile_up() {
    let mut stage = stage();
    stage.put(Property::Rotation, 1.0);
    for _ in 0..3 {
        stage.start("Nudge", Play::times(2));
        assert_eq!(stage.after(2_000).rotation(), 9.0);
    }
    stage.start("Short", Play::once());
    assert_eq!(stage.rotation(), 500.0);
}

#[test]
fn a_fade_does_not_count_an_offset_twice() {
    let mut stage = stage();
    stage.start("Shove", Play::endless());
    stage.start("Middle", Play::once().fade_in(ms(1_000)));
    near(stage.rotation(), 40.0);
    near(stage.after(1_000).rotation(), 250.0);
}

#[test]
fn an_additive_play_fades_from_what_it_added_before() {
    // Restarted midway, restarted after its end, and turned round.
    for (before, play, halfway) in
        [(500, Play::once(), 3.0), (1_000, Play::once(), 5.0), (750, Play::reverse(), f32::midpoint(6.0, 4.0))]
    {
        let mut stage = stage();
        stage.start("Nudge", Play::once());
        let shown = stage.after(before).rotation();
        stage.start("Nudge", play.fade_in(ms(500)));
        near(stage.rotation(), shown);
        near(stage.after(250).rotation(), halfway);
    }
}

#[test]
fn an_offset_that_is_kept_beneath_a_restoring_play_still_shows() {
    let mut stage = stage();
    stage.start("Long", Play::once().restore());
    stage.start("Nudge", Play::once());
    near(stage.after(2_000).rotation(), 28.0);
}

#[test]
fn a_restoring_play_takes_a_kept_offset_and_hands_it_back() {
    for (name, halfway) in [("Short", 550.0), ("Nudge", 4.0)] {
        let mut stage = stage();
        stage.start("Nudge", Play::once());
        stage.after(1_000).start(name, Play::once().restore());
        near(stage.after(500).rotation(), halfway);
        assert_eq!(stage.after(500).rotation(), 8.0, "after {name}");
    }
}
