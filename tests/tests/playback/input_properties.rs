//! What holds for every order of states, parameter writes and plays.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use wbp::{AnyInstance, Class, Play, host};
use wbp_tests::Files;

use crate::random::{Call, EXTREME, ORDINARY, Palette, config};
use crate::screen::Screen;
use crate::stage::*;

const STATES: [&str; 3] = ["S0", "S1", "S2"];

#[derive(Clone, Debug)]
enum Step {
    Call(Call),
    Give(&'static str, i32),
    Turn(usize, bool),
}

impl Step {
    fn make(&self, on: &mut AnyInstance) {
        match self {
            Self::Call(call) => call.make(on),
            Self::Give(param, value) => _ = on.give(param, *value),
            Self::Turn(state, is_on) => _ = on.turn(STATES[*state], *is_on),
        }
    }
}

fn steps(palette: Palette) -> impl Strategy<Value = Vec<Step>> {
    let input = prop_oneof![
        1 => (select(&["P", "N"][..]), -3..4).prop_map(|(param, value)| Step::Give(param, value)),
        2 => (0..STATES.len(), any::<bool>()).prop_map(|(state, on)| Step::Turn(state, on)),
        1 => palette.play().prop_map(|play| Step::Call(Call::Play("V", play))),
    ];
    (palette.calls(), vec(vec(input, 0..3), 30)).prop_map(|(calls, inputs)| {
        calls.into_iter().zip(inputs).flat_map(|(call, inputs)| inputs.into_iter().chain([Step::Call(call)])).collect()
    })
}

/// The keys of each state.
fn states() -> impl Strategy<Value = Vec<String>> {
    let sets = [
        "'W.opacity' = 0.5",
        "'W.rotation' = { param = 'N' }",
        "'W.scale.y' = 3",
        "'W.text' = { param = 'P' }",
        "'W.visibility' = 'hidden'",
    ];
    let transition = select(&["{ time = 0 }", "{ time = 0.3 }", "{ time = 0.6, ease = 'back-out' }"][..]);
    let play = |key| {
        proptest::option::weighted(
            0.4,
            select(&["A", "B", "V"][..]).prop_map(move |name| format!(", {key} = '{name}'")),
        )
    };
    let state =
        (proptest::sample::subsequence(sets.to_vec(), 0..4), transition, play("enter"), play("exit"), any::<bool>());
    let state = state.prop_map(|(set, transition, enter, exit, loops)| {
        let plays: String = [enter, exit, loops.then(|| ", loop = 'V'".to_owned())].into_iter().flatten().collect();
        format!("set = {{ {} }}, transition = {transition}{plays}", set.join(", "))
    });
    vec(state, STATES.len())
}

/// A blueprint with `W`, the parameters `P` and `N`, these states, and `V`, whose keys vary. It nests its like as `Inner`.
fn class(states: &[String], animations: &[String]) -> Class {
    let states: Vec<_> =
        STATES.iter().zip(states).map(|(name, keys)| format!("{{ name = '{name}', {keys} }}")).collect();
    let keys =
        "keys = [{ time = 0, value = { resting = true }, ease = 'cubic' }, { time = 0.4, value = { param = 'P' } }]";
    let words = "keys = [{ time = 0, value = { resting = true } }, { time = 0.2, value = { param = 'N' } }]";
    let varied = animation(
        "V",
        &[track("rotation", keys), track("opacity", &format!("additive = true, {keys}")), track("text", words)],
        &[],
    );
    let body = |nested: &str| {
        format!(
            "param = [{{ name = 'P', type = 'number', transition = {{ time = 0.5 }} }}, \
                {{ name = 'N', type = 'integer', transition = {{ time = 0.25, ease = 'ease' }} }}]
            widget = [{{ name = 'W', kind = 'TextBlock', class = 'Any', rotation = {{ param = 'P' }}, scale.x = {{ param = 'N' }}, \
                shear.x = {{ param = 'P' }}, text = {{ default = '{{n}}', args = {{ n = {{ param = 'N' }} }} }} }}, {nested}]
            state = [{}]\n{}{varied}",
            states.join(", "),
            animations.concat()
        )
    };
    let nested =
        "{ name = 'Inner', blueprint = 'inner.wbp.toml', params.P = { param = 'N' }, set.W.pivot.y = { param = 'P' } }";
    Files::new()
        .blueprint("inner", &body(""))
        .blueprint("outer", &body(nested))
        .load("outer.wbp.toml")
        .expect("it loads")
}

fn level(root: &mut AnyInstance, nth: usize) -> &mut AnyInstance {
    if nth % 4 == 3 { root.inside("Inner") } else { root }
}

fn pose(instance: &AnyInstance) -> Screen {
    Screen::read(instance, &["W"])
}

/// A value on its way from another, counted in milliseconds.
#[derive(Clone, Copy, Default)]
struct Tween {
    from: f64,
    elapsed: u64,
    time: u64,
}

impl Tween {
    fn new(from: f64, time: u64) -> Self {
        Self { from, elapsed: 0, time }
    }

