//! What a sound TOML blueprint compiles to.

use wbp_model::{Animation, Property, Setting, SettingValue, Style, Text, Time, Value, Visibility};
use wbp_tests::compile;

#[track_caller]
fn style(keys: &str) -> Style {
    let compiled = compile(&format!("[[widget]]\nname = 'A'\nkind = 'TextBlock'\n{keys}"));
    compiled.assert(&[]).bundle().root.widgets.remove(0).style
}

#[track_caller]
fn animation(keys: &str) -> Animation {
    compile(&format!("[[animation]]\nname = 'Go'\n{keys}")).assert(&[]).bundle().root.animations.remove(0)
}

#[track_caller]
fn rotation(keys: &str, seconds: f64) -> f32 {
    let animation = animation(&format!("track = [{{ property = 'rotation', {keys} }}]"));
    animation.tracks[0].curves[0].sample(Time((seconds * 1e9) as i64))
}

#[test]
fn resting_values_in_each_spelling() {
    for (keys, property, value) in [
        ("opacity = 0", Property::Opacity, Value::Number(0.0)),
        ("rotation = -1_0.5e1", Property::Rotation, Value::Number(-105.0)),
        ("rotation = 0x10", Property::Rotation, Value::Number(16.0)),
        ("rotation = +9_0", Property::Rotation, Value::Number(90.0)),
        ("scale.y = 2", Property::Scale, [1.0, 2.0].into()),
        ("'scale.y' = 2", Property::Scale, [1.0, 2.0].into()),
        ("scale = { x = 3, y = 2 }", Property::Scale, [3.0, 2.0].into()),
        ("'color.a' = 0.5\ncolor = [1, 0, 0]", Property::Color, [1.0, 0.0, 0.0, 0.5].into()),
        ("color = '#FF800033'", Property::Color, [1.0, 0.215_860_5, 0.0, 0.2].into()),
        ("padding = 4", Property::Padding, [4.0; 4].into()),
        ("visibility = 'HitTestInvisible'", Property::Visibility, Visibility::HitTestInvisible.into()),
        ("text = { key = 'menu.quit', default = 'Quit' }", Property::Text, Text::keyed("menu.quit", "Quit").into()),
        ("custom.Armed = true", Property::custom("armed"), true.into()),
    ] {
        assert_eq!(style(keys).property(&property), Some(value), "{keys}");
    }
}

#[test]
fn settings_take_one_form() {
    let anchors = (Setting::Anchors, SettingValue::Numbers(vec![0.5, 1.0, 0.5, 1.0]));
    let justification = (Setting::Justification, SettingValue::Text("center".into()));
    assert_eq!(
        Vec::from_iter(style("anchors = [0.5, 1]\njustification = 'Center'").settings()),
        [anchors, justification]
    );
}

#[test]
fn length_defaults_to_the_last_key_or_event() {
    let track = "track = [{ property = 'opacity', keys = [{ time = -1, value = 0 }, { time = 2, value = 1 }] }]";
    let length = |more: &str| animation(&format!("{track}\n{more}")).length.seconds();
    assert_eq!([length(""), length("length = 1"), length("event = [{ name = 'e', time = 3 }]")], [2.0, 1.0, 3.0]);
    assert_eq!(animation("").length, Time::ZERO);
}

#[test]
fn an_ease_governs_the_way_to_the_next_key() {
    for (ease, expected) in [
        ("", 2.0),
        (", ease = 'constant'", 0.0),
        (", ease = 'quad-in'", 0.5),
        (", ease = 'CubicOut'", 4.625),
        (", ease = 'cubic'", 1.25),
        (", ease = 'cubic-bezier(0.25, 0.25, 0.75, 0.75)'", 2.0),
        (", leave = 8", 2.375),
    ] {
        let found = rotation(&format!("keys = [{{ time = 0, value = 0{ease} }}, {{ time = 1, value = 8 }}]"), 0.25);
        assert!((found - expected).abs() < 1e-5, "{ease}: {found}");
    }
}

#[test]
fn of_keys_at_one_time_the_last_wins() {
    let keys = "keys = [{ time = 0, value = 0 }, { time = 1, value = 2 }, { time = 1, value = 9 }]";
    assert_eq!([rotation(keys, 0.5), rotation(keys, 1.0)], [1.0, 9.0]);
}

#[test]
fn a_track_goes_on_beyond_its_keys_as_asked() {
    for (mode, expected) in
        [("constant", 4.0), ("linear", 5.0), ("cycle", 1.0), ("cycle-with-offset", 5.0), ("oscillate", 3.0)]
    {
        let keys = format!("after = '{mode}', keys = [{{ time = 0, value = 0 }}, {{ time = 1, value = 4 }}]");
        assert_eq!(rotation(&keys, 1.25), expected, "{mode}");
    }
}

#[test]
fn muted_tracks_are_left_out_and_events_are_sorted() {
    let animation = animation(
        "event = [{ name = 'late', time = 2 }, { name = 'early', time = 1 }]
        track = [
            { property = 'opacity', muted = true, keys = [{ time = 0, value = 0 }] },
            { property = 'scale.y', keys = [{ time = 0, value = 0 }] },
        ]",
    );
    let tracks: Vec<_> =
        animation.tracks.iter().map(|each| (each.number, each.property.path(each.component))).collect();
    assert_eq!(tracks, [(1, "scale.y".to_owned())]);
    assert_eq!(animation.events.iter().map(|event| &event.name).collect::<Vec<_>>(), ["early", "late"]);
}
