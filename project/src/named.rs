//! Finds the animation, parameter or state that a user has named. As with a field, `fade_in` finds `FadeIn`.

use wbp_compiler::{Report, Unit};
use wbp_model::name::{Index, Plain, Quoted, Rule};
use wbp_model::{Interpreter, Literal, ParamType, Scalar, Value};

use crate::Error;

/// The index of the animation that `name` means.
pub fn find_animation(unit: &Unit, name: &str) -> Result<usize, Error> {
    find("animation", unit.animations.iter().map(|animation| animation.name.as_str()), name)
}

/// The index of the state that `name` means.
pub fn find_state(unit: &Unit, name: &str) -> Result<usize, Error> {
    find("state", unit.states.iter().map(|state| state.name.as_str()), name)
}

/// The index of the parameter that `name` means, and `text` as its value.
///
/// That is written as in a blueprint, but a string needs no quotes, and a text or a picture's path is taken as it is.
pub fn read_param(unit: &Unit, name: &str, text: &str) -> Result<(usize, Value), Error> {
    let index = find("parameter", unit.params.iter().map(|param| param.name.as_str()), name)?;
    let param = &unit.params[index];
    let literal = match text.trim().parse() {
        _ if matches!(*param.ty, ParamType::Text | ParamType::Image) => return Ok((index, text.into())),
        Ok(toml_edit::Value::Array(list)) => Literal::List(list.iter().map(scalar).collect()),
        Ok(value) => Literal::Scalar(scalar(&value)),
        // TOML has no `.5`.
        Err(_) => Literal::Scalar(text.parse().map_or_else(|_| Scalar::String(text.to_owned()), Scalar::Number)),
    };
    Interpreter(None).value(&literal, param.ty.shape()).map(|value| (index, value)).map_err(|misfit| {
        let (name, text, why) = (Quoted(&param.name), Quoted(text), misfit.to_string());
        Error::Refused(format!("the parameter {name} cannot be {text}: {}", Plain(&why)))
    })
}

fn scalar(value: &toml_edit::Value) -> Scalar {
    match value {
        toml_edit::Value::Boolean(flag) => Scalar::Flag(*flag.value()),
        toml_edit::Value::Integer(whole) => Scalar::Number(*whole.value() as f64),
        toml_edit::Value::Float(number) => Scalar::Number(*number.value()),
        toml_edit::Value::String(text) => Scalar::String(text.value().clone()),
        _ => Scalar::Other("a value of another type".to_owned()),
    }
}

fn find<'a>(noun: &str, names: impl Iterator<Item = &'a str> + Clone, name: &str) -> Result<usize, Error> {
    if let [index] = *Index::new(names.clone()).find(name, Rule::Field) {
        return Ok(index);
    }
    let help = Report::default().suggest(name, format_args!("{noun}s"), names);
    Err(Error::Refused(format!("the blueprint has no {noun} named {}; {help}", Quoted(name))))
}
