//! Reference curves, and the animations of real assets.

use std::fs;
use std::time::Duration;

use serde_json::Value as Json;
use wbp::__private::class_of;
use wbp::{Class, Event, Play, Value};
use wbp_compiler::blueprint::{Animation, Key, Track};
use wbp_model::Time;
use wbp_tests::asset::{self, SECOND};
use wbp_tests::{Compiled, corpus};
use wbp_unreal::asset::{self as stored, ChannelData, Extrapolation, Interp, WeightMode};

use crate::stage::*;

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn imported_curves_give_the_reference_values() {
    let (mut samples, mut misses) = (0, Vec::new());
    for curve in vectors("curves") {
        let track = asset::track("RenderOpacity", "FloatCurve", ChannelData::Curve(stored_curve(&curve)));
        let class =
            class_of(asset::compile(asset::bytes(asset::hud(vec![asset::animation("A", vec![track])]))).bundle());
        // An `f32` rounds in proportion to the largest number on the way, not to the result.
        let size = list(&curve["keys"]).iter().map(|key| number(&key["value"]).abs()).fold(1.0, f64::max);
        for point in list(&curve["samples"]) {
            let (found, expected) = (first_number(&class, number(&point["t"])), point["channel"].as_f64());
            let is_near = |(found, expected): (f64, f64)| (found - expected).abs() <= 5e-7 * size.max(expected.abs());
            if found != expected && !found.zip(expected).is_some_and(is_near) {
                misses.push(format!("{} at {}: {found:?}, not {expected:?}", curve["name"], point["t"]));
            }
            samples += 1;
        }
    }
    assert_eq!((samples, misses), (958, Vec::new()));
}

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn automatic_tangents_are_the_reference_ones() {
    let cases = vectors("auto_tangents");
    assert_eq!(cases.len(), 8);
    for case in cases {
        let [times, values, tangents] =
            ["times", "values", "channel_auto"].map(|field| list(&case[field]).iter().map(number).collect::<Vec<_>>());
        let key = |(time, value)| format!("{{ time = {time}, value = {value}, ease = 'cubic' }},");
        let keys: String = times.iter().zip(&values).map(key).collect();
        let class = class(&[animation("A", &[track("rotation", &format!("keys = [{keys}]"))], &[])]);
        // Two points inside a segment fix both its tangents.
        for (at, u) in (1..times.len()).flat_map(|at| [(at, 0.25), (at, 0.75)]) {
            let (span, v) = (times[at] - times[at - 1], 1.0 - u);
            let expected = values[at - 1] * v * v * (1.0 + 2.0 * u)
                + values[at] * u * u * (1.0 + 2.0 * v)
                + span * u * v * (tangents[at - 1] * v - tangents[at] * u);
            near(first_number(&class, times[at - 1] + span * u).unwrap() as f32, expected as f32);
        }
    }
}

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn every_real_animation_plays_to_its_end_through_its_keys() {
    let (mut animations, mut keys) = (0, 0);
    for compiled in blueprints() {
        let (unit, class) = (&compiled.unit, class_of(compiled.bundle()));
        for animation in &unit.blueprint.animations {
            let mut stage = Stage::of(&class);
            let anim = stage.anim(&animation.name);
            stage.play(anim, Play::once()).unwrap();
            let length = Duration::from_nanos(animation.length().0.unsigned_abs());
            (0..=length.as_millis() / 16).for_each(|_| stage.tick(ms(16)));
            let events = stage.drain_events();
            assert_eq!((events.last(), stage.position(anim)), (Some(&Event::Finished(anim)), Ok(length)));
            keys += check_keys(&mut stage, animation);
            animations += 1;
        }
    }
    assert_eq!(animations, 75);
    assert!(keys > 500, "only {keys} keys were checked");
}

