//! Values as they were written: with their tokens, parameters and arguments.

use wbp_model::{Argument, Ease, Literal, Operand, Scalar, Shape, Themed, Time, Transition, Value};

use super::{Table, number, seconds, string, value};

/// What stands for a value that has this shape.
pub fn operand(operand: &Operand, shape: Shape) -> String {
    match operand {
        Operand::Value(given) => themed(&given.written, || value(&given.value, shape)),
        Operand::Param(name) => param(name),
        Operand::Resting => "{ resting = true }".to_owned(),
        Operand::Format(text, arguments) => formatted(text, arguments),
    }
}

/// What was `written`, if that names a token, and otherwise the `plain` value.
pub fn themed(written: &Option<Box<Literal>>, plain: impl FnOnce() -> String) -> String {
    match written.as_deref() {
        None => plain(),
        Some(Literal::Scalar(only)) => scalar(only),
        Some(Literal::List(list)) => format!("[{}]", list.iter().map(scalar).collect::<Vec<_>>().join(", ")),
        Some(Literal::Translated(key, default)) => match (table_of(key, ".key"), table_of(default, ".default")) {
            (Some(table), Some(other)) if table == other => token(table),
            _ => format!("{{ key = {}, default = {} }}", scalar(key), scalar(default)),
        },
    }
}

pub fn time(time: Time, written: &Option<Box<Literal>>) -> String {
    themed(written, || seconds(time))
}

/// The name of an ease, or its Bézier.
pub fn ease(ease: Ease) -> String {
    match ease {
        Ease::Linear => "linear".to_owned(),
        Ease::Constant => "constant".to_owned(),
        Ease::Cubic => "cubic".to_owned(),
        Ease::Named(easing) => easing.to_string(),
        Ease::Bezier(handles) => format!("cubic-bezier({})", handles.map(number).join(", ")),
    }
}

/// A transition, as a blueprint writes it.
pub fn transition(transition: &Transition) -> String {
    if let Some(name) = &transition.token {
        return token(name);
    }
    let mut table = Table::new("");
    table.entry("time", time(transition.time.value, &transition.time.written));
    table.entry("ease", themed(&transition.ease.written, || string(&ease(transition.ease.value))));
    table.inline()
}

fn formatted(text: &Themed<Value>, arguments: &[(String, Argument)]) -> String {
    let (mut table, mut args) = (Table::new(""), Table::new(""));
    if let Some(Literal::Translated(key, default)) = text.written.as_deref() {
        table.entry("key", scalar(key));
        table.entry("default", scalar(default));
    } else if let Value::Text(plain) = &text.value {
        plain.key().into_iter().for_each(|key| table.entry("key", string(key)));
        table.entry("default", themed(&text.written, || string(plain.as_str())));
    }
    for (name, argument) in arguments {
        match argument {
            Argument::Value(given) => args.entry(name, themed(&given.written, || value(&given.value, Shape::Argument))),
            Argument::Param(other) => args.entry(name, param(other)),
        }
    }
    table.entry("args", args.inline());
    table.inline()
}

/// The table of tokens that `scalar` names this `member` of.
fn table_of<'a>(scalar: &'a Scalar, member: &str) -> Option<&'a str> {
    if let Scalar::Token(name) = scalar { name.strip_suffix(member) } else { None }
}

fn scalar(scalar: &Scalar) -> String {
    match scalar {
        Scalar::Flag(flag) => flag.to_string(),
        Scalar::Number(given) => number(*given as f32),
        Scalar::String(text) | Scalar::Other(text) => string(text),
        Scalar::Token(name) => token(name),
    }
}

fn token(name: &str) -> String {
    format!("{{ token = {} }}", string(name))
}

fn param(name: &str) -> String {
    format!("{{ param = {} }}", string(name))
}
