//! The game's own widgets.

use bevy::prelude::*;
use bevy::text::EditableText;
use wbp::{Play, Value};
use wbp_bevy::{CustomChanged, RegisterWidget, Ui};

use crate::game::*;
use crate::logs::warnings;

const GAUGE: &str = "{ name = 'Fuel', kind = 'Slider', class = 'Gauge', custom.Level = 2 }";
const DRAIN: &str = "[[animation]]\nname = 'Drain'
    track = [{ widget = 'Fuel', property = 'custom.Level', keys = [{ time = 0, value = 8 }, { time = 1, value = 0 }] }]";

#[test]
fn a_spawner_is_found_by_class_and_else_by_kind() {
    let (mut game, log) = (Game::new(), Log::new());
    for name in ["gauge", "Gauge", "Slider"] {
        let write = log.writer();
        game.register_widget(name, move |widget| write((name, widget.id())));
    }
    game.spawn(ui(&format!("{GAUGE}, {{ name = 'Volume', kind = 'Slider', class = 'Other' }}"), ""));
    game.frame(0);
    assert_eq!(log.take(), [("Gauge", game.node("Fuel")), ("Slider", game.node("Volume"))]);
}

#[test]
fn after_the_spawner_come_the_extensions_of_the_kind_and_then_those_of_the_class() {
    let (mut game, log) = (Game::new(), Log::new());
    for (nth, name) in ["Gauge", "Slider", "Button", "slider", "Gauge"].into_iter().enumerate() {
        let write = log.writer();
        game.extend_widget(name, move |widget| write((nth, widget.id())));
    }
    let write = log.writer();
    game.register_widget("Gauge", move |widget| write((5, widget.id())));
    game.spawn(ui(&format!("{GAUGE}, {{ name = 'Volume', kind = 'Slider', class = 'Slider' }}"), ""));
    let (fuel, volume) = (game.frame(0).node("Fuel"), game.node("Volume"));
    assert_eq!(log.take(), [(5, fuel), (1, fuel), (3, fuel), (0, fuel), (4, fuel), (1, volume), (3, volume)]);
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

#[test]
fn a_control_or_class_with_no_spawner_is_warned_of_once() {
    let widgets = "{ name = 'A', kind = 'Slider' }, { name = 'B', kind = 'Slider' }, { name = 'C', kind = 'CheckBox' },
        { name = 'D', kind = 'Throbber' }, { name = 'E', kind = 'Slider', class = 'MySlidr' },
        { name = 'F', kind = 'Slider', class = 'MySlider' }, { name = 'G', kind = 'Button' },
        { name = 'H', kind = 'Button', class = 'Loud' }";
    let logged = warnings(|| {
        let mut game = Game::new();
        game.register_widget("CheckBox", |_| {}).register_widget("MySlider", |_| {});
        game.extend_widget("Loud", |_| {}).extend_widget("Throbber", |_| {});
        game.spawn(ui(widgets, ""));
        game.spawn(ui(widgets, ""));
        game.frame(0);
    });
    let expected = ["kind `Slider`", "kind `Throbber`", "class `MySlidr`"]
        .map(|what| format!("the {what} does nothing without a spawner; add one with `register_widget`"));
    assert_eq!(logged, expected);
}

#[test]
fn content_that_a_spawner_puts_in_has_the_height_that_it_has_in_plain_bevy() {
    let mut game = Game::new();
    game.register_widget("EditableTextBox", |field| _ = field.remove::<Text>().insert(EditableText::new("Ada")));
    game.register_widget("Words", |words| _ = words.insert(Text::new("Ada")));
    game.spawn(ui(
        "{ name = 'Row', kind = 'HorizontalBox' },
        { name = 'Field', kind = 'EditableTextBox', parent = 'Row', fill = 1, vertical_alignment = 'center' },
        { name = 'Words', kind = 'Widget', class = 'Words', parent = 'Row', vertical_alignment = 'center' }",
        "",
    ));
    game.spawn((Name::new("Plain field"), Node::default(), EditableText::new("Ada")));
    game.spawn((Name::new("Plain words"), Text::new("Ada")));
    game.frame(0).frame(0);
    let heights = |names: [&str; 2]| names.map(|name| game.rect(name)[3]);
    assert_eq!(heights(["Field", "Words"]), heights(["Plain field", "Plain words"]));
    assert!(game.rect("Field")[3] > 10);
}
