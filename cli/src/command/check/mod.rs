//! `wbp check`.

mod advice;
mod arguments;
mod remarks;

use std::io::{self, Write};
use std::path::Path;

use wbp_compiler::Severity;
use wbp_model::code::Code;
use wbp_project::{Findings, Project, Scope, Settings, Unusable};

use super::input::require_suffix;
use super::wildcards;
use crate::baseline::{Baseline, Comparison, Run};
use crate::failure::{self, Failure, Verdict};
use crate::interrupt;
use crate::output::{github, human, json, junit, notice, progress, sarif, words};
pub use arguments::Check;
use arguments::Format;

impl Check {
    pub fn run(mut self, project: &mut Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        if cfg!(windows) {
            self.paths = self.paths.iter().flat_map(|path| wildcards::expand(path)).collect();
        }
        let is_usable = |path: &Path| !self.allow_empty || Unusable::of(project.vfs(), path).is_none();
        let paths: Vec<_> = self.paths.iter().filter(|path| is_usable(path)).cloned().collect();
        let scope = Scope::new(project.vfs(), &paths, &self.exclude)?;
        let settings = self.settings(project.vfs(), &scope)?;
        let scope = scope.with_settings(&settings);
        // Before `--fix` changes anything.
        let baseline = self.open_baseline(project, &settings)?;
        settings.include.iter().try_for_each(|folder| project.include(folder))?;
        if self.fix {
            notice::printing(|notices| interrupt::deferred(|| project.recover(&scope, notices)))??;
        }
        let mut findings = self.check(project, &scope, &settings)?;
        let mut other_counts = Vec::new();
        let mut failures = Vec::new();
        if self.fix {
            let saved = interrupt::deferred(|| project.fix(&scope, &findings));
            if saved.edits > 0 {
                findings = self.check(project, &scope, &settings)?;
            }
            other_counts.push(format!("{} fixed", saved.edits));
            failures = saved.failures;
        }
        let notes: Vec<_> = findings.list.extract_if(.., |each| each.diagnostic.severity == Severity::Note).collect();
        let run = Run { project, scope: &scope, allowed: &settings.allow, notes: &notes };
        // Where nothing could be read, a baseline must not turn that into success.
        let baseline = baseline.filter(|_| !findings.has_checked_nothing());
        let comparison =
            baseline.map(|it| self.apply_baseline(it, &run, &mut findings, &mut other_counts)).transpose()?;
        if !notes.is_empty() {
            other_counts
                .insert(0, words::count(notes.len(), "note") + if self.verbose { "" } else { " (see --verbose)" });
        }
        if self.verbose {
            findings.list.extend(notes);
            findings.list.sort_by(|a, b| a.blueprint.cmp(&b.blueprint));
        }
        let fails = |severity| severity == Severity::Error || (settings.deny_warnings && severity == Severity::Warning);
        self.print(&findings, &other_counts, fails, out)?;
        out.flush()?;
        match self.allow_empty {
            true => remarks::on_gone(project.vfs(), &self.paths)?,
            false => remarks::on_unchecked(project.vfs(), &paths, &scope, &settings, &findings)?,
        }
        if !self.no_settings {
            remarks::on_unread_settings(&settings, &findings)?;
        }
        comparison.iter().try_for_each(|comparison| remarks::on_baseline(comparison, &findings.list))?;
        remarks::on_allowed_errors(&settings, &findings)?;

        failure::report_all(failures)?;
        let has_failed = findings.list.iter().any(|finding| fails(finding.diagnostic.severity));
        Ok(if has_failed { Verdict::ErrorsFound } else { Verdict::Fine })
    }

    fn open_baseline<'a>(&self, project: &Project, settings: &'a Settings) -> Result<Option<Baseline<'a>>, Failure> {
        match (&settings.baseline, self.update_baseline) {
            (Some(path), true) => {
                require_suffix(path, ".json").and_then(|()| Baseline::open_or_new(project, path)).map(Some)
            }
            (Some(path), false) => Baseline::open(project, path).map(Some),
            (None, true) => Err(Failure::NoBaseline),
            (None, false) => Ok(None),
        }
    }

    /// Takes from `findings` what the baseline lists, after any update of it, and adds its counts to `other_counts`.
    fn apply_baseline(
        &self,
        mut baseline: Baseline<'_>,
        run: &Run<'_>,
        findings: &mut Findings,
        other_counts: &mut Vec<String>,
    ) -> Result<Comparison, Failure> {
        let kept = if self.update_baseline { baseline.update(run, &findings.list)? } else { 0 };
        let comparison = baseline.subtract(run, &mut findings.list);
        other_counts.push(format!("{} in the baseline", comparison.listed));
        let counts = [(comparison.gone.len(), "stale"), (kept, "kept unchecked")];
        other_counts
            .extend(counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}")));
        Ok(comparison)
    }

    fn check(&self, project: &Project, scope: &Scope, settings: &Settings) -> Result<Findings, Failure> {
        let bar = progress::Bar::new();
        let mut findings = project.check(scope, &|progress| bar.show(progress))?;
        findings.list.retain(|finding| !wbp_compiler::is_allowed(&finding.diagnostic, &settings.allow));
        // Where a blueprint was checked, this code means that a struct or a blueprint refers to the wrong asset.
        if self.allow_empty && findings.blueprints == 0 {
            findings.list.retain(|finding| finding.diagnostic.code != Code::NotABlueprint);
        }
        findings.list.iter_mut().for_each(|finding| advice::advise(project.vfs(), scope, &mut finding.diagnostic));
        let is_empty = findings.has_checked_nothing() && findings.count(Severity::Error) == 0;
        if is_empty && !self.allow_empty && !scope.is_only_unreal_headers() {
            return Err(match &settings.file {
                _ if scope.passes_over_a_blueprint(project.vfs()) => Failure::OnlyOtherBlueprints,
                Some(file) if settings.has_exclusions() => Failure::NothingLeftBy(file.clone()),
                _ => Failure::NothingToCheck,
            });
        }
        Ok(findings)
    }

    fn print(
        &self,
        findings: &Findings,
        other_counts: &[String],
        fails: impl Fn(Severity) -> bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let counts = [(Severity::Error, "error"), (Severity::Warning, "warning")];
        let counts = counts.map(|(severity, noun)| words::count(findings.count(severity), noun));
        let files = match (findings.blueprints, findings.themes) {
            (blueprints, 0) => words::count(blueprints, "blueprint"),
            (0, themes) => words::count(themes, "theme"),
            (blueprints, themes) => {
                [words::count(blueprints, "blueprint"), words::count(themes, "theme")].join(" and ")
            }
        };
        let summary = format!("checked {files}: {}", [&counts, other_counts].concat().join(", "));
        match self.format {
            Format::Json => return json::findings(out, findings),
            Format::Sarif => return sarif::write(out, &findings.list),
            Format::Junit => return junit::write(out, &findings.list, &summary, fails),
            Format::Github => github::write(out, &findings.list)?,
            Format::Human => human::findings(out, &findings.list)?,
        }
        writeln!(out, "{summary}")
    }
}
