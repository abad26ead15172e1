//! Reports for people.

use std::collections::HashMap;
use std::io::{self, Write};

use wbp_compiler::Diagnostic;
use wbp_model::Value;

use super::Finding;
use super::page::Page;

/// Stands for the widget of a track that has none.
pub const INSTANCE: &str = "(instance)";

/// Draws each diagnostic with its snippets, in colour on a terminal unless `NO_COLOR` is set.
pub fn diagnostics(out: &mut dyn Write, diagnostics: &[Diagnostic]) -> io::Result<()> {
    let page = Page::new();
    diagnostics.iter().try_for_each(|diagnostic| page.draw(out, diagnostic, &[]))
}

/// Draws a fault that many blueprints share once, so that it does not drown the rest.
pub fn findings(out: &mut dyn Write, findings: &[Finding]) -> io::Result<()> {
    let mut groups: Vec<(&Diagnostic, Vec<&str>)> = Vec::new();
    let mut positions = HashMap::new();
    for Finding { blueprint, diagnostic } in findings {
        let in_text = diagnostic.labels().map(|label| &label.span).filter(|span| span.source.text().is_some());
        let places: Vec<_> = in_text.map(|span| (span.source.name(), span.range.start)).collect();
        let fault = (diagnostic.code, diagnostic.severity.name(), &diagnostic.message, &diagnostic.help, places);
        let position = *positions.entry(fault).or_insert(groups.len());
        match groups.get_mut(position) {
            Some((_, others)) => others.push(blueprint),
            None => groups.push((diagnostic, Vec::new())),
        }
    }
    let page = Page::new();
    groups.iter().try_for_each(|(diagnostic, others)| page.draw(out, diagnostic, others))
}

/// A count with its noun, as in `1 error` and `2 errors`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A value, much as a blueprint spells it.
pub fn value(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::Visibility(visibility) => visibility.name().to_owned(),
        Value::Text(text) => format!("{:?}", text.as_str()),
        vector => format!("[{}]", vector.numbers().iter().map(f32::to_string).collect::<Vec<_>>().join(", ")),
    }
}
