//! From handles to entities, and back.

use bevy::prelude::*;
use wbp::WidgetRef;
use wbp_bevy::{Ui, UiNode, UiSpawned};

use crate::game::*;
use crate::screens::*;

#[test]
fn a_handle_gives_its_entity_which_leads_back() {
    let mut game = Game::new();
    let owner = game.spawn(menu());
    let menu = game.world().get::<Ui<Menu>>(owner).unwrap();
    let (path, label) = ([menu.go.untyped()], menu.child_ref(menu.go).unwrap().label);
    assert_eq!((menu.entity(menu.logo), menu.entity(menu.itself())), (game.find("Logo"), Some(owner)));
    assert_eq!(menu.entity_in(&path, label), Some(game.node("Label")));
    assert_eq!((menu.entity(label), menu.entity(WidgetRef::<()>::default())), (None, None));

    let way_back = |name| game.get::<UiNode>(name);
    assert_eq!((way_back("Logo").instance(), way_back("Logo").widget()), (owner, menu.logo.untyped()));
    let node = way_back("Label");
    assert_eq!((node.instance(), node.path(), node.widget()), (owner, &path[..], label.untyped()));
}

#[test]
fn the_nodes_exist_when_the_spawn_is_announced_once() {
    let (mut game, log) = (Game::new(), Log::new());
    let write = log.writer();
    game.add_observer(move |_: On<UiSpawned>, menu: Single<&Ui<Menu>>| write(menu.entity(menu.logo)));
    game.world_mut().commands().spawn(menu());
    game.world_mut().flush();
    game.frame(16).frame(16);
    assert_eq!(log.take(), [Some(game.node("Logo"))]);
}

#[test]
fn an_observer_of_the_spawn_may_spawn_another_of_the_same_struct() {
    let mut game = Game::new();
    let mut outer = game.world_mut().spawn_empty();
    outer.observe(|_: On<UiSpawned>, mut commands: Commands| _ = commands.spawn(menu())).insert(menu());
    let mut menus = game.frame(0).world_mut().query::<&Ui<Menu>>();
    assert_eq!(menus.iter(game.world()).filter_map(|menu| menu.entity(menu.logo)).count(), 2);
}