/// Checks the keys of live tracks, sampled and on screen, and returns how many there are.
fn check_keys(stage: &mut Stage, animation: &Animation) -> usize {
    let anim = stage.anim(&animation.name);
    let position = stage.variables().position(|variable| variable.anim() == anim).expect("it has a variable");
    stage.play(anim, Play::once().paused()).expect("the play is accepted");
    let mut count = 0;
    for track in animation.tracks.iter().filter(|track| !track.muted) {
        let widget = track.widget.as_ref().map_or(Some(stage.itself().untyped()), |name| stage.class().widget(name));
        let Some(widget) = widget else { continue };
        for key in track.keys.iter().filter(|key| counts(track, key)) {
            let pose = wbp_tests::sample(stage.class(), position, *key.time);
            let name = stage.class().widget_name(widget);
            let sampled = pose.into_iter().find(|row| (row.0.as_deref(), &row.1) == (name, &*track.property));
            let mut found = vec![sampled.expect("the property is sampled").2];
            if (Time::ZERO..=animation.length()).contains(&key.time) {
                stage.seek(anim, Duration::from_nanos(key.time.0.unsigned_abs())).expect("it is playing");
                found.push(stage.get(widget, track.property.value.clone()).expect("the widget has the property"));
            }
            for whole in found {
                let part = track.component.map_or(whole.clone(), |at| Value::Number(whole.numbers()[usize::from(at)]));
                assert_eq!(part, key.value, "{} of {} at {:?}", *track.property, *animation.name, *key.time);
            }
            count += 1;
        }
    }
    count
}

/// Whether a key lies within its section, and is the last at its time.
fn counts(track: &Track, key: &Key) -> bool {
    let last = track.keys.iter().rfind(|other| *other.time == *key.time);
    last.is_some_and(|last| std::ptr::eq(last, key))
        && track.section.start.is_none_or(|start| start <= *key.time)
        && track.section.end.is_none_or(|end| *key.time <= end)
}

fn stored_curve(curve: &Json) -> stored::Curve {
    let key = |key: &Json| stored::Key {
        time: number(&key["time"]) * SECOND,
        value: number(&key["value"]),
        interp: named(&key["interp"], [Interp::Constant, Interp::Linear, Interp::Cubic]),
        arrive: number(&key["arrive_tangent"]) / SECOND,
        leave: number(&key["leave_tangent"]) / SECOND,
        weight_mode: named(
            &key["weight_mode"],
            [WeightMode::None, WeightMode::Arrive, WeightMode::Leave, WeightMode::Both],
        ),
        arrive_weight: number(&key["arrive_weight"]),
        leave_weight: number(&key["leave_weight"]),
        ..stored::Key::default()
    };
    let [pre, post] = ["pre", "post"].map(|side| {
        use Extrapolation::*;
        named(&curve[side], [Constant, Linear, Cycle, CycleWithOffset, Oscillate, None])
    });
    stored::Curve {
        pre,
        post,
        default: curve["default"].as_f64(),
        keys: list(&curve["keys"]).iter().map(key).collect(),
    }
}

/// The variant whose name is `json` in snake case.
fn named<T: std::fmt::Debug>(json: &Json, variants: impl IntoIterator<Item = T>) -> T {
    let name = json.as_str().expect("a name").replace('_', "");
    variants.into_iter().find(|variant| format!("{variant:?}").eq_ignore_ascii_case(&name)).expect("a known name")
}

fn first_number(class: &Class, seconds: f64) -> Option<f64> {
    let pose = wbp_tests::sample(class, 0, Time::from_seconds(seconds).expect("a time in range"));
    pose.first()?.2.as_number().map(f64::from)
}

fn vectors(topic: &str) -> Vec<Json> {
    let bytes = fs::read(corpus().join("../reference/curve-vectors.json")).expect("the vectors lie beside the corpus");
    list(&serde_json::from_slice::<Json>(&bytes).expect("valid JSON")[topic]).to_vec()
}

fn number(json: &Json) -> f64 {
    json.as_f64().expect("a number")
}

fn list(json: &Json) -> &[Json] {
    json.as_array().expect("a list")
}

/// The blueprints that have animations.
fn blueprints() -> Vec<Compiled> {
    let projects = fs::read_dir(corpus()).expect("the corpus").flatten().map(|entry| entry.path());
    let compile = |project: std::path::PathBuf| {
        let listing: Json = serde_json::from_slice(&fs::read(project.join("expected.json")).ok()?).ok()?;
        let animated = listing["files"].as_object()?.iter().filter(|(_, file)| file["animations"][0].is_object());
        Some(animated.map(|(path, _)| Compiled::new(&project, path)).collect::<Vec<_>>())
    };
    projects.filter_map(compile).flatten().collect()
}
