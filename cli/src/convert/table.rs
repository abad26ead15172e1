//! TOML text, laid out as a person would.

use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};
use wbp_model::name::{Plain, is_hidden};
use wbp_model::{Time, Value};

#[derive(Default)]
pub struct Document {
    pub text: String,
}

impl Document {
    pub fn comment(&mut self, text: &str) {
        self.text += &format!("# {}\n", Plain(text));
    }

    pub fn header(&mut self, name: &str) {
        self.text += &format!("\n[[{name}]]\n");
    }

    pub fn entry(&mut self, key: &str, value: &str) {
        let key = if key.contains('.') { string(key) } else { key.to_toml_key() };
        self.text += &format!("{key} = {value}\n");
    }
}

/// A string on one line. TOML would let some hidden characters through, and a terminal would obey them.
pub fn string(text: &str) -> String {
    let quoted = TomlStringBuilder::new(text).as_basic().to_toml_value();
    quoted.chars().map(|c| if is_hidden(c) { format!("\\u{:04X}", u32::from(c)) } else { c.to_string() }).collect()
}

/// The shortest decimal that reads back as `number`. Adding zero drops the sign of a negative zero.
pub fn number(number: f32) -> String {
    if number != 0.0 && number.abs() < 1e-5 { format!("{number:e}") } else { (number + 0.0).to_string() }
}

pub fn list(numbers: &[f32]) -> String {
    format!("[{}]", numbers.iter().map(|each| number(*each)).collect::<Vec<_>>().join(", "))
}

pub fn seconds(time: Time) -> String {
    time.seconds().to_string()
}

pub fn value(value: &Value) -> String {
    match value {
        Value::Number(given) => number(*given),
        Value::Flag(flag) => flag.to_string(),
        Value::Visibility(visibility) => string(visibility.name()),
        Value::Text(text) => match text.key().filter(|key| !key.is_empty()) {
            Some(key) => format!("{{ key = {}, default = {} }}", string(key), string(text.as_str())),
            None => string(text.as_str()),
        },
        vector => list(vector.numbers()),
    }
}