    fn towards(self, to: f64) -> f64 {
        if self.elapsed >= self.time {
            to
        } else {
            self.from + (to - self.from) * self.elapsed as f64 / self.time as f64
        }
    }
}

/// One number as the manual describes it: a parameter, then what a play has left, then three states, then that play.
#[derive(Default)]
struct Model {
    param: f64,
    param_tween: Tween,
    left: Option<f64>,
    active: [bool; 3],
    tween: Tween,
    /// The milliseconds played, and whether the play restores.
    play: Option<(u64, bool)>,
}

impl Model {
    const PARAM_TIME: u64 = 400;
    const PLAY_TIME: u64 = 500;
    /// Each state's value and the time of its transition.
    const STATES: [(f64, u64); 3] = [(10.0, 300), (20.0, 0), (30.0, 700)];

    fn stage() -> Stage {
        let state = |((value, time), name)| {
            format!("{{ name = '{name}', set.W.rotation = {value}, transition.time = {} }},", time as f64 / 1e3)
        };
        let states: String = Self::STATES.into_iter().zip(STATES).map(state).collect();
        let spin = animation("A", &[ramp("rotation", 0.0, Self::PLAY_TIME as f32, 0.5)], &[]);
        let param = "param = [{ name = 'P', type = 'number', transition.time = 0.4 }]\n";
        Stage::load(&format!("{param}state = [{states}]\n{}{spin}", widget("rotation = { param = 'P' }")))
    }

    fn top(&self) -> Option<usize> {
        self.active.iter().rposition(|on| *on)
    }

    fn beneath_play(&self) -> f64 {
        let resting = self.param_tween.towards(self.param);
        self.tween.towards(self.top().map(|top| Self::STATES[top].0).or(self.left).unwrap_or(resting))
    }

    fn shown(&self) -> f64 {
        self.play.map_or(self.beneath_play(), |(played, _)| played as f64)
    }

    fn give(&mut self, value: f64) {
        if value != self.param {
            if self.left.is_some() && self.top().is_none() {
                self.tween = Tween::new(self.beneath_play(), Self::PARAM_TIME);
            }
            self.param_tween = Tween::new(self.param_tween.towards(self.param), Self::PARAM_TIME);
            (self.param, self.left) = (value, None);
        }
    }

    fn turn(&mut self, state: usize, on: bool) {
        if self.active[state] != on && self.top().is_none_or(|top| top <= state) {
            self.tween = Tween::new(self.beneath_play(), Self::STATES[state].1);
        }
        self.active[state] = on;
    }

    fn stop(&mut self) {
        let Some((played, restores)) = self.play.take() else { return };
        match self.top() {
            Some(top) => self.tween = Tween::new(played as f64, Self::STATES[top].1),
            None if restores => {}
            None => self.tween = Tween::default(),
        }
        self.left = if restores { self.left } else { Some(played as f64) };
    }

    fn millisecond(&mut self) {
        self.tween.elapsed += 1;
        self.param_tween.elapsed += 1;
        self.play = self.play.map(|(played, restores)| (played + 1, restores));
        if self.play.is_some_and(|(played, _)| played == Self::PLAY_TIME) {
            self.stop();
        }
    }
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn the_pose_is_that_of_a_simple_model(steps in vec((0..6u8, 0..3usize, any::<bool>(), 0..900u64), 1..40)) {
        let (mut stage, mut model) = (Model::stage(), Model::default());
        for (what, index, on, milliseconds) in steps {
            match what {
                0 => {
                    model.give(index as f64);
                    stage.give("P", index);
                }
                1 | 2 => {
                    model.turn(index, on);
                    stage.turn(STATES[index], on);
                }
                3 => {
                    model.stop();
                    model.play = Some((0, on));
                    stage.start("A", if on { Play::once().restore() } else { Play::once() });
                }
                _ => {
                    (0..milliseconds).for_each(|_| model.millisecond());
                    stage.after(milliseconds);
                }
            }
            prop_assert!((f64::from(stage.rotation()) - model.shown()).abs() < 1e-3, "{} for {}", stage.rotation(), model.shown());
        }
    }

