//! States: how they layer, ease and play.

use wbp::host::{self, Condition};
use wbp::{AnyInstance, Play, PlayState, Property, Visibility};
use wbp_tests::Files;

use crate::stage::*;

const BUTTON: &str = "
widget = [{ name = 'W', kind = 'Button', rotation = 1 }]
state = [
    { name = 'Hovered', when = 'hovered', set = { 'W.rotation' = 10 }, transition = { time = 1 } },
    { name = 'Focused', when = 'focused', of = 'W', set = { 'W.rotation' = 20 }, transition = { time = 0.5 } },
]
";

fn report(instance: &mut AnyInstance, condition: Condition, holds: bool) -> &mut AnyInstance {
    host::set_condition(instance, instance.w(), condition, holds).expect("the widget is the instance's");
    instance
}

fn with_plays(state: &str) -> Stage {
    let animations = [("In", 10.0, 20.0), ("Idle", 30.0, 40.0), ("Out", 50.0, 60.0)]
        .map(|(name, from, to)| animation(name, &[ramp("rotation", from, to, 1.0)], &[]));
    Stage::load(&format!("{}state = [{{ name = 'S', {state} }}]\n{}", widget("rotation = 1"), animations.concat()))
}

#[test]
fn hover_and_focus_do_not_undo_each_other() {
    let mut button = Stage::load(BUTTON);
    report(&mut button, Condition::Focused, true).after(1000);
    assert_eq!(report(&mut button, Condition::Hovered, true).after(1000).rotation(), 20.0);
    assert_eq!(report(&mut button, Condition::Hovered, false).after(100).rotation(), 20.0);
    report(&mut button, Condition::Hovered, true);
    assert_eq!(report(&mut button, Condition::Focused, false).after(250).rotation(), 15.0);
    assert_eq!(button.after(250).rotation(), 10.0);
}

#[test]
fn leaving_a_state_goes_back_to_what_the_enclosing_blueprint_set() {
    let menu = "widget = [{ name = 'Quit', blueprint = 'button.wbp.toml', set = { 'W.rotation' = 5 } }]";
    let mut menu =
        Stage::of(&Files::new().blueprint("button", BUTTON).blueprint("menu", menu).load("menu.wbp.toml").unwrap());
    report(menu.inside("Quit"), Condition::Focused, true);
    report(menu.after(1000).inside("Quit"), Condition::Focused, false);
    assert_eq!(menu.after(1000).inside("Quit").rotation(), 5.0);

    // What holds of the widget that nests it holds of the instance.
    let quit = menu.class().widget("Quit").unwrap();
    host::set_condition(&mut *menu, quit, Condition::Hovered, true).unwrap();
    host::set_condition(&mut *menu, quit, Condition::Focused, true).unwrap();
    assert_eq!(menu.after(1000).inside("Quit").rotation(), 10.0);
}

#[test]
fn a_host_is_told_what_to_report() {
    let button = Stage::load(BUTTON);
    let expected = [
        (button.w(), Condition::Hovered),
        (button.itself().untyped(), Condition::Hovered),
        (button.w(), Condition::Focused),
    ];
    assert_eq!(host::conditions(button.class()), expected);
}

#[test]
fn code_and_a_condition_each_keep_a_state_active() {
    let mut button = Stage::load(BUTTON);
    report(button.turn("Hovered", true), Condition::Hovered, true).turn("Hovered", false);
    assert!(host::is_active(&*button, "Hovered"));
    assert!(!host::is_active(report(&mut button, Condition::Hovered, false), "Hovered"));
}

#[test]
fn an_interrupted_transition_starts_from_the_screen() {
    let mut button = Stage::load(BUTTON);
    assert_eq!(button.turn("Hovered", true).after(500).rotation(), 5.5);
    assert_eq!(button.turn("Hovered", false).rotation(), 5.5);
    assert_eq!(button.after(500).rotation(), 3.25);
}

