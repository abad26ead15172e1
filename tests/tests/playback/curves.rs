//! Curves written in TOML, against values worked out from their definitions.

use wbp::{Play, Property, Value, Visibility};
use wbp_model::Time;

use crate::stage::*;

/// Asserts a value at each time in milliseconds: as tools sample it and, within the 10 s that play, as it shows.
#[track_caller]
fn check_values(tracks: &[String], property: &Property, expected: &[(i64, Value)]) {
    let mut stage = Stage::playing(animation("A", tracks, &[]) + "length = 10", Play::once().paused());
    let anim = stage.only();
    for (time, expected) in expected {
        let mut found = vec![wbp_tests::sample(stage.class(), 0, Time(time * 1_000_000)).remove(0).2];
        if let Ok(time) = u64::try_from(*time) {
            stage.seek(anim, ms(time)).expect("it is playing");
            found.push(stage.value(property.clone()));
        }
        for found in found {
            let pairs = || found.numbers().iter().zip(expected.numbers());
            let is_near = pairs().count() > 0 && pairs().all(|(a, b)| (a - b).abs() <= 2e-6 * b.abs().max(1.0));
            assert!(is_near || found == *expected, "{found:?} at {time} ms, not {expected:?}, from {tracks:?}");
        }
    }
}

/// Checks tracks of `rotation`, which rests at 0.
#[track_caller]
fn check(tracks: &[&str], expected: &[(i64, f32)]) {
    let tracks: Vec<_> = tracks.iter().map(|rest| track("rotation", rest)).collect();
    let expected: Vec<_> = expected.iter().map(|(time, value)| (*time, (*value).into())).collect();
    check_values(&tracks, &Property::Rotation, &expected);
}

/// Keys from 0 to 1 over a second, with more for each.
fn unit(first: &str, second: &str) -> String {
    format!("keys = [{{ time = 0, value = 0, {first} }}, {{ time = 1, value = 1, {second} }}]")
}

fn eased(ease: &str) -> String {
    unit(&format!("ease = '{ease}'"), "ease = 'linear'")
}

#[test]
fn each_named_easing_has_its_customary_value() {
    // The ease-in at a half, and the in-out at a quarter.
    for (family, half, quarter) in [
        ("sine", 0.292_893_2, 0.146_446_6),
        ("quad", 0.25, 0.125),
        ("cubic", 0.125, 0.062_5),
        ("quart", 0.062_5, 0.031_25),
        ("quint", 0.031_25, 0.015_625),
        ("expo", 0.031_25, 0.015_625),
        ("circ", 0.133_974_6, 0.066_987_3),
        ("back", -0.087_697_5, -0.099_681_8),
        ("elastic", -0.015_625, 0.011_969_4),
        ("bounce", 0.234_375, 0.117_187_5),
    ] {
        check(&[&eased(&format!("{family}-in"))], &[(0, 0.0), (500, half), (1_000, 1.0)]);
        check(&[&eased(&format!("{family}-out"))], &[(500, 1.0 - half)]);
        check(&[&eased(&format!("{family}-in-out"))], &[(250, quarter), (500, 0.5), (750, 1.0 - quarter)]);
    }
}

#[test]
fn css_easings_match_a_browser() {
    for (ease, half) in [("ease", 0.802_403_4), ("ease-in", 0.315_356_8), ("ease-out", 0.684_643_2)] {
        check(&[&eased(ease)], &[(500, half)]);
    }
    check(&[&eased("ease-in-out")], &[(250, 0.129_161_9), (500, 0.5)]);
    // Time is the cube of the parameter here, and the value overshoots.
    check(&[&eased("cubic-bezier(0, 2, 0, 2)")], &[(125, 1.625), (8, 0.968)]);
    check(&[&eased("cubic-bezier(1, 0, 0, 1)")], &[(392, 0.104), (608, 0.896)]);
}

#[test]
fn a_key_governs_the_way_to_the_next_and_a_linear_one_is_linear() {
    let keys = "keys = [{ time = 0, value = 4, ease = 'constant' }, { time = 1, value = 0 },
        { time = 2, value = 8, ease = 'cubic' }, { time = 4, value = 0 }]";
    check(&[keys], &[(999, 4.0), (1_000, 0.0), (1_250, 2.0), (2_500, 6.75), (9_000, 0.0)]);
}

#[test]
fn keys_may_be_negative_past_the_end_or_equal() {
    let keys = "keys = [{ time = -2, value = 0 }, { time = 2, value = 4 }, { time = 2, value = 9 },
        { time = 2, value = 20 }, { time = 22, value = 0 }]";
    check(&[keys], &[(-3_000, 0.0), (0, 2.0), (1_999, 3.999), (2_000, 20.0), (10_000, 12.0)]);
}

#[test]
fn automatic_tangents_are_flat_at_ends_and_peaks_and_limited_between() {
    // A segment's middle lies an eighth of the difference of its tangents above its chord.
    for ([middle, last], tangent) in [([1.0, 2.0], 1.0), ([4.0, 1.0], 0.0), ([1.0, 9.0], 1.5), ([-1.0, -9.0], -1.5)] {
        let keys = format!(
            "keys = [{{ time = 0, value = 0, ease = 'cubic' }}, {{ time = 1, value = {middle}, ease = 'cubic' }},
            {{ time = 2, value = {last} }}]"
        );
        check(&[&keys], &[(500, middle / 2.0 - tangent / 8.0), (1_500, (middle + last) / 2.0 + tangent / 8.0)]);
    }
}

