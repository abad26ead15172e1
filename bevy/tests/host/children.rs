//! Instances spawned inside another's panel.

use bevy::prelude::*;
use wbp::Property;
use wbp_bevy::{Ui, UiClock};

use crate::game::*;
use crate::screens::*;

fn list(kind: &str) -> String {
    format!(
        "{{ name = 'List', kind = '{kind}', opacity = 0.5 }}, {{ name = 'Head', kind = 'Spacer', parent = 'List', size = [60, 40] }}"
    )
}

fn with_row(kind: &str) -> (Game, Entity) {
    let mut game = Game::showing(&list(kind));
    let parent = ChildOf(game.node("List"));
    let row = game.spawn((sliding_row(), parent, Name::new("Row")));
    game.frame(0);
    (game, row)
}

#[test]
fn it_takes_the_next_slot() {
    assert_eq!(with_row("VerticalBox").0.rect("Row"), [0, 40, 800, 20]);
    assert_eq!(with_row("HorizontalBox").0.rect("Row"), [60, 0, 30, 600]);
}

#[test]
fn it_inherits_opacity_until_it_leaves() {
    let (mut game, row) = with_row("VerticalBox");
    assert_eq!(game.alpha("Icon"), 0.5);
    game.set("List", Property::Opacity, 0.25);
    assert_eq!(game.alpha("Icon"), 0.25);
    game.world_mut().entity_mut(row).remove::<ChildOf>();
    assert_eq!((game.frame(0).alpha("Icon"), game.rect("Row")), (1.0, [0, 0, 800, 600]));
}

#[test]
fn its_own_background_inherits_opacity_too() {
    let (mut game, mut row) = (Game::showing(&list("VerticalBox")), sliding_row());
    row.set_with(|row| row.itself(), Property::Background, [1.0; 4]).unwrap();
    let row = game.spawn((row, Name::new("Row")));
    let parent = ChildOf(game.frame(0).frame(0).node("List"));
    game.world_mut().entity_mut(row).insert(parent);
    assert_eq!(game.frame(0).alpha("Row"), 0.5);
}

#[test]
fn it_follows_its_parents_clock_unless_it_has_its_own() {
    let mut game = Game::new();
    game.world_mut().resource_mut::<Time<Virtual>>().pause();
    game.spawn((menu(), UiClock::Real));
    let parent = ChildOf(game.node("List"));
    let row = game.spawn((sliding_row(), parent));
    assert_eq!(game.frame(250).rect("Icon")[0], 25);
    game.world_mut().entity_mut(row).insert(UiClock::Virtual);
    assert_eq!(game.frame(250).rect("Icon")[0], 25);
    game.world_mut().entity_mut(row).remove::<UiClock>();
    assert_eq!(game.frame(250).rect("Icon")[0], 50);
}

#[test]
fn it_takes_the_new_slot_when_its_panel_changes_kind() {
    let (mut game, _) = with_row("Overlay");
    game.single::<Ui<()>>().swap_class(&class(&list("GridPanel"), "")).unwrap();
    assert_eq!((game.frame(0).rect("Row")[..2].to_vec(), game.alpha("Icon")), (vec![0, 40], 0.5));
}
