//! `extends`, nested blueprints and `set`.

use wbp_compiler::limits;
use wbp_model::{Property, Value, WidgetIndex};
use wbp_tests::{Compiled, Files};

const MAIN: &str = "main.wbp.toml";

/// Compiles `body` beside a `base`, which nests a `parts/button`.
fn beside_base(body: &str) -> Compiled {
    let base = "animation = [{ name = 'Open', length = 1 }, { name = 'Close', length = 1 }]
        widget = [
            { name = 'Frame', kind = 'Border', background = [1, 0, 0] },
            { name = 'Ok', blueprint = 'parts/button.wbp.toml', parent = 'Frame' },
        ]";
    let button = "widget = [{ name = 'Label', kind = 'TextBlock', color = [0, 1, 0] }]";
    Files::new().blueprint("base", base).blueprint("parts/button", button).blueprint("main", body).compile(MAIN)
}

#[test]
fn a_blueprint_inherits_widgets_and_replaces_namesake_animations() {
    let compiled = beside_base(
        "extends = 'base.wbp.toml'
        widget = [{ name = 'Logo', kind = 'Image' }]
        animation = [{ name = 'OPEN', track = [{ widget = 'Frame', property = 'opacity', keys = [{ time = 2, value = 0 }] }] }]",
    );
    let class = compiled.assert(&[]).bundle().root;
    assert_eq!(class.widgets.iter().map(|widget| &widget.name).collect::<Vec<_>>(), ["Frame", "Ok", "Logo"]);
    let animations: Vec<_> = class.animations.iter().map(|each| (each.name.as_str(), each.length.seconds())).collect();
    assert_eq!(animations, [("Close", 1.0), ("OPEN", 2.0)]);
    assert_eq!(class.variables.len(), 2);
}

#[test]
fn set_refines_inherited_and_nested_values() {
    let compiled = beside_base("extends = 'base.wbp.toml'\nset = { 'Frame.background.a' = 0.5, Ok.label.color.b = 1 }");
    let widgets = compiled.assert(&[]).bundle().root.widgets;
    assert_eq!(widgets[0].style.property(&Property::Background), Some(Value::Vec4([1.0, 0.0, 0.0, 0.5])));
    let change = &widgets[1].overrides[0];
    assert_eq!(change.path, [WidgetIndex(0)]);
    assert_eq!(change.assignment, wbp_model::Assignment::Property(Property::Color, Some(2), Value::Number(1.0).into()));
}

#[test]
fn set_reaches_a_nested_widget_that_is_named_like_a_key() {
    let files = Files::new()
        .blueprint("label", "widget = [{ name = 'Text', kind = 'TextBlock' }]")
        .blueprint("base", "widget = [{ name = 'Ok', blueprint = 'label.wbp.toml' }]")
        .blueprint("main", "extends = 'base.wbp.toml'\nset = { 'Ok.Text.text' = 'Yes' }");
    let widgets = files.compile(MAIN).assert(&[]).bundle().root.widgets;
    assert_eq!(widgets[0].overrides[0].assignment, wbp_model::Assignment::property(Property::Text, "Yes".into()));
}

#[test]
fn faults_of_set() {
    for (set, expected) in [
        ("{ »'Lable.text' = 'Hi' }", "error unknown_widget: did you mean `Label`?"),
        ("{ »'Label.txet' = 'Hi' }", "error unknown_key: did you mean `text`?"),
        ("{ »'Label.color.x' = 1 }", "error unknown_key: `r`, `g`, `b`, `a`"),
        ("{ »'Label.percent' = 1 }", "error wrong_property"),
        ("{ 'Label.text' = »1 }", "error bad_value"),
        ("{ »text = 'Hi' }", "error unknown_key: `\"Label.text\"`"),
        ("»'Hi'", "error bad_value"),
    ] {
        beside_base(&format!("[[widget]]\nname = 'A'\nblueprint = 'parts/button.wbp.toml'\nset = {set}"))
            .assert(&[expected]);
    }
}

