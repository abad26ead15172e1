//! Tells the editor of the findings in each file whose findings may have changed.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gen_lsp_types::{
    Code, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Message, PublishDiagnosticsParams, Uri,
};
use wbp_compiler::paths::tidy;
use wbp_compiler::read::Format;
use wbp_compiler::{Label, Severity};
use wbp_model::code::Code as Fault;
use wbp_model::name::{Plain, Quoted};
use wbp_project::Finding;
use wbp_project::workspace::{Group, Language};

use crate::session::{Locator, Session};

/// How many other places one diagnostic lists, where many assets share it.
const MOST_RELATED: usize = 100;

#[derive(Default)]
pub struct Publisher {
    /// What was last published, each with the folder that its paths start from.
    groups: Vec<(Arc<Path>, Group)>,
    /// The files that have a diagnostic, each with the URI that it was sent to.
    shown: HashMap<PathBuf, Uri>,
}

/// One place at which a finding is shown.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub finding: &'a Finding,
    pub label: &'a Label,
    /// Whether it repeats, in a blueprint, a fault of the code that binds that.
    is_echo: bool,
}

impl Publisher {
    pub fn update(&mut self, session: &Session) -> Vec<PublishDiagnosticsParams> {
        let groups = session.workspaces.iter().flat_map(|workspace| {
            let base = Arc::<Path>::from(workspace.vfs().base());
            workspace.findings().into_iter().map(move |group| (Arc::clone(&base), group))
        });
        let earlier = std::mem::replace(&mut self.groups, groups.collect());
        let [old, new] = [&earlier, &self.groups].map(|all| all.iter().map(|it| it.1.as_ptr()).collect::<HashSet<_>>());
        let changed = earlier
            .iter()
            .chain(&self.groups)
            .filter(|it| old.contains(&it.1.as_ptr()) != new.contains(&it.1.as_ptr()));
        let touched: BTreeSet<PathBuf> =
            places(changed).map(|(base, shown)| tidy(&base.join(shown.label.span.source.path()))).collect();

        let names: HashSet<_> = touched.iter().map(|path| path.file_name()).collect();
        let uris: Vec<_> = touched.iter().map(|path| (path, session.uri_of(path))).collect();
        let mut files: HashMap<_, _> = uris.iter().map(|(_, uri)| (uri.clone(), Merged::default())).collect();
        let mut locator = Locator::new(session);
        for (base, shown) in places(self.groups.iter().filter(|_| !touched.is_empty())) {
            if names.contains(&shown.label.span.source.path().file_name())
                && let Some(merged) = files.get_mut(&locator.span(base, &shown.label.span).uri)
            {
                merged.add(shown, shown.convert(base, &mut locator));
            }
        }
        files.retain(|_, merged| !merged.list.is_empty());

        // A file's URI can change as it is opened or closed. The editor may take both for one, so clearing comes first.
        let mut cleared: HashSet<_> = touched.iter().filter_map(|path| self.shown.remove(path)).collect();
        cleared.retain(|uri| !files.contains_key(uri));
        let faulty = uris.into_iter().filter(|(_, uri)| files.contains_key(uri));
        self.shown.extend(faulty.map(|(path, uri)| (path.clone(), uri)));
        let cleared = cleared.into_iter().map(|uri| (uri, Vec::new()));
        let published = cleared.chain(files.into_iter().map(|(uri, merged)| (uri, merged.finish())));
        published
            .map(|(uri, diagnostics)| PublishDiagnosticsParams { version: session.version(&uri), uri, diagnostics })
            .collect()
    }
}

fn places<'a>(groups: impl Iterator<Item = &'a (Arc<Path>, Group)>) -> impl Iterator<Item = (&'a Path, Shown<'a>)> {
    groups.flat_map(|(base, group)| group.iter().flat_map(Shown::of).map(move |shown| (&**base, shown)))
}

impl<'a> Shown<'a> {
    /// An asset has no line to mark, so its fault is shown in the header that it names, if it names one.
    pub fn of(finding: &'a Finding) -> impl Iterator<Item = Self> {
        let diagnostic = &finding.diagnostic;
        let in_text = diagnostic.labels().find(|label| label.span.source.text().is_some());
        let label = in_text.or(Some(&diagnostic.primary).filter(|_| diagnostic.severity > Severity::Note));
        let language = |label: &Label| Language::of(label.span.source.path());
        let breaks_code = diagnostic.is_error()
            && matches!(diagnostic.code, Fault::MissingBinding | Fault::WrongType)
            && language(&diagnostic.primary) == Some(Language::Rust);
        let echo = diagnostic.related.iter().find(|label| breaks_code && language(label) == Some(Language::Blueprint));
        let places = [(label, false), (echo, true)].into_iter();
        places.filter_map(move |(label, is_echo)| Some(Self { finding, label: label?, is_echo }))
    }

