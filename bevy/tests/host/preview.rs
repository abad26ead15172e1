//! The preview's command line, stage and controls, none of which needs a renderer.

#[path = "../../src/bin/preview/arguments.rs"]
mod arguments;
#[path = "../../src/bin/preview/controls.rs"]
mod controls;
#[path = "../../src/bin/preview/disk.rs"]
mod disk;
#[path = "../../src/bin/preview/input_list.rs"]
mod input_list;
#[path = "../../src/bin/preview/inputs.rs"]
mod inputs;
#[path = "../../src/bin/preview/items.rs"]
mod items;
#[path = "../../src/bin/preview/stage.rs"]
mod stage;
#[path = "../../src/bin/preview/text.rs"]
mod text;

use std::fs;

use arguments::Arguments;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::backend::HitData;
use bevy::picking::pointer::{Location, PointerId};
use bevy::prelude::*;
use clap::Parser;
use wbp::Class;
use wbp_bevy::Ui;

use crate::game::*;

const FILE: &str = "shown.wbp.toml";

const BLUEPRINT: &str = "format = 1
widget = [{ name = 'Box', kind = 'Image', color = { param = 'Tint' }, rotation = { param = 'Turn' } }]
param = [{ name = 'Tint', type = 'color', transition = { time = 1 } }, { name = 'Turn', type = 'number' },
    { name = 'Count', type = 'integer' }, { name = 'Lit', type = 'flag' }, { name = 'Shift', type = 'vector' },
    { name = 'Title', type = 'text' }]
state = [{ name = 'Big', set = { 'Box.scale' = [2, 2] }, transition = { time = 1 } }]
[[animation]]
name = 'Fade'
track = [{ widget = 'Box', property = 'opacity', keys = [{ time = 0, value = 1 }, { time = 2, value = 0 }] }]
[[animation]]
name = 'Wait'
length = 1
";

/// The preview of `BLUEPRINT`, once that is on screen.
fn preview(flags: &[&str]) -> Game {
    let mut game = Game::new();
    fs::write(game.path(FILE), BLUEPRINT).expect("the file is written");
    game.insert_resource(Arguments::parse_from([&["wbp-preview", FILE], flags].concat()));
    game.spawn(Window::default());
    stage::add_to(&mut game, FILE.as_ref());
    controls::plugin(&mut game);
    // The game's first frame has passed already.
    game.world_mut().run_schedule(Startup);
    game.wait_until(|game| game.world().resource::<stage::Show>().has_begun);
    game.frame(0).frame(0);
    game
}

/// The node of the first label that holds `text`.
fn label(game: &Game, text: &str) -> Option<Entity> {
    let mut labels = game.world().try_query::<(Entity, &Text)>()?;
    labels.iter(game.world()).find(|(_, own)| own.contains(text)).map(|(entity, _)| entity)
}

#[track_caller]
fn holder_of(game: &Game, text: &str) -> Entity {
    game.world().get::<ChildOf>(label(game, text).expect("the label is there")).expect("it has a parent").parent()
}

fn point<E: Clone + Reflect + std::fmt::Debug>(game: &mut Game, entity: Entity, x: f32, event: E) {
    let target = bevy::camera::NormalizedRenderTarget::None { width: SCREEN.x, height: SCREEN.y };
    game.world_mut().trigger(Pointer::new(
        PointerId::Mouse,
        Location { target, position: vec2(x, 0.0) },
        event,
        entity,
    ));
    game.frame(0);
}

fn hit() -> HitData {
    HitData::new(Entity::PLACEHOLDER, 0.0, None, None)
}

fn click(game: &mut Game, animation: &str) {
    let item = holder_of(game, animation);
    point(game, item, 0.0, Click { button: PointerButton::Primary, hit: hit(), duration: default(), count: 1 });
}

#[test]
fn the_manuals_lines_are_accepted() {
    let lines = include_str!("../../../docs/bevy.md").lines().filter(|line| line.starts_with("wbp-preview "));
    let screenshots: Vec<_> =
        lines.map(|line| Arguments::try_parse_from(line.split(' ')).unwrap().screenshot).collect();
    assert_eq!(screenshots, [None, None, Some("hud.png".into())]);
}

