//! Colour, opacity and words.

use bevy::prelude::*;
use wbp::{Property, Value};
use wbp_bevy::TextResolver;

use crate::game::*;
use crate::screens::*;

const CARD: &str = "{ name = 'Card', kind = 'Border', opacity = 0.5, color = [1, 0.5, 0], background = [0, 0, 1] },
    { name = 'Box', kind = 'VerticalBox', parent = 'Card', opacity = 0.5 },
    { name = 'Icon', kind = 'Image', parent = 'Box', color = [0.5, 1, 1, 0.5] },
    { name = 'Title', kind = 'TextBlock', parent = 'Box', text = { key = 'title', default = 'Hello' } },
    { name = 'Plain', kind = 'TextBlock', parent = 'Box', text = 'title' }";

#[test]
fn opacity_and_tint_multiply_down_the_tree() {
    let mut game = Game::showing(CARD);
    assert_eq!((game.fill("Card"), game.fill("Icon")), ([0.0, 0.0, 1.0, 0.5], [0.5, 0.5, 0.0, 0.125]));
    game.set("Card", Property::Opacity, 0.0);
    assert_eq!(game.alpha("Icon"), 0.0);
    // An ease may overshoot.
    game.set("Card", Property::Opacity, 1.25);
    assert_eq!(game.get::<TextColor>("Title").0, Color::linear_rgba(1.0, 0.5, 0.0, 0.5));
}

#[test]
fn a_track_of_the_whole_instance_reaches_nested_blueprints() {
    let mut game = Game::new();
    game.spawn(leaving_menu());
    game.frame(250);
    assert_eq!((game.alpha("Logo"), game.get::<TextColor>("Label").alpha(), game.rect("Logo")[0]), (0.75, 0.75, 20));
}

#[test]
fn a_background_that_the_game_gave_the_instance_outlasts_a_fade() {
    let mut game = Game::new();
    game.spawn((leaving_menu(), Name::new("Owner"), BackgroundColor(Color::BLACK)));
    assert_eq!(game.frame(250).get::<BackgroundColor>("Owner").0, Color::BLACK);
}

#[test]
fn a_background_can_be_cleared() {
    let mut game = Game::showing(CARD);
    game.set("Card", Property::Background, [0.0; 4]);
    assert_eq!(game.alpha("Card"), 0.0);
}

#[test]
fn keyed_text_follows_the_resolver_as_it_comes_changes_and_goes() {
    let mut game = Game::showing(CARD);
    let words = |game: &mut Game| ["Title", "Plain"].map(|name| game.frame(0).get::<Text>(name).0.clone());
    assert_eq!(words(&mut game), ["Hello", "title"]);
    for title in ["Hallo", "Salut"] {
        game.insert_resource(TextResolver::new(move |key| (key == "title").then(|| title.to_owned())));
        assert_eq!(words(&mut game), [title, "title"]);
    }
    game.set("Plain", Property::Text, Value::Text(wbp::Text::keyed("title", "")));
    game.set("Title", Property::Text, Value::Text(wbp::Text::keyed("unknown", "Default")));
    assert_eq!(words(&mut game), ["Default", "Salut"]);
    game.world_mut().remove_resource::<TextResolver>();
    assert_eq!(words(&mut game), ["Default", ""]);
}

#[test]
fn a_panels_picture_is_untinted_until_it_has_a_background() {
    let tint = |game: &Game| game.get::<ImageNode>("Frame").color.to_linear().to_f32_array();
    for kind in ["Border", "Button"] {
        let frame = |keys| format!("{{ name = 'Frame', kind = '{kind}', image = 'panel.png', {keys} }}");
        let mut game = Game::showing(&frame("opacity = 0.5"));
        assert_eq!((tint(&game), game.alpha("Frame")), ([1.0, 1.0, 1.0, 0.5], 0.0));
        game.set("Frame", Property::Background, [1.0, 0.0, 0.0, 1.0]);
        assert_eq!(tint(&game), [1.0, 0.0, 0.0, 0.5]);
        assert_eq!(tint(&Game::showing(&frame("background = '#00000000'"))), [0.0; 4]);
    }
}

#[test]
fn the_gallery_is_drawn_without_a_warning() {
    let gallery = wbp::Class::load(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/gallery/gallery.wbp.toml")).unwrap();
    let mut game = Game::new();
    let logged = crate::logs::warnings(|| {
        game.spawn(ui_of(&gallery));
        game.frame(0);
    });
    assert_eq!((logged, game.rect("Screen")), (vec![], [0, 0, 800, 600]));
}
