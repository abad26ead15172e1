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
    let project = Project::menu("UPROPERTY(meta = (BindWidgetOptional)) UImage* Icon;", &["Fade = Other"]);
    project.check(&["--allow", "wbp::optional_absent"]).finds(&["warning movie_scene_name Fade"]);
    project.check(&["--allow", "optional_absent,movie-scene-name", "--deny-warnings"]).finds(&[]);
    project.check(&["--allow", "missing_bindings"]).fails("did you mean `missing_binding`?");
}

#[test]
fn allow_silences_no_error_as_a_flag_or_as_an_attribute() {
    let run = Project::menu(TITLE, &[]).check(&["--allow", "missing_binding"]).finds(&[NO_TITLE]);
    assert!(run.err.contains("`--allow` silences no error"), "{run:?}");

    let fields = "#[bind_widget] gone: WidgetRef, #[cfg(unix)] #[bind_widget] maybe: WidgetRef";
    let project = |options| {
        let code =
            format!("#[derive(Widget)] #[widget(blueprint = \"a.wbp.toml\", {options})] struct A {{ {fields} }}");
        Project::bare().file("Cargo.toml", "").file("a.wbp.toml", "format = 1").file("lib.rs", code)
    };
    project("").check(&[]).finds(&["error missing_binding gone", "warning missing_binding maybe"]);
    project("").check(&["--allow", "missing_binding"]).finds(&["error missing_binding gone"]);
    project("allow(missing_binding)").check(&[]).finds(&["error missing_binding gone"]);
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

#[test]
fn an_entry_silences_no_namesake_in_another_folder() {
    let project = Project::bare().file("ci/x.wbp.toml", "");
    project.check(&["--baseline", "ci/known.json", "--update-baseline"]).finds(&[]);
    let project = project.file("ci/x.wbp.toml", "format = 1").file("x.wbp.toml", "");
    assert_eq!(project.check(&["--baseline", "ci/known.json"]).blames(), ["x.wbp.toml"]);

    let report = project.check(&[]).out;
    let project = project.file("ci/report.json", report).file("ci/x.wbp.toml", "");
    assert_eq!(project.check(&["--baseline", "ci/report.json"]).blames(), ["ci/x.wbp.toml"]);
}

#[test]
fn a_baseline_states_its_format_and_a_later_one_is_refused() {
    let project = Project::menu(TITLE, &[]);
    project.check(&UPDATE).finds(&[]);
    assert!(project.read("known.json").starts_with(b"{\n  \"format\": 1,"));
    project.file("known.json", r#"{ "format": 2, "faults": [] }"#).check(&BASELINE).fails("has format 2");
}

#[test]
fn a_baseline_replaces_no_file_of_another_kind() {
    let project = Project::menu(TITLE, &[]);
    project.check(&["--update-baseline", "--baseline", "Game.uproject"]).fails("is not named like a `.json` file");
    assert_eq!(project.read("Game.uproject"), b"{}");
}
