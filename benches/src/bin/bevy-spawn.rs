//! Spawns 200 inventory slots from a blueprint, and the same nodes by hand. Both are laid out, and neither is drawn.
//!
//! An argument gives the number of rounds.

use std::time::Instant;

use bevy::prelude::*;
use wbp::Widget;
use wbp_benches::{Outcome, at_most, headless_app, median};
use wbp_bevy::{Ui, WbpPlugin};

const SLOTS: i64 = 200;

#[derive(Widget, Default)]
#[widget(blueprint = "ui/slot.wbp.toml")]
struct Slot {
    #[bind_param]
    count: i64,
}

/// Spawns a slot that shows a count, in a bag.
type Spawn = fn(&mut Commands, Entity, i64);

fn main() -> Outcome {
    let rounds = std::env::args().nth(1).map_or(Ok(201), |rounds| rounds.parse())?;
    let mut sides: [(_, _, Spawn, _); _] = [
        ("wbp", headless_app(WbpPlugin), from_blueprint, Vec::new()),
        ("by hand", headless_app(()), by_hand, Vec::new()),
    ];
    for _ in 0..rounds {
        let [wbp, by_hand] = sides.each_mut().map(|(_, app, spawn, samples)| open_bag(app, *spawn, samples));
        if wbp != by_hand {
            return Err("the two have not laid out the same nodes".into());
        }
    }
    let [wbp, by_hand] = sides.map(|(name, _, _, samples)| {
        let [spawned, shown] = [0, 1].map(|nth| median(samples.iter().map(|sample| sample[nth]).collect()));
        println!("{name}: {spawned:.0} µs to spawn, and {shown:.0} µs to the end of the first frame");
        [spawned, shown]
    });
    at_most("times the cost by hand, to spawn", wbp[0] / by_hand[0], 1.5);
    at_most("times the cost by hand, to the end of the first frame", wbp[1] / by_hand[1], 1.5);
    Ok(())
}

/// Takes a sample, and returns where each node was laid out.
fn open_bag(app: &mut App, spawn: Spawn, samples: &mut Vec<[f64; 2]>) -> Vec<[Vec2; 2]> {
    let start = Instant::now();
    let mut commands = app.world_mut().commands();
    let bag = commands.spawn(Node { width: percent(100), flex_wrap: FlexWrap::Wrap, ..default() }).id();
    (0..SLOTS).for_each(|count| spawn(&mut commands, bag, count));
    app.world_mut().flush();
    let spawned = start.elapsed();
    app.update();
    samples.push([spawned, start.elapsed()].map(|time| time.as_secs_f64() * 1e6));

    let mut places = Vec::new();
    collect_places(app.world(), bag, &mut places);
    app.world_mut().despawn(bag);
    app.update();
    places
}

fn collect_places(world: &World, entity: Entity, places: &mut Vec<[Vec2; 2]>) {
    let node = world.get::<ComputedNode>(entity).zip(world.get::<UiGlobalTransform>(entity));
    places.extend(node.map(|(node, transform)| [node.size, transform.translation]));
    world.get::<Children>(entity).into_iter().flatten().for_each(|child| collect_places(world, *child, places));
}

fn place() -> Node {
    Node { margin: UiRect::all(px(2)), display: Display::Grid, ..default() }
}

fn from_blueprint(commands: &mut Commands, bag: Entity, count: i64) {
    commands.spawn((Ui::new(Slot { count }), place(), ChildOf(bag)));
}

fn by_hand(commands: &mut Commands, bag: Entity, count: i64) {
    let cell = || Node { grid_row: GridPlacement::start(1), grid_column: GridPlacement::start(1), ..default() };
    let square = |side| Node { width: px(side), height: px(side), display: Display::Grid, ..cell() };
    let frame = (
        Node { border_radius: BorderRadius::all(px(4)), ..square(56) },
        BackgroundColor(Color::srgb_u8(0x26, 0x32, 0x48)),
    );
    let icon = (
        Node { align_self: AlignSelf::Center, justify_self: JustifySelf::Center, ..square(40) },
        BackgroundColor(Color::srgb_u8(0xe0, 0xa0, 0x40)),
    );
    let number = (
        Node { align_self: AlignSelf::End, justify_self: JustifySelf::End, ..cell() },
        Text(count.to_string()),
        TextFont::from_font_size(14.0),
        TextLayout::no_wrap(),
    );
    let face = (Node { display: Display::Grid, ..cell() }, children![icon, number]);
    commands.spawn((place(), ChildOf(bag), children![(frame, children![face])]));
}
