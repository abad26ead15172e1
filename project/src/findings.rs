//! What a check found.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use wbp_compiler::native::NativeClass;
use wbp_compiler::read::{Format, is_theme, report_unread};
use wbp_compiler::{Checked, Diagnostic, Report, Severity, Source, Unit};
use wbp_model::code::Code;

use crate::coverage;

/// How much was checked, and what was found.
#[derive(Debug, Default)]
pub struct Findings {
    /// How many blueprints were checked.
    pub blueprints: usize,
    /// How many themes were checked on their own account.
    pub themes: usize,
    /// The findings, by blueprint.
    pub list: Vec<Finding>,
    /// Each `wbp.toml` in the folders that were checked, as messages show it.
    pub settings: Vec<PathBuf>,
    /// The blueprints that were read in part, where that kept the passes from reporting a name as missing.
    silencing: HashSet<String>,
}

/// A diagnostic, and the blueprint that was being checked.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The blueprint's path, as messages show it.
    pub blueprint: String,
    /// What was found.
    pub diagnostic: Diagnostic,
    /// Whether other faults may have gone unreported because of this one, as when it keeps a file from being read.
    pub hides_others: bool,
    /// The Rust struct at fault.
    pub(crate) class: Option<String>,
    /// The field of that struct, where the diagnostic does not name it.
    pub(crate) field: Option<String>,
}

impl Finding {
    /// The blueprint or theme that has the fault, which is the same through whichever of its dependents it was found.
    pub fn home(&self) -> &str {
        let source = &self.diagnostic.primary.span.source;
        if Format::of(source.path()).is_some() || is_theme(source.path()) { source.name() } else { &self.blueprint }
    }
}

impl Findings {
    pub(crate) fn add(&mut self, blueprint: &Source, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        self.list.extend(diagnostics.into_iter().map(|diagnostic| Finding {
            blueprint: blueprint.name().to_owned(),
            hides_others: coverage::stops_reading(&diagnostic),
            class: None,
            field: None,
            diagnostic,
        }));
    }

    /// Checks a blueprint, against its Rust struct if it has one. `report` holds the faults of reading that.
    /// Returns what it added, and the rest of the outcome.
    pub(crate) fn check(
        &mut self,
        unit: &Unit,
        native: Option<&NativeClass>,
        report: Report,
    ) -> (&mut [Finding], Checked) {
        let mut checked = wbp_compiler::check(unit, native, report);
        self.silencing.extend(coverage::silencing_files(unit, native, &checked.bound));
        let (start, class) = (self.list.len(), native.map(|native| &native.name));
        let blueprint = class.filter(|_| unit.depth == 0).map_or(&unit.blueprint.source, |class| &class.span.source);
        self.add(blueprint, std::mem::take(&mut checked.diagnostics));
        for finding in &mut self.list[start..] {
            let Diagnostic { primary, name, .. } = &finding.diagnostic;
            let file = primary.span.source.name();
            finding.class = class.filter(|class| class.span.source.name() == file).map(|class| class.value.clone());
            let mut fields = native.filter(|_| name.is_none()).into_iter().flat_map(|native| &native.fields);
            finding.field = fields.find(|field| field.owns(&primary.span)).map(|field| field.name.value.clone());
        }
        (&mut self.list[start..], checked)
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.blueprints += other.blueprints;
        self.themes += other.themes;
        self.list.extend(other.list);
        self.silencing.extend(other.silencing);
    }

    pub(crate) fn cannot_read(&mut self, path: &Path, cause: &std::io::Error) {
        let source = Source::new(path, None);
        let mut report = Report::default();
        report_unread(source.path(), cause, &source.start(), &mut report);
        self.add(&source, report.finish());
    }

    /// Drops what was found twice, as through two files that extend a third, and puts the rest in order.
    pub(crate) fn tidy(&mut self) {
        // Where a file's fault was also found through another, the file's own finding is the one to keep.
        self.list.sort_by_key(|each| each.blueprint != each.diagnostic.primary.span.source.name());
        let mut seen = HashSet::new();
        self.list.retain(|Finding { diagnostic, .. }| {
            let words =
                (diagnostic.code, diagnostic.severity.name(), diagnostic.name.clone(), diagnostic.message.clone());
            let places = diagnostic.labels().map(|label| (label.span.source.name().to_owned(), label.span.range.start));
            seen.insert((words, places.collect::<Vec<_>>()))
        });
        self.list.sort_by(|a, b| a.blueprint.cmp(&b.blueprint));
        for Finding { diagnostic, hides_others, .. } in &mut self.list {
            let file = diagnostic.primary.span.source.name();
            *hides_others |= coverage::may_leave_a_gap(diagnostic) && self.silencing.contains(file);
        }
        self.merge_lfs_pointers();
    }

    /// A checkout without LFS has a pointer for every asset, and one cause.
    fn merge_lfs_pointers(&mut self) {
        let pointers: Vec<_> = self.list.extract_if(.., |each| each.diagnostic.code == Code::LfsPointer).collect();
        let count = pointers.len();
        let Some(mut first) = pointers.into_iter().next() else { return };
        if count > 1 {
            first.diagnostic.message = format!("{count} files are Git LFS pointers, and their content was not fetched");
            first.diagnostic.label("the first of them");
        }
        self.list.insert(0, first);
    }

    /// Whether no blueprint and no theme was checked.
    pub fn has_checked_nothing(&self) -> bool {
        self.blueprints + self.themes == 0
    }

    /// How many findings have this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.list.iter().filter(|each| each.diagnostic.severity == severity).count()
    }
}