    #[test]
    fn any_split_of_a_span_gives_the_same_pose_and_events(
        states in states(),
        animations in ORDINARY.animations(),
        steps in steps(ORDINARY),
        cuts in vec(prop_oneof![0..3u64, 0..300_000_000u64, Just(250_000_000)], 1..8),
    ) {
        let class = class(&states, &animations);
        let (mut whole, mut split) = (Stage::of(&class), Stage::of(&class));
        for (nth, step) in steps.iter().enumerate() {
            if let Step::Call(Call::Tick(time)) = step {
                let mut left = *time;
                whole.tick(left);
                for cut in cuts.iter().map(|cut| Duration::from_nanos(*cut)).chain([Duration::MAX]) {
                    split.tick(cut.min(left));
                    left = left.saturating_sub(cut);
                }
            } else {
                step.make(level(&mut whole, nth));
                step.make(level(&mut split, nth));
            }
            prop_assert!(pose(&whole).has_bits_of(&pose(&split)), "{:?} and {:?}", pose(&whole), pose(&split));
            prop_assert_eq!(whole.drain_events(), split.drain_events());
        }
    }

    #[test]
    fn with_everything_off_again_the_pose_is_the_resting_one_and_the_instance_idle(
        states in states(),
        (animations, steps) in prop_oneof![(ORDINARY.animations(), steps(ORDINARY)), (EXTREME.animations(), steps(EXTREME))],
    ) {
        let mut stage = Stage::of(&class(&states, &animations));
        let resting = pose(&stage);
        for (nth, step) in steps.into_iter().enumerate() {
            match step {
                Step::Call(Call::Set(..) | Call::Pause(_) | Call::Speed(..)) => {}
                Step::Call(Call::Play(name, play)) => Call::Play(name, play.restore()).make(level(&mut stage, nth)),
                step => step.make(level(&mut stage, nth)),
            }
            prop_assert!(pose(&stage).is_finite(), "{:?}", pose(&stage));
        }
        for nth in [0, 3] {
            let on = level(&mut stage, nth);
            STATES.into_iter().fold(&mut *on, |on, state| on.turn(state, false)).give("P", 0).give("N", 0).stop_all();
        }
        (0..3).for_each(|_| stage.tick(Duration::MAX));
        prop_assert_eq!(pose(&stage), resting);
        prop_assert!(host::is_idle(&*stage));
    }

    #[test]
    fn a_host_that_applies_only_changes_shows_what_get_gives(
        states in states(),
        animations in ORDINARY.animations(),
        steps in steps(ORDINARY),
    ) {
        let mut stage = Stage::of(&class(&states, &animations));
        let mut screen = pose(&stage);
        for (nth, step) in steps.into_iter().enumerate() {
            let Step::Call(Call::Tick(time)) = step else {
                step.make(level(&mut stage, nth));
                continue;
            };
            for _ in 0..3 {
                stage.tick(time / 3);
                screen.apply_changes(&stage);
                prop_assert_eq!(&screen, &pose(&stage));
            }
        }
    }

    #[test]
    fn a_second_swap_to_the_same_blueprint_changes_nothing(
        states in states(),
        animations in ORDINARY.animations(),
        steps in steps(ORDINARY),
    ) {
        let mut stage = instance(&class(&states, &animations));
        steps.iter().enumerate().for_each(|(nth, step)| step.make(level(&mut stage, nth)));
        // A swap ends a fade, whose start is a pose of the old class, and starts a loop that code has stopped.
        let read = |root: &mut AnyInstance| [0, 3].map(|nth| {
            let on = level(root, nth);
            on.properties(on.w())
        });
        stage.swap_class(&class(&states, &animations)).unwrap();
        let before = read(&mut stage);
        stage.swap_class(&class(&states, &animations)).unwrap();
        prop_assert_eq!(read(&mut stage), before);
    }
}
