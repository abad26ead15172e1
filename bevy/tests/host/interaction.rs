//! Bevy's `Interaction`, which follows a window's cursor and not picking.

use bevy::camera::RenderTarget;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowRef};
use wbp::{Property, Visibility};

use crate::game::*;

const BUTTON: &str =
    "{ name = 'Back', kind = 'Button' }, { name = 'Icon', kind = 'Image', parent = 'Back', size = [100, 100] }";

/// A game with the cursor in the middle of its window.
fn with_cursor(widgets: &str) -> Game {
    let mut game = Game::showing(widgets);
    let mut window = Window { resolution: SCREEN.into(), ..default() };
    window.set_cursor_position(Some(SCREEN.as_vec2() / 2.0));
    game.spawn((window, PrimaryWindow));
    let camera = game.world_mut().query_filtered::<Entity, With<Camera>>().single(game.world()).expect("a camera");
    game.world_mut().entity_mut(camera).insert(RenderTarget::Window(WindowRef::Primary));
    game
}

/// The widgets that a click presses.
fn pressed(game: &mut Game) -> String {
    let mut send = |state| {
        game.world_mut().write_message(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: Entity::PLACEHOLDER,
        });
        let world = game.frame(16).world_mut();
        let mut nodes = world.query::<(&Name, &Interaction)>();
        let pressed = nodes.iter(world).filter(|(_, interaction)| **interaction == Interaction::Pressed);
        pressed.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" ")
    };
    let [pressed, _] = [ButtonState::Pressed, ButtonState::Released].map(&mut send);
    pressed
}

#[test]
fn a_button_is_pressed_through_its_content_and_a_bare_panel_but_not_through_a_border() {
    for (kind, expected) in [("CanvasPanel", "Back"), ("Border", ""), ("Image", ""), ("Button", "Cover")] {
        let mut game = with_cursor(&format!("{BUTTON}, {{ name = 'Cover', kind = '{kind}' }}"));
        assert_eq!(pressed(&mut game), expected, "{kind}");
    }
}

#[test]
fn what_takes_no_clicks_is_not_pressed_and_covers_nothing() {
    let mut game = with_cursor(&format!(
        "{BUTTON}, {{ name = 'Layer', kind = 'Overlay' }},
        {{ name = 'Front', kind = 'Button', parent = 'Layer', visibility = 'hit-test-invisible' }}"
    ));
    assert_eq!(pressed(&mut game), "Back");
    game.set("Front", Property::Visibility, Visibility::Visible);
    assert_eq!(pressed(&mut game), "Front");
    game.set("Layer", Property::Visibility, Visibility::HitTestInvisible);
    assert_eq!(pressed(&mut game), "Back");
}

#[test]
fn a_panel_that_the_game_makes_interactive_is_pressed_through_its_content() {
    let mut game = with_cursor("{ name = 'Row', kind = 'Overlay' }, { name = 'Icon', kind = 'Image', parent = 'Row' }");
    let row = game.node("Row");
    game.world_mut().entity_mut(row).insert(Interaction::None);
    assert_eq!(pressed(game.frame(0)), "Row");
}
