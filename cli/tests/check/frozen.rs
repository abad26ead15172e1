//! Baselines, reports and settings of releases, which must mean what they did. `tests/frozen/README.md` has the rules.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::project::Project;
use crate::run::{list, text};

const BASELINE: [&str; 2] = ["--baseline", "known.json"];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen/baselines").join(name)
}

pub fn read(name: &str) -> Vec<u8> {
    fs::read(path(name)).expect(name)
}

#[test]
fn released_baselines_hide_what_they_list() {
    let project = || Project::bare().file("menu.rs", read("menu.rs.txt")).file("menu.wbp.toml", read("menu.wbp.toml"));
    assert_eq!(project().check(&[]).blames().len(), 8);
    for (baseline, is_exact) in [("names.json", false), ("report.json", false), ("fingerprints.json", true)] {
        let run = project().file("known.json", read(baseline)).check(&BASELINE).finds(&[]);
        assert!(!run.err.contains("no longer") && run.err.contains("no fingerprint") != is_exact, "{run:?}");
    }
}

#[test]
fn released_findings_of_parameters_states_and_themes_are_reported_and_set_aside_as_they_were() {
    let files = ["hud.wbp.toml", "spare.wbp.toml", "hud.theme.toml", "ring.theme.toml"];
    let project = files.iter().fold(Project::bare(), |project, name| project.file(name, read(name)));
    let codes = [
        "cycle",
        "missing_binding",
        "unknown_animation",
        "unknown_param",
        "unknown_style",
        "unknown_token",
        "unused_param",
        "wrong_type",
    ];
    holds(project.file("hud.rs", read("hud.rs.txt")), "hud", &codes);
}

/// Asserts that `project` gives the frozen report of this name, which has `codes`, and that either that or the frozen
/// baseline sets its faults aside. If the two files are missing, it writes them and fails.
#[track_caller]
pub fn holds(project: Project, name: &str, codes: &[&str]) {
    let [report, baseline] = ["report", "baseline"].map(|kind| format!("{name}.{kind}.json"));
    let project = project.file("known.json", r#"{ "format": 1, "diagnostics": [] }"#);
    let now = project.check(&BASELINE);
    if !path(&report).exists() {
        project.check(&[&BASELINE[..], &["--update-baseline"]].concat());
        fs::write(path(&baseline), project.read("known.json")).expect("the baseline is written");
        fs::write(path(&report), &now.out).expect("the report is written");
        panic!("read and commit {report} and {baseline}");
    }
    let (now, then): (_, Value) = (now.json(), serde_json::from_slice(&read(&report)).expect("it is JSON"));
    let listed: BTreeSet<_> = list(&then["diagnostics"]).iter().map(|each| &text(&each["code"])[5..]).collect();
    assert_eq!(Vec::from_iter(listed), codes);
    assert_eq!((&now["blueprints"], &now["themes"]), (&then["blueprints"], &then["themes"]));
    let identity = |each: &Value| ["blueprint", "code", "name", "severity", "fingerprint"].map(|key| each[key].clone());
    for old in list(&then["diagnostics"]) {
        assert!(list(&now["diagnostics"]).iter().any(|new| identity(new) == identity(old)), "{old} is not in {now:#}");
    }
    [baseline, report].iter().fold(project, |project, known| {
        let project = project.file("known.json", read(known));
        let run = project.check(&BASELINE);
        assert!(run.status == 0 && !run.err.contains("no longer"), "{known}: {run:?}");
        project
    });
}
