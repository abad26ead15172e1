//! Words what a check left out, what a baseline could not do, and what it no longer needs.

use std::io;
use std::path::{Path, PathBuf};

use wbp_compiler::paths::slashed;
use wbp_model::name::Quoted;
use wbp_project::{Finding, Findings, Scope, Settings, Unusable, Vfs};

use crate::baseline::{Comparison, Entry};
use crate::output::remark;
use crate::output::words::count;

/// How many of the entries that no longer occur are named.
const NAMED: usize = 20;

/// Says why something among `paths` was not checked.
pub fn on_unchecked(
    vfs: &Vfs,
    paths: &[PathBuf],
    scope: &Scope,
    settings: &Settings,
    findings: &Findings,
) -> io::Result<()> {
    if !findings.has_checked_nothing() {
        let others = paths.iter().filter(|path| scope.passes_over(vfs, path));
        remark_on(others, "is no widget blueprint, so only `--all-blueprints` checks it")
    } else if findings.list.is_empty() {
        let headers = if paths.len() == 1 { "this header" } else { "these headers" };
        remark(&match settings.all_blueprints {
            true => format!("note: no blueprint uses {headers}"),
            false => {
                format!("note: no widget blueprint uses {headers}; `--all-blueprints` also checks actors and the like")
            }
        })
    } else {
        Ok(())
    }
}

pub fn on_gone(vfs: &Vfs, paths: &[PathBuf]) -> io::Result<()> {
    let those = |why| paths.iter().filter(move |path| Unusable::of(vfs, path) == Some(why));
    remark_on(those(Unusable::Gone), "is gone; check its whole project to find what still uses it")?;
    remark_on(those(Unusable::Missing), "does not exist, so nothing in it was checked")
}

pub fn on_unread_settings(settings: &Settings, findings: &Findings) -> io::Result<()> {
    let unread = findings.settings.iter().filter(|file| settings.file.as_ref() != Some(file));
    remark_on(unread, "was not read, since it lies below the paths given; check its folder to use it")
}

pub fn on_allowed_errors(settings: &Settings, findings: &Findings) -> io::Result<()> {
    if findings.list.iter().any(|finding| settings.allow.contains(&finding.diagnostic.code)) {
        remark("note: `--allow` silences no error; `--baseline` sets known errors aside")?;
    }
    Ok(())
}

/// Says `what` of the first of `files`, and counts the rest.
fn remark_on(mut files: impl Iterator<Item: AsRef<Path>>, what: &str) -> io::Result<()> {
    let Some(first) = files.next() else { return Ok(()) };
    let rest = match files.count() {
        0 => String::new(),
        more => format!(" (and {} likewise)", count(more, "more file")),
    };
    remark(&format!("note: {} {what}{rest}", Quoted(&slashed(first.as_ref()))))
}

/// `findings` are those that the baseline left.
pub fn on_baseline(comparison: &Comparison, findings: &[Finding]) -> io::Result<()> {
    for Entry { blueprint, code, name, .. } in comparison.gone.iter().take(NAMED) {
        let name = name.as_ref().map(|name| format!(" for {}", Quoted(name))).unwrap_or_default();
        remark(&format!("note: {code}{name} in {blueprint} is in the baseline, but no longer occurs"))?;
    }
    if !comparison.gone.is_empty() {
        let faults = count(comparison.gone.len(), "stale fault");
        remark(&format!("note: `--update-baseline` drops the {faults} from the baseline"))?;
    }
    if comparison.is_inexact {
        remark(
            "note: entries with no fingerprint also match new faults of their code and name; `--update-baseline` adds them",
        )?;
    }
    if findings.iter().any(|finding| finding.hides_others) {
        remark("note: a baseline sets aside no fault that may hide others; fix it, or `--exclude` its file")?;
    }
    Ok(())
}
