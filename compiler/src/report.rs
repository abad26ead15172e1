//! The collector that readers and passes add their diagnostics to.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};

use crate::{Diagnostic, Hint, Severity, Span, Spanned, limits};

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
