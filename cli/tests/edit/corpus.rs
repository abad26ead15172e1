//! Real assets.

use crate::folder::TO;
use crate::project::Project;
use crate::run::{list, text};

/// The path of each widget blueprint, and a package that holds its conversion.
fn blueprints() -> impl Iterator<Item = (String, Project)> {
    let files = walkdir::WalkDir::new(wbp_tests::corpus()).into_iter().flatten();
    let paths = files.map(|entry| entry.path().to_string_lossy().into_owned());
    paths.filter(|path| path.ends_with(".uasset")).filter_map(|asset| {
        let project = Project::of(&[("Cargo.toml", "[package]\nname = 'game'\n")]);
        (project.wbp(&["convert", &asset, "--output", TO]).status == 0).then_some((asset, project))
    })
}

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn each_animation_copied_into_its_converted_blueprint_samples_the_same() {
    let mut copies = 0;
    for (asset, project) in blueprints() {
        for animation in list(&project.ok(&["inspect", TO, "--format", "json"]).json()["animations"]) {
            let (name, copy) = (text(&animation["name"]), format!("Copy{copies}"));
            let run = project.wbp(&["copy", &asset, name, TO, &copy]);
            if list(&animation["tracks"]).is_empty() && run.err.contains("left out") {
                assert_eq!(run.status, 1, "{asset}: {run:?}");
                continue;
            }
            assert_eq!(run.status, 0, "{asset}: {run:?}");
            for share in [-0.1, 0.13, 0.5, 0.77, 1.0] {
                let at = share * animation["length"].as_f64().unwrap();
                assert_eq!(project.sample(TO, &copy, at), project.sample(&asset, name, at), "{asset}: {name} at {at}");
            }
            copies += 1;
        }
    }
    assert!(copies >= 70, "{copies}");
}

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn each_printed_struct_passes_the_check() {
    let mut count = 0;
    for (asset, project) in blueprints() {
        let [original, converted] = [&asset, TO].map(|file| project.ok(&["new", "--from", file]).out);
        project.file("src/original.rs", original).file("src/converted.rs", converted).ok(&["check"]);
        count += 1;
    }
    assert_eq!(count, 96);
}
