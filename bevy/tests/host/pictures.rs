//! Pictures that change.

use bevy::prelude::*;
use wbp::{Play, Property};

use crate::game::*;

#[test]
fn code_gives_a_picture_to_what_had_none_and_takes_it_away() {
    for (kind, key) in [("Image", "color"), ("Border", "background"), ("Button", "background")] {
        let widgets = format!("{{ name = 'A', kind = '{kind}', {key} = [1, 0, 0], opacity = 0.5 }}");
        let mut game = Game::showing(&widgets);
        game.set("A", Property::Image, "a.png");
        game.reload(&widgets);
        assert_eq!((game.picture("A").as_deref(), game.alpha("A")), (Some("a.png"), 0.0), "{kind}");
        assert_eq!(game.get::<ImageNode>("A").color, Color::linear_rgba(1.0, 0.0, 0.0, 0.5), "{kind}");
        game.set("A", Property::Image, "");
        assert_eq!((game.picture("A"), game.fill("A")), (None, [1.0, 0.0, 0.0, 0.5]), "{kind}");
    }
}

#[test]
fn keys_change_a_picture_and_the_earlier_one_stays_loaded() {
    let flip = "[[animation]]\nname = 'Flip'\nlength = 2\ntrack = [{ widget = 'A', property = 'image', keys = [
        { time = 0, value = 'a.png' }, { time = 1, value = 'b.png' }] }]";
    let book = ui("{ name = 'A', kind = 'Image' }", flip);
    let mut game = Game::new();
    game.spawn(book.playing(|book| book.variable("Flip").unwrap().anim(), Play::endless()).unwrap());
    let first = game.frame(500).get::<ImageNode>("A").image.id();
    assert_eq!(game.frame(1000).picture("A").as_deref(), Some("b.png"));
    assert_eq!(game.frame(0).frame(0).frame(1000).get::<ImageNode>("A").image.id(), first);
}
