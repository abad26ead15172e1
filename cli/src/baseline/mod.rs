//! The faults that a project has chosen to live with for now.

mod file;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;
use std::path::Path;

use rayon::prelude::*;
use wbp_compiler::Severity;
use wbp_model::code::Code;
use wbp_project::workspace::BaselineFilter;
use wbp_project::{Finding, Project, Scope, Vfs, fingerprints};

use crate::failure::Failure;
pub use file::Entry;

/// A baseline that has been read. The paths of its entries start from its folder.
pub struct Baseline<'a> {
    path: &'a Path,
    entries: Vec<Entry>,
}

/// What a check looked at, which decides whether a fault that it did not find is gone.
pub struct Run<'a> {
    pub project: &'a Project,
    pub scope: &'a Scope,
    pub allowed: &'a [Code],
    /// The notes, which say where a graph could not be read.
    pub notes: &'a [Finding],
}

/// What came of comparing findings with a baseline.
#[derive(Default)]
pub struct Comparison {
    /// How many findings it lists.
    pub listed: usize,
    /// The entries that no longer occur, with paths as reports show them.
    pub gone: Vec<Entry>,
    /// Whether an entry with no fingerprint matched, as it would any fault of its code and name.
    pub is_inexact: bool,
}

impl<'a> Baseline<'a> {
    pub fn open(project: &Project, path: &'a Path) -> Result<Self, Failure> {
        file::read(project.vfs(), path).map(|entries| Self { path, entries })
    }

    /// One that is to be updated, and need not exist. Any other kind of file is refused.
    pub fn open_or_new(project: &Project, path: &'a Path) -> Result<Self, Failure> {
        file::read_to_replace(project.vfs(), path).map(|entries| Self { path, entries })
    }

    /// Lists `findings`, and keeps the entries of which `run` could tell nothing. Returns how many those are.
    pub fn update(&mut self, run: &Run<'_>, findings: &[Finding]) -> Result<usize, Failure> {
        let found = self.entries_for(run.project.vfs(), findings);
        let (_, mut entries) = self.pair(run.project.vfs(), findings, &found);
        entries.retain({
            let is_gone = self.gone_test(run, findings);
            move |entry| !is_gone(entry)
        });
        let kept = entries.len();
        entries.extend(findings.iter().zip(found).filter(|(finding, _)| !finding.hides_others).map(|(_, entry)| entry));
        entries.sort();
        self.entries = entries;
        file::write(run.project, self.path, &self.entries).map(|()| kept)
    }

    /// Drops the findings that it lists, each as often as it lists them.
    pub fn subtract(&self, run: &Run<'_>, findings: &mut Vec<Finding>) -> Comparison {
        let (matches, mut gone) =
            self.pair(run.project.vfs(), findings, &self.entries_for(run.project.vfs(), findings));
        let is_inexact = matches.iter().flatten().any(|entry| entry.fingerprint.is_none());
        let mut matches = matches.iter();
        let listed = findings.extract_if(.., |_| matches.next().is_some_and(Option::is_some)).count();
        gone.retain(self.gone_test(run, findings));
        for entry in &mut gone {
            entry.blueprint =
                run.project.vfs().between(Path::new("."), &file::folder(self.path).join(&entry.blueprint));
        }
        Comparison { listed, gone, is_inexact }
    }

    /// For each finding the entry that lists it, and then the entries that are left.
    fn pair(&self, vfs: &Vfs, findings: &[Finding], found: &[Entry]) -> (Vec<Option<&Entry>>, Vec<Entry>) {
        // Paths are compared without their links.
        let folder = file::folder(self.path);
        let names = self.entries.iter().chain(found).map(|entry| &*entry.blueprint);
        let real = once_each(names, |name| vfs.between(folder, &folder.join(name)));
        let (listed, homes) = real.split_at(self.entries.len());
        let mut left = BTreeMap::<_, Vec<_>>::new();
        for (entry, blueprint) in self.entries.iter().zip(listed) {
            let key = (&**blueprint, &*entry.code, entry.name.as_deref(), entry.fingerprint.as_deref());
            left.entry((key, &*entry.severity)).or_default().push(entry);
        }
        // A report, and an entry with no fingerprint, name the blueprint through which a fault was found.
        let through = findings.iter().map(|each| Some(&*each.blueprint).filter(|name| *name != each.home()));
        let checked = once_each(through, |name| name.map(|name| vfs.between(folder, Path::new(name))));
        let mut matches = vec![None; findings.len()];
        // The closest matches come first. An error that is listed may since have become a warning.
        for (is_exact, was_error) in [(true, false), (true, true), (false, false), (false, true)] {
            for (at, ((finding, own), matched)) in findings.iter().zip(found).zip(&mut matches).enumerate() {
                if matched.is_none() && !finding.hides_others {
                    let severity = if was_error { Severity::Error.name() } else { &own.severity };
                    let fingerprint = own.fingerprint.as_deref().filter(|_| is_exact);
                    *matched = checked[at].iter().chain([&homes[at]]).find_map(|blueprint| {
                        left.get_mut(&((&**blueprint, &*own.code, own.name.as_deref(), fingerprint), severity))?.pop()
                    });
                }
            }
        }
        (matches, left.into_values().flatten().cloned().collect())
    }

