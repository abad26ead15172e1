//! Random blueprints, and random calls on their instances.

use std::time::Duration;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use wbp::{AnyInstance, Play, Property, Value};

use crate::stage::*;

const NAMES: [&str; 3] = ["A", "B", "C"];

/// The numbers to draw from. Short lists make keys, events and the ends of ticks coincide often.
#[derive(Clone, Copy)]
pub struct Palette {
    seconds: &'static [f64],
    values: &'static [f32],
    speeds: &'static [f32],
    passes: &'static [u32],
}

/// No tick covers enough passes for them to collapse.
pub const ORDINARY: Palette = Palette {
    seconds: &[0.0, 0.1, 0.25, 1.0 / 3.0, 0.5, 0.7, 1.0, 1.5],
    values: &[0.0, 1.0, -1.0, 0.1, 0.5, 3.7, -8.25],
    speeds: &[1.0, 1.0, 1.0, 0.0, 0.1, 1.0 / 3.0, 2.0],
    passes: &[1, 1, 2, 3],
};

pub const EXTREME: Palette = Palette {
    seconds: &[0.0, 1e-9, 2e-9, 1.0, 999_999.999_999_999, 1e6],
    values: &[0.0, 1e-38, 1.0, 9.9e11, -9.9e11],
    speeds: &[0.0, f32::MIN_POSITIVE, 1.0, 1e6, f32::MAX, f32::NAN],
    passes: &[0, 1, 2, 1_025, u32::MAX],
};

