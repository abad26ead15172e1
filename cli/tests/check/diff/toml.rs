//! TOML against TOML, and against an asset.

use super::*;
use crate::project::ASSET;

const HUD: &str = "format = 1
widget = [{ name = 'Root', kind = 'Overlay' }, { name = 'Logo', kind = 'Image', parent = 'Root', opacity = 1 }]
[[animation]]
name = 'Fade'
track = [{ widget = 'Logo', property = 'opacity', keys = [{ time = 0, value = 0 }, { time = 1, value = 1 }] }]";

#[test]
fn spelling_is_no_change() {
    assert_changes(HUD, HUD.replace("= 1 }", "= 1.0 }").replace('\'', "\"") + " # a comment", &[]);
}

#[test]
fn keys_renames_and_parents_are_named() {
    assert_changes(HUD, HUD.replace("Logo", "Crest"), &["renamed widget Crest Logo Crest"]);
    assert_changes(HUD, format!("extends = 'gone.wbp.toml'\n{HUD}"), &["changed blueprint extends \"gone.wbp.toml\""]);
    let key = "changed track Logo.opacity keys at 1s { value = 1 } { value = 0.5 }";
    assert_changes(HUD, HUD.replace("value = 1", "value = 0.5"), &[key]);
    diff(HUD, "format = 1\n[", "human").fails("line 2");
}

#[test]
fn a_long_name_with_many_fields_is_compared_by_its_bytes() {
    let fields: String = (0..1000).map(|number| format!("k{number} = 1\n")).collect();
    let long = format!("[[widget]]\nname = '{}'\n{fields}", "n".repeat(1 << 20));
    diff(&long, HUD, "human").says("only bytes were compared: its fields take more than 256 MiB");
}

#[test]
fn an_asset_is_compared_on_what_toml_carries() {
    let project =
        Project::game().file(ASSET, edited(|menu| menu.widgets[2].properties = [("Odd", Value::Bool(true))].into()));
    let converted = project.wbp(&["convert", ASSET]).out;
    assert_changes(project.read(ASSET), &converted, &[]);
    let moved = converted.replace("\"Image\"\nparent = \"Root\"", "\"Image\"\nparent = \"Box\"");
    assert_changes(project.read(ASSET), moved, &["moved widget Logo Root Box"]);
    let modal = converted.replace("format = 1", "format = 1\nscreen.modal = true");
    assert_changes(project.read(ASSET), modal, &["changed blueprint screen.modal true"]);
    let stops = converted.replace("name = \"Logo\"", "name = \"Logo\"\nnavigation.up = false");
    assert_changes(project.read(ASSET), stops, &["changed widget Logo navigation.up false"]);
    assert_eq!(diff(project.read(ASSET), &converted, "json").json()["compared"], "converted");
    diff(project.read(ASSET), converted, "human").says("Only what `wbp convert` carries");
}

#[test]
fn an_empty_list_is_a_value_unless_it_holds_parts_or_keys() {
    assert_changes(HUD, HUD.replace("opacity = 1", "opacity = 1, size = []"), &["changed widget Logo size []"]);
    assert_changes("format = 1", "format = 1\nwidget = []\nanimation = []", &[]);
    assert_changes("[[animation]]", "[[animation]]\ntrack = []\nevent = []", &[]);
    assert_changes("[[animation]]\n[[animation.track]]", "[[animation]]\n[[animation.track]]\nkeys = []", &[]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_name_is_not_copied_for_each_mention_of_its_new_one() {
    let panel = |name: &str| format!("[[widget]]\nname = '{name}'\nkind = 'Overlay'\n");
    let children: String = (0..2000).map(|number| format!("[[widget]]\nname = 'C{number}'\nparent = 'P'\n")).collect();
    let project = Project::bare().file("a", panel(&"n".repeat(400_000))).file("b", panel("P") + &children);
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -d 700000 && exec \"$0\" diff a b", env!("CARGO_BIN_EXE_wbp")]);
    // The stack of each thread counts towards the limit.
    limited.current_dir(project.path("")).env("RAYON_NUM_THREADS", "1");
    Run::of(limited).says("~ widget P\n      renamed from nnn").says("2001 changes.");
}

const INPUTS: &str = "format = 1
theme = 'night.theme.toml'
param = [{ name = 'Health', type = 'number', default = 1 }]
widget = [{ name = 'Bar', kind = 'ProgressBar', style = 'Thin', percent = { param = 'Health' }, opacity = 1 }]
state = [
    { name = 'Hot', when = 'hovered', of = 'Bar', set = { 'Bar.color' = { token = 'warm' } } },
    { name = 'Low', loop = 'Throb' },
]
[[animation]]
name = 'Throb'
track = [{ widget = 'Bar', property = 'opacity', keys = [{ time = 0, value = { param = 'Health' } }] }]";

#[test]
fn parameters_states_and_what_stands_for_a_value_are_named() {
    let cases = [
        ("night", "day", r#"changed blueprint theme "night.theme.toml" "day.theme.toml""#),
        ("default = 1", "default = 0.5", "changed parameter Health default 1 0.5"),
        ("Thin", "Wide", r#"changed widget Bar style "Thin" "Wide""#),
        ("opacity = 1", "opacity.token = 'dim'", r#"changed widget Bar opacity 1 { token = "dim" }"#),
        ("warm", "red", r#"changed state Hot set.Bar.color { token = "warm" } { token = "red" }"#),
        ("loop = 'Throb' },", "loop = 'Throb' }, { name = 'Off' },", "added state Off"),
        (
            "value = { param = 'Health' }",
            "value = { resting = true }",
            r#"changed track Bar.opacity keys at 0s { value = { param = "Health" } } { value = { resting = true } }"#,
        ),
    ];
    cases.iter().for_each(|(old, new, change)| assert_changes(INPUTS, INPUTS.replace(old, new), &[change]));
    let states = |first, second| format!("state = [{{ name = '{first}' }}, {{ name = '{second}' }}]");
    assert_changes(states("A", "B"), states("B", "A"), &["changed blueprint states A, B B, A"]);
}

#[test]
fn what_follows_a_rename_into_states_and_values_is_no_change() {
    for (part, old) in [("parameter", "Health"), ("widget", "Bar"), ("state", "Low"), ("animation", "Throb")] {
        let new = INPUTS.replace(&format!("'{old}"), "'New");
        assert_changes(INPUTS, new, &[&format!("renamed {part} New {old} New")]);
    }
}

#[test]
fn a_theme_is_compared_by_its_tokens_and_styles() {
    let theme = "format = 1\n[token]\nink = '#ffffff'\nquick = { time = 0.1 }\n[style.Body]\ncolor = { token = 'ink' }";
    assert_changes(theme, theme.replace("quick = { time = 0.1 }", "'quick.time' = 0.10"), &[]);
    assert_changes(theme, theme.replace("0.1", "0.2"), &["changed token quick.time value 0.1 0.2"]);
    assert_changes(theme, theme.replace("ink", "pen"), &["renamed token pen ink pen"]);
    assert_changes(theme, format!("{theme}\nfont_size = 9"), &["changed style Body font_size 9"]);
    assert_changes("", theme, &["added theme", "added token ink", "added token quick.time", "added style Body"]);
}
