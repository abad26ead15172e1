//! `wbp inspect`, run as a user runs it.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

const BASE: &str = "format = 1\nwidget = [{ name = 'Root', kind = 'VerticalBox' }]";
const BUTTON: &str = "format = 1\nwidget = [{ name = 'Label', kind = 'TextBlock' }]";
const MENU: &str = "format = 1
extends = 'base.wbp.toml'
widget = [{ name = 'Quit', blueprint = 'button.wbp.toml', parent = 'Root' }]

[[animation]]
name = 'FadeIn'
label = 'Fade in'
event = [{ name = 'shown', time = 0.25 }]
track = [
    { widget = 'Quit', property = 'opacity', keys = [{ time = 0, value = 0 }, { time = 0.5, value = 1 }] },
    { property = 'scale.x', additive = true, muted = true, keys = [{ time = 0, value = 1 }] },
]";

/// The exit status, standard output and standard error, in a folder where `menu.wbp.toml` holds `menu`.
fn inspect(menu: &str, arguments: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, text) in [("menu.wbp.toml", menu), ("base.wbp.toml", BASE), ("button.wbp.toml", BUTTON), ("a.txt", "")] {
        fs::write(folder.path().join(name), text).expect("the file is written");
    }
    let output = Command::new(env!("CARGO_BIN_EXE_wbp")).arg("inspect").args(arguments).current_dir(&folder).output();
    let output = output.expect("wbp runs");
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("UTF-8"));
    (output.status.code().expect("an exit status"), out, err)
}

#[test]
fn human_output_shows_the_tree_animations_and_variables() {
    let expected = "\
menu
  extends base.wbp.toml
widgets:
  Root: VerticalBox
    Quit: UserWidget (button.wbp.toml)
animations:
  FadeIn: 0.5 s
    Quit opacity: 2 keys
    (instance) scale.x: 1 key, additive, muted
    event shown at 0.25 s
variables:
  FadeIn: transient, visible, read_only, rep_skip; shown as Animations / Fade in
";
    assert_eq!(inspect(MENU, &["menu.wbp.toml"]), (0, expected.to_owned(), String::new()));
}

#[test]
fn json_output_has_every_promised_field() {
    let (status, out, err) = inspect(MENU, &["menu.wbp.toml", "--format", "json"]);
    let expected = json!({
        "name": "menu",
        "parent": "base.wbp.toml",
        "theme": null,
        "params": [],
        "states": [],
        "actions": [],
        "widgets": [
            { "name": "Root", "kind": "VerticalBox", "parent": null, "class": null, "blueprint": null, "style": null, "left_out": [] },
            { "name": "Quit", "kind": "UserWidget", "parent": "Root", "class": null, "blueprint": "button.wbp.toml", "style": null, "left_out": [] },
        ],
        "animations": [{
            "name": "FadeIn",
            "movie_scene": "FadeIn",
            "length": 0.5,
            "tracks": [
                { "widget": "Quit", "property": "opacity", "key_count": 2, "additive": false, "muted": false },
                { "widget": null, "property": "scale.x", "key_count": 1, "additive": true, "muted": true },
            ],
            "events": [{ "name": "shown", "time": 0.25 }],
        }],
        "variables": [{
            "name": "FadeIn",
            "flags": ["transient", "visible", "read_only", "rep_skip"],
            "category": "Animations",
            "display_name": "Fade in",
        }],
    });
    assert_eq!((status, serde_json::from_str::<Value>(&out).unwrap(), err.as_str()), (0, expected, ""));
}

#[test]
fn a_warning_stops_nothing_and_hidden_characters_are_escaped() {
    let menu = r#"format = 1
        animation = [{ name = "Go\u001b[31m", movie_scene = "" }]"#;
    let (status, out, _) = inspect(menu, &["menu.wbp.toml"]);
    assert_eq!(status, 0);
    assert!(out.contains("no widgets\nanimations:\n  Go\\u{1b}[31m: 0 s, no movie scene\n"), "{out}");
}

#[test]
fn errors_go_to_standard_error_with_status_1() {
    for format in ["human", "json"] {
        let (status, out, err) = inspect(&BASE.replace("Box", "Bx"), &["menu.wbp.toml", "--format", format]);
        assert_eq!((status, out.as_str()), (1, ""));
        let parts = ["wbp::unknown_kind", "menu.wbp.toml:2:35", "kind = 'VerticalBx'", "did you mean `VerticalBox`?"];
        assert!(parts.iter().all(|part| err.contains(part)), "{err}");
    }
}

#[test]
fn a_fault_at_the_end_of_a_line_is_marked() {
    let (_, _, err) = inspect("format = 1\nextends = 'open\n", &["menu.wbp.toml"]);
    let under = err.lines().skip_while(|line| !line.contains("extends = 'open")).nth(1).unwrap();
    assert!(under.ends_with(['^', '─']) && under.contains("        "), "{err}");
}

#[test]
fn what_cannot_be_run_gives_status_2() {
    for (arguments, cause) in [
        (&["absent.wbp.toml"][..], "cannot open `absent.wbp.toml`"),
        (&["a.txt"], "is not a `.wbp.toml` or `.uasset` file"),
        (&["."], "is not a `.wbp.toml` or `.uasset` file"),
        (&["menu.wbp.toml", "--format", "xml"], "invalid value"),
        (&[], "<FILE>"),
    ] {
        let (status, out, err) = inspect(MENU, arguments);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments:?} gave {status}: {err}");
    }
}
