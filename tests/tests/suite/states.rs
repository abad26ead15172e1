//! States in a blueprint: their faults, and how they are inherited.

use wbp::{Instance, Property, host};
use wbp_tests::{Compiled, Files, compile};

const BASE: &str = "widget = [{ name = 'Label', kind = 'TextBlock' }]
    state = [{ name = 'Low', set = { 'Label.rotation' = 1 }, loop = 'Pulse' }, { name = 'High', set = { 'Label.rotation' = 2 } }]
    animation = [{ name = 'Pulse', length = 1 }, { name = 'Still' }]";

fn child(body: &str) -> Files {
    Files::new().blueprint("base", BASE).blueprint("main", &format!("extends = 'base.wbp.toml'\n{body}"))
}

fn state(keys: &str) -> Compiled {
    let nested = "widget = [{ name = 'Inner', blueprint = 'base.wbp.toml' }]";
    child(&format!("{nested}\nstate = [{{ name = 'S', {keys} }}]")).compile("main.wbp.toml")
}

#[test]
fn every_key_compiles() {
    let values = "set = { opacity = 0.5, 'scale.x' = 2, Label.text = 'Hi', Inner.opacity = 0 }";
    let plays = "enter = 'pulse', loop = 'Pulse', exit = 'Still', transition = { time = 0, ease = 'back-out' }";
    for when in ["hovered", "focused", "pressed", "disabled", "checked", "Selected"] {
        let compiled = state(&format!("when = '{when}', of = 'label', {values}, {plays}"));
        assert_eq!(compiled.assert(&[]).bundle().validate(), Ok(()));
    }
}

#[test]
fn each_fault_is_one_error() {
    for (keys, expected) in [
        ("when = »'hoverd'", "error bad_value: did you mean `hovered`?"),
        ("of = »'Label'", "error bad_value: `of` needs `when`"),
        ("when = 'hovered', of = »'Labl'", "error unknown_widget: did you mean `Label`?"),
        ("»entre = 'Pulse'", "error unknown_key: did you mean `enter`?"),
        ("enter = »'Puls'", "error unknown_animation: did you mean `Pulse`?"),
        ("loop = »'Puls'", "error unknown_animation: did you mean `Pulse`?"),
        ("exit = »'Puls'", "error unknown_animation: did you mean `Pulse`?"),
        ("loop = »'Still'", "error bad_value: cannot loop"),
        ("set = »1", "error bad_value: Widget.key"),
        ("set = { »'Labl.opacity' = 1 }", "error unknown_widget: did you mean `Label`?"),
        ("set = { »'Inner.Label.opacity' = 1 }", "error unknown_widget: cannot reach inside `Inner`"),
        ("set = { »'Label.opacty' = 1 }", "error unknown_key: did you mean `opacity`?"),
        ("set = { »'Label.font_size' = 1 }", "error unknown_property: is a setting"),
        ("set = { »'Label.percent' = 1 }", "error wrong_property: `percent`"),
        ("set = { »text = 'Hi' }", "error wrong_property: as a whole"),
        ("set = { 'Label.scale' = »1 }", "error bad_value: `[x, y]`"),
        ("set = { opacity = { param = »'P' } }", "error unknown_param: `P`"),
        ("transition = { time = 1, »eas = 'ease' }", "error unknown_key: did you mean `ease`?"),
    ] {
        state(keys).assert(&[expected]);
    }
    compile("state = [»{ when = 'hovered' }]").assert(&["error missing_key: `name`"]);
    compile("state = [{ name = 'A' }, { name = »'a' }]").assert(&["error name_clash: two states"]);
}

#[test]
fn a_misspelt_animation_shows_the_file_that_has_it() {
    state("enter = »'Puls'")
        .assert(&["error unknown_animation"])
        .also("base.wbp.toml:4: the nearest animation is `Pulse`");
}

#[test]
fn a_child_cannot_take_the_length_from_an_inherited_loop() {
    let compiled = child("animation = [{ name = 'Pulse' }]").compile("main.wbp.toml");
    assert!(matches!(&compiled.lines()[..], [line] if line.contains("cannot loop")), "{:#?}", compiled.lines());
    compiled.also("main.wbp.toml:3: the animation");
}

#[test]
fn a_childs_state_keeps_the_place_of_the_one_that_it_replaces() {
    let own = "state = [{ name = 'Own' }, { name = 'Low', set = { 'Label.rotation' = 3 } }]";
    let class = child(own).load("main.wbp.toml").unwrap();
    assert_eq!(host::states(&class).collect::<Vec<_>>(), ["Low", "High", "Own"]);
    let mut instance = Instance::with_class((), &class).unwrap();
    for (state, rotation) in [("Low", 3.0), ("High", 2.0)] {
        host::set_state(&mut instance, state, true).unwrap();
        assert_eq!(instance.get(class.widget("Label").unwrap(), Property::Rotation), Ok(rotation.into()));
    }
}
