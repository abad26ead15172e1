//! The files that there are to check, and what was found in them.

pub mod cargo;
mod progress;
mod scope;
pub mod walk;

use std::collections::HashSet;
use std::path::Path;

use wbp_compiler::{Diagnostic, Report, Severity, Source};
use wbp_model::code::Code;

pub use progress::Progress;
pub use scope::Scope;

use crate::output::{Finding, words};
use crate::paths;

/// What was checked, and what was found.
#[derive(Default)]
pub struct Survey {
    pub blueprints: usize,
    pub findings: Vec<Finding>,
}

impl Survey {
    pub fn add(&mut self, blueprint: &Source, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        let findings =
            diagnostics.into_iter().map(|diagnostic| Finding { blueprint: blueprint.name().to_owned(), diagnostic });
        self.findings.extend(findings);
    }

    pub fn cannot_read(&mut self, path: &Path, cause: &std::io::Error) {
        let source = Source::new(paths::shown(path), None);
        let mut report = Report::default();
        wbp_compiler::report_unread(source.path(), cause, &source.start(), &mut report);
        self.add(&source, report.finish());
    }

    /// Drops what was found twice, as through two files that extend a third, and puts the rest in order.
    pub fn tidy(&mut self) {
        // Where a file's fault was also found through another, the file's own finding is the one to keep.
        self.findings.sort_by_key(|each| each.blueprint != each.diagnostic.primary.span.source.name());
        let mut seen = HashSet::new();
        self.findings.retain(|Finding { diagnostic, .. }| {
            let places = diagnostic.labels().map(|label| (label.span.source.name().to_owned(), label.span.range.start));
            seen.insert((diagnostic.code, diagnostic.message.clone(), places.collect::<Vec<_>>()))
        });
        self.findings.sort_by(|a, b| a.blueprint.cmp(&b.blueprint));
        self.merge_lfs_pointers();
    }

    /// A checkout without LFS has a pointer for every asset, and one cause.
    fn merge_lfs_pointers(&mut self) {
        let pointers: Vec<_> = self.findings.extract_if(.., |each| each.diagnostic.code == Code::LfsPointer).collect();
        let count = pointers.len();
        let Some(mut first) = pointers.into_iter().next() else { return };
        if count > 1 {
            let files = words::count(count, "file");
            first.diagnostic.message = format!("{files} are Git LFS pointers, and their content was not fetched");
            first.diagnostic.label("the first of them");
        }
        self.findings.insert(0, first);
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|each| each.diagnostic.severity == severity).count()
    }
}