    /// Its bytes. Where no name in a blueprint resembles the missing one, an echo is of the file as a whole.
    pub fn range(self) -> std::ops::Range<usize> {
        let diagnostic = &self.finding.diagnostic;
        let has_no_place = self.is_echo && diagnostic.code == Fault::MissingBinding && diagnostic.correction.is_none();
        if has_no_place { 0..0 } else { self.label.span.range.clone() }
    }

    pub fn convert(self, base: &Path, locator: &mut Locator<'a>) -> Diagnostic {
        let diagnostic = &self.finding.diagnostic;
        let others = diagnostic.labels().filter(|label| !std::ptr::eq(*label, self.label)).map(|label| {
            let message = if label.text.is_empty() { &diagnostic.message } else { &label.text };
            DiagnosticRelatedInformation { location: locator.span(base, &label.span), message: message.clone() }
        });
        let related: Vec<_> = others.collect();
        let (severity, lines) = match diagnostic.severity {
            _ if self.is_echo => {
                let code = Quoted(diagnostic.primary.span.source.name());
                (DiagnosticSeverity::Information, vec![format!("{code} does not build: {}", diagnostic.message)])
            }
            severity => {
                let label = Some(&self.label.text).filter(|text| !text.is_empty());
                let lines = [&diagnostic.message].into_iter().chain(label).chain(&diagnostic.help).cloned().collect();
                let severity = match severity {
                    Severity::Error => DiagnosticSeverity::Error,
                    Severity::Warning => DiagnosticSeverity::Warning,
                    Severity::Note => DiagnosticSeverity::Hint,
                };
                (severity, lines)
            }
        };
        Diagnostic {
            range: locator.locate(base, &self.label.span.source, self.range()).range,
            severity: Some(severity),
            code: Some(Code::String(diagnostic.code.name().to_owned())),
            source: Some("wbp".to_owned()),
            message: Message::String(lines.join("\n")),
            related_information: Some(related).filter(|related| !related.is_empty()),
            ..Diagnostic::default()
        }
    }

    /// The name of the asset that has the fault, if that is shown elsewhere.
    fn asset(self) -> Option<&'a str> {
        let path = Path::new(&self.finding.blueprint);
        let is_elsewhere = Format::of(path) == Some(Format::Asset) && self.label.span.source.text().is_some();
        path.file_stem()?.to_str().filter(|_| is_elsewhere)
    }
}

/// The diagnostics of one file. A fault that was found by way of several blueprints is one, which names its assets.
#[derive(Default)]
struct Merged<'a> {
    list: Vec<(Diagnostic, BTreeSet<&'a str>)>,
    indices: HashMap<Diagnostic, usize>,
}

impl<'a> Merged<'a> {
    fn add(&mut self, shown: Shown<'a>, mut diagnostic: Diagnostic) {
        let related = diagnostic.related_information.take();
        let index = *self.indices.entry(diagnostic.clone()).or_insert(self.list.len());
        if index == self.list.len() {
            self.list.push((diagnostic, BTreeSet::new()));
        }
        let (merged, assets) = &mut self.list[index];
        assets.extend(shown.asset());
        for other in related.into_iter().flatten() {
            let all = merged.related_information.get_or_insert_default();
            if all.len() < MOST_RELATED && !all.contains(&other) {
                all.push(other);
            }
        }
    }

    fn finish(self) -> Vec<Diagnostic> {
        const NAMED: usize = 3;
        let diagnostics = self.list.into_iter().map(|(mut diagnostic, assets)| {
            if let (Message::String(message), false) = (&mut diagnostic.message, assets.is_empty()) {
                let named: Vec<_> = assets.iter().take(NAMED).map(|asset| Plain(asset).to_string()).collect();
                let more =
                    if assets.len() > NAMED { format!(" and {} more", assets.len() - NAMED) } else { String::new() };
                *message = format!("{}{more}: {message}", named.join(", "));
            }
            diagnostic
        });
        let mut diagnostics: Vec<_> = diagnostics.collect();
        diagnostics.sort_by_key(|diagnostic| diagnostic.range.start);
        diagnostics
    }
}
