//! Fields that bind parameters and states, written through a `Ui`.

use bevy::prelude::*;
use wbp::Play;
use wbp_bevy::{ReducedMotion, TextResolver, Ui};

use crate::game::*;
use crate::screens::*;

/// A game whose one instance has long been idle.
fn settled() -> Game {
    let mut game = Game::new();
    game.spawn(status());
    game.frame(100).frame(100).frame(100);
    game
}

fn fall_ill(game: &mut Game) {
    let mut status = game.single::<Ui<Status>>();
    (status.health, status.low) = (0.5, true);
}

#[test]
fn a_write_wakes_the_instance_and_eases() {
    let mut game = settled();
    fall_ill(&mut game);
    assert_eq!((game.frame(500).alpha("Bar"), game.rect("Bar")[0]), (0.75, 50));
    assert_eq!((game.frame(500).frame(500).alpha("Bar"), game.rect("Bar")[0]), (0.5, 100));
}

#[test]
fn reduced_motion_skips_new_transitions_and_ends_running_ones() {
    for head_start in [None, Some(250)] {
        let mut game = settled();
        fall_ill(&mut game);
        head_start.into_iter().for_each(|time| _ = game.frame(time));
        game.insert_resource(ReducedMotion(true));
        assert_eq!((game.frame(1).alpha("Bar"), game.rect("Bar")[0]), (0.5, 100), "{head_start:?}");
    }
}

#[test]
fn an_essential_outro_takes_its_time_under_reduced_motion() {
    let mut game = Game::new();
    game.insert_resource(ReducedMotion(true));
    let [plain, essential] = [Play::once(), Play::once().essential()].map(|play| {
        let mut toast = Ui::<Row>::default();
        toast.play_then_despawn(|row| row.anims().slide(), play).unwrap();
        game.spawn(toast)
    });
    assert_eq!((game.frame(999).exists(plain), game.exists(essential)), (false, true));
    assert!(!game.frame(1).exists(essential));
}

#[test]
fn arguments_are_filled_into_a_translation_and_may_choose_it() {
    let mut game = settled();
    let purse = |game: &mut Game, coins| {
        game.single::<Ui<Status>>().coins = coins;
        game.frame(0).get::<Text>("Purse").0.clone()
    };
    assert_eq!(purse(&mut game, 60), "60 coins");
    game.insert_resource(TextResolver::new(|_| Some("Монет: {count}".to_owned())));
    assert_eq!([60, 61].map(|coins| purse(&mut game, coins)), ["Монет: 60", "Монет: 61"]);
    game.insert_resource(TextResolver::with_text(|_, text| {
        text.args().any(|(_, count)| count.as_integer() == Some(1)).then(|| "A coin".to_owned())
    }));
    assert_eq!([1, 2].map(|coins| purse(&mut game, coins)), ["A coin", "2 coins"]);
}

#[test]
fn a_keyed_argument_follows_the_language_in_a_text_that_has_no_key() {
    let mut game = Game::showing("{ name = 'Loot', kind = 'TextBlock' }");
    game.set("Loot", wbp::Property::Text, wbp::Text::from("+ {item}").with_arg("item", wbp::Text::keyed("axe", "Axe")));
    game.insert_resource(TextResolver::new(|_| Some("Axt".to_owned())));
    assert_eq!(game.frame(0).get::<Text>("Loot").0, "+ Axt");
}

#[test]
fn a_picture_follows_its_parameter_and_an_empty_one_shows_nothing() {
    let mut game = settled();
    for icon in ["", "a.png", "b.png", ""] {
        game.single::<Ui<Status>>().icon = icon.to_owned();
        assert_eq!((game.frame(0).picture("Gem").unwrap_or_default().as_str(), game.alpha("Gem")), (icon, 0.0));
    }
}