#[test]
fn faults_against_what_is_inherited() {
    for (body, expected) in [
        ("widget = [{ name = »'frame', kind = 'Image' }]", "error name_clash: with `set`"),
        ("widget = [{ name = »'Open', kind = 'Image' }]", "error name_clash: the inherited animation"),
        ("animation = [{ name = »'Frame' }]", "error name_clash: the widget"),
        ("widget = [{ name = 'A', kind = 'Image', parent = »'Frame' }]", "error too_many_children"),
    ] {
        beside_base(&format!("extends = 'base.wbp.toml'\n{body}")).assert(&[expected]);
    }
}

#[test]
fn a_reference_that_leads_nowhere_is_one_error() {
    for (body, expected) in [
        (
            "extends = »'bsae.wbp.toml'\nset = { 'Frame.opacity' = 0 }\nwidget = [{ name = 'A', kind = 'Image', parent = 'Frame' }]",
            "error unreadable: did you mean `base.wbp.toml`?",
        ),
        ("widget = [{ name = 'A', blueprint = »'no.wbp.toml', set = { 'B.text' = '' } }]", "error unreadable: no such"),
        ("extends = »'parts'", "error unreadable: not named like a blueprint"),
        ("widget = [{ name = 'A', blueprint = 'base.wbp.toml', kind = »'Image' }]", "error bad_value: no `kind`"),
    ] {
        beside_base(body).assert(&[expected]);
    }
}

#[test]
fn a_file_nested_twice_by_any_path_is_checked_and_baked_once() {
    let main =
        r"widget = [{ name = 'A', blueprint = 'ui/a.wbp.toml' }, { name = 'B', blueprint = 'ui\..\ui\a.wbp.toml' }]";
    let files = Files::new().blueprint("main", main).blueprint("ui/a", "");
    assert_eq!(files.compile(MAIN).bundle().nested.len(), 1);
    files.blueprint("ui/a", "»oops = 1").compile(MAIN).assert(&["error unknown_key"]);
}

#[test]
fn a_cycle_of_files_is_one_error() {
    Files::new().blueprint("main", "extends = »'./main.wbp.toml'").compile(MAIN).assert(&["error cycle"]);
    Files::new()
        .blueprint("main", "widget = [{ name = 'A', blueprint = 'other.wbp.toml' }]")
        .blueprint("other", "extends = »'main.wbp.toml'")
        .compile(MAIN)
        .assert(&["error cycle: `main.wbp.toml` → `other.wbp.toml` → `main.wbp.toml`"]);
}

#[test]
fn a_chain_of_files_may_be_as_long_as_the_limit_and_no_longer() {
    let chain = |length: usize| {
        let link = |files: Files, at: usize| {
            let mark = if at == limits::FILE_DEPTH { "»" } else { "" };
            files.blueprint(&at.to_string(), &format!("extends = {mark}'{}.wbp.toml'", at + 1))
        };
        (1..length).fold(Files::new(), link).blueprint(&length.to_string(), "").compile("1.wbp.toml")
    };
    chain(limits::FILE_DEPTH).assert(&[]);
    chain(limits::FILE_DEPTH + 3).assert(&["error too_large: files deep"]);
}

#[test]
fn small_files_that_nest_into_an_enormous_instance_are_refused_once() {
    let level = |files: Files, at: usize| {
        let nest = |name| format!("{{ name = 'W{name}', blueprint = '{}.wbp.toml' }},", at - 1);
        let mark = if at == 5 { "»" } else { "" };
        let text = format!("{mark}format = 1\nwidget = [{}]", (0..10).map(nest).collect::<String>());
        files.marked(&format!("{at}.wbp.toml"), &text)
    };
    let files = (1..=25).fold(Files::new().blueprint("0", ""), level);
    files.compile("25.wbp.toml").assert(&["error too_large: 111110 widgets"]);
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let files = Files::new().file(MAIN, vec![b'#'; limits::TOML_BYTES as usize + 1]);
    files.compile(MAIN).assert(&["error too_large: 4 MiB"]);
}
