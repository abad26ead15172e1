//! Borders' colours, shadows, outlines and gradients.

use bevy::prelude::*;
use wbp::Property;

use crate::game::*;

const PLAIN: &str = "{ name = 'Outer', kind = 'Overlay' }, { name = 'A', kind = 'Overlay', parent = 'Outer' },
    { name = 'Title', kind = 'TextBlock', parent = 'A' }";

fn decorated() -> String {
    let keys = "border = 2, border_color = [1, 0, 0], shadow = { offset = [1, 2], blur = 8, spread = 3 },
        outline = { width = 4, offset = 5 }, gradient = { from = [0, 1, 0], to = [0, 0, 1], angle = 90 }";
    let panel = PLAIN.replace("parent = 'Outer'", &format!("parent = 'Outer', {}", keys.replace('\n', "")));
    panel.replace("'TextBlock'", "'TextBlock', text_shadow = { offset = 6, color = [1, 1, 0] }")
}

fn gradient(game: &Game) -> (f32, Vec<[f32; 4]>) {
    let [Gradient::Linear(linear)] = &game.get::<BackgroundGradient>("A").0[..] else { panic!("one linear gradient") };
    (linear.angle.to_degrees(), linear.stops.iter().map(|stop| stop.color.to_linear().to_f32_array()).collect())
}

fn is_bare(game: &Game) -> bool {
    let has_any = game.has::<BoxShadow>("A") || game.has::<Outline>("A") || game.has::<BackgroundGradient>("A");
    !has_any && !game.has::<TextShadow>("Title") && *game.get::<BorderColor>("A") == BorderColor::DEFAULT
}

#[test]
fn each_is_drawn_from_the_first_frame_and_fades_with_an_ancestor() {
    let mut game = Game::showing(&decorated());
    for alpha in [1.0, 0.5] {
        let color = |[red, green, blue]: [f32; 3]| Color::linear_rgba(red, green, blue, alpha);
        let shade = Color::linear_rgba(0.0, 0.0, 0.0, alpha / 2.0);
        assert_eq!(*game.get::<BorderColor>("A"), BorderColor::all(color([1.0, 0.0, 0.0])));
        assert_eq!(*game.get::<BoxShadow>("A"), BoxShadow::new(shade, px(1), px(2), px(6), px(4)));
        assert_eq!(*game.get::<Outline>("A"), Outline::new(px(4), px(5), color([1.0; 3])));
        assert_eq!(
            *game.get::<TextShadow>("Title"),
            TextShadow { offset: Vec2::splat(6.0), color: color([1.0, 1.0, 0.0]) }
        );
        assert_eq!(gradient(&game), (90.0, vec![[0.0, 1.0, 0.0, alpha], [0.0, 0.0, 1.0, alpha]]));
        game.set("Outer", Property::Opacity, 0.5);
    }
}

#[test]
fn a_widget_that_uses_none_has_none_and_a_reload_takes_them_away() {
    let mut game = Game::showing(PLAIN);
    assert!(is_bare(&game));
    let count = game.node_count();
    for plain in [PLAIN.to_owned(), PLAIN.replace("'TextBlock'", "'Spacer'")] {
        game.reload(&decorated());
        assert_eq!((is_bare(&game), game.node_count()), (false, count));
        game.reload(&plain);
        assert!(is_bare(&game), "{plain}");
    }
}

#[test]
fn code_adds_and_removes_each() {
    let mut game = Game::showing(PLAIN);
    let writes: [(&str, Property, wbp::Value); 5] = [
        ("A", Property::Border, [1.0; 4].into()),
        ("A", Property::ShadowBlur, 4.0.into()),
        ("A", Property::OutlineWidth, 1.0.into()),
        ("A", Property::GradientTo, [1.0; 4].into()),
        ("Title", Property::TextShadowOffset, [0.0, 1.0].into()),
    ];
    for (name, property, value) in writes {
        game.set(name, property.clone(), value);
        assert!(!is_bare(&game), "{property}");
        game.set(name, property.clone(), wbp::host::default_value(&property));
        assert!(is_bare(&game), "{property}");
    }
}

#[test]
fn keys_move_each() {
    let halfway = |property, values| {
        let mut game = Game::animating("{ name = 'A', kind = 'Border' }", property, values);
        game.frame(500);
        game
    };
    assert_eq!(halfway("shadow.offset.y", ["0", "8"]).get::<BoxShadow>("A")[0].y_offset, px(4));
    assert_eq!(halfway("outline.width", ["0", "8"]).get::<Outline>("A").width, px(4));
    assert_eq!(halfway("border_color.g", ["1", "0"]).get::<BorderColor>("A").top, Color::linear_rgb(1.0, 0.5, 1.0));
    assert_eq!(gradient(&halfway("gradient.to.a", ["0", "1"])).1[1][3], 0.5);
    let mut game = Game::animating("{ name = 'A', kind = 'TextBlock' }", "text_shadow.offset.x", ["0", "8"]);
    assert_eq!(game.frame(500).get::<TextShadow>("A").offset.x, 4.0);
}

#[test]
fn a_clear_end_keeps_the_hue_and_a_gradient_stops_clicks() {
    let mut game = Game::showing(PLAIN);
    assert_eq!(*game.get::<Pickable>("A"), Pickable::IGNORE);
    game.set("A", Property::GradientVia, [1.0, 0.0, 0.0, 1.0]);
    assert_eq!(gradient(&game), (180.0, [0.0, 1.0, 0.0].map(|alpha| [1.0, 0.0, 0.0, alpha]).to_vec()));
    assert_eq!(*game.get::<Pickable>("A"), Pickable::default());
}

#[test]
fn the_games_own_outlast_another_decoration_and_a_fade() {
    let mut game = Game::showing(PLAIN);
    let own = (Outline::new(px(1), px(0), Color::BLACK), BorderColor::all(Color::BLACK));
    game.entity("A").insert(own);
    game.set("A", Property::ShadowBlur, 4.0);
    game.set("A", Property::Opacity, 0.5);
    assert_eq!((*game.get::<Outline>("A"), *game.get::<BorderColor>("A")), own);
}
