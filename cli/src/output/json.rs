//! Reports for programs. A field, once released, stays.

use std::io::{self, Write};

use serde::Serialize;
use wbp_compiler::Position;
use wbp_model::Value;
use wbp_model::name::is_hidden;
use wbp_project::{Finding, Findings, fingerprints};

pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    write_escaped(out, &serde_json::to_string_pretty(value)?)
}

pub fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    write_escaped(out, &serde_json::to_string(value)?)
}

/// serde_json escapes only ASCII's controls, and a terminal obeys others too.
fn write_escaped(out: &mut dyn Write, json: &str) -> io::Result<()> {
    let mut written = 0;
    for (at, hidden) in json.char_indices().filter(|(_, c)| *c != '\n' && is_hidden(*c)) {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(hidden))?;
        written = at + hidden.len_utf8();
    }
    writeln!(out, "{}", &json[written..])
}

pub fn findings(out: &mut dyn Write, &Findings { blueprints, themes, ref list, .. }: &Findings) -> io::Result<()> {
    let diagnostics = list.iter().zip(fingerprints(list)).map(Diagnostic::of).collect();
    write(out, &Checked { blueprints, themes, diagnostics })
}

/// A value of a property or a parameter.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Json<'a> {
    Number(f32),
    Integer(i64),
    Numbers(&'a [f32]),
    Flag(bool),
    Text(&'a str),
}

impl<'a> Json<'a> {
    pub fn of(value: &'a Value) -> Self {
        match value {
            Value::Number(number) => Self::Number(*number),
            Value::Integer(whole) => Self::Integer(*whole),
            Value::Flag(flag) => Self::Flag(*flag),
            Value::Visibility(visibility) => Self::Text(visibility.name()),
            Value::Text(text) => Self::Text(text.as_str()),
            vector => Self::Numbers(vector.numbers()),
        }
    }
}

#[derive(Serialize)]
struct Checked<'a> {
    blueprints: usize,
    themes: usize,
    diagnostics: Vec<Diagnostic<'a>>,
}

#[derive(Serialize)]
struct Diagnostic<'a> {
    code: &'static str,
    severity: &'static str,
    message: &'a str,
    name: Option<&'a str>,
    blueprint: &'a str,
    help: Option<&'a str>,
    labels: Vec<Label<'a>>,
    fingerprint: String,
}

#[derive(Serialize)]
struct Label<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    text: &'a str,
}

impl<'a> Diagnostic<'a> {
    fn of((Finding { blueprint, diagnostic, .. }, fingerprint): (&'a Finding, String)) -> Self {
        let labels = diagnostic.labels().map(|label| {
            let Position { line, column } = label.span.position();
            Label { file: label.span.source.name(), line, column, text: &label.text }
        });
        Self {
            code: diagnostic.code.as_str(),
            severity: diagnostic.severity.name(),
            message: &diagnostic.message,
            name: diagnostic.name.as_deref(),
            blueprint,
            help: diagnostic.help.as_deref(),
            labels: labels.collect(),
            fingerprint,
        }
    }
}
