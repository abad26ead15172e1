//! Fonts that fail to load.

use std::fs;

use bevy::prelude::*;
use bevy::text::DEFAULT_FONT_DATA;

use crate::game::*;
use crate::logs::warnings;

#[test]
fn the_default_font_stands_in_until_a_missing_one_is_there() {
    let mut game = Game::showing(
        "{ name = 'Row', kind = 'HorizontalBox' },
        { name = 'Plain', kind = 'TextBlock', parent = 'Row', text = 'Hello' },
        { name = 'Styled', kind = 'TextBlock', parent = 'Row', text = 'Hello', font = 'late.ttf' }",
    );
    game.wait_until(|game| game.rect("Styled")[2] > 0);
    assert_eq!(game.rect("Styled")[2], game.rect("Plain")[2]);
    assert_eq!(game.get::<TextFont>("Styled").font, TextFont::default().font);

    fs::write(game.path("late.ttf"), DEFAULT_FONT_DATA).unwrap();
    game.notify_added("late.ttf");
    let late = game.world().resource::<AssetServer>().get_handle::<Font>("late.ttf").unwrap().into();
    game.wait_until(|game| game.get::<TextFont>("Styled").font == late);
}

#[test]
fn the_default_font_stands_in_for_a_file_that_is_no_font() {
    let mut game = Game::new();
    fs::write(game.path("damaged.ttf"), "not a font").unwrap();
    game.spawn(ui("{ name = 'Title', kind = 'TextBlock', text = 'Hello', font = 'damaged.ttf' }", ""));
    let logged = warnings(|| game.wait_until(|game| game.get::<TextFont>("Title").font == TextFont::default().font));
    assert_eq!(logged, ["the font `damaged.ttf` cannot be read, so the default is used"]);
}
