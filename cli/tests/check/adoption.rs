//! The flags that decide what counts.

use crate::project::*;
use crate::run::{Run, command};

const BASELINE: [&str; 2] = ["--baseline", "known.json"];
const UPDATE: [&str; 3] = ["--baseline", "known.json", "--update-baseline"];

#[test]
fn deny_warnings_fails_on_warnings_but_not_on_notes() {
    let status = |project: &Project| project.check(&["--deny-warnings"]).status;
    let optional = "UPROPERTY(meta = (BindWidgetOptional)) UImage* Icon;";
    assert_eq!(status(&Project::menu(optional, &[])), 0);
    assert_eq!(status(&Project::menu(optional, &["Icon: Button"])), 1);
}

#[test]
fn allow_takes_codes_with_or_without_their_prefix() {
    let project = Project::menu(TITLE, &["Fade = Other"]);
    project.check(&["--allow", "wbp::missing_binding"]).finds(&["warning movie_scene_name Fade"]);
    project.check(&["--allow", "missing_binding,movie-scene-name", "--deny-warnings"]).finds(&[]);
    project.check(&["--allow", "missing_bindings"]).fails("did you mean `missing_binding`?");
}

#[test]
fn exclude_matches_as_gitignore_does() {
    let project = Project::menu(TITLE, &["Title: TextBlock"]).asset("Content/Old/WBP_Test.uasset", MENU, &[]);
    for glob in ["Old", "old/", "Content/Old", "./Content/Old/**", "**/Old/*", "*_Test.uasset"] {
        project.check(&["--exclude", glob]).counts(1).finds(&[]);
    }
    project.check(&["--exclude", "/Old"]).counts(2).finds(&[NO_TITLE]);
    project.check(&["--exclude", "Content"]).fails("found no widget blueprint");
    project.check(&["--exclude", "{a"]).fails("bad `--exclude`");
}

#[test]
fn an_excluded_file_still_serves_as_a_parent() {
    Project::menu(TITLE, &["Title: TextBlock"])
        .asset("Content/Child.uasset", "/Game/WBP_Menu.WBP_Menu_C", &[])
        .check(&["--exclude", "WBP_Menu.uasset", "--exclude", "Source"])
        .counts(1)
        .finds(&[]);
}

#[test]
fn a_baseline_hides_old_faults_wherever_their_lines_move_and_shows_new_ones() {
    let project = Project::menu(TITLE, &[]);
    project.check(&UPDATE).finds(&[]);
    assert!(project.wbp(&[&["check"], &BASELINE[..]].concat()).out.ends_with("0 warnings, 1 in the baseline\n"));
    let project = project.file(HEADER, class("UMenu", "UUserWidget", &format!("{FADE}\n{TITLE}")));
    project.check(&BASELINE).finds(&["error missing_binding Fade"]);
    let project = project.asset(ASSET, MENU, &["Fade"]).asset("Content/New.uasset", MENU, &["Fade"]);
    assert_eq!(project.check(&BASELINE).finds(&[NO_TITLE]).blames(), ["Content/New.uasset"]);
}

#[test]
fn a_baseline_holds_from_another_folder_and_for_one_file() {
    let project = Project::menu(TITLE, &["Root: Overlay"]);
    let project = project.asset("Content/Z.uasset", "/Game/WBP_Menu.WBP_Menu_C", &[]);
    project.check(&UPDATE).finds(&[]);
    for path in ["..", "WBP_Menu.uasset", "Z.uasset"] {
        let arguments = ["check", path, "--format", "json", "--baseline", "../known.json"];
        Run::of(command(&project.path("Content"), &arguments)).finds(&[]);
    }
}

#[test]
fn a_json_report_serves_as_a_baseline() {
    let project = Project::menu(TITLE, &[]);
    let report = project.check(&[]).out;
    project.file("known.json", format!("\u{feff}{report}")).check(&BASELINE).finds(&[]);
}

#[test]
fn a_missing_or_damaged_baseline_stops_the_run() {
    let project = Project::menu("", &[]);
    project.check(&BASELINE).fails("`--update-baseline` writes one");
    project.check(&["--update-baseline"]).fails("--baseline");
    project.file("known.json", "<<<<<<<").check(&BASELINE).fails("cannot read the baseline");
}
