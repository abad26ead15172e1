//! Saving a file while its instances live.

use bevy::prelude::*;
use wbp::{Class, Faults, Play, Widget};
use wbp_bevy::{Blueprint, Ui, UiEvent, UiSource};

use crate::game::*;
use crate::screens::*;

const MENU: &str = "menu.wbp.toml";

/// A game with a menu a quarter of the way through its fade, whose file has loaded.
fn running() -> (Game, Entity) {
    let mut game = Game::new();
    let owner = game.spawn(fading_menu());
    game.frame(250).wait_until(|game| loaded(game, owner).is_some());
    (game, owner)
}

fn loaded(game: &Game, owner: Entity) -> Option<Result<&Class, &Faults>> {
    let UiSource(handle) = game.world().get(owner)?;
    Some(game.world().resource::<Assets<Blueprint>>().get(handle)?.class())
}

/// Edits the menu's file, and waits for the asset to differ.
fn save(game: &mut Game, owner: Entity, from: &str, to: &str) {
    let state = |game: &Game| loaded(game, owner).and_then(Result::ok).cloned();
    let before = state(game);
    game.edit(MENU, from, to);
    game.world().resource::<AssetServer>().reload(MENU);
    game.wait_until(|game| state(game) != before);
}

#[test]
fn loading_an_unchanged_file_leaves_handles_good() {
    let (mut game, _) = running();
    assert_eq!(*game.frame(0).single::<Ui<Menu>>().class(), Menu::class());
}

#[test]
fn fields_playheads_entities_observers_and_children_survive() {
    let ((mut game, owner), log) = (running(), Log::new());
    let (write, logo, list) = (log.writer(), game.node("Logo"), game.node("List"));
    game.world_mut().entity_mut(owner).observe(move |event: On<UiEvent>| write(event.is(Menu::EVENTS.half)));
    game.spawn((sliding_row(), ChildOf(list)));
    game.single::<Ui<Menu>>().score = 7;
    let first = "{ name = 'New', kind = 'Spacer', parent = 'Root', size = [1, 10] },\n{ name = \"Logo\"";
    game.edit(MENU, "{ name = \"Logo\"", first);
    save(&mut game, owner, "{ time = 1, value = 1 }", "{ time = 1, value = 0.5 }");

    assert_eq!((game.node("Logo"), game.alpha("Logo"), game.rect("Logo")[1]), (logo, 0.125, 10));
    let menu = game.single::<Ui<Menu>>();
    assert_eq!((menu.score, menu.entity(menu.logo)), (7, Some(logo)));
    assert_eq!((game.frame(250).alpha("Logo"), game.rect("Icon"), log.take()), (0.25, [25, 50, 30, 20], vec![true]));
}

#[test]
fn a_change_to_a_nested_or_extended_file_arrives() {
    let (mut game, _) = running();
    let label = game.node("Label");
    game.edit("button.wbp.toml", "\"Go\"", "'Run'");
    game.notify("button.wbp.toml");
    game.wait_until(|game| game.get::<Text>("Label").0 == "Run");
    game.edit("base.wbp.toml", " }", ", padding = 9 }");
    game.notify("base.wbp.toml");
    game.wait_until(|game| game.rect("Root") == [9, 9, 782, 582]);
    assert_eq!((game.node("Label"), game.alpha("Logo")), (label, 0.25));
}

#[test]
fn a_broken_save_or_one_that_lacks_an_animation_leaves_the_old_class_playing() {
    for (good, bad) in [("format = 1", "format = ["), ("\"Fade\"", "\"Renamed\"")] {
        let (mut game, owner) = running();
        game.edit(MENU, "[100, 40]", "[100, 70]");
        save(&mut game, owner, good, bad);
        assert_eq!((game.frame(250).alpha("Logo"), game.rect("Logo")[3]), (0.5, 40));
        save(&mut game, owner, bad, good);
        assert_eq!((game.frame(250).alpha("Logo"), game.rect("Logo")[3]), (0.75, 70));
    }
}

#[test]
fn fixing_a_broken_nested_file_is_enough() {
    let (mut game, owner) = running();
    game.edit("button.wbp.toml", "\"Go\"", "oops");
    game.notify("button.wbp.toml");
    game.wait_until(|game| loaded(game, owner).is_some_and(|class| class.is_err()));
    game.edit("button.wbp.toml", "oops", "'Run'");
    game.notify("button.wbp.toml");
    game.wait_until(|game| loaded(game, owner).is_some_and(|class| class.is_ok()));
    assert_eq!(game.get::<Text>("Label").0, "Run");
}

