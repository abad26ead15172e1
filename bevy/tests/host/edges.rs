//! Gaps, borders, corners and sizes.

use bevy::prelude::*;
use wbp::Property;

use crate::game::*;

/// Two squares of 20 in the panel `A`, at the top left.
fn pair(keys: &str) -> String {
    let square = |name| format!("{{ name = '{name}', kind = 'Border', parent = 'A', size = [20, 20] }}");
    let corner = "horizontal_alignment = 'left', vertical_alignment = 'top'";
    format!("{{ name = 'A', {corner}, {keys} }}, {}, {}", square("First"), square("Second"))
}

#[test]
fn a_gap_lies_between_children_along_each_axis() {
    for (keys, second) in [
        ("kind = 'HorizontalBox'", [23, 0]),
        ("kind = 'VerticalBox'", [0, 27]),
        ("kind = 'WrapBox', size = [30, 0]", [0, 27]),
        ("kind = 'GridPanel', columns = 2", [23, 0]),
        ("kind = 'UniformGridPanel', columns = 1", [0, 27]),
    ] {
        assert_eq!(Game::showing(&pair(&format!("{keys}, gap = [3, 7]"))).rect("Second")[..2], second, "{keys}");
    }
}

#[test]
fn a_border_lies_inside_a_size_and_around_the_content() {
    let mut game = Game::showing(&pair("kind = 'VerticalBox', border = [1, 2, 3, 4]"));
    assert_eq!((game.rect("A"), game.rect("First")), ([0, 0, 24, 46], [1, 2, 20, 20]));
    game.set("A", Property::Size, [100.0, 0.0]);
    assert_eq!(game.rect("A"), [0, 0, 100, 46]);
    game.set("A", Property::Size, [0.0, 0.0]);
    game.set("A", Property::Border, [-5.0; 4]);
    assert_eq!(game.rect("A"), [0, 0, 20, 40]);
}

#[test]
fn keys_move_each() {
    let halfway = |property| {
        let mut game = Game::animating(&pair("kind = 'HorizontalBox'"), property, ["0", "100"]);
        game.frame(500);
        game
    };
    assert_eq!(["gap.x", "border.left", "size.x"].map(|property| halfway(property).rect("A")[2]), [90, 90, 50]);
    assert_eq!(halfway("corner_radius.top_right").get::<Node>("A").border_radius, BorderRadius::top_right(px(50)));
}

#[test]
fn a_reload_takes_them_away_even_with_the_kind() {
    for kind in ["VerticalBox", "Overlay"] {
        let mut game = Game::showing(&pair("kind = 'VerticalBox', gap = 5, border = 2, corner_radius = [1, 2, 3, 4]"));
        assert_eq!(game.get::<Node>("A").border_radius, BorderRadius::px(1.0, 2.0, 3.0, 4.0));
        let plain = pair(&format!("kind = '{kind}'"));
        game.reload(&plain);
        assert_eq!(game.get::<Node>("A"), Game::showing(&plain).get::<Node>("A"));
    }
}

#[test]
fn a_bars_fill_lies_inside_its_border() {
    let game = Game::showing(
        "{ name = 'A', kind = 'ProgressBar', size = [108, 28], border = 4, corner_radius = 10, percent = 0.5 }",
    );
    let fill = game.world().entity(game.get::<Children>("A")[0]);
    let (node, place) = fill.get_components::<(&ComputedNode, &UiGlobalTransform)>().unwrap();
    assert_eq!(
        (node.size(), place.translation, node.border_radius.top_left),
        (vec2(50.0, 20.0), vec2(29.0, 14.0), 6.0)
    );
}

#[test]
fn a_thin_border_keeps_a_pixel_at_a_small_scale() {
    let mut game = Game::showing(&pair("kind = 'VerticalBox', border = [1, 1, 0, 1]"));
    game.insert_resource(UiScale(0.3));
    let border = game.frame(0).get::<ComputedNode>("A").border;
    assert_eq!((border.min_inset, border.max_inset), (Vec2::ONE, Vec2::Y));
}
