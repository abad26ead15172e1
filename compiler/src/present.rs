//! A diagnostic as miette sees it.

use std::fmt::{self, Display};

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};
use wbp_model::name::Plain;

use crate::{Diagnostic, Severity};

/// A [`Diagnostic`] that any miette handler can draw, with snippets from several files.
#[derive(Debug)]
pub struct Presented {
    diagnostic: Diagnostic,
    excerpts: Vec<Excerpt>,
    labels: Vec<LabeledSpan>,
}

/// One line of one file. miette knows a single source, so the excerpts lie end to end in one range of offsets.
#[derive(Debug)]
struct Excerpt {
    file: String,
    line: usize,
    /// Characters of the line that come before `text`.
    skipped: usize,
    offset: usize,
    text: String,
}

impl From<Diagnostic> for Presented {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut excerpts: Vec<Excerpt> = Vec::new();
        let mut labels = Vec::new();
        for (number, label) in diagnostic.labels().enumerate() {
            let Some(mut line) = label.line() else { continue };
            // miette draws no mark past the end of a line, which is where a missing quote or value belongs.
            if line.marked.start == line.text.len() {
                line.text.push(' ');
                line.marked.end = line.text.len();
            }
            let file = Plain(label.span.source.name()).to_string();
            let shared = excerpts.iter().find(|e| (&e.file, e.line, &e.text) == (&file, line.number, &line.text));
            let offset = shared.map(|excerpt| excerpt.offset).unwrap_or_else(|| {
                let offset = excerpts.last().map_or(0, |last| last.offset + last.text.len() + 1);
                excerpts.push(Excerpt { file, line: line.number, skipped: line.skipped, offset, text: line.text });
                offset
            });
            let text = (!label.text.is_empty()).then(|| label.text.clone());
            let span = (offset + line.marked.start, line.marked.len());
            labels.push(match number {
                0 => LabeledSpan::new_primary_with_span(text, span),
                _ => LabeledSpan::new_with_span(text, span),
            });
        }
        Self { diagnostic, excerpts, labels }
    }
}

impl Display for Presented {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.diagnostic.message)?;
        // A binary or missing file has no snippet to carry its name.
        for label in self.diagnostic.labels().filter(|label| label.span.source.text().is_none()) {
            write!(f, "\nin {}", Plain(label.span.source.name()))?;
            if !label.text.is_empty() {
                write!(f, ": {}", label.text)?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for Presented {}

impl miette::Diagnostic for Presented {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.diagnostic.code))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Note => miette::Severity::Advice,
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.diagnostic.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        (!self.excerpts.is_empty()).then_some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        (!self.labels.is_empty()).then(|| Box::new(self.labels.iter().cloned()) as _)
    }
}

impl SourceCode for Presented {
    fn read_span(&self, span: &SourceSpan, _: usize, _: usize) -> Result<Box<dyn SpanContents<'_> + '_>, MietteError> {
        let holds = |e: &&Excerpt| e.offset <= span.offset() && span.offset() + span.len() <= e.offset + e.text.len();
        // Refusing a span across two excerpts is what keeps miette from merging their snippets.
        let excerpt = self.excerpts.iter().find(holds).ok_or(MietteError::OutOfBounds)?;
        let before = excerpt.text.get(..span.offset() - excerpt.offset).unwrap_or_default();
        Ok(Box::new(MietteSpanContents::new_named(
            excerpt.file.clone(),
            excerpt.text.as_bytes(),
            (excerpt.offset, excerpt.text.len()).into(),
            excerpt.line - 1,
            excerpt.skipped + before.chars().count(),
            1,
        )))
    }
}
