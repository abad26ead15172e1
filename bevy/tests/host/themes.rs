//! Switching themes, and saving them.

use bevy::prelude::*;
use wbp::{Theme, include_theme};
use wbp_bevy::{Ui, UiReloaded, UiSource, UiTheme};

use crate::game::*;
use crate::logs::warnings;
use crate::screens::*;

const STATUS: &str = "status.wbp.toml";
const NIGHT: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
pub const DAY: [f32; 4] = [1.0, 1.0, 0.0, 1.0];

pub fn day() -> Theme {
    include_theme!("tests/host/assets/day.theme.toml")
}

fn save(game: &Game, file: &str, from: &str, to: &str) {
    game.edit(file, from, to);
    game.notify(file);
}

fn wait_for_blueprint(game: &mut Game, owner: Entity) {
    let UiSource(handle) = game.world().get(owner).cloned().expect("the instance follows its file");
    game.wait_until(|game| game.world().resource::<AssetServer>().is_loaded(&handle));
}

#[test]
fn a_switch_reaches_idle_instances_and_keeps_their_entities() {
    let mut game = Game::new();
    game.spawn(status());
    let panel = game.frame(0).frame(0).frame(0).node("Panel");
    assert_eq!(game.fill("Panel"), NIGHT);
    game.insert_resource(UiTheme::new(day()));
    assert_eq!((game.frame(0).fill("Panel"), game.node("Panel")), (DAY, panel));
    assert_eq!(game.get::<Node>("Panel").border_radius, BorderRadius::all(px(6)));
}

#[test]
fn a_later_instance_is_built_once_with_the_theme_and_so_is_one_put_in_its_place() {
    let (mut game, log) = (Game::new(), Log::new());
    let write = log.writer();
    game.insert_resource(UiTheme::new(day())).add_observer(move |_: On<UiReloaded>| write(()));
    game.frame(0).spawn(status());
    assert_eq!((game.fill("Panel"), game.frame(0).fill("Panel"), log.take().len()), (DAY, DAY, 0));
    **game.single::<Ui<Status>>() = wbp::Instance::default();
    assert_eq!(game.frame(0).fill("Panel"), DAY);
}

#[test]
fn a_refused_theme_is_logged_once_with_every_reason() {
    let mut game = Game::new();
    game.spawn(status());
    let thin = Theme::load_with("thin.theme.toml", |_| Ok(b"format = 1\ntoken.other = 1".to_vec())).unwrap();
    let logged = warnings(|| {
        game.insert_resource(UiTheme::new(thin));
        game.frame(0).spawn(status());
    });
    assert!(matches!(&logged[..], [only] if only.contains("`surface`") && only.contains("`round`")), "{logged:?}");
    assert_eq!(game.frame(0).fill("Panel"), NIGHT);
}

#[test]
fn an_instance_that_was_themed_before_it_was_spawned_reloads_with_its_theme_and_inputs() {
    let (mut game, mut status) = (Game::new(), status());
    day().apply(&mut status).unwrap();
    (status.health, status.low) = (0.5, true);
    let owner = game.spawn(status);
    wait_for_blueprint(game.frame(1000), owner);
    save(&game, STATUS, "[20, 20]", "[30, 20]");
    game.wait_until(|game| game.rect("Bar")[2] == 30);
    assert_eq!((game.fill("Panel"), game.alpha("Bar"), game.rect("Bar")[0]), (DAY, 0.5, 100));
}

#[test]
fn saving_the_blueprints_own_theme_reloads_it() {
    let mut game = Game::new();
    let owner = game.spawn(status());
    wait_for_blueprint(&mut game, owner);
    save(&game, "night.theme.toml", "[0, 0, 1]", "[1, 1, 0]");
    game.wait_until(|game| game.fill("Panel") == DAY);
}

#[test]
fn a_loaded_theme_follows_its_file_even_through_the_renaming_of_a_token() {
    let mut game = Game::new();
    let owner = game.spawn(status());
    let theme = UiTheme::load(game.world().resource(), "day.theme.toml");
    game.insert_resource(theme);
    game.wait_until(|game| game.fill("Panel") == DAY);
    wait_for_blueprint(&mut game, owner);
    save(&game, "day.theme.toml", "[1, 1, 0]", "[1, 0, 0]");
    game.wait_until(|game| game.fill("Panel") == [1.0, 0.0, 0.0, 1.0]);

    game.edit("night.theme.toml", "surface", "ground");
    save(&game, STATUS, "surface", "ground");
    save(&game, "day.theme.toml", "surface = [1, 0, 0]", "ground = [1, 1, 0]");
    game.wait_until(|game| game.fill("Panel") == DAY);
}
