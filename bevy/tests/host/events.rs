//! Events as observers see them.

use bevy::prelude::*;
use wbp::{Event, Play, Widget};
use wbp_bevy::{Ui, UiEvent};

use crate::game::*;
use crate::screens::*;

fn logged(game: &mut Game) -> Log<(Entity, Event)> {
    let log = Log::new();
    let write = log.writer();
    game.add_observer(move |event: On<UiEvent>| write((event.entity, event.event.clone())));
    log
}

#[test]
fn they_arrive_once_in_order_in_their_frame_on_the_instances_entity() {
    let mut game = Game::new();
    let (log, owner) = (logged(&mut game), game.spawn(fading_menu()));
    let fade = game.single::<Ui<Menu>>().fade;
    game.frame(100).frame(100).frame(100);
    assert_eq!(log.take(), [(owner, Event::Started(fade))]);
    game.frame(5000);
    assert_eq!(log.take(), [(owner, Event::Named(fade, Menu::EVENTS.half)), (owner, Event::Finished(fade))]);
    game.frame(100);
    assert_eq!(log.take(), []);
}

#[test]
fn those_of_a_nested_instance_arrive_on_its_widget() {
    let mut game = Game::new();
    let (log, _) = (logged(&mut game), game.spawn(menu()));
    let mut menu = game.frame(16).frame(16).single::<Ui<Menu>>();
    let go = menu.go;
    let button = menu.child(go).unwrap();
    let press = button.anims().press();
    button.play(press, Play::once()).unwrap();
    assert_eq!(game.frame(250).get::<TextColor>("Label").alpha(), 0.75);
    let go = game.frame(750).node("Go");
    assert_eq!(log.take(), [(go, Event::Started(press)), (go, Event::Finished(press))]);
}

#[test]
fn an_observer_may_play_in_answer() {
    let mut game = Game::new();
    game.world_mut().spawn(fading_menu()).observe(|event: On<UiEvent>, mut menu: Single<&mut Ui<Menu>>| {
        if event.event == Event::Finished(menu.fade) {
            menu.play_with(|menu| menu.anims().leave(), Play::once()).unwrap();
        }
    });
    assert_eq!(game.frame(1000).frame(250).frame(250).alpha("Logo"), 0.5);
}

#[test]
fn an_observer_may_spawn_the_first_instance_of_another_struct() {
    let mut game = Game::new();
    game.world_mut().spawn(fading_menu()).observe(|event: On<UiEvent>, mut commands: Commands| {
        if event.is(Menu::EVENTS.half) {
            commands.spawn(sliding_row());
        }
    });
    assert_eq!(game.frame(500).rect("Icon")[2..], [30, 20]);
    assert_eq!(game.frame(1000).rect("Icon")[0], 100);
}