#[derive(Clone, Debug)]
pub enum Call {
    Tick(Duration),
    Play(&'static str, Play),
    Pause(&'static str),
    Resume(&'static str),
    Seek(&'static str, Duration),
    Turn(&'static str),
    Speed(&'static str, f32),
    Stop(&'static str),
    StopAll,
    Set(Property, Value),
    Reduce(bool),
}

impl Call {
    /// Refusals are part of the exercise, and tested elsewhere.
    pub fn make(&self, on: &mut AnyInstance) {
        match self.clone() {
            Self::Tick(time) => on.tick(time),
            Self::Play(name, play) => _ = on.play(on.anim(name), play),
            Self::Pause(name) => _ = on.pause(on.anim(name)),
            Self::Resume(name) => _ = on.resume(on.anim(name)),
            Self::Seek(name, position) => _ = on.seek(on.anim(name), position),
            Self::Turn(name) => _ = on.turn_round(on.anim(name)),
            Self::Speed(name, speed) => _ = on.set_speed(on.anim(name), speed),
            Self::Stop(name) => _ = on.stop(on.anim(name)),
            Self::StopAll => on.stop_all(),
            Self::Set(property, value) => on.put(property, value),
            Self::Reduce(reduced) => on.set_reduced_motion(reduced),
        }
    }
}

impl Palette {
    /// The animations `A`, `B` and `C`.
    pub fn animations(self) -> impl Strategy<Value = Vec<String>> {
        let events = vec((select(&["x", "y"][..]), select(self.seconds)), 0..3);
        let one = (vec(self.track(), 0..4), events, option::weighted(0.3, select(self.seconds)));
        vec(one, NAMES.len()).prop_map(|all| {
            let write = |((tracks, events, length), name): ((Vec<_>, Vec<_>, Option<f64>), _)| {
                animation(name, &tracks, &events)
                    + &length.map_or(String::new(), |length| format!("length = {length}\n"))
            };
            all.into_iter().zip(NAMES).map(write).collect()
        })
    }

    pub fn calls(self) -> impl Strategy<Value = Vec<Call>> {
        let name = || select(&NAMES[..]);
        let number = (select(vec![Property::Opacity, Property::Rotation, Property::Percent]), select(self.values));
        let call = prop_oneof![
            12 => self.duration().prop_map(Call::Tick),
            8 => (name(), self.play()).prop_map(|(name, play)| Call::Play(name, play)),
            1 => name().prop_map(Call::Pause),
            2 => name().prop_map(Call::Resume),
            1 => (name(), self.duration()).prop_map(|(name, position)| Call::Seek(name, position)),
            1 => name().prop_map(Call::Turn),
            1 => (name(), select(self.speeds)).prop_map(|(name, speed)| Call::Speed(name, speed)),
            2 => prop_oneof![3 => name().prop_map(Call::Stop), 1 => Just(Call::StopAll)],
            2 => prop_oneof![
                number.prop_map(|(property, value)| Call::Set(property, value.into())),
                "[a-d]".prop_map(|text| Call::Set(Property::Text, text.into())),
            ],
            1 => prop::bool::weighted(0.3).prop_map(Call::Reduce),
        ];
        vec(call, 1..30)
    }

    pub fn play(self) -> impl Strategy<Value = Play> {
        let base = prop_oneof![
            3 => select(self.passes).prop_map(Play::times),
            2 => select(vec![Play::endless(), Play::endless(), Play::forward(), Play::reverse()]),
        ];
        let times = [(); 3].map(|()| option::weighted(0.2, self.duration()));
        let flags = [0.3, 0.3, 0.3, 0.1].map(prop::bool::weighted);
        (base, select(self.speeds), times, flags).prop_map(|(play, speed, [start, from, fade], flags)| {
            let options = [Play::backwards, Play::ping_pong, Play::restore, Play::paused].into_iter().zip(flags);
            let play = options.filter(|(_, is_on)| *is_on).fold(play, |play, (option, _)| option(play));
            let play = start.into_iter().fold(play, Play::start_at);
            play.speed(speed).range(from.unwrap_or_default()..=Duration::MAX).fade_in(fade.unwrap_or_default())
        })
    }

    pub fn duration(self) -> impl Strategy<Value = Duration> {
        let longest = |seconds| if seconds < 1e6 { Duration::from_secs_f64(seconds) } else { Duration::MAX };
        select(self.seconds).prop_map(longest)
    }

    fn track(self) -> impl Strategy<Value = String> {
        let property = select(&["opacity", "opacity", "rotation", "scale", "scale.y", "color.a", "text"][..]);
        let modes = &["constant", "constant", "constant", "cycle", "oscillate", "linear", "cycle-with-offset"][..];
        let section = option::weighted(0.25, ([select(self.seconds), select(self.seconds)], any::<bool>()));
        let parts =
            (property, vec(self.key(), 1..5), [select(modes), select(modes)], section, prop::bool::weighted(0.2));
        parts.prop_map(|(property, mut keys, [before, after], section, additive)| {
            keys.sort_by(|a, b| a.0.total_cmp(&b.0));
            let key = |(time, value, shape): &(f64, f32, String)| match property {
                "text" => format!("{{ time = {time:e}, value = '{}' }},", if *value > 0.5 { "a" } else { "b" }),
                "scale" => format!("{{ time = {time:e}, value = [{value:e}, 2], {shape} }},"),
                _ => format!("{{ time = {time:e}, value = {value:e}, {shape} }},"),
            };
            let mut rest = format!("keys = [{}]", keys.iter().map(key).collect::<String>());
            if property != "text" {
                rest += &format!(", before = '{before}', after = '{after}', additive = {additive}");
            }
            if let Some(([a, b], restore)) = section {
                rest += &format!(", start = {:e}, end = {:e}, restore = {restore}", a.min(b), a.max(b));
            }
            track(property, &rest)
        })
    }

    fn key(self) -> impl Strategy<Value = (f64, f32, String)> {
        let time =
            (select(self.seconds), prop::bool::weighted(0.1)).prop_map(|(at, early)| if early { -at } else { at });
        let eases = &["linear", "linear", "linear", "cubic", "cubic", "constant", "elastic-out", "ease"][..];
        let value = || select(self.values);
        let shape = prop_oneof![
            8 => select(eases).prop_map(|ease| format!("ease = '{ease}'")),
            2 => [value(), value()].prop_map(|[arrive, leave]| format!("arrive = {arrive:e}, leave = {leave:e}")),
            1 => [value(), value()].prop_map(|[slope, weight]| {
                format!("leave = {slope:e}, leave_weight = {0:e}, arrive_weight = {0:e}", weight.abs())
            }),
        ];
        (time, value(), shape)
    }
}

/// Seeded, so that a failure repeats. `PROPTEST_CASES` asks for a longer search.
pub fn config(cases: u32) -> ProptestConfig {
    proptest::test_runner::contextualize_config(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })
}
