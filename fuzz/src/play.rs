//! Does to a class what a game would.

use std::sync::LazyLock;
use std::time::Duration;

use wbp::__private::class_of;
use wbp::{AnyInstance, Class, Error, Instance, Play, Theme, Value};

use crate::{controls, inputs};

static OTHERS: LazyLock<[Class; 2]> = LazyLock::new(|| [3, 4].map(|position| class_of(crate::fixture(position))));

const PLAYS: [Play; 4] = [
    Play::once(),
    Play::endless().ping_pong().speed(3.0),
    Play::reverse().restore().fade_in(Duration::from_millis(100)),
    Play::times(3).start_at(Duration::from_millis(200)),
];

/// Plays each animation over the others, changes inputs, class and theme, operates controls, and requires finite values.
pub fn play(class: &Class, theme: Option<&Theme>) {
    let mut instance = Instance::with_class((), class).expect("any class binds to no fields");
    let mut rounds = 0..;
    let mut change_inputs = |instance: &mut Instance<()>| inputs::change(instance, rounds.next().unwrap_or(0));
    for (variable, play) in class.variables().zip(PLAYS.iter().cycle()).take(8) {
        let anim = variable.anim();
        let Ok(length) = instance.length(anim) else { continue };
        for play in [Play::once(), play.clone()] {
            let outcome = instance.play(anim, play);
            assert!(matches!(outcome, Ok(()) | Err(Error::EndlessWithoutLength)), "{outcome:?}");
            for step in [Duration::from_nanos(1), length / 3, length / 2] {
                tick(&mut instance, step);
            }
            change_inputs(&mut instance);
            _ = instance.seek(anim, length);
            tick(&mut instance, Duration::ZERO);
        }
    }
    for other in [class, &OTHERS[0], class, &OTHERS[1], class] {
        change_inputs(&mut instance);
        tick(&mut instance, Duration::from_millis(50));
        instance.swap_class(other).expect("any class binds to no fields");
        tick(&mut instance, Duration::from_millis(16));
    }
    controls::exercise(&mut instance);
    for theme in theme.into_iter().chain([&*inputs::THEME]) {
        // It may be refused.
        _ = theme.apply(&mut instance);
        tick(&mut instance, Duration::from_millis(16));
        change_inputs(&mut instance);
        tick(&mut instance, Duration::from_millis(100));
    }
    read(&instance);
    instance.stop_all();
    tick(&mut instance, Duration::MAX);
}

fn tick(instance: &mut Instance<()>, time: Duration) {
    instance.tick(time);
    instance.drain_events();
    instance.changes().for_each(|change| assert_finite(&change.value()));
}

fn read(instance: &AnyInstance) {
    for widget in instance.class().widgets().chain([instance.itself().untyped()]) {
        instance.properties(widget).expect("its own widget").iter().for_each(|(_, value)| assert_finite(value));
    }
    instance.nested().take(4).for_each(|(_, nested)| read(nested));
}

fn assert_finite(value: &Value) {
    assert!(value.numbers().iter().all(|number| number.is_finite()), "{value:?}");
}