#[test]
fn a_screenshot_cannot_replace_a_blueprint() {
    let error = Arguments::try_parse_from(["wbp-preview", "a.wbp.toml", "--screenshot", "a.wbp.toml"]).err().unwrap();
    assert!(error.to_string().contains("expected a `.png` file"));
}

#[test]
fn the_named_animation_is_paused_at_the_given_time() {
    let mut game = preview(&["--animation", "fade", "--at", "0.5"]);
    assert_eq!(game.frame(500).alpha("Box"), 0.75);
    assert!(label(&game, "0.50 / 2.00 s ||").is_some());
}

#[test]
fn a_click_plays_an_animation_from_the_blueprint_at_rest() {
    let mut game = preview(&[]);
    assert_eq!(game.frame(500).alpha("Box"), 1.0);
    click(&mut game, "Fade");
    assert_eq!(game.frame(1000).alpha("Box"), 0.5);
    click(&mut game, "Wait");
    assert_eq!(game.frame(250).frame(0).alpha("Box"), 1.0);
    assert!(label(&game, "0.25 / 1.00 s").is_some());
}

#[test]
fn pressing_the_bar_pauses_at_that_share_of_the_animation() {
    let mut game = preview(&["--animation", "Fade"]);
    let bar = game.world().get::<Children>(holder_of(&game, " / ")).unwrap()[0];
    let centre = game.world().get::<UiGlobalTransform>(bar).unwrap().translation.x;
    for (x, opacity) in [(centre, 0.5), (-100.0, 1.0)] {
        point(&mut game, bar, x, Press { button: PointerButton::Primary, hit: hit(), count: 1 });
        assert_eq!(game.frame(100).alpha("Box"), opacity, "at {x}");
    }
}

#[test]
fn errors_show_over_the_last_good_blueprint_until_the_file_is_fixed() {
    let mut game = preview(&[]);
    game.edit(FILE, "'Image'", "'Imag'");
    game.notify(FILE);
    game.wait_until(|game| label(game, "unknown_kind").is_some());
    let panel = holder_of(&game, "unknown_kind");
    let display = |game: &Game| game.world().get::<Node>(panel).map(|node| node.display);
    assert_eq!((display(&game), game.alpha("Box")), (Some(Display::Flex), 1.0));

    game.edit(FILE, "'Imag'", "'Image'");
    game.edit(FILE, "'Wait'", "'Linger'");
    game.notify(FILE);
    game.wait_until(|game| label(game, "Linger").is_some());
    assert_eq!((display(&game), label(&game, "Wait")), (Some(Display::None), None));
    assert_eq!(game.single::<Ui<()>>().variables().len(), 2);
}

#[test]
fn an_unreal_blueprint_is_scaled_to_the_stage() {
    let mut game = preview(&[]);
    assert_eq!(game.world().resource::<UiScale>().0, 1.0);
    game.world_mut().resource_mut::<Arguments>().file.set_extension("uasset");
    // The list takes 18% of the width.
    let expected = 0.82 * SCREEN.x as f32 / 1920.0;
    assert!((game.frame(0).world().resource::<UiScale>().0 - expected).abs() < 0.001);
}

