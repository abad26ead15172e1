//! What the compiler made of a file.

use std::path::Path;
use std::sync::Arc;

use wbp_compiler::{Diagnostic, Disk, Loader, Position, Report, Source, Unit, read};
use wbp_model::Bundle;

/// A blueprint, and what the compiler had to say of it.
#[derive(Debug)]
pub struct Compiled {
    /// The blueprint, joined with those that it refers to.
    pub unit: Arc<Unit>,
    /// Every diagnostic, in the order in which a user sees them.
    pub diagnostics: Vec<Diagnostic>,
    marks: Vec<String>,
}

impl Compiled {
    /// Compiles the file `name` under `root`.
    pub fn new(root: &Path, name: &str) -> Self {
        let unit = Loader::new(Disk::new(root)).load(Path::new(name));
        let diagnostics = wbp_compiler::check(&unit, None, Report::default()).diagnostics;
        Self { unit, diagnostics, marks: Vec::new() }
    }

    pub(crate) fn expecting(self, marks: &[String]) -> Self {
        Self { marks: marks.to_vec(), ..self }
    }

    /// Checks the blueprint again, against a Rust struct that has these `fields`.
    pub fn against(self, fields: &str) -> Self {
        let input = syn::parse_str(&format!("#[widget(blueprint = \"unread\")] struct Menu {{ {fields} }}"));
        let (source, mut report, mut offsets) = (Source::new("struct", None), Report::default(), 0..);
        let mut locate = |_, _| offsets.next().map_or(source.start(), |offset| source.span(offset..offset));
        let native = read::rust::read(&input.expect("the fields parse"), &mut locate, &mut report).native;
        Self { diagnostics: wbp_compiler::check(&self.unit, Some(&native), report).diagnostics, ..self }
    }

    /// Each diagnostic on one line, as in `error main.wbp.toml:3:8: wbp::unknown_kind: message; help`.
    pub fn lines(&self) -> Vec<String> {
        self.diagnostics.iter().map(|each| format!("{} {each}", each.severity.name())).collect()
    }

    /// Asserts that these are all the diagnostics, and that those in text files lie at the marks.
    ///
    /// Each is given as its severity and code, then any words from its message and help: `error cycle: itself`.
    #[track_caller]
    pub fn assert(&self, expected: &[&str]) -> &Self {
        let lines = self.lines();
        assert_eq!(lines.len(), expected.len(), "expected {expected:#?}, found {lines:#?}");
        for ((diagnostic, line), expected) in self.diagnostics.iter().zip(&lines).zip(expected) {
            let (head, words) = expected.split_once(": ").unwrap_or((expected, ""));
            let found = format!("{} {}", diagnostic.severity.name(), diagnostic.code.name());
            assert!(found == head && line.contains(words), "expected {expected:?}, found {line:?}");
        }
        let spans = self.diagnostics.iter().map(|each| &each.primary.span).filter(|span| span.source.text().is_some());
        let places = spans.map(|span| {
            let Position { line, column } = span.position();
            format!("{}:{line}:{column}", span.source.name())
        });
        assert_eq!(places.collect::<Vec<_>>(), self.marks, "the places of {lines:#?}");
        self
    }

    /// Asserts that the first diagnostic points at a further place, given as the start of `file:line: words`.
    #[track_caller]
    pub fn also(&self, expected: &str) -> &Self {
        let related = self.diagnostics.iter().take(1).flat_map(|diagnostic| &diagnostic.related);
        let places = related.map(|it| format!("{}:{}: {}", it.span.source.name(), it.span.position().line, it.text));
        let places: Vec<_> = places.collect();
        assert!(places.iter().any(|place| place.starts_with(expected)), "expected {expected:?}, found {places:#?}");
        self
    }

    /// The baked class, which must have compiled without errors.
    #[track_caller]
    pub fn bundle(&self) -> Bundle {
        assert!(!self.diagnostics.iter().any(Diagnostic::is_error), "{:#?}", self.lines());
        wbp_compiler::bake(&self.unit)
    }
}