#[test]
fn an_instance_spawned_or_inserted_after_a_reload_gets_the_new_class() {
    let (mut game, owner) = running();
    save(&mut game, owner, "[100, 40]", "[100, 70]");
    let class = game.frame(0).single::<Ui<Menu>>().class().clone();
    let later = game.spawn(menu());
    game.world_mut().entity_mut(owner).insert(menu());
    game.frame(0);
    for entity in [later, owner] {
        assert_eq!(game.world().get::<Ui<Menu>>(entity).unwrap().class(), &class);
    }
}

#[test]
fn another_instance_on_the_same_entity_does_not_follow_the_old_ones_file() {
    let (mut game, owner) = running();
    game.world_mut().entity_mut(owner).remove::<Ui<Menu>>().insert(ui("{ name = 'Mine', kind = 'Border' }", ""));
    assert_eq!((game.frame(0).find("Logo"), game.rect("Mine")), (None, [0, 0, 800, 600]));
}

#[test]
fn an_outro_survives() {
    let (mut game, owner) = running();
    game.single::<Ui<Menu>>().play_then_despawn(|menu| menu.anims().leave(), Play::once()).unwrap();
    save(&mut game, owner, "[100, 40]", "[100, 70]");
    assert!(game.frame(999).exists(owner));
    assert!(!game.frame(1).exists(owner));
}

#[test]
fn a_dropped_track_of_the_whole_instance_stops_showing() {
    let (mut game, owner) = running();
    game.single::<Ui<Menu>>().play_with(|menu| menu.anims().leave(), Play::once()).unwrap();
    game.frame(750);
    save(&mut game, owner, "  { property", "# { property");
    assert_eq!((game.alpha("Logo"), game.rect("Logo")[0]), (1.0, 0));
}

#[test]
fn widgets_that_change_kind_trade_places_or_go_look_as_if_freshly_spawned() {
    let root = "{ name = 'Root', kind = 'HorizontalBox' }";
    let before = format!(
        "{root}, {{ name = 'A', kind = 'TextBlock', text = 'Wide', parent = 'Root' }},
        {{ name = 'B', kind = 'Border', background = '#ff0000', parent = 'Root' }},
        {{ name = 'C', kind = 'Border', parent = 'B' }}, {{ name = 'Gone', kind = 'ProgressBar', parent = 'C' }}"
    );
    let after = format!(
        "{root}, {{ name = 'A', kind = 'Spacer', parent = 'Root' }},
        {{ name = 'C', kind = 'Border', parent = 'Root', padding = 4 }}, {{ name = 'B', kind = 'Border', parent = 'C' }}"
    );
    let (mut game, mut fresh) = (Game::showing(&before), Game::showing(&after));
    game.single::<Ui<()>>().swap_class(&class(&after, "")).unwrap();
    let look = |game: &mut Game| (game.node_count(), ["A", "B", "C"].map(|name| (game.rect(name), game.alpha(name))));
    assert_eq!(look(game.frame(0)), look(&mut fresh));
}

#[test]
fn a_child_spawned_in_the_frame_of_a_swap_is_laid_out() {
    let (mut game, owner) = running();
    save(&mut game, owner, "[100, 40]", "[100, 70]");
    let list = game.node("List");
    game.spawn((sliding_row(), ChildOf(list)));
    game.single::<Ui<Menu>>().swap_class(&Menu::class()).unwrap();
    assert_eq!(game.frame(0).rect("Icon")[2..], [30, 20]);
}

#[test]
fn creating_a_file_that_was_named_before_it_existed_is_enough() {
    for named in ["base.wbp.toml", "button.wbp.toml"] {
        let (mut game, owner) = running();
        save(&mut game, owner, named, "later.wbp.toml");
        assert!(loaded(&game, owner).unwrap().is_err());
        std::fs::copy(game.path(named), game.path("later.wbp.toml")).unwrap();
        game.edit("later.wbp.toml", "widget = [", "widget = [{ name = 'New', kind = 'Spacer' }, ");
        game.notify_added("later.wbp.toml");
        game.wait_until(|game| game.find("New").is_some());
    }
}
