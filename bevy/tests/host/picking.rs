//! Pointers, through Bevy's own picking.

use bevy::camera::NormalizedRenderTarget;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use wbp::{Property, Visibility};

use crate::game::*;

/// `Front`, with its child `Icon` in the middle of the screen, covers `Back`. A bare canvas lies over both.
const LAYERS: &str = "{ name = 'Back', kind = 'Button' }, { name = 'Front', kind = 'Button' },
    { name = 'Icon', kind = 'Image', parent = 'Front', size = [100, 100] }, { name = 'Glass', kind = 'CanvasPanel' }";
const MIDDLE: Vec2 = Vec2::new(400.0, 300.0);
const CORNER: Vec2 = Vec2::splat(10.0);

pub fn with_mouse(widgets: &str) -> Game {
    let mut game = Game::showing(widgets);
    game.spawn(PointerId::Mouse);
    game
}

pub fn point(game: &mut Game, position: Vec2, actions: &[PointerAction]) {
    let target = NormalizedRenderTarget::None { width: SCREEN.x, height: SCREEN.y };
    for action in [PointerAction::Move { delta: Vec2::ONE }].iter().chain(actions) {
        let location = Location { target: target.clone(), position };
        game.world_mut().write_message(PointerInput::new(PointerId::Mouse, location, *action));
        game.frame(16);
    }
}

/// The widgets whose observers hear a click, in order.
fn click(game: &mut Game, position: Vec2) -> String {
    let log = Log::new();
    for name in ["Back", "Front", "Icon", "Glass"] {
        let (write, node) = (log.writer(), game.node(name));
        game.world_mut().entity_mut(node).observe(move |_: On<Pointer<Click>>| write(name));
    }
    point(
        game,
        position,
        &[PointerAction::Press(PointerButton::Primary), PointerAction::Release(PointerButton::Primary)],
    );
    log.take().join(" ")
}

#[test]
fn visibility_decides_what_is_drawn_and_what_takes_a_click() {
    let mut game = with_mouse(LAYERS);
    for (visibility, is_drawn, on_the_child, beside_it) in [
        (Visibility::Hidden, false, "Back", "Back"),
        (Visibility::SelfHitTestInvisible, true, "Icon Front", "Back"),
        (Visibility::Collapsed, false, "Back", "Back"),
        (Visibility::HitTestInvisible, true, "Back", "Back"),
        (Visibility::Visible, true, "Icon Front", "Front"),
    ] {
        game.set("Front", Property::Visibility, visibility);
        assert_eq!(game.get::<InheritedVisibility>("Icon").get(), is_drawn, "{visibility:?}");
        assert_eq!([MIDDLE, CORNER].map(|at| click(&mut game, at)), [on_the_child, beside_it], "{visibility:?}");
    }
}

#[test]
fn a_click_finds_a_widget_where_it_is_drawn() {
    let mut game = with_mouse(LAYERS);
    game.set("Icon", Property::Translation, [-390.0, -290.0]);
    assert_eq!([MIDDLE, CORNER].map(|at| click(&mut game, at)), ["Front", "Icon Front"]);
}

#[test]
fn the_wheel_scrolls_a_box_as_far_as_its_content_goes() {
    let mut game = with_mouse(
        "{ name = 'Box', kind = 'ScrollBox' }, { name = 'Tall', kind = 'Image', parent = 'Box', size = [800, 700] }",
    );
    for (y, top) in [(-30.0, -30), (-500.0, -100), (20.0, -80)] {
        let wheel = PointerAction::Scroll { unit: MouseScrollUnit::Pixel, x: 0.0, y, phase: TouchPhase::Moved };
        point(&mut game, MIDDLE, &[wheel]);
        assert_eq!(game.rect("Tall")[1], top);
    }
}

/// `Outer` can scroll by 400. `Inner` fills the screen, and can scroll by `room`.
fn nested_boxes(room: u32) -> Game {
    with_mouse(&format!(
        "{{ name = 'Outer', kind = 'ScrollBox' }}, {{ name = 'Size', kind = 'SizeBox', parent = 'Outer', height_override = 600 }},
        {{ name = 'Inner', kind = 'ScrollBox', parent = 'Size' }},
        {{ name = 'Content', kind = 'Image', parent = 'Inner', size = [800, {}] }},
        {{ name = 'Below', kind = 'Image', parent = 'Outer', size = [800, 400] }}",
        600 + room
    ))
}

/// How far the inner and outer boxes have scrolled, after two more lines of the wheel.
fn turn_wheel(game: &mut Game) -> [f32; 2] {
    point(
        game,
        CORNER.with_y(100.0),
        &[PointerAction::Scroll { unit: MouseScrollUnit::Line, x: 0.0, y: -2.0, phase: TouchPhase::Moved }],
    );
    ["Inner", "Outer"].map(|name| game.get::<ScrollPosition>(name).y)
}

#[test]
fn a_box_that_cannot_move_leaves_the_wheel_to_the_one_around_it() {
    assert_eq!(turn_wheel(&mut nested_boxes(0)), [0.0, 64.0]);
    let mut game = nested_boxes(50);
    assert_eq!([turn_wheel(&mut game), turn_wheel(&mut game)], [[50.0, 0.0], [50.0, 64.0]]);
}

#[test]
fn a_box_that_another_observer_scrolls_too_moves_once_from_where_the_game_put_it() {
    let mut game = nested_boxes(500);
    let inner = game.node("Inner");
    // As Bevy's `ScrollArea` does.
    game.add_observer(move |mut wheel: On<Pointer<Scroll>>, mut positions: Query<&mut ScrollPosition>| {
        if wheel.entity == inner {
            positions.get_mut(inner).unwrap().y -= 100.0 * wheel.y;
            wheel.propagate(false);
        }
    });
    game.world_mut().entity_mut(inner).insert(ScrollPosition(vec2(0.0, 10.0)));
    assert_eq!([turn_wheel(&mut game), turn_wheel(&mut game)], [[74.0, 0.0], [138.0, 0.0]]);
}

#[test]
fn a_panel_that_a_reload_makes_a_scroll_box_scrolls_on_from_where_the_game_put_it() {
    let widgets =
        "{ name = 'Box', kind = 'VerticalBox' }, { name = 'Tall', kind = 'Image', parent = 'Box', size = [800, 700] }";
    // The other box keeps the scroll positions under watch from the start.
    let widgets = format!("{{ name = 'Other', kind = 'ScrollBox' }}, {widgets}");
    let mut game = with_mouse(&widgets);
    game.entity("Box").insert(ScrollPosition(vec2(0.0, 10.0)));
    game.frame(0).reload(&widgets.replace("VerticalBox", "ScrollBox"));
    let wheel = PointerAction::Scroll { unit: MouseScrollUnit::Pixel, x: 0.0, y: -30.0, phase: TouchPhase::Moved };
    point(&mut game, MIDDLE, &[wheel]);
    assert_eq!(game.rect("Tall")[1], -40);
}
