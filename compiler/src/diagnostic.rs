//! What the compiler has to say, and the collector that passes add it to.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use wbp_model::code::Code;
use wbp_model::name::{self, Plain, Quoted};

use crate::{Position, Source, Span, Spanned, limits};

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

/// Collects diagnostics, so that a reader or pass can report a fault and go on.
#[derive(Debug, Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    has_error: bool,
    /// The latest of those past the limit, with the severity of the worst, and how many they are.
    unlisted: Option<(Diagnostic, usize)>,
    /// The steps that looking for misspellings has taken.
    searched: AtomicUsize,
}

impl Report {
    /// Adds a diagnostic, and returns it to be filled in.
    pub fn add(&mut self, severity: Severity, code: Code, span: &Span, message: impl Into<String>) -> &mut Diagnostic {
        let mut diagnostic = Diagnostic::new(severity, code, span, message);
        // The first error is listed however many warnings came before it.
        let is_first_error = diagnostic.is_error() && !std::mem::replace(&mut self.has_error, true);
        if self.diagnostics.len() < limits::FAULTS || is_first_error {
            return self.diagnostics.push_mut(diagnostic);
        }
        let (worst, count) = self.unlisted.as_ref().map_or((severity, 0), |(last, count)| (last.severity, *count));
        diagnostic.severity = severity.max(worst);
        &mut self.unlisted.insert((diagnostic, count + 1)).0
    }

    /// Adds an error.
    pub fn error(&mut self, code: Code, span: &Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Error, code, span, message)
    }

    /// Adds a warning.
    pub fn warning(&mut self, code: Code, span: &Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Warning, code, span, message)
    }

    /// Adds the error that two things of one sort share a name.
    pub fn namesakes(&mut self, plural: &str, name: &Spanned<String>, other: &Spanned<String>) {
        self.error(Code::NameClash, &name.span, format!("two {plural} are named {}", Quoted(name)))
            .about(name)
            .also(&other.span, format!("the other {}", Quoted(other)))
            .help("rename one of them; letter case does not tell names apart");
    }

    /// Adds that error for each of `names` that an earlier one has too.
    pub fn check_namesakes<'a>(&mut self, plural: &str, names: impl IntoIterator<Item = &'a Spanned<String>>) {
        let mut seen = HashMap::new();
        for name in names {
            let first = *seen.entry(name::fold(name)).or_insert(name);
            if !std::ptr::eq(first, name) {
                self.namesakes(plural, name, first);
            }
        }
    }

    /// Whether an error has been added.
    pub fn has_error(&self) -> bool {
        self.has_error
    }

    /// Whether it lists an error whose code is none of `codes`.
    pub(crate) fn has_error_besides(&self, codes: &[Code]) -> bool {
        self.diagnostics.iter().any(|each| each.is_error() && !codes.contains(&each.code))
    }

    /// The candidate that `name` is probably a misspelling of.
    ///
    /// Each search reads every candidate, so a file with hundreds of faults gets no more of them.
    pub fn nearest<'a>(&self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
        const STEPS: usize = 50_000_000;
        let is_affordable = |candidate: &&str| {
            let steps = (8 + name.len().min(256)) * (8 + candidate.len());
            self.searched.fetch_add(steps, Ordering::Relaxed) < STEPS
        };
        self.may_suggest().then(|| name::nearest(name, candidates.into_iter().take_while(is_affordable))).flatten()
    }

    /// Help for a `name` that is none of `candidates`: the nearest of them, or else their list.
    pub fn suggest<'a>(
        &self,
        name: &str,
        plural: impl Display,
        candidates: impl IntoIterator<Item = &'a str, IntoIter: Clone>,
    ) -> Hint {
        let candidates = candidates.into_iter();
        match self.nearest(name, candidates.clone()) {
            Some(nearest) => Hint::did_you_mean(name, nearest),
            None => self.offer(plural, candidates).into(),
        }
    }

    /// Adds the error that `name` is no known `noun`. It points at the nearest of those, or else lists them.
    pub fn unknown<'a>(
        &mut self,
        code: Code,
        name: &Spanned<String>,
        message: String,
        noun: &str,
        mut known: impl Iterator<Item = (&'a str, &'a Span)> + Clone,
    ) -> &mut Diagnostic {
        let names = known.clone().map(|(name, _)| name);
        let nearest = self.nearest(name, names.clone()).and_then(|nearest| known.find(|(name, _)| *name == nearest));
        let Some((nearest, span)) = nearest else {
            let help = self.offer(format_args!("{noun}s"), names);
            return self.error(code, &name.span, message).about(name).help(help);
        };
        let diagnostic = self.error(code, &name.span, message).about(name).help(Hint::did_you_mean(name, nearest));
        diagnostic.also(span, format!("the nearest {noun} is {}", Quoted(nearest)))
    }

    /// Says which names there are.
    pub fn offer<'a>(&self, plural: impl Display, candidates: impl IntoIterator<Item = &'a str>) -> String {
        if !self.may_suggest() {
            return format!("compare it with the {plural}");
        }
        match name::list(candidates) {
            list if list.is_empty() => format!("there are no {plural}"),
            list => format!("the {plural} are {list}"),
        }
    }

    /// How many diagnostics have been added.
    pub fn count(&self) -> usize {
        self.diagnostics.len() + self.unlisted.as_ref().map_or(0, |(_, count)| *count)
    }

    /// Drops the faults that start in one of the `broken` ranges of their file, but for syntax errors.
    pub(crate) fn drop_within(&mut self, mut broken: Vec<Range<usize>>) {
        broken.sort_by_key(|range| range.start);
        broken.dedup_by(|inner, outer| inner.end <= outer.end);
        self.diagnostics.retain(|each| {
            let start = each.primary.span.range.start;
            let next = broken.get(broken.partition_point(|range| range.end < start));
            each.code == Code::Syntax || next.is_none_or(|range| start < range.start)
        });
    }

    pub(crate) fn may_suggest(&self) -> bool {
        self.diagnostics.len() < 200
    }

    /// The diagnostics by file and place, without repeats.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        fn order(diagnostic: &Diagnostic) -> impl Ord {
            let Span { source, range } = &diagnostic.primary.span;
            (source.name(), range.start, diagnostic.code, &diagnostic.message)
        }
        self.diagnostics.sort_by(|a, b| order(a).cmp(&order(b)));
        self.diagnostics.dedup();
        if let Some((last, count)) = self.unlisted {
            let message = format!("{count} more faults are not listed");
            // At the place of the last, it would be softened with that one, whatever the others are.
            let mut rest = Diagnostic::new(last.severity, Code::TooLarge, &last.primary.span.source.start(), message);
            rest.help("fix the others first");
            self.diagnostics.push(rest);
        }
        self.diagnostics
    }
}

impl Clone for Report {
    fn clone(&self) -> Self {
        let (diagnostics, unlisted) = (self.diagnostics.clone(), self.unlisted.clone());
        Self { diagnostics, unlisted, searched: self.searched.load(Ordering::Relaxed).into(), ..*self }
    }
}

impl Extend<Diagnostic> for Report {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        self.diagnostics.extend(diagnostics);
    }
}
