//! Which events fire, and in what order.

use std::time::Duration;

use wbp::{Anim, Event, Instance, Play, PlayState, Widget};

use crate::stage::*;

const MARKS: [(&str, f64); 3] = [("head", 0.0), ("half", 0.5), ("tail", 1.0)];

#[test]
fn events_fire_in_order_of_travel_and_once_at_a_turn() {
    for (play, expected) in [
        (Play::times(2), "head half tail Looped head half tail"),
        (Play::times(2).backwards(), "tail half head Looped tail half head"),
        (Play::once().ping_pong(), "head half tail half head"),
        (Play::times(2).ping_pong(), "head half tail half head Looped half tail half head"),
        (Play::once().start_at(ms(500)), "half tail"),
        (Play::times(2).range(ms(250)..=ms(500)), "half Looped half"),
    ] {
        for step in [250, 10_000] {
            let mut stage = Stage::playing(fade(&MARKS), play.clone());
            (0..40).for_each(|_| stage.tick(ms(step)));
            assert_eq!(stage.log(), format!("Started {expected} Finished"), "{play:?} in steps of {step} ms");
        }
    }
}

#[test]
fn a_plain_loop_reports_each_pass_however_seldom_its_events_are_taken() {
    for (play, millionths) in [(Play::endless(), 1_000_000), (Play::endless().backwards().speed(0.7), -700_000)] {
        for (step, taken_every) in [(250, 1), (333, 1), (333, 4), (333, 50), (1_000, 1), (2_100, 1)] {
            let mut stage = Stage::playing(fade(&[]), play.clone());
            let (anim, mut loops) = (stage.only(), 0);
            for frame in 1..=100 {
                stage.tick(ms(step));
                let travelled = frame * step * i64::unsigned_abs(millionths);
                let into_pass = Duration::from_nanos(travelled % 1_000_000_000);
                let position = if millionths > 0 { into_pass } else { ms(1_000) - into_pass };
                assert_eq!(stage.position(anim).unwrap(), position, "{play:?}, frame {frame} of {step} ms");
                if frame % taken_every == 0 {
                    loops +=
                        stage.drain_events().iter().filter(|event| **event == Event::Looped(anim, 1)).count() as u64;
                    assert_eq!(loops, travelled / 1_000_000_000, "{play:?}, frame {frame} of {step} ms");
                }
            }
        }
    }
}

#[test]
fn a_loop_that_has_not_been_taken_comes_before_what_follows_it() {
    let mut stage = Stage::playing(fade(&[]), Play::endless());
    assert_eq!(stage.after(600).log(), "Started");
    stage.after(600).start("Fade", Play::once());
    assert_eq!(stage.log(), "Looped Stopped Started");
}

#[test]
fn turning_round_on_an_event_does_not_repeat_it() {
    let mut stage = Stage::playing(fade(&MARKS), Play::once());
    stage.after(500).start("Fade", Play::reverse());
    assert_eq!(stage.after(500).log(), "Started head half head Finished");
}

#[test]
fn a_play_that_starts_paused_fires_its_first_event_when_it_is_let_go() {
    let (mut resumed, mut sent) = [(); 2].map(|()| Stage::playing(fade(&MARKS), Play::once().paused())).into();
    assert_eq!((resumed.after(16).log(), sent.after(16).log()), ("Started".into(), "Started".into()));
    let anim = resumed.only();
    resumed.resume(anim).unwrap();
    sent.start("Fade", Play::forward());
    assert_eq!((resumed.log(), sent.log()), ("head".into(), "head".into()));
}

#[test]
fn a_restart_stops_the_play_that_it_replaces() {
    let mut stage = Stage::playing(fade(&[]), Play::once());
    stage.after(500).start("Fade", Play::once());
    assert_eq!(stage.after(1_000).log(), "Started Stopped Started Finished");
}

#[test]
fn events_of_several_plays_interleave_by_time() {
    let slow = animation("Slow", &[], &[("b", 0.2), ("d", 0.4)]);
    let mut stage = Stage::new(&[slow, animation("Fast", &[], &[("a", 0.2), ("c", 0.6)])]);
    stage.start("Slow", Play::once());
    stage.start("Fast", Play::once().speed(2.0));
    let events = stage.after(1_000).drain_events();
    assert_eq!(events.iter().map(word).collect::<Vec<_>>().join(" "), "Started Started a b c Finished d Finished");
    assert_eq!([events[5].anim(), events[7].anim()], [stage.anim("Fast"), stage.anim("Slow")]);
}

#[test]
fn up_to_1024_passes_in_a_tick_are_reported_one_by_one() {
    for (play, end) in [(Play::endless(), "Looped"), (Play::times(1_024), "Finished")] {
        let mut stage = Stage::playing(fade(&[("half", 0.5)]), play);
        assert_eq!(stage.after(1_024_000).log(), format!("Started {}half {end}", "half Looped ".repeat(1_023)));
    }
}

#[test]
fn more_passes_collapse_into_one_counted_loop() {
    for (play, milliseconds, expected, position) in [
        (Play::endless(), 1_025_250, "half Looped*1025", 250),
        (Play::endless().ping_pong(), 4_001_250, "half half Looped*2000 half", 750),
        (Play::times(1_025), 9_000_000, "half Looped*1024 half Finished", 1_000),
        (Play::times(5_000), 2_000_750, "half Looped*2000 half", 750),
    ] {
        let mut stage = Stage::playing(fade(&[("half", 0.5)]), play);
        assert_eq!(stage.after(milliseconds).log(), format!("Started {expected}"));
        assert_eq!(stage.position(stage.only()), Ok(ms(position)));
    }
}

#[test]
fn a_huge_tick_over_a_tiny_endless_loop_gives_a_handful_of_events() {
    let tiny = || animation("Tiny", &[ramp("opacity", 0.0, 1.0, 1e-9)], &[("hit", 0.0)]);
    let mut stage = Stage::playing(tiny(), Play::endless());
    stage.tick(Duration::from_secs(1_000_000_000));
    assert_eq!(stage.log(), "Started hit Looped*1000000000000000000 hit");

    let mut stage = Stage::playing(tiny(), Play::endless().speed(1e6));
    stage.tick(Duration::MAX);
    assert_eq!(stage.log(), format!("Started hit Looped*{} hit", u64::MAX));
}

#[test]
fn events_that_nobody_takes_do_not_pile_up() {
    let mut stage = Stage::playing(fade(&[]), Play::times(20_000));
    (0..21).for_each(|_| stage.tick(ms(1_000_000)));
    stage.start("Fade", Play::once());
    let events = stage.drain_events();
    assert_eq!((events.len(), word(&events[16_382])), (16_384, "Finished".into()));
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/menu.wbp.toml")]
struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
}

#[test]
fn a_generated_name_finds_its_event_and_a_play_may_answer_it() {
    let mut menu = Instance::new(Menu::default());
    menu.play(menu.fade_in, Play::once()).unwrap();
    menu.tick(ms(1_000));
    assert_eq!(menu.next_event(), Some(Event::Started(menu.fade_in)));
    assert!(menu.next_event().unwrap().is(Menu::EVENTS.shown));
    menu.play(menu.fade_in, Play::once()).unwrap();
    assert_eq!(menu.drain_events(), [Event::Finished(menu.fade_in), Event::Started(menu.fade_in)]);
    assert_eq!((menu.next_event(), menu.state(menu.fade_in)), (None, Ok(PlayState::Playing)));
}