#[test]
fn a_state_enters_then_loops_then_exits_and_leaves_nothing() {
    let mut stage = with_plays("enter = 'In', loop = 'Idle', exit = 'Out'");
    assert_eq!(stage.turn("S", true).after(500).rotation(), 15.0);
    assert_eq!(stage.after(2000).rotation(), 35.0);
    stage.stop_all();
    assert_eq!(stage.turn("S", false).after(500).rotation(), 55.0);
    assert_eq!(stage.after(500).rotation(), 1.0);
    assert_eq!(stage.log(), "Started Finished Started Looped Stopped Started Finished");
    assert!(host::is_idle(stage.after(1)));
}

#[test]
fn a_transition_smooths_the_ends_of_a_loop() {
    let mut stage = with_plays("loop = 'Idle', transition = { time = 0.5 }");
    assert_eq!(stage.turn("S", true).rotation(), 1.0);
    assert_eq!(stage.after(500).rotation(), 35.0);
    assert_eq!(stage.turn("S", false).rotation(), 35.0);
    assert_eq!(stage.after(250).rotation(), 18.0);
}

#[test]
fn a_play_covers_a_state_and_what_it_keeps_lies_beneath() {
    let mut stage = with_plays("set = { 'W.rotation' = 0 }, transition = { time = 1 }");
    stage.turn("S", true).start("In", Play::once());
    assert_eq!(stage.after(1000).rotation(), 20.0);
    assert_eq!(stage.after(500).rotation(), 10.0);
    assert_eq!(stage.after(500).turn("S", false).after(1000).rotation(), 20.0);
}

#[test]
fn a_loop_lies_beneath_what_code_plays_whichever_began_first() {
    let mut stage = with_plays("loop = 'Idle'");
    stage.start("In", Play::once());
    assert_eq!(stage.turn("S", true).after(500).rotation(), 15.0);
    assert_eq!(stage.after(1000).rotation(), 35.0);
}

#[test]
fn two_states_share_a_loop() {
    let mut stage = with_plays("loop = 'Idle' }, { name = 'T', loop = 'Idle'");
    let idle = stage.anim("Idle");
    assert_eq!(stage.turn("S", true).turn("T", true).turn("S", false).state(idle), Ok(PlayState::Playing));
    assert_eq!(stage.turn("T", false).state(idle), Ok(PlayState::Idle));
}

#[test]
fn a_widget_is_shown_at_once_and_hidden_when_the_transition_ends() {
    let state = "{ name = 'Open', set = { W = { visibility = 'visible', text = 'open' } }, transition = { time = 1 } }";
    let mut stage = Stage::load(&format!("{}state = [{state}]", widget("visibility = 'hidden'")));
    assert_eq!(stage.turn("Open", true).value(Property::Visibility), Visibility::Visible.into());
    stage.after(1000).turn("Open", false).after(999);
    assert_eq!((stage.value(Property::Visibility), stage.text()), (Visibility::Visible.into(), String::new()));
    assert_eq!(stage.after(1).value(Property::Visibility), Visibility::Hidden.into());
}

#[test]
fn an_essential_play_is_seen_under_reduced_motion() {
    let mut stage = with_plays("loop = 'Idle'");
    stage.set_reduced_motion(true);
    assert_eq!(stage.turn("S", true).after(500).rotation(), 30.0);
    stage.log();
    stage.start("In", Play::once().essential());
    assert_eq!((stage.after(500).rotation(), stage.log()), (15.0, "Started".into()));
    assert_eq!(stage.after(500).log(), "Finished");
}

#[test]
fn a_swap_keeps_conditions_and_follows_a_changed_loop() {
    let class = |repeat: &str| {
        let animations =
            [("A", 1.0), ("B", 2.0)].map(|(name, to)| animation(name, &[ramp("rotation", to, to, 1.0)], &[]));
        let state = format!("state = [{{ name = 'S', when = 'pressed', {repeat} }}]\n");
        wbp_tests::load(&(widget("rotation = 0") + &state + &animations.concat()))
    };
    let mut stage = instance(&class("loop = 'A'"));
    report(&mut stage, Condition::Pressed, true);
    for (repeat, expected) in [("loop = 'B'", 2.0), ("exit = 'B'", 0.0), ("loop = 'A'", 1.0)] {
        stage.swap_class(&class(repeat)).unwrap();
        assert_eq!((&mut stage as &mut AnyInstance).after(100).rotation(), expected);
    }
}
