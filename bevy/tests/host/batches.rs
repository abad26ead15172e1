//! More instances than one thread takes at a time.

use bevy::prelude::*;
use wbp::{Event, Play};
use wbp_bevy::{Ui, UiClock, UiEvent};

use crate::game::*;

/// The instances in a chain, each of which lies in the one before.
const DEPTH: usize = 3;
/// Enough chains for three batches.
const MANY: usize = 400;

const WIDGETS: &str = "{ name = 'Panel', kind = 'Overlay' },
    { name = 'Icon', kind = 'Image', parent = 'Panel', size = [30, 20] }";
const ANIMATION: &str = "[[animation]]\nname = 'Go'\ntrack = [
    { widget = 'Panel', property = 'opacity', keys = [{ time = 0, value = 0 }, { time = 1, value = 1 }] },
    { widget = 'Icon', property = 'translation.x', keys = [{ time = 0, value = 0 }, { time = 1, value = 80 }] },
]";

/// The opacity and the shift of an instance's icon, and how many passes it has reported.
type Shown = (f32, Val, usize);

#[derive(Component)]
#[component(storage = "SparseSet")]
struct Dormant;

fn node(game: &Game, owner: Entity, name: &str) -> Entity {
    let ui = game.world().get::<Ui<()>>(owner).expect("it has an instance");
    ui.class().widget(name).and_then(|widget| ui.entity(widget)).expect("the widget has a node")
}

/// The first of each follows virtual time, the second real time, and the third the second.
fn spawn_chains(game: &mut Game, count: usize) -> Vec<[Entity; DEPTH]> {
    let class = class(WIDGETS, ANIMATION);
    let anim = ui_of(&class).variable("Go").expect("it is there").anim();
    let mut spawn = || game.spawn(ui_of(&class).playing(|_| anim, Play::endless()).expect("it plays"));
    // The links of a chain are spawned far apart, so that they fall in different batches.
    let [last, first, second] = [(); DEPTH].map(|()| (0..count).map(|_| spawn()).collect::<Vec<_>>());
    let chains: Vec<_> = (0..count).map(|nth| [first[nth], second[nth], last[nth]]).collect();
    for [first, second, last] in &chains {
        let [outer, inner] = [first, second].map(|owner| ChildOf(node(game, *owner, "Panel")));
        game.world_mut().entity_mut(*second).insert((outer, UiClock::Real));
        game.world_mut().entity_mut(*last).insert(inner);
    }
    chains
}

/// What all of `count` chains show after each of nine frames, in which virtual time runs at half speed.
fn play(mut game: Game, count: usize) -> Vec<[Shown; DEPTH]> {
    let (chains, log) = (spawn_chains(&mut game, count), Log::new());
    let write = log.writer();
    game.add_observer(move |event: On<UiEvent>| {
        if matches!(event.event, Event::Looped(..)) {
            write(event.entity);
        }
    });
    game.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed(0.5);
    let after_a_frame = |_| {
        let looped = (game.frame(250), log.take()).1;
        assert!(looped.is_sorted_by_key(|entity| entity.index()), "events come in the order of their entities");
        let shown = |owner| {
            let icon = game.world().entity(node(&game, owner, "Icon"));
            let (color, transform) = icon.components::<(&BackgroundColor, &UiTransform)>();
            (color.0.alpha(), transform.translation.x, looped.iter().filter(|entity| **entity == owner).count())
        };
        let first = chains[0].map(shown);
        chains.iter().for_each(|chain| assert_eq!(chain.map(shown), first));
        first
    };
    (0..9).map(after_a_frame).collect()
}

#[test]
fn many_nested_instances_on_both_clocks_show_and_report_what_few_do() {
    let few = play(Game::new(), 1);
    assert_eq!(few[1], [(0.25, px(20), 0), (0.125, px(40), 0), (0.0625, px(40), 0)]);
    assert_eq!(few[3], [(0.5, px(40), 0), (0.0, px(0), 1), (0.0, px(0), 1)]);
    assert_eq!(play(Game::new(), MANY), few);
}

#[test]
fn instances_play_in_a_game_that_disables_entities_by_a_sparse_set_component() {
    let game = Game::with(|app| app.world_mut().register_disabling_component::<Dormant>());
    assert_eq!(play(game, 2), play(Game::new(), 1));
}
