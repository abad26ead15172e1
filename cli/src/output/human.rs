//! Reports for people.

use std::io::{self, Write};

use miette::{GraphicalReportHandler, GraphicalTheme};
use wbp_compiler::{Diagnostic, Presented};

use wbp_model::Value;

/// Stands for the widget of a track that has none.
pub const INSTANCE: &str = "(instance)";

/// Draws each diagnostic with its snippets, in colour on a terminal unless `NO_COLOR` is set.
pub fn diagnostics<'a>(out: &mut dyn Write, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> io::Result<()> {
    // Unwrapped, a message can be found with grep and a path can be clicked.
    let handler =
        GraphicalReportHandler::new_themed(GraphicalTheme::default()).with_wrap_lines(false).with_links(false);
    for diagnostic in diagnostics {
        let mut text = String::new();
        handler.render_report(&mut text, &Presented::from(diagnostic.clone())).map_err(io::Error::other)?;
        writeln!(out, "{}: {}\n", diagnostic.severity.name(), text.trim_end())?;
    }
    Ok(())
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
