//! Instances spawned inside another's panel.

use bevy::prelude::*;
use wbp::Property;
use wbp_bevy::{Ui, UiClock};

use crate::game::*;
use crate::logs::warnings;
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

#[test]
fn its_offsets_place_it_on_a_canvas_or_on_the_screen() {
    let (mut game, row) = with_row("CanvasPanel");
    assert_eq!(game.rect("Row"), [0, 0, 800, 600]);
    game.single::<Ui<Row>>().set_with(|row| row.itself(), Property::Offsets, [620.0, 450.0, 0.0, 0.0]).unwrap();
    assert_eq!(game.frame(0).rect("Row"), [620, 450, 30, 20]);
    game.world_mut().entity_mut(row).remove::<ChildOf>();
    game.single::<Ui<Row>>().set_with(|row| row.itself(), Property::Offsets, [10.0, 20.0, 300.0, 40.0]).unwrap();
    assert_eq!(game.frame(0).rect("Row"), [10, 20, 300, 40]);
}

#[test]
fn offsets_and_padding_that_can_do_nothing_are_warned_of_once() {
    let logged = warnings(|| {
        let (mut game, _) = with_row("VerticalBox");
        for offset in [1.0, 2.0] {
            game.single::<Ui<Row>>().set_with(|row| row.itself(), Property::Offsets, [offset; 4]).unwrap();
            game.frame(0).set("Head", Property::Offsets, [offset; 4]);
        }
        let mut row = sliding_row();
        row.set_with(|row| row.itself(), Property::Padding, [1.0; 4]).unwrap();
        game.spawn((row, Node { width: px(10), ..default() }));
        game.frame(0);
    });
    let expected = [
        "`offsets` has no effect on an instance, since its parent is not a `CanvasPanel`",
        "`offsets` has no effect on `Head`, since its parent is not a `CanvasPanel`",
        "`padding` has no effect on an instance, since it was spawned with a `Node` of its own",
    ];
    assert_eq!(logged, expected);
}
