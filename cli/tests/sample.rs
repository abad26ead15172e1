//! `wbp sample`, run as a user runs it.

mod common;

use common::{folder, wbp};
use serde_json::{Value, json};

const HUD: &str = r#"widget = [{ name = 'Title', kind = 'TextBlock', scale = [3, 3] }]

[[animation]]
name = 'FadeIn'
length = 1
track = [
    { widget = 'Title', property = 'opacity', keys = [{ time = -1, value = 0 }, { time = 3, value = 1 }] },
    { widget = 'Title', property = 'scale.y', keys = [{ time = 0, value = 0 }, { time = 1, value = 1 }] },
    { widget = 'Title', property = 'text', keys = [{ time = 0, value = "a\u001b[2J" }] },
    { widget = 'Title', property = 'visibility', keys = [{ time = 0, value = 'hit-test-invisible' }] },
    { widget = 'Title', property = 'rotation', muted = true, keys = [{ time = 0, value = 1 }] },
    { property = 'custom.Armed', keys = [{ time = 0, value = true }] },
    { property = 'color.a', keys = [{ time = 0, value = 0.1 }] },
]

[[animation]]
name = 'Empty'"#;

fn sample(arguments: &[&str]) -> (i32, String, String) {
    wbp(&folder(HUD), &[&["sample", "hud.wbp.toml"], arguments].concat())
}

fn rows(animation: &str, at: &str) -> Value {
    let (status, out, err) = sample(&[animation, "--at", at, "--format", "json"]);
    assert_eq!((status, err.as_str()), (0, ""));
    serde_json::from_str(&out).expect("valid JSON")
}

#[test]
fn json_gives_whole_properties_in_each_shape() {
    let expected = json!([
        { "widget": "Title", "property": "opacity", "value": 0.375 },
        { "widget": "Title", "property": "scale", "value": [3.0, 0.5] },
        { "widget": "Title", "property": "text", "value": "a\u{1b}[2J" },
        { "widget": "Title", "property": "visibility", "value": "hit-test-invisible" },
        { "widget": null, "property": "custom.Armed", "value": true },
        { "widget": null, "property": "color", "value": [1.0, 1.0, 1.0, 0.1] },
    ]);
    assert_eq!(rows("FadeIn", "0.5"), expected);
    assert_eq!(rows("Empty", "0"), json!([]));
}

#[test]
fn keys_are_followed_past_either_end() {
    for (at, opacity) in [("-0.5", 0.125), ("2", 0.75), ("1e6", 1.0), ("-1e6", 0.0)] {
        assert_eq!(rows("fade_in", at)[0]["value"], opacity, "at {at}");
    }
}

#[test]
fn human_output_has_a_line_a_property_and_no_control_character() {
    let expected = r#"Title opacity = 0.375
Title scale = [3, 0.5]
Title text = "a\u001B[2J"
Title visibility = "hit-test-invisible"
(instance) custom.Armed = true
(instance) color = [1, 1, 1, 0.1]
"#;
    assert_eq!(sample(&["FadeIn", "--at", "0.5"]), (0, expected.into(), String::new()));
}

#[test]
fn human_output_spells_values_as_a_blueprint_does() {
    let values = [("color", r##""#ff8000""##), ("text", r#"{ key = "a", default = "A" }"#), ("rotation", "1e-7")];
    for (property, value) in values {
        let track = format!("{{ widget = 'T', property = '{property}', keys = [{{ time = 0, value = {value} }}] }}");
        let body = format!(
            "widget = [{{ name = 'T', kind = 'TextBlock' }}]\nanimation = [{{ name = 'Go', track = [{track}] }}]"
        );
        let (_, out, err) = wbp(&folder(&body), &["sample", "hud.wbp.toml", "Go", "--at", "0"]);
        assert_eq!(out, format!("T {property} = {value}\n"), "{err}");
    }
}

#[test]
fn a_time_that_is_no_number_or_too_far_is_refused() {
    for at in ["NaN", "inf", "-inf", "1e7", "1s", ""] {
        let (status, out, err) = sample(&["FadeIn", &format!("--at={at}")]);
        assert!(status == 2 && out.is_empty() && err.contains("expected a number of seconds"), "{at}: {err}");
    }
    assert_eq!(sample(&["FadeIn"]).0, 2);
}

#[test]
fn an_unknown_animation_or_file_cannot_run() {
    let (status, out, err) = sample(&["FadIn", "--at", "0"]);
    assert!(status == 2 && out.is_empty() && err.contains("`FadeIn`"), "{err}");
    assert_eq!(wbp(&folder(HUD), &["sample", "absent.wbp.toml", "FadeIn", "--at", "0"]).0, 2);
}

#[test]
fn a_blueprint_with_errors_gives_them_and_no_values() {
    let broken = folder(&HUD.replacen("'Title'", "'Tile'", 1));
    let (status, out, err) = wbp(&broken, &["sample", "hud.wbp.toml", "FadeIn", "--at", "0", "--format", "json"]);
    assert!(status == 1 && out.is_empty() && err.contains("wbp::unknown_target"), "{err}");
}
