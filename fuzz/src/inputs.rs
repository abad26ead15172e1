//! Gives an instance the parameters, states, conditions and themes that a game might.

use std::sync::LazyLock;

use wbp::host::{self, ParamType};
use wbp::{Instance, Text, Theme, Value};

/// The theme of the fixture that uses every sort of input.
pub static THEME: LazyLock<Theme> = LazyLock::new(|| theme(crate::FIXTURES[7].1.as_bytes()).expect("it compiles"));

/// The theme in these bytes, if they compile.
pub fn theme(bytes: &[u8]) -> Option<Theme> {
    Theme::load_with("other.theme.toml", |_| Ok(bytes.to_vec())).ok()
}

/// Changes the first few of each sort of input, in another way each `round`.
pub fn change(instance: &mut Instance<()>, round: usize) {
    let class = instance.class().clone();
    let is_on = |index: usize| (round + 1) >> (index % 3) & 1 == 1;
    for (index, (name, ty)) in host::params(&class).enumerate().take(8) {
        host::set_param(instance, name, value(ty, round + index)).expect("a value of its type");
    }
    for (index, name) in host::states(&class).enumerate().take(8) {
        host::set_state(instance, name, is_on(index)).expect("its own state");
    }
    for (index, (widget, condition)) in host::conditions(&class).into_iter().enumerate().take(8) {
        host::set_condition(instance, widget, condition, is_on(index + 1)).expect("its own widget");
    }
}

fn value(ty: ParamType, choice: usize) -> Value {
    let number = [0.5, f32::MAX, 0.0, f32::NEG_INFINITY][choice % 4];
    match ty {
        ParamType::Integer => [7, i64::MAX, i64::MIN][choice % 3].into(),
        ParamType::Flag => choice.is_multiple_of(2).into(),
        ParamType::Text => Text::keyed("key", "é{a}{").with_arg("a", number).into(),
        ParamType::Image => ["", "a.png"][choice % 2].into(),
        ParamType::Color => [number; 4].into(),
        ParamType::Vector => [number, -number].into(),
        _ => number.into(),
    }
}
