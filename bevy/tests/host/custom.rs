//! The game's own widgets.

use bevy::prelude::*;
use wbp::{Play, Value};
use wbp_bevy::{CustomChanged, RegisterWidget, Ui};

use crate::game::*;

const GAUGE: &str = "{ name = 'Fuel', kind = 'Slider', class = 'Gauge', custom.Level = 2 }";
const DRAIN: &str = "[[animation]]\nname = 'Drain'
    track = [{ widget = 'Fuel', property = 'custom.Level', keys = [{ time = 0, value = 8 }, { time = 1, value = 0 }] }]";

#[test]
fn a_spawner_is_found_by_class_and_else_by_kind() {
    let (mut game, log) = (Game::new(), Log::new());
    for name in ["Gauge", "Slider"] {
        let write = log.writer();
        game.register_widget(name, move |widget| write((name, widget.id())));
    }
    game.spawn(ui(&format!("{GAUGE}, {{ name = 'Volume', kind = 'Slider', class = 'Other' }}"), ""));
    game.frame(0);
    assert_eq!(log.take(), [("Gauge", game.node("Fuel")), ("Slider", game.node("Volume"))]);
}

#[test]
fn a_spawners_observer_hears_the_first_value_and_each_change() {
    let (mut game, log) = (Game::new(), std::sync::Arc::new(Log::new()));
    let heard = std::sync::Arc::clone(&log);
    game.register_widget("Gauge", move |widget| {
        let write = heard.writer();
        widget.observe(move |change: On<CustomChanged>| write(change.value.clone()));
    });
    game.spawn(ui(GAUGE, DRAIN));
    game.frame(250);
    game.single::<Ui<()>>().play_with(|ui| ui.variable("Drain").unwrap().anim(), Play::once()).unwrap();
    game.frame(250).frame(750).frame(250);
    assert_eq!(log.take(), [2.0, 6.0, 0.0].map(Value::Number));
}

#[test]
fn what_a_spawner_adds_outlasts_a_swap() {
    let mut game = Game::new();
    game.register_widget("Gauge", |widget| _ = widget.insert((Button, Text::new("E"), BackgroundColor(Color::BLACK))));
    game.spawn(ui(GAUGE, ""));
    game.single::<Ui<()>>().swap_class(&class(GAUGE, DRAIN)).unwrap();
    game.frame(0);
    assert_eq!((game.get::<Text>("Fuel").as_str(), game.get::<Button>("Fuel")), ("E", &Button));
    assert_eq!(game.get::<BackgroundColor>("Fuel").0, Color::BLACK);
}

#[test]
fn a_despawned_widget_reports_no_change() {
    let (mut game, log) = (Game::new(), Log::new());
    game.spawn(ui(GAUGE, DRAIN).playing(|ui| ui.variable("Drain").unwrap().anim(), Play::once()).unwrap());
    let (write, fuel) = (log.writer(), game.node("Fuel"));
    game.add_observer(move |change: On<CustomChanged>| write(change.value.clone()));
    game.frame(250).world_mut().despawn(fuel);
    game.frame(250);
    assert_eq!(log.take(), [Value::Number(6.0)]);
}
