//! Widgets that fill the named slots of a nested blueprint.

use bevy::prelude::*;
use wbp::{Class, Property};
use wbp_bevy::Ui;
use wbp_tests::Files;

use crate::game::*;

const WINDOW: &str = "widget = [{ name = 'Frame', kind = 'VerticalBox', opacity = 0.5, border = 5 },
    { name = 'Body', kind = 'NamedSlot', parent = 'Frame' },
    { name = 'Empty', kind = 'Image', parent = 'Body', size = [0, 100] },
    { name = 'Footer', kind = 'NamedSlot', parent = 'Frame' }]";

fn dialog(window: &str, widgets: &str) -> Class {
    let dialog = format!("widget = [{{ name = 'Window', blueprint = 'window.wbp.toml' }}, {widgets}]");
    Files::new().blueprint("window", window).blueprint("dialog", &dialog).load("dialog.wbp.toml").expect("it loads")
}

fn yes(keys: &str) -> String {
    format!("{{ name = 'Yes', kind = 'Image', size = [0, 20], {keys} }}")
}

#[test]
fn a_widget_is_laid_out_and_faded_in_its_slot_and_still_belongs_to_its_own_instance() {
    let mut game = Game::new();
    let question = "{ name = 'Question', kind = 'Image', parent = 'Window', size = [0, 30] }";
    game.spawn(ui_of(&dialog(WINDOW, &format!("{}, {question}", yes("parent = 'Window', slot = 'Footer'")))));
    assert_eq!([game.frame(0).rect("Question"), game.rect("Yes")], [[5, 5, 790, 30], [5, 35, 790, 20]]);
    assert_eq!(game.get::<Node>("Empty").display, Display::None);
    game.set("Yes", Property::Opacity, 0.5);
    assert_eq!(game.alpha("Yes"), 0.25);
}

#[test]
fn a_reload_moves_it_between_slots_and_out_of_them_with_its_entity() {
    let mut game = Game::new();
    game.spawn(ui_of(&dialog(WINDOW, &yes("parent = 'Window'"))));
    let (entity, renamed) = (game.node("Yes"), WINDOW.replace("Body", "Main").replace("Frame", "Box"));
    for (window, keys, top, is_empty_shown) in [
        (WINDOW, "parent = 'Window'", 5, false),
        (WINDOW, "parent = 'Window', slot = 'Footer'", 105, true),
        (&renamed, "parent = 'Window'", 5, false),
        (WINDOW, "opacity = 1", 0, true),
        (WINDOW, "parent = 'Window'", 5, false),
    ] {
        game.single::<Ui<()>>().swap_class(&dialog(window, &yes(keys))).unwrap();
        assert_eq!((game.frame(0).node("Yes"), game.rect("Yes")[1]), (entity, top), "{keys}");
        assert_eq!(game.get::<Node>("Empty").display != Display::None, is_empty_shown, "{keys}");
    }
    game.reload(&yes("opacity = 1"));
    assert_eq!((game.node("Yes"), game.node_count()), (entity, 1));
}
