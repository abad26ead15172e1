//! Moving the focus, and keeping it.

use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButton::{DPadDown, DPadRight, DPadUp};
use bevy::prelude::KeyCode::{
    ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up, ShiftLeft, Tab,
};
use bevy::prelude::*;
use bevy_input_focus::tab_navigation::TabIndex;
use wbp::Property;
use wbp_bevy::Ui;

use super::player::*;
use crate::game::*;

/// A panel, and in it a button 50 pixels high for each letter of `names`.
fn panel(panel: &str, keys: &str, names: &str) -> String {
    let button = |name| format!(", {{ name = '{name}', kind = 'Button', parent = '{panel}', size = [100, 50] }}");
    format!("{{ name = '{panel}', {keys} }}") + &names.chars().map(button).collect::<String>()
}

fn column(keys: &str) -> Game {
    Game::of(&panel("Column", &format!("kind = 'VerticalBox'{keys}"), "ABCD"))
}

#[test]
fn arrows_go_to_the_nearest_control_and_tab_goes_round() {
    let mut game = Game::of(&panel("Grid", "kind = 'GridPanel', columns = 2", "ABCD"));
    assert_eq!(game.walk(&[Up, Right, Right, Down, Left, Down, Up]), "A B B D C C A");
    assert_eq!(game.walk(&[Tab; 4]), "B C D A");
    assert_eq!(game.hold(ShiftLeft, ButtonState::Pressed).walk(&[Tab; 2]), "D C");
}

#[test]
fn a_wider_control_below_is_not_to_the_right() {
    let mut game = column("");
    game.set("B", Property::Size, [400.0, 50.0]);
    assert_eq!(game.walk(&[Right, Down, Left]), "A B B");
}

#[test]
fn a_panel_wraps_the_focus_along_itself() {
    assert_eq!(column(", wrap_focus = true").walk(&[Up, Right, Down, Down]), "D D A B");
    let mut game = Game::of(&panel("Grid", "kind = 'GridPanel', columns = 3, wrap_focus = true", "ABCDEF"));
    assert_eq!(game.walk(&[Left, Up, Right, Down]), "C F D A");
}

#[test]
fn navigation_overrides_where_the_focus_leaves_a_widget() {
    let left = panel("L", "kind = 'VerticalBox', parent = 'Row', navigation = { down = 'R', right = false }", "AB");
    let right = panel("R", "kind = 'VerticalBox', parent = 'Row'", "CD")
        .replace("name = 'D'", "name = 'D', navigation = { up = 'A' }");
    let mut game = Game::of(&format!("{{ name = 'Row', kind = 'HorizontalBox' }}, {left}, {right}"));
    assert_eq!(game.walk(&[Right, Down, Down, Down, Up]), "A B C D A");
}

#[test]
fn a_held_key_button_or_stick_repeats() {
    assert_eq!(column("").hold(Down, ButtonState::Pressed).hold(Down, ButtonState::Pressed).focused(), "C");
    let holds: [fn(&mut Game); _] = [|game| _ = game.hold_button(DPadDown, 1.0), |game| _ = game.lean(vec2(0.3, -0.9))];
    for hold in holds {
        let mut game = column("");
        hold(&mut game);
        assert_eq!([300, 150, 50, 50].map(|time| game.frame(time).focused()), ["B", "C", "C", "D"]);
    }
}

#[test]
fn a_stick_that_trembles_moves_the_focus_once() {
    let mut game = column("");
    let path = [-0.2, -0.6, -0.45, -0.6, 0.0, -0.6].map(|y| game.lean(vec2(0.0, y)).focused());
    assert_eq!(path, ["A", "B", "B", "B", "B", "C"]);
}

#[test]
fn a_text_box_can_be_left() {
    let (mut game, _) = Game::on(Ui::<Form>::default());
    assert_eq!(game.focus_on("Name").walk(&[Left, Down, Down, Up, Tab]), "Name Age Notes Notes Apply");
    assert_eq!(game.focus_on("Notes").button(DPadUp).focused(), "Age");
}

#[test]
fn the_focused_control_is_scrolled_into_view() {
    let mut game = Game::of(&panel("Box", "kind = 'ScrollBox', size = [200, 120], vertical_alignment = 'top'", "ABCD"));
    assert_eq!((game.walk(&[Down; 3]), game.rect("D")[1]), ("B C D".into(), 70));
    assert_eq!((game.walk(&[Tab]), game.rect("A")[1]), ("A".into(), 0));
}

#[test]
fn the_focus_passes_to_a_neighbour_in_the_frame_in_which_its_holder_goes() {
    let removals: [fn(&mut Game); _] = [
        |game| game.set("D", Property::Visibility, wbp::Visibility::Hidden),
        |game| game.set("D", Property::Visibility, wbp::Visibility::Collapsed),
        |game| game.set("D", Property::Disabled, true),
        |game| game.reload(&panel("Column", "kind = 'VerticalBox'", "ABC")),
        |game| {
            game.entity("D").despawn();
            game.frame(0);
        },
    ];
    for remove in removals {
        let mut game = column("");
        remove(game.focus_on("D"));
        assert_eq!(game.focused(), "C");
    }
}

#[test]
fn a_ring_shows_for_keys_and_gamepads_unless_a_state_shows_the_focus() {
    let (mut game, _) = Game::on(Ui::<Form>::default());
    let rings = |game: &Game| ["Volume", "Tick", "Hard"].map(|name| game.has::<Outline>(name));
    assert_eq!(rings(&game), [false; 3]);
    assert_eq!(rings(game.button(DPadRight)), [true, false, false]);
    assert_eq!(rings(game.key(Down)), [false; 3]);
    assert_eq!(rings(game.key(Down)), [false, false, true]);
    assert_eq!(rings(game.click("Hard")), [false; 3]);
    assert_eq!(rings(game.click("Volume").key(Right)), [true, false, false]);
}

#[test]
fn a_ring_gives_back_the_blueprints_outline() {
    let mut game = column("");
    game.set("B", Property::OutlineWidth, 7.0);
    assert_eq!([Down, Down].map(|key| game.key(key).get::<Outline>("B").width), [px(2), px(7)]);
}

#[test]
fn outside_the_screens_nothing_has_the_focus_until_something_asks() {
    let mut game = Game::playable();
    let instance = game.spawn(ui(&panel("Column", "kind = 'VerticalBox'", "AB"), ""));
    assert_eq!(game.settle().focused(), "");
    assert_eq!(game.walk(&[Down, Down]), "A B");
    game.world_mut().entity_mut(instance).insert(TabIndex(-1));
    assert_eq!(game.click("A").key(Tab).focus(), None);
    game.spawn(Ui::<Confirm>::default());
    assert_eq!(game.frame(0).focused(), "No");
}

#[test]
fn code_may_ask_for_a_widget_that_cannot_have_the_focus_yet() {
    for (keys, expected) in [(&[][..], "D"), (&[Down], "B")] {
        let mut game = column("");
        game.set("D", Property::Disabled, true);
        game.focus_on("D").walk(keys);
        game.set("D", Property::Disabled, false);
        assert_eq!(game.focused(), expected);
    }
}
