//! Tells one fault from another, by what stays the same when lines move or a message is reworded.
//!
//! Baselines store the result, so what goes into the hash may never change.

mod toml_places;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use twox_hash::XxHash3_64;
use wbp_compiler::read::{Format, is_theme};
use wbp_compiler::{Diagnostic, Doubt};
use wbp_model::code::Code;

use crate::Finding;
use toml_places::Places;

/// The fingerprint of each finding, which tells it from the others of its [`Finding::home`].
///
/// It holds no line number and no folder outside the project. Only faults that are alike in every way share one.
pub fn fingerprints(findings: &[Finding]) -> Vec<String> {
    let mut documents = HashMap::new();
    let fingerprints = findings.iter().map(|finding| {
        let diagnostic = &finding.diagnostic;
        let span = &diagnostic.primary.span;
        let is_toml = |path| Format::of(path) == Some(Format::Toml) || is_theme(path);
        let place = Some(&span.source).filter(|source| is_toml(source.path()));
        let place = place.filter(|_| !span.range.is_empty()).and_then(|source| {
            documents.entry(source.name()).or_insert_with(|| Places::of(source.text()?)).as_ref()?.at(span.range.start)
        });
        let name = diagnostic.name.as_deref().or(finding.field.as_deref()).unwrap_or_default();
        let subject = hash(0, [diagnostic.code.as_str(), name, finding.class.as_deref().unwrap_or_default()]);
        let subject = hash(subject, files(diagnostic, finding.home()));
        let subject = hash(subject, diagnostic.members.iter().map(String::as_str));
        let whole = match place {
            Some(place) => hash(subject, [format!("{place:x}").as_str()]),
            None => {
                let written = span.source.text().and_then(|text| text.get(span.range.clone())).unwrap_or_default();
                hash(hash(subject, [written.split_whitespace().collect::<String>().as_str()]), terms(diagnostic))
            }
        };
        format!("{whole:016x}")
    });
    fingerprints.collect()
}

/// Extends `seed` with each of `parts`.
fn hash<'a>(seed: u64, parts: impl IntoIterator<Item = &'a str>) -> u64 {
    parts.into_iter().fold(seed, |seed, part| XxHash3_64::oneshot_with_seed(seed, part.as_bytes()))
}

/// The files that share the fault with `home`. A fault in code points into blueprints only to suggest a name,
/// and so does a name that is gone from code.
fn files<'a>(diagnostic: &'a Diagnostic, home: &str) -> BTreeSet<&'a str> {
    use Code::*;
    let primary = &diagnostic.primary.span.source;
    let only_suggests =
        matches!(diagnostic.code, MissingMember | MissingPin | UnreachableHandler | BrokenPropertyBinding)
            || matches!(diagnostic.code, MissingType | MissingParent | MissingWidgetClass);
    let related =
        diagnostic.related.iter().map(|label| &label.span.source).filter(|_| primary.name() == home && !only_suggests);
    let names = related.chain([primary]).map(|source| source.name());
    // Paths are shown from the current folder, so only their ends are the same from everywhere.
    names.filter(|name| *name != home).map(file_name).collect()
}

/// What the message quotes, which outlasts its wording. One that quotes nothing has only its wording.
fn terms(Diagnostic { message, .. }: &Diagnostic) -> BTreeSet<&str> {
    // A doubt that softens an error does not make it another fault.
    let message = Doubt::strip(message);
    let is_path = |term: &str| {
        let path = Path::new(term);
        Format::of(path).is_some() || is_theme(path) || term.ends_with(".rs") || term.ends_with(".h")
    };
    let quoted = message.split('`').skip(1).step_by(2).map(|term| if is_path(term) { file_name(term) } else { term });
    Some(quoted.collect::<BTreeSet<_>>()).filter(|terms| !terms.is_empty()).unwrap_or_else(|| [message].into())
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
