//! The example of the first release, as it was written, with the blueprints in `assets/ui`.

mod button;
mod globs;
mod hud;
mod menu;
mod pause;

use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;

use crate::game::Game;
use crate::picking::point;

#[test]
fn the_released_example_plays_as_it_did() {
    let mut game = Game::with(|app| _ = app.add_systems(Startup, menu::open).add_systems(Update, hud::follow_health));
    game.spawn(PointerId::Mouse);
    let mut click = |name: &str| {
        for _ in 0..8 {
            game.frame(250);
        }
        let middle = game.get::<UiGlobalTransform>(name).translation;
        point(
            &mut game,
            middle,
            &[PointerAction::Press(PointerButton::Primary), PointerAction::Release(PointerButton::Primary)],
        );
    };
    ["Play", "Hit", "Pause"].into_iter().for_each(&mut click);
    assert_eq!(game.get::<Text>("Points").as_str(), "82");
    assert!(game.find("Play").is_none() && game.world().resource::<Time<Virtual>>().is_paused());
}

#[test]
fn a_games_own_theme_files_are_not_claimed() {
    let assets = Game::new().world().resource::<AssetServer>().clone();
    assert!(bevy::tasks::block_on(assets.get_path_asset_loader("own.theme.toml")).is_err());
}
