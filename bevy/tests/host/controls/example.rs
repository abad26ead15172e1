//! The example, played from its menu to its end.

#[expect(dead_code, reason = "its `main` opens a window")]
#[path = "../../../examples/game/main.rs"]
mod code;

use std::fs;
use std::path::Path;

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South};
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::ui::Selected;
use wbp_bevy::{ReducedMotion, UiTheme};

use crate::game::Game;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/ember");

fn started() -> Game {
    let mut game = Game::playable();
    game.world_mut().run_system_once::<_, Result, _>(code::start).expect("it runs").expect("it starts");
    rest(game.settle());
    game
}

/// Lets a second go by, in which every entrance and exit ends.
fn rest(game: &mut Game) {
    game.frame(500).frame(500);
}

fn press(game: &mut Game, buttons: &[GamepadButton]) {
    buttons.iter().for_each(|button| rest(game.button(*button)));
}

fn shows(game: &mut Game, words: &str) -> bool {
    let mut texts = game.world_mut().query_filtered::<Entity, With<Text>>();
    let world = game.world();
    let spans =
        |text| world.get::<Children>(text).into_iter().flatten().filter_map(|span| world.get::<TextSpan>(*span));
    texts.iter(world).filter(|text| world.get::<InheritedVisibility>(*text).is_some_and(|shown| shown.get())).any(
        |text| {
            let start = world.get::<Text>(text).map(|text| text.0.clone()).unwrap_or_default();
            spans(text).fold(start, |line, span| line + span.as_str()) == words
        },
    )
}

fn focused_words(game: &Game) -> String {
    game.words(game.focus().expect("something has the focus"))
}

#[test]
fn a_gamepad_plays_it_through() {
    let game = &mut started();
    assert_eq!(focused_words(game), "Keep the watch");

    press(game, &[DPadDown, South, DPadDown, DPadRight, DPadRight]);
    assert_eq!(game.words(game.node("Grade")), "4");
    press(game, &[DPadDown, South, DPadDown, South]);
    assert!(shows(game, "Настройки"));
    press(game, &[South, DPadUp, South, DPadDown]);
    let dusk = game.fill("Calm");
    press(game, &[DPadRight, South]);
    assert!(game.world().contains_resource::<UiTheme>() && game.fill("Calm")[0] > dusk[0] + 0.5);
    press(game, &[DPadDown, South]);
    assert!(game.world().resource::<ReducedMotion>().0);
    press(game, &[South, East]);
    assert_eq!(focused_words(game), "Settings");

    press(game, &[DPadUp, South, South]);
    for words in ["Keeper Wren", "−32", "365", "A ship is home: +125 gold"] {
        assert!(shows(game, words), "{words}");
    }
    press(game, &[South, South, South]);
    assert!(shows(game, "615") && shows(game, "You are too weak. Rest first"));
    press(game, &[DPadRight, South, DPadLeft, South]);
    assert!(shows(game, "740"));

    press(game, &[DPadRight, DPadRight, South]);
    press(game.settle(), &[DPadRight, South]);
    assert!(shows(game, "Wrong twice a day, but always in the same way."));
    assert_eq!(game.world_mut().query::<&Selected>().iter(game.world()).count(), 1);
    // The last of the 200 items is three to the right in the 29th line.
    for button in [DPadDown; 28].into_iter().chain([DPadRight; 2]) {
        game.button(button);
    }
    press(game, &[South]);
    assert!(shows(game, "Forty years of weather, in seven hands."));
    press(game, &[DPadDown]);
    assert_eq!(focused_words(game), "Close");
    press(game, &[South, East, DPadLeft, South]);
    assert!(game.find("Purse").is_none());

    let [first, second] = ["Quit the game, and leave the tower dark?", "There are still ships at sea. Quit anyway?"];
    press(game, &[DPadUp, South, DPadLeft, South]);
    assert!(shows(game, first) && shows(game, second));
    press(game, &[East]);
    assert!(!shows(game, second) && focused_words(game) == "Yes");
    press(game, &[South, DPadLeft]);
    assert_eq!(game.should_exit(), None);
    assert_eq!(game.hold_button(South, 1.0).should_exit(), Some(AppExit::Success));
}

#[test]
fn a_typed_name_and_a_new_key_reach_the_hud() {
    let game = &mut started();
    press(game, &[DPadDown, South]);
    game.write("na");
    press(game, &[DPadUp, DPadUp, DPadUp, South]);
    assert!(shows(game, "Press a key…"));
    rest(game.write("z"));
    assert_eq!(focused_words(game), "Z");

    press(game, &[East, DPadUp, South]);
    rest(game.write("qz"));
    assert!(shows(game, "Keeper Wrenna") && shows(game, "Z") && shows(game, "365"));
    press(game, &[East]);
    rest(game.write("z"));
    assert!(shows(game, "365"), "a popup keeps keys from the HUD");
}

#[test]
fn every_key_has_a_russian_line() {
    let read = |path: &Path| fs::read_to_string(path).unwrap_or_default();
    let [english, russian] = ["en", "ru"].map(|name| read(&Path::new(ASSETS).join(format!("text/{name}.txt"))));
    let blueprints: String = fs::read_dir(ASSETS).expect("a folder").flatten().map(|file| read(&file.path())).collect();
    let in_blueprints = blueprints.split("key = \"").skip(1).filter_map(|rest| rest.split('"').next());
    let keys: Vec<_> =
        english.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).chain(in_blueprints).collect();
    assert!(keys.len() > 50);
    for key in keys {
        assert!([" = ", ".0 = "].iter().any(|end| russian.contains(&format!("\n{key}{end}"))), "{key}");
    }
}