#[test]
fn explicit_tangents_are_per_second_and_per_component() {
    check(&["keys = [{ time = 0, value = 0, leave = 3 }, { time = 2, value = 0, arrive = -1 }]"], &[(1_000, 1.0)]);
    let keys = "keys = [{ time = 0, value = [0, 0], leave = [8, -16] }, { time = 1, value = [0, 0] }]";
    check_values(&[track("shear", keys)], &Property::Shear, &[(500, [1.0, -2.0].into())]);
}

#[test]
fn a_weight_is_the_length_of_a_handle() {
    // The handle is (0.6, 0.8), and the other lies at (2/3, 1).
    check(&[&unit("leave = 1.3333333, leave_weight = 1", "arrive = 0")], &[(600, 0.8)]);
    check(&[&unit("leave = 0", "arrive = 0, arrive_weight = 1")], &[(250, 0.5)]);
    check(&[&unit("leave_weight = 0", "arrive_weight = 0")], &[(300, 0.3)]);
    // Time folds back, and is a half at 0.5 and at 0.5 ± √(3/20); the largest counts.
    check(&[&unit("leave_weight = 2", "arrive_weight = 2")], &[(500, 0.964_758)]);
}

#[test]
fn each_extrapolation_goes_on_as_it_says() {
    for (mode, values) in [
        ("constant", [2.0, 2.0, 6.0, 6.0]),
        ("linear", [-3.0, 1.0, 7.0, 11.0]),
        ("cycle", [5.0, 5.0, 3.0, 3.0]),
        ("cycle-with-offset", [-3.0, 1.0, 7.0, 11.0]),
        ("oscillate", [5.0, 3.0, 5.0, 3.0]),
    ] {
        let modes = format!("before = '{mode}', after = '{mode}'");
        let keys = format!("{modes}, keys = [{{ time = 2, value = 2 }}, {{ time = 3, value = 6 }}]");
        check(&[&keys], &[750, 1_750, 3_250, 4_250].into_iter().zip(values).collect::<Vec<_>>());
        check(&[&format!("{modes}, keys = [{{ time = 2, value = 5, leave = 9 }}]")], &[(0, 5.0), (7_000, 5.0)]);
    }
}

#[test]
fn linear_extrapolation_follows_the_edge_key() {
    let linear = |first, second| format!("before = 'linear', after = 'linear', {}", unit(first, second));
    check(&[&linear("ease = 'cubic', arrive = 3", "leave = -2")], &[(-1_000, -3.0), (3_000, -3.0)]);
    check(&[&linear("ease = 'constant'", "ease = 'constant'")], &[(-1_000, 0.0), (3_000, 1.0)]);
}

#[test]
fn text_visibility_and_flags_step() {
    for (property, written, values) in [
        (Property::Text, ["'a'", "'b'"], ["a", "b"].map(Value::from)),
        (
            Property::Visibility,
            ["'hidden'", "'collapsed'"],
            [Visibility::Hidden, Visibility::Collapsed].map(Value::from),
        ),
        (Property::custom("On"), ["true", "false"], [true, false].map(Value::from)),
    ] {
        let [first, second] = written;
        let keys = format!(
            "after = 'cycle', keys = [{{ time = 1, value = {first} }}, {{ time = 2, value = {second} }},
            {{ time = 3, value = {second} }}]"
        );
        let expected = [(0, 0), (1_999, 0), (2_000, 1), (3_500, 0), (4_500, 1)];
        let expected = expected.map(|(time, nth)| (time, values[nth].clone()));
        check_values(&[track(&property.to_string(), &keys)], &property, &expected);
    }
}

#[test]
fn a_section_applies_from_its_start_and_then_holds_or_restores() {
    let section = format!("start = 2, end = 4, {}", line(10.0, 20.0, 10.0));
    check(&[&section], &[(1_999, 0.0), (2_000, 12.0), (4_000, 14.0), (9_000, 14.0)]);
    check(&[&format!("restore = true, {section}")], &[(4_000, 14.0), (4_001, 0.0)]);
}

#[test]
fn of_two_tracks_the_later_wins_where_both_apply() {
    let (early, late) =
        (format!("end = 6, {}", line(1.0, 1.0, 1.0)), format!("start = 2, end = 4, {}", line(2.0, 2.0, 1.0)));
    check(&[&early, &late], &[(1_000, 1.0), (3_000, 2.0), (5_000, 1.0), (7_000, 1.0)]);
}

#[test]
fn additive_tracks_sum_and_muted_ones_do_nothing() {
    let adds = format!("additive = true, start = 1, {}", line(0.0, 10.0, 10.0));
    let muted = format!("muted = true, {}", line(99.0, 99.0, 1.0));
    check(&[&adds, &line(5.0, 5.0, 1.0), &adds, &muted], &[(500, 5.0), (2_000, 9.0)]);
}
