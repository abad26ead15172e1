//! One diagnostic, laid out for a terminal: a headline, miette's snippets, the assets concerned and the help.

use std::io::{self, Write};

use miette::{GraphicalReportHandler, GraphicalTheme};
use wbp_compiler::{Diagnostic, Presented, Severity};
use wbp_model::name::Plain;

use super::words::count;

/// How many further blueprints with the same fault are named.
const NAMED: usize = 4;

pub struct Page {
    theme: GraphicalTheme,
    handler: GraphicalReportHandler,
}

impl Page {
    pub fn new() -> Self {
        let theme = GraphicalTheme::default();
        // Unwrapped, a message can be found with grep and a path can be clicked.
        let handler = GraphicalReportHandler::new_themed(theme.clone()).with_wrap_lines(false).with_links(false);
        Self { theme, handler }
    }

    /// `others` are further blueprints that have the same fault.
    pub fn draw(&self, out: &mut dyn Write, diagnostic: &Diagnostic, others: &[&str]) -> io::Result<()> {
        let styles = &self.theme.styles;
        let style = match diagnostic.severity {
            Severity::Error => styles.error,
            Severity::Warning => styles.warning,
            Severity::Note => styles.advice,
        };
        let title = format!("{}[{}]", diagnostic.severity.name(), diagnostic.code);
        writeln!(out, "{}: {}", style.style(title), diagnostic.message)?;
        self.snippets(out, diagnostic)?;
        for label in diagnostic.labels().filter(|label| label.span.source.text().is_none()) {
            let colon = if label.text.is_empty() { "" } else { ": " };
            writeln!(out, "  in {}{colon}{}", styles.link.style(Plain(label.span.source.name())), label.text)?;
        }
        for other in others.iter().take(NAMED) {
            writeln!(out, "  also in {}", styles.link.style(Plain(other)))?;
        }
        if others.len() > NAMED {
            writeln!(out, "  and in {} (see --format json)", count(others.len() - NAMED, "more blueprint"))?;
        }
        if let Some(help) = &diagnostic.help {
            writeln!(out, "  {} {help}", styles.help.style("help:"))?;
        }
        writeln!(out)
    }

    /// miette cannot leave out its heading, so it is given no words for one and what precedes the frame is dropped.
    fn snippets(&self, out: &mut dyn Write, diagnostic: &Diagnostic) -> io::Result<()> {
        let mut labels = diagnostic.labels().filter(|label| label.span.source.text().is_some()).cloned();
        let Some(primary) = labels.next() else { return Ok(()) };
        let blank = Diagnostic::new(diagnostic.severity, diagnostic.code, &primary.span, "");
        let presented = Presented::from(Diagnostic { primary, related: labels.collect(), ..blank });
        let mut text = String::new();
        self.handler.render_report(&mut text, &presented).map_err(io::Error::other)?;
        let corner = String::from_iter([self.theme.characters.ltop, self.theme.characters.hbar]);
        text.lines().skip_while(|line| !line.contains(&corner)).try_for_each(|line| writeln!(out, "{line}"))
    }
}
