//! What an asset's animations become.

use std::ops::Bound;

use wbp_model::{self as model, Time, Value, Visibility};
use wbp_tests::Compiled;
use wbp_tests::asset::{SECOND, animation, bytes, compile, hud, ramp, track};
use wbp_unreal::asset::write::{Engine, Options, write_with};
use wbp_unreal::asset::{Animation, Asset, ChannelData, Curve, Interp, Key, Range, Target, TimeBase, Track};

fn compile_track(track: Track) -> Compiled {
    compile(bytes(hud(vec![animation("Fire", vec![track])])))
}

#[track_caller]
fn baked(compiled: &Compiled) -> model::Animation {
    compiled.assert(&[]).bundle().root.animations.remove(0)
}

fn fade(interp: Interp) -> Track {
    track("RenderOpacity", "FloatCurve", ramp(interp))
}

/// The first track's value at a quarter of a second, and at one.
fn samples(animation: &model::Animation) -> [f32; 2] {
    [250_000_000, 1_000_000_000].map(|time| animation.tracks[0].curves[0].sample(Time(time)))
}

#[test]
fn every_engine_to_5_7_gives_the_same_animation_from_float_and_double_channels() {
    let asset = Asset::WidgetBlueprint(hud(vec![animation("Fire", vec![fade(Interp::Cubic)])]));
    for (engine, double_channels) in
        [(Engine::V4_27, false), (Engine::V5_3, true), (Engine::V5_7, false), (Engine::V5_7, true)]
    {
        let fire = baked(&compile(write_with(&asset, engine, Options { double_channels, ..Options::default() })));
        assert_eq!((fire.length.seconds(), samples(&fire)), (1.0, [0.156_25, 1.0]), "{engine:?}");
    }
}

#[test]
fn constant_keys_hold_and_linear_keys_run_straight() {
    assert_eq!(samples(&baked(&compile_track(fade(Interp::Constant)))), [0.0, 1.0]);
    assert_eq!(samples(&baked(&compile_track(fade(Interp::Linear)))), [0.25, 1.0]);
}

#[test]
fn times_and_tangents_are_counted_from_the_ranges_start_in_its_own_ticks() {
    let slope = 1.0 / 1024.0;
    let key = |time, value| Key { time, value, interp: Interp::Cubic, arrive: slope, leave: slope, ..Key::default() };
    let curve = ChannelData::Curve(Curve { keys: vec![key(512.0, 0.0), key(1536.0, 1.0)], ..Curve::default() });
    let fire = baked(&compile(bytes(hud(vec![Animation {
        time_base: TimeBase::Ticks { per_second: 1024.0 },
        range: Range { lower: Bound::Included(512.0), upper: Bound::Excluded(1537.0) },
        ..animation("Fire", vec![track("RenderOpacity", "FloatCurve", curve)])
    }]))));
    assert_eq!((fire.length.seconds(), samples(&fire)), (1.0, [0.25, 1.0]));
}

#[test]
fn events_keep_their_names_and_times() {
    let events = ChannelData::Events(vec![(SECOND / 2.0, "Flash".into()), (SECOND, String::new())]);
    let fire = baked(&compile_track(Track {
        target: Target::Scene,
        property_path: None,
        ..track("", "EventChannel", events)
    }));
    let events: Vec<_> = fire.events.iter().map(|event| (event.name.as_str(), event.time.seconds())).collect();
    assert_eq!(events, [("Flash", 0.5), ("Event", 1.0)]);
}

#[test]
fn a_channel_becomes_a_property_of_wbps_or_a_custom_one() {
    for (path, channel, expected) in [
        ("RenderTransform", "Translation", "translation.x"),
        ("RenderTransform", "Rotation", "rotation"),
        ("ColorAndOpacity", "AlphaCurve", "color.a"),
        ("BlurStrength", "FloatCurve", "custom.BlurStrength"),
        ("ShadowColorAndOpacity", "RedCurve", "custom.ShadowColorAndOpacity.r"),
        // An image has no `percent`.
        ("Percent", "FloatCurve", "custom.Percent"),
    ] {
        let found = baked(&compile_track(track(path, channel, ramp(Interp::Linear)))).tracks.remove(0);
        assert_eq!(found.property.path(found.component), expected);
    }
}

#[test]
fn visibility_and_flags_step() {
    let steps = |path, channel| {
        let data = ChannelData::Steps { default: None, keys: vec![(0.0, 1.0), (SECOND, 0.0)] };
        baked(&compile_track(track(path, channel, data))).tracks.remove(0).steps
    };
    assert_eq!(
        steps("Visibility", "ByteCurve"),
        [Visibility::Collapsed, Visibility::Visible].map(Value::from).map(Into::into)
    );
    assert_eq!(steps("bIsEnabled", "BoolCurve"), [true, false].map(Value::from).map(Into::into));
}

#[test]
fn a_track_on_the_instance_ignores_its_stale_name() {
    let mut fire = animation("Fire", vec![fade(Interp::Linear)]);
    (fire.bindings[0].widget, fire.bindings[0].is_root) = ("Old_C_0".into(), true);
    assert_eq!(baked(&compile(bytes(hud(vec![fire])))).tracks[0].widget, None);
}

#[test]
fn a_muted_track_is_kept_but_does_not_play() {
    let compiled = compile_track(Track { muted: true, ..fade(Interp::Linear) });
    assert_eq!((compiled.unit.animations[0].tracks.len(), baked(&compiled).tracks.len()), (1, 0));
}

#[test]
fn a_track_that_aims_at_nothing_only_warns() {
    let mut fire = animation("Fire", vec![fade(Interp::Linear)]);
    fire.bindings[0].widget = "Deleted".into();
    for compiled in
        [compile(bytes(hud(vec![fire]))), compile_track(Track { target: Target::Orphan, ..fade(Interp::Linear) })]
    {
        assert_eq!(compiled.assert(&["warning unknown_target"]).bundle().root.animations[0].tracks, []);
    }
}

#[test]
fn what_cannot_be_played_is_reported() {
    let changed = |change: fn(&mut wbp_unreal::asset::Section)| {
        let mut track = fade(Interp::Linear);
        change(&mut track.sections[0]);
        track
    };
    let strings = ChannelData::Unsupported { type_name: "MovieSceneStringChannel".into() };
    let huge = ChannelData::Curve(Curve { keys: vec![Key { value: 1e30, ..Key::default() }], ..Curve::default() });
    for (track, cause) in [
        (track("Text", "StringCurve", strings), "`MovieSceneStringChannel`"),
        (track("RenderOpacity", "FloatCurve", huge), "out of range"),
        (changed(|section| section.eased = true), "eases in or out"),
        (changed(|section| section.blend = Some("AdditiveFromBase".into())), "blends as `AdditiveFromBase`"),
        (Track { target: Target::Scene, ..fade(Interp::Linear) }, "no widget"),
        (Track { property_path: None, ..changed(|section| section.channels.clear()) }, "no property"),
    ] {
        compile_track(track).assert(&[&format!("warning not_imported: {cause}")]);
    }
}

#[test]
fn an_event_at_an_impossible_time_is_reported() {
    let events = track("", "EventChannel", ChannelData::Events(vec![(2e9, "Late".into())]));
    let fire = Animation { time_base: TimeBase::Ticks { per_second: 1.0 }, ..animation("Fire", vec![events]) };
    compile(bytes(hud(vec![fire]))).assert(&["warning not_imported: out of range"]);
}
