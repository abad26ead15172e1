//! TOML text, laid out as a person would.

mod operand;
mod track;

use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};
use wbp_compiler::blueprint::Animation;
use wbp_compiler::read::vocabulary::FORMAT;
use wbp_model::name::is_hidden;
use wbp_model::{Shape, Time, Value, color};

pub use operand::{ease, operand, transition};
pub(crate) use operand::{themed, time};
pub(crate) use track::{event, has_themed_keys, track};

/// One table of a list, which can be written under a header or inline.
pub(crate) struct Table {
    header: &'static str,
    entries: Vec<(String, String)>,
    /// The tables of its own lists, those of one list together.
    pub children: Vec<Table>,
}

impl Table {
    pub fn new(header: &'static str) -> Self {
        Self { header, entries: Vec::new(), children: Vec::new() }
    }

    pub fn entry(&mut self, key: &str, value: impl Into<String>) {
        self.entries.push((if key.contains('.') { string(key) } else { key.to_toml_key() }, value.into()));
    }

    /// Adds `inner` as an inline table, unless it is empty.
    pub fn inline_entry(&mut self, key: &str, inner: &Self) {
        if !inner.entries.is_empty() {
            self.entry(key, inner.inline());
        }
    }

    /// Each key and value, as text.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    /// Its own entries, each on a line.
    pub fn lines(&self) -> String {
        self.entries.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
    }

    pub fn headed(&self) -> String {
        let children = self.children.iter().map(|child| format!("\n{}", child.headed()));
        [format!("[[{}]]\n", self.header), self.lines()].into_iter().chain(children).collect()
    }

    pub fn inline(&self) -> String {
        let lists = self.children.chunk_by(|a, b| a.header == b.header).map(|list| {
            let key = list[0].header.rsplit('.').next().unwrap_or_default();
            format!("{key} = [{}]", list.iter().map(Self::inline).collect::<Vec<_>>().join(", "))
        });
        let entries = self.entries.iter().map(|(key, value)| format!("{key} = {value}"));
        format!("{{ {} }}", entries.chain(lists).collect::<Vec<_>>().join(", "))
    }
}

/// The line that every blueprint starts with.
pub(crate) fn format_line() -> String {
    format!("format = {FORMAT}\n")
}

pub(crate) fn animation(animation: &Animation) -> Table {
    let mut table = Table::new("animation");
    table.entry("name", string(&animation.name));
    if animation.movie_scene.as_deref() != Some(&animation.name) {
        table.entry("movie_scene", string(animation.movie_scene.as_deref().unwrap_or_default()));
    }
    if *animation.label != *animation.name {
        table.entry("label", string(&animation.label));
    }
    animation.length.iter().for_each(|length| table.entry("length", time(length.value, &length.written)));
    table.children.extend(animation.tracks.iter().map(track).chain(animation.events.iter().map(event)));
    table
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

pub(crate) fn list(numbers: &[f32]) -> String {
    format!("[{}]", numbers.iter().map(|each| number(*each)).collect::<Vec<_>>().join(", "))
}

pub(crate) fn seconds(time: Time) -> String {
    time.seconds().to_string()
}

/// A value of a property that has this shape.
pub fn value(value: &Value, shape: Shape) -> String {
    match value {
        Value::Number(given) => number(*given),
        Value::Integer(whole) => whole.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::Visibility(visibility) => string(visibility.name()),
        Value::Text(text) => match text.key().filter(|key| !key.is_empty()) {
            Some(key) => format!("{{ key = {}, default = {} }}", string(key), string(text.as_str())),
            None => string(text.as_str()),
        },
        Value::Vec4(given) if shape == Shape::Color => {
            color::to_hex(*given).map_or_else(|| list(given), |hex| string(&hex))
        }
        vector => list(vector.numbers()),
    }
}
