//! States that wait for the pointer, the focus and Bevy's markers.

use bevy::picking::hover::Hovered;
use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled, Pressed, Selected};
use bevy_input_focus::InputFocus;
use wbp::{Class, host};
use wbp_bevy::Ui;
use wbp_tests::Files;

use crate::game::*;
use crate::picking::point;

const ON: Vec2 = Vec2::new(50.0, 50.0);
const OFF: Vec2 = Vec2::new(700.0, 500.0);
const PRESS: PointerAction = PointerAction::Press(PointerButton::Primary);
const RELEASE: PointerAction = PointerAction::Release(PointerButton::Primary);

/// A screen that nests a row, which nests a button at the top left. The red of `Frame` tells the state on top.
fn screen(of: &str, more: &str) -> Class {
    let states =
        ["checked", "selected", "focused", "hovered", "pressed", "disabled"].iter().zip(1..).map(|(when, red)| {
            format!("{{ name = '{when}', when = '{when}', {of} set = {{ 'Frame.background' = [{red}, 0, 0] }} }}")
        });
    let button = format!(
        "widget = [{{ name = 'Frame', kind = 'Button', background = [0, 0, 1] }},
            {{ name = 'Icon', kind = 'Image', parent = 'Frame', size = [20, 20] }}]\nstate = [{}]",
        states.collect::<Vec<_>>().join(", ")
    );
    let row = "widget = [{ name = 'Go', blueprint = 'button.wbp.toml', set = { 'Frame.background' = [0, 1, 0] } }]";
    let screen = format!(
        "widget = [{{ name = 'Canvas', kind = 'CanvasPanel' }}, {more}
            {{ name = 'Row', blueprint = 'row.wbp.toml', parent = 'Canvas', offsets = [0, 0, 100, 100] }}]"
    );
    let files = Files::new().blueprint("button", &button).blueprint("row", row).blueprint("screen", &screen);
    files.load("screen.wbp.toml").expect("the blueprints load")
}

fn showing(of: &str) -> Game {
    let mut game = Game::new();
    game.spawn(ui_of(&screen(of, "")));
    game.spawn(PointerId::Mouse);
    game.frame(16).frame(16).frame(16);
    game
}

fn on_top(game: &mut Game) -> &'static str {
    let names = ["none", "checked", "selected", "focused", "hovered", "pressed", "disabled"];
    names[game.frame(0).fill("Frame")[0] as usize]
}

fn after(game: &mut Game, position: Vec2, actions: &[PointerAction]) -> &'static str {
    point(game, position, actions);
    on_top(game)
}

#[test]
fn the_pointer_hovers_and_presses_a_nested_button_through_its_content() {
    for of in ["", "of = 'Frame',"] {
        let mut game = showing(of);
        assert_eq!(after(&mut game, ON, &[]), "hovered");
        assert_eq!(after(&mut game, ON, &[PointerAction::Press(PointerButton::Secondary)]), "hovered");
        assert_eq!(after(&mut game, ON, &[PRESS]), "pressed");
        assert_eq!(after(&mut game, OFF, &[RELEASE]), "none");
        assert_eq!([after(&mut game, OFF, &[PRESS]), after(&mut game, ON, &[])], ["none", "hovered"]);
    }
}

#[test]
fn the_focus_outlasts_a_hover_and_then_the_parents_colour_returns() {
    let mut game = showing("");
    let frame = game.node("Frame");
    game.insert_resource(InputFocus::from_entity(frame));
    assert_eq!([ON, OFF].map(|position| after(&mut game, position, &[])), ["hovered", "focused"]);
    game.world_mut().resource_mut::<InputFocus>().clear();
    assert_eq!(game.frame(0).fill("Frame"), [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn a_marker_counts_on_the_widget_or_on_the_one_that_nests_it() {
    fn with(marker: impl Component + Clone, expected: &str) {
        let mut game = showing("");
        for name in ["Frame", "Go"] {
            fn remove<C: Component>(_: &C, mut entity: EntityWorldMut<'_>) {
                entity.remove::<C>();
            }
            game.entity(name).insert(marker.clone());
            assert_eq!(on_top(&mut game), expected, "{name}");
            remove(&marker, game.entity(name));
            assert_eq!(on_top(&mut game), "none", "{name}");
        }
    }
    with(Checked, "checked");
    with(Selected, "selected");
    with(Pressed, "pressed");
    with(InteractionDisabled, "disabled");
}

#[test]
fn all_that_is_inside_a_disabled_widget_is_disabled_and_takes_no_press() {
    let mut game = showing("of = 'Frame',");
    game.entity("Canvas").insert(InteractionDisabled);
    assert_eq!(after(&mut game, ON, &[PRESS]), "disabled");
    let ui = game.single::<Ui<()>>();
    let button = ui.nested().flat_map(|(_, row)| row.nested()).next().unwrap().1;
    assert!(!host::is_active(button, "pressed"));
}

#[test]
fn a_condition_holds_across_a_reload_and_for_an_instance_that_replaces_another() {
    let mut game = showing("");
    assert_eq!(after(&mut game, ON, &[]), "hovered");
    let other = screen("of = 'Frame',", "{ name = 'New', kind = 'Spacer', parent = 'Canvas' },");
    game.single::<Ui<()>>().swap_class(&other).unwrap();
    assert_eq!([on_top(&mut game), on_top(&mut game), on_top(&mut game)], ["hovered"; 3]);
    **game.single::<Ui<()>>() = wbp::Instance::with_class((), &other).unwrap();
    assert_eq!(on_top(game.frame(0)), "hovered");
    assert_eq!(after(&mut game, OFF, &[]), "none");
}

#[test]
fn only_what_a_state_waits_for_is_watched_and_a_hover_is_no_change_by_the_game() {
    let (mut game, log) = (showing("of = 'Frame',"), Log::new());
    game.spawn(ui("{ name = 'Plain', kind = 'Overlay' }", ""));
    assert_eq!(game.world_mut().query::<&Hovered>().iter(game.world()).count(), 1);
    let write = log.writer();
    game.add_systems(Last, move |changed: Query<(), Changed<Ui<()>>>| changed.iter().for_each(&write));
    game.frame(0).frame(0);
    log.take();
    assert_eq!((after(&mut game, ON, &[]), log.take().len()), ("hovered", 0));
}
