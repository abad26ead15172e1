//! Parameters and states, set by name from text.

use bevy::prelude::*;
use wbp::host::{self, ParamType};
use wbp::{Instance, Value};

use super::text::{not_found, printable};

/// The parameters and states that the user has set. Names survive a reload.
#[derive(Clone, Default)]
pub struct Inputs {
    pub params: Vec<(String, String)>,
    pub states: Vec<String>,
}

impl Inputs {
    /// Gives them all to a new instance, with no transition. Returns why the first that failed did.
    pub fn apply(&self, instance: &mut Instance<()>) -> Result<(), String> {
        instance.set_reduced_motion(true);
        let params = self.params.iter().map(|(name, text)| set_param(instance, name, text)).fold(Ok(()), Result::and);
        let states = self.states.iter().map(|name| set_state(instance, name, true)).fold(Ok(()), Result::and);
        instance.tick(default());
        instance.set_reduced_motion(false);
        params.and(states)
    }

    pub fn set_param(&mut self, instance: &mut Instance<()>, name: &str, text: &str) -> Result<(), String> {
        set_param(instance, name, text)?;
        self.params.retain(|(other, _)| !host::same_name(other, name));
        self.params.push((name.to_owned(), text.to_owned()));
        Ok(())
    }

    pub fn toggle_state(&mut self, instance: &mut Instance<()>, name: &str) -> Result<(), String> {
        let was_on = self.states.extract_if(.., |other| host::same_name(other, name)).count() > 0;
        self.states.extend((!was_on).then(|| name.to_owned()));
        set_state(instance, name, !was_on)
    }
}

/// A parameter's value, as one would type it.
pub fn spelling(instance: &Instance<()>, name: &str) -> String {
    match host::param(instance, name) {
        Some(Value::Number(number)) => number.to_string(),
        Some(Value::Integer(whole)) => whole.to_string(),
        Some(Value::Flag(flag)) => flag.to_string(),
        Some(Value::Vec2([x, y])) => format!("[{x},{y}]"),
        Some(Value::Vec4(color)) => Srgba::from(LinearRgba::from_f32_array(*color)).to_hex(),
        other => other.and_then(Value::as_str).unwrap_or_default().to_owned(),
    }
}

fn set_param(instance: &mut Instance<()>, name: &str, text: &str) -> Result<(), String> {
    let names = || host::params(instance.class()).map(|(name, _)| name);
    let found = host::params(instance.class()).find(|(own, _)| host::same_name(own, name));
    let (_, ty) = found.ok_or_else(|| not_found("parameter", name, names()))?;
    let number = |text: &str| text.trim().parse::<f32>().ok().filter(|number| number.is_finite());
    let list = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let list: Vec<_> = list.and_then(|list| list.split(',').map(number).collect()).unwrap_or_default();
    let (value, expected) = match ty {
        ParamType::Number => (number(text).map(Value::Number), "a number"),
        ParamType::Integer => (text.trim().parse().ok().map(Value::Integer), "a whole number"),
        ParamType::Flag => (text.trim().to_lowercase().parse().ok().map(Value::Flag), "`true` or `false`"),
        ParamType::Color => {
            let color = match list[..] {
                [red, green, blue] => Some([red, green, blue, 1.0]),
                [red, green, blue, alpha] => Some([red, green, blue, alpha]),
                _ => Srgba::hex(text.trim()).ok().map(|color| LinearRgba::from(color).to_f32_array()),
            };
            (color.map(Value::Vec4), "a colour such as `#ff8000`")
        }
        ParamType::Vector => (list.try_into().ok().map(Value::Vec2), "two numbers such as `[10,20]`"),
        _ => (Some(text.into()), "text"),
    };
    let refusal = || format!("`{}` takes {expected}, not `{}`", printable(name), printable(text));
    host::set_param(instance, name, value.ok_or_else(refusal)?).map_err(|_| refusal())
}

fn set_state(instance: &mut Instance<()>, name: &str, is_on: bool) -> Result<(), String> {
    host::set_state(instance, name, is_on).map_err(|_| not_found("state", name, host::states(instance.class())))
}