    fn entries_for(&self, vfs: &Vfs, findings: &[Finding]) -> Vec<Entry> {
        let stored = |name| self.stored(vfs, name);
        let homes = once_each(findings.iter().map(Finding::home), stored);
        let files = once_each(findings.iter().map(|finding| finding.diagnostic.primary.span.source.name()), stored);
        let parts = findings.iter().zip(fingerprints(findings)).zip(homes.into_iter().zip(files));
        let entries = parts.map(|((Finding { diagnostic, .. }, fingerprint), (blueprint, file))| Entry {
            file: Some(file).filter(|file| *file != blueprint),
            blueprint,
            code: diagnostic.code.to_string(),
            name: diagnostic.name.clone(),
            severity: diagnostic.severity.name().to_owned(),
            fingerprint: Some(fingerprint),
        });
        entries.collect()
    }

    /// A file's path as an entry has it.
    fn stored(&self, vfs: &Vfs, name: &str) -> String {
        vfs.between_through_links(file::folder(self.path), Path::new(name))
    }

    /// Tells whether an entry that matched none of `findings` is gone, and not merely hidden or unchecked.
    fn gone_test(&self, run: &Run<'_>, findings: &[Finding]) -> impl Fn(&Entry) -> bool {
        let is_complete = !findings.iter().any(|finding| finding.hides_others);
        let unread = run.notes.iter().filter(|note| note.diagnostic.code == Code::UnreadGraph);
        let unread: HashSet<_> = unread.map(|note| self.stored(run.project.vfs(), note.home())).collect();
        move |entry| is_complete && !unread.contains(&entry.blueprint) && self.is_covered(run, entry)
    }

    /// Whether `run` would have found the fault. A code that is unknown may be a later release's.
    fn is_covered(&self, Run { project, scope, allowed, .. }: &Run<'_>, entry: &Entry) -> bool {
        let is_silenced = |code: &Code| allowed.contains(code) && entry.severity != Severity::Error.name();
        let path = |name: &String| file::folder(self.path).join(name);
        Code::from_name(&entry.code).filter(|code| !is_silenced(code)).is_some_and(|code| {
            scope.covers(project.vfs(), code, &path(&entry.blueprint), entry.file.as_ref().map(path).as_deref())
        })
    }
}

/// A baseline for an editor, which checks a few blueprints at a time and so compares each with only its own entries.
pub fn filter(vfs: &Vfs, path: &Path) -> Result<BaselineFilter, String> {
    let entries = file::read(vfs, path).map_err(|failure| failure.to_string())?;
    let (vfs, path, mut by_file) = (vfs.clone(), path.to_owned(), HashMap::<_, Vec<_>>::new());
    let file_name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_owned();
    entries.into_iter().for_each(|entry| by_file.entry(file_name(&entry.blueprint)).or_default().push(entry));
    Ok(Box::new(move |findings| {
        let names: HashSet<_> =
            findings.iter().flat_map(|each| [each.home(), &each.blueprint]).map(file_name).collect();
        let entries = names.iter().filter_map(|name| by_file.get(name)).flatten().cloned().collect();
        let baseline = Baseline { path: &path, entries };
        if !baseline.entries.is_empty() {
            let mut matches = baseline.pair(&vfs, findings, &baseline.entries_for(&vfs, findings)).0.into_iter();
            findings.retain(|_| matches.next().flatten().is_none());
        }
    }))
}

/// The `path` of each of `names`. The disk is asked once for each file.
fn once_each<N: Copy + Eq + Hash + Send, P: Clone + Send>(
    names: impl Iterator<Item = N> + Clone,
    path: impl Fn(N) -> P + Sync,
) -> Vec<P> {
    let distinct: HashSet<_> = names.clone().collect();
    let paths: HashMap<_, _> = distinct.into_par_iter().map(|name| (name, path(name))).collect();
    names.map(|name| paths[&name].clone()).collect()
}
