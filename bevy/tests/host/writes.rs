//! Only what has changed is written, as Bevy's change detection sees it.

use bevy::prelude::*;
use wbp_bevy::{Ui, WbpSystems};

use crate::game::*;
use crate::screens::*;

/// Logs each write to a component that wbp drives, as the node's name and the component's.
fn watched() -> (Game, Log<String>) {
    fn watch<C: Component>(game: &mut Game, log: &Log<String>, component: &'static str) {
        let write = log.writer();
        let system = move |nodes: Query<NameOrEntity, Changed<C>>| {
            nodes.iter().for_each(|node| write(format!("{node} {component}")));
        };
        game.add_systems(PostUpdate, system.after(WbpSystems));
    }
    let (mut game, log) = (Game::new(), Log::new());
    watch::<Node>(&mut game, &log, "node");
    watch::<BackgroundColor>(&mut game, &log, "background");
    watch::<UiTransform>(&mut game, &log, "transform");
    watch::<Visibility>(&mut game, &log, "visibility");
    watch::<Pickable>(&mut game, &log, "pickable");
    watch::<Text>(&mut game, &log, "text");
    watch::<TextColor>(&mut game, &log, "text colour");
    watch::<Ui<Menu>>(&mut game, &log, "instance");
    (game, log)
}

#[test]
fn a_play_writes_only_what_it_animates_and_nothing_once_it_is_over() {
    let (mut game, log) = watched();
    game.spawn(fading_menu());
    game.frame(100).frame(100);
    log.take();
    game.frame(100).frame(700);
    assert_eq!(log.take(), ["Logo background"; 2]);
    game.frame(100).frame(100);
    assert_eq!(log.take(), [""; 0]);
}

#[test]
fn a_play_writes_nothing_while_time_stands_still() {
    let (mut game, log) = watched();
    game.spawn(leaving_menu());
    game.frame(100).frame(100).world_mut().resource_mut::<Time<Virtual>>().pause();
    log.take();
    game.frame(100).frame(100);
    assert_eq!(log.take(), [""; 0]);
}
