//! What must hold of every snapshot, so that rewriting them cannot hide a change for the worse.

use std::fs;
use std::path::Path;

use wbp_model::code::Code;

#[test]
fn one_mistake_gives_one_diagnostic() {
    for (name, text) in snapshots() {
        let found = text.lines().filter(|line| line.starts_with("error") || line.starts_with("warning")).count();
        assert_eq!(found, if name.starts_with("three_") { 3 } else { 1 }, "{name}");
    }
}

#[test]
fn every_code_has_a_case() {
    let all: String = snapshots().into_iter().map(|(_, text)| text).collect();
    let missing: Vec<_> = Code::ALL.iter().filter(|code| !all.contains(&format!("{code}: "))).collect();
    // These take a search of an Unreal project, which the derive never makes.
    let of_projects = Code::ALL.iter().filter(|&&code| code == Code::UnknownType || is_of_projects(code));
    assert_eq!(missing, of_projects.collect::<Vec<_>>());
}

#[test]
fn no_snapshot_holds_a_machine_path() {
    // trybuild hides the absolute paths that it recognises behind these.
    const PLACEHOLDERS: [&str; 5] = ["$DIR", "$WORKSPACE", "$CARGO", "$RUST", "$OUT_DIR"];
    for (name, text) in snapshots() {
        // For a method's unmet bound, rustc itself always quotes the method.
        let text = text.replace("--> $WORKSPACE/runtime/src/setters.rs", "");
        for word in text.split([' ', '\n', '`', '"']) {
            let is_absolute = (word.starts_with('/') && word.len() > 3) || word.contains(":\\");
            let is_machine_path = is_absolute && !word.starts_with("/Game/");
            assert!(!is_machine_path && !PLACEHOLDERS.iter().any(|each| word.contains(each)), "{name}: {word}");
        }
    }
}

fn is_of_projects(code: Code) -> bool {
    (Code::MissingParent..=Code::NestedCanvas).contains(&code)
}

/// The name and text of each snapshot.
fn snapshots() -> Vec<(String, String)> {
    let folders = ["fail", "warn"].map(|folder| fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)));
    let entries = folders.into_iter().flat_map(|folder| folder.expect("a folder of cases")).flatten();
    let named = entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let snapshots = named.filter(|(name, _)| name.ends_with(".stderr"));
    snapshots.map(|(name, path)| (name, fs::read_to_string(path).expect("a snapshot"))).collect()
}