#[test]
fn hidden_characters_are_escaped_and_no_others() {
    assert_eq!(text::printable("It's \"é\" C:\\ui\x1b\u{202e}"), r#"It's "é" C:\ui\u{1b}\u{202e}"#);
}

fn press(game: &mut Game, keys: &[Key]) {
    for key in keys {
        game.world_mut().write_message(KeyboardInput {
            key_code: KeyCode::KeyA,
            logical_key: key.clone(),
            state: ButtonState::Pressed,
            text: if let Key::Character(text) = key { Some(text.clone()) } else { None },
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }
    game.frame(0).frame(0);
}

#[test]
fn flags_set_parameters_and_states_at_once_and_those_outlast_a_choice_of_animation() {
    let params = ["tint=#f00", "Count=-3", "Lit=True", "Shift=[1, 2.5]", "Title=a=b"].map(|each| ["--param", each]);
    let mut game = preview(&[params.as_flattened(), &["--state", "big"]].concat());
    for _ in 0..2 {
        assert_eq!((game.fill("Box"), game.get::<UiTransform>("Box").scale.x), ([1.0, 0.0, 0.0, 1.0], 2.0));
        for shown in ["Tint = #FF0000", "Count = -3", "Lit = true", "Shift = [1,2.5]", "Title = a=b"] {
            assert!(label(&game, shown).is_some(), "{shown}");
        }
        click(&mut game, "Wait");
    }
}

#[test]
fn a_colour_may_be_linear_numbers_as_in_a_blueprint() {
    for (text, alpha) in [("Tint=[0.5, 0, 1]", 1.0), ("Tint=[0.5,0,1,0.25]", 0.25)] {
        assert_eq!(preview(&["--param", text]).fill("Box"), [0.5, 0.0, 1.0, alpha]);
    }
}

#[test]
fn a_wrong_name_or_value_is_refused_with_what_would_do() {
    let class = Class::load_with(FILE, |_| Ok(BLUEPRINT.into())).unwrap();
    let refusal = |params: &[(&str, &str)], states: &[&str]| {
        let params = params.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        let inputs = inputs::Inputs { params, states: states.iter().map(ToString::to_string).collect() };
        inputs.apply(&mut ui_of(&class)).unwrap_err()
    };
    assert_eq!(refusal(&[("Turn", "NaN")], &[]), "`Turn` takes a number, not `NaN`");
    assert_eq!(refusal(&[("Tint", "#éé")], &[]), "`Tint` takes a colour such as `#ff8000`, not `#éé`");
    assert_eq!(refusal(&[("Shift", "[1,2,3]")], &[]), "`Shift` takes two numbers such as `[10,20]`, not `[1,2,3]`");
    assert_eq!(refusal(&[], &["Bog"]), "the blueprint has no state named `Bog`; it has `Big`");
    assert!(refusal(&[("Tin", "1")], &[]).starts_with("the blueprint has no parameter named `Tin`; it has `Tint`, "));
}

#[test]
fn a_click_turns_a_state_or_a_flag_over() {
    let mut game = preview(&[]);
    for (scale, flag) in [(1.5, "Lit = true"), (1.25, "Lit = false")] {
        click(&mut game, "Big");
        click(&mut game, "Lit");
        assert_eq!(game.frame(500).get::<UiTransform>("Box").scale.x, scale);
        assert!(label(&game, flag).is_some());
    }
}

#[test]
fn a_value_is_typed_corrected_and_stepped() {
    let mut game = preview(&[]);
    click(&mut game, "Turn");
    press(&mut game, &[Key::Character("90x".into()), Key::Enter]);
    assert!(label(&game, "takes a number").is_some());
    press(&mut game, &[Key::Backspace, Key::Enter]);
    assert_eq!(game.get::<UiTransform>("Box").rotation, Rot2::degrees(90.0));
    click(&mut game, "Turn");
    press(&mut game, &[Key::ArrowUp, Key::Character("5".into()), Key::Escape]);
    assert!(label(&game, "Turn = 90.1").is_some() && label(&game, "_").is_none());
}

#[test]
fn a_resolution_is_fitted_to_the_stage_and_not_to_the_window() {
    let mut game = preview(&[]);
    game.edit(FILE, "format = 1", "format = 1\nresolution = [328, 100]");
    game.notify(FILE);
    game.wait_until(|game| (game.world().resource::<UiScale>().0 - 2.0).abs() < 0.02);
    assert!((game.frame(0).frame(0).world().resource::<UiScale>().0 - 2.0).abs() < 0.02);
}

#[test]
fn a_picture_replaces_the_last_and_a_failure_leaves_no_file() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let [picture, taken] = ["shot.png", "taken.png"].map(|name| folder.path().join(name));
    disk::write(&picture, b"the first")?;
    disk::write(&picture, b"second")?;
    assert_eq!(fs::read(&picture)?, b"second");
    fs::create_dir(&taken)?;
    assert!(disk::write(&taken, b"third").is_err());
    assert_eq!(folder.path().read_dir()?.count(), 2);
    Ok(())
}
