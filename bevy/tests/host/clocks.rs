//! Virtual time, real time and reduced motion.

use bevy::prelude::*;
use wbp_bevy::{ReducedMotion, UiClock};

use crate::game::*;
use crate::screens::*;

#[test]
fn only_the_real_clock_runs_through_a_pause_and_slow_motion() {
    let mut game = Game::new();
    game.spawn(fading_menu());
    game.spawn((sliding_row(), UiClock::Real));
    game.world_mut().resource_mut::<Time<Virtual>>().pause();
    assert_eq!((game.frame(250).frame(250).alpha("Logo"), game.rect("Icon")[0]), (0.0, 50));
    let mut time = game.world_mut().resource_mut::<Time<Virtual>>();
    time.unpause();
    time.set_relative_speed(0.5);
    assert_eq!((game.frame(250).alpha("Logo"), game.rect("Icon")[0]), (0.125, 75));
}

#[test]
fn reduced_motion_lands_running_and_new_instances_until_it_is_off() {
    let mut game = Game::new();
    let owner = game.spawn(fading_menu());
    game.frame(250).insert_resource(ReducedMotion(true));
    assert_eq!(game.frame(0).alpha("Logo"), 1.0);
    game.spawn(sliding_row());
    assert_eq!(game.frame(0).rect("Icon")[0], 100);
    game.world_mut().entity_mut(owner).insert(fading_menu());
    assert_eq!(game.frame(0).alpha("Logo"), 1.0);
    let mut assigned = wbp::Instance::new(Menu::default());
    assigned.play(assigned.fade, wbp::Play::once()).unwrap();
    **game.single::<wbp_bevy::Ui<Menu>>() = assigned;
    assert_eq!(game.frame(0).alpha("Logo"), 1.0);

    game.insert_resource(ReducedMotion(false)).world_mut().entity_mut(owner).insert(fading_menu());
    assert_eq!(game.frame(250).alpha("Logo"), 0.25);
}
