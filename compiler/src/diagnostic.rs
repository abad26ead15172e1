//! An error, a warning or a note, with its places, its help and its edits.

use std::fmt::{self, Display};
use std::ops::Range;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::{Plain, Quoted};

use crate::{Position, Source, Span};

/// One finding, with all that any front end needs to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// What it is about.
    pub code: Code,
    /// How much it matters.
    pub severity: Severity,
    /// One lower-case sentence.
    pub message: String,
    /// The binding, animation or widget at fault.
    pub name: Option<String>,
    /// The place at fault.
    pub primary: Label,
    /// Other places that bear on it, in any file.
    pub related: Vec<Label>,
    /// How to fix it.
    pub help: Option<String>,
    /// Changes that are certain to fix it.
    pub edits: Vec<Edit>,
    /// The name that was probably meant.
    pub correction: Option<Correction>,
    /// The faults that it stands for, if one diagnostic is given for several. They are not shown, but fingerprinted.
    pub members: Vec<String>,
}

/// A name that is probably a misspelling.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    /// The name, as it stands in the place at fault.
    pub written: String,
    /// The one that it resembles.
    pub meant: String,
}

/// The words of some help, and the correction that they suggest.
#[derive(Debug)]
pub struct Hint {
    text: String,
    correction: Option<Correction>,
}

impl Hint {
    /// Help in these words, which suggest that `written` should be `meant`.
    pub fn correcting(text: String, written: &str, meant: &str) -> Self {
        Self { text, correction: Some(Correction { written: written.to_owned(), meant: meant.to_owned() }) }
    }

    /// Help that asks whether `meant` was meant.
    pub fn did_you_mean(written: &str, meant: &str) -> Self {
        Self::correcting(format!("did you mean {}?", Quoted(meant)), written, meant)
    }
}

impl From<String> for Hint {
    fn from(text: String) -> Self {
        Self { text, correction: None }
    }
}

impl From<&str> for Hint {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Worth knowing.
    Note,
    /// Probably a mistake.
    Warning,
    /// The blueprint does not compile.
    Error,
}

/// A place and a few words on it. The words stand alone, since a binary file has no line to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// The place.
    pub span: Span,
    /// The words, or none.
    pub text: String,
}

/// A replacement of some of a file's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// What to replace; empty to insert.
    pub span: Span,
    /// What to put there. Its lines end in `\n`, and take the file's line end when the edit is made.
    pub text: String,
}

impl Edit {
    /// An edit that puts `text` in place of a range of a file.
    pub fn replace(source: &Arc<Source>, range: Range<usize>, text: impl Into<String>) -> Self {
        Self { span: source.span(range), text: text.into() }
    }

    /// An edit that puts `text` before the byte `at`.
    pub fn insert(source: &Arc<Source>, at: usize, text: impl Into<String>) -> Self {
        Self::replace(source, at..at, text)
    }
}

impl Severity {
    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl Diagnostic {
    /// A diagnostic at `span`.
    pub fn new(severity: Severity, code: Code, span: &Span, message: impl Into<String>) -> Self {
        let primary = Label { span: span.clone(), text: String::new() };
        let message = message.into();
        Self {
            code,
            severity,
            message,
            name: None,
            primary,
            related: Vec::new(),
            help: None,
            edits: Vec::new(),
            correction: None,
            members: Vec::new(),
        }
    }

    /// Names what is at fault.
    pub fn about(&mut self, name: &str) -> &mut Self {
        self.name = Some(name.to_owned());
        self
    }

    /// Puts words on the place at fault.
    pub fn label(&mut self, text: impl Into<String>) -> &mut Self {
        self.primary.text = text.into();
        self
    }

    /// Points at another place too.
    pub fn also(&mut self, span: &Span, text: impl Into<String>) -> &mut Self {
        self.related.push(Label { span: span.clone(), text: text.into() });
        self
    }

    /// Says how to fix it.
    pub fn help(&mut self, help: impl Into<Hint>) -> &mut Self {
        let Hint { text, correction } = help.into();
        (self.help, self.correction) = (Some(text), correction);
        self
    }

    /// Names the faults that it stands for, so that a baseline does not take a further one for listed.
    pub fn stands_for(&mut self, members: impl IntoIterator<Item = impl Into<String>>) -> &mut Self {
        self.members = members.into_iter().map(Into::into).collect();
        self.members.sort();
        self
    }

    /// Every label, the primary first.
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        std::iter::once(&self.primary).chain(&self.related)
    }

    /// Whether this stops the blueprint from compiling.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// One line: the place, the code, the message and the help.
impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = &self.primary.span;
        write!(f, "{}", Plain(span.source.name()))?;
        if span.source.text().is_some() {
            let Position { line, column } = span.position();
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}: {}", self.code, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}
