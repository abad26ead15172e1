//! A baseline hides what it lists, and nothing else.

use crate::cargo::{menu, widget, workspace};
use crate::project::*;
use crate::run::{list, text};

const BASELINE: [&str; 2] = ["--baseline", "known.json"];
const UPDATE: [&str; 3] = ["--baseline", "known.json", "--update-baseline"];
const FILE: &str = "a.wbp.toml";
const CODE: &str = "game/src/ui/menu.rs";
const GONE: &str = "#[bind_widget] gone: WidgetRef,";

fn with_baseline(project: Project) -> Project {
    project.check(&UPDATE).finds(&[]);
    project
}

fn widgets(widgets: &str) -> String {
    format!("format = 1\nwidget = [{widgets}]")
}

fn entries(project: &Project) -> Vec<String> {
    let baseline: serde_json::Value = serde_json::from_slice(&project.read("known.json")).expect("it is JSON");
    list(&baseline["diagnostics"]).iter().map(|entry| text(&entry["blueprint"]).to_owned()).collect()
}

#[test]
fn a_mended_fault_makes_no_room_for_another_of_its_code_and_name() {
    let old = "{ name = 'A', kind = 'Border', padding = 'wide', z = 1 }";
    for (new, expected) in [
        ("{ name = 'B', kind = 'Border', padding = 'wide' }", "error bad_value"),
        ("{ name = 'A', kind = 'Border', opacity = 'wide' }", "error bad_value"),
        ("{ name = 'A', kind = 'Border', padding = 'tall' }", "error bad_value"),
        ("{ name = 'B', kind = 'Border', z = 1 }", "error unknown_key z"),
    ] {
        let project = with_baseline(Project::bare().file(FILE, widgets(old)));
        project.file(FILE, widgets(new)).check(&BASELINE).finds(&[expected]);
    }
}

#[test]
fn a_track_is_told_from_the_others_of_its_animation() {
    let blueprint = |widget| {
        let track = format!("{{ widget = '{widget}', property = 'opacity', keys = [{{ time = 0, value = 0 }}] }}");
        format!("format = 1\nanimation = [{{ name = 'Go', track = [{track}] }}]")
    };
    let project = with_baseline(Project::bare().file(FILE, blueprint("Old")));
    project.file(FILE, blueprint("New")).check(&BASELINE).finds(&["error unknown_target Go"]);
}

#[test]
fn faults_of_one_name_are_told_apart_in_assets_and_structs() {
    let project = with_baseline(Project::menu("", &["Fade = Old"]));
    project.asset(ASSET, MENU, &["Fade = New"]).check(&BASELINE).finds(&["warning movie_scene_name Fade"]);
    let project = with_baseline(workspace(menu(GONE)));
    let project = project.file(CODE, menu("") + &widget("Other", "menu.wbp.toml", GONE));
    project.check(&BASELINE).finds(&["error missing_binding gone"]);
    let misspelt = |field| menu(&format!("#[widget(transiant)] {field}: u8"));
    with_baseline(workspace(misspelt("a"))).file(CODE, misspelt("b")).check(&BASELINE).finds(&["error bad_attribute"]);
}

#[test]
fn a_fault_that_joins_a_listed_diagnostic_is_reported() {
    let children = "widget = [{ name = 'A', kind = 'Image' }, { name = 'B', kind = 'Image', parent = 'A' }, @]";
    let keys = "animation = [{ name = 'Go', track = [{ property = 'opacity', keys = [
        { time = 3, value = 0 }, { time = 2, value = 0 }, @] }] }]";
    let getters = "animation = [{ name = 'a b', length = 1 }, { name = 'a-b', length = 1 }, @]";
    let namesakes = "widget = [{ name = 'a b', kind = 'Image' }, { name = 'a-b', kind = 'Image' }, @]";
    for (blueprint, further, field, expected) in [
        (children, "{ name = 'C', kind = 'Image', parent = 'A' }", "", "error too_many_children A"),
        (keys, "{ time = 1, value = 0 }", "", "error key_order Go"),
        (getters, "{ name = 'a_b', length = 1 }", "", "warning getter_clash a-b"),
        (namesakes, "{ name = 'a_b', kind = 'Image' }", "#[bind_widget] ab: WidgetRef", "error name_clash ab"),
    ] {
        let (file, text) = ("game/ui/menu.wbp.toml", |rest| format!("format = 1\n{}", blueprint.replace('@', rest)));
        let project = with_baseline(workspace(menu(field)).file(file, text("")));
        project.file(file, text(further)).check(&BASELINE).finds(&[expected]);
    }
}

#[test]
fn a_fault_stays_listed_when_its_file_is_laid_out_anew() {
    let project =
        with_baseline(Project::bare().file(FILE, widgets("{ name = 'A', kind = 'Border', padding = 'wide' }")));
    let moved = "format = 1\n[[widget]]\nname = 'Top'\nkind = 'Overlay'\n\n\
                 [[widget]]\npadding = \"wide\" # still\nparent = 'Top'\nkind = 'Border'\nname = 'A'\n";
    assert_eq!(project.file(FILE, moved).check(&BASELINE).finds(&[]).err, "");
}

#[test]
fn a_fault_is_the_same_through_whichever_blueprint_it_is_found() {
    let (faulty, child) = (widgets("{ name = 'A', kind = 'Imag' }"), "format = 1\nextends = 'a.wbp.toml'");
    let project = Project::bare().file(FILE, faulty).file("b.wbp.toml", child).file("c.wbp.toml", child);
    project.check(&[&UPDATE[..], &["b.wbp.toml"]].concat()).finds(&[]);
    for path in [".", FILE, "c.wbp.toml"] {
        assert_eq!(project.check(&[&BASELINE[..], &[path]].concat()).finds(&[]).err, "");
    }
}

#[test]
fn a_fault_that_keeps_a_file_from_being_read_is_never_set_aside() {
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";
    for (file, content, expected) in [
        (FILE, "x = ", "error syntax"),
        (FILE, "format = 99", "error newer_format"),
        (FILE, "format = 1\nextends = 'gone.wbp.toml'", "error unreadable"),
        (FILE, "format = 1\nextends = 'a.wbp.toml'", "error cycle"),
        (FILE, &"#".repeat(5 << 20), "error too_large"),
        (FILE, pointer, "error lfs_pointer"),
        ("a.rs", "#[derive(Widget)] #[widget(blueprint = ", "error syntax"),
    ] {
        let project = Project::bare().file("fine.wbp.toml", "format = 1").file(file, content);
        assert!(project.check(&UPDATE).finds(&[expected]).err.contains("may hide others"));
        assert_eq!(entries(&project), [""; 0]);
        let report = project.check(&[]).out;
        project.file("known.json", report).check(&BASELINE).finds(&[expected]);
    }
}

#[test]
fn the_count_of_faults_past_the_limit_is_never_set_aside() {
    let keys: String = (0..520).map(|at| format!("key{at} = 1\n")).collect();
    Project::bare().file(FILE, format!("format = 1\n{keys}")).check(&UPDATE).finds(&["error too_large"]);

    let fields: String = (0..520).map(|at| format!("#[bind_widget] field{at}: WidgetRef,")).collect();
    workspace(menu(&format!("{fields} #[cfg(unix)] {GONE}"))).check(&UPDATE).finds(&["error too_large"]);
}

#[test]
fn a_fault_that_leaves_a_gap_is_reported_again_once_a_name_may_be_missing() {
    let blueprint = |rest| format!("stray = 1\n{}", widgets(&format!("{{ name = 'Root', kind = 'Overlay' }}, {rest}")));
    let start = || {
        with_baseline(workspace(menu("#[bind_widget] root: WidgetRef,")).file("game/ui/menu.wbp.toml", blueprint("")))
    };
    start().file(CODE, menu(GONE)).check(&BASELINE).finds(&["error unknown_key stray"]);
    let orphan = blueprint("{ name = 'A', kind = 'Image', parent = 'Gone' }");
    start().file("game/ui/menu.wbp.toml", orphan).check(&BASELINE).finds(&["error unknown_key stray"]);
}

#[test]
fn a_listed_error_may_become_a_warning_but_not_the_reverse() {
    let (error, warning) = (menu(GONE), menu(&format!("#[cfg(unix)] {GONE}")));
    with_baseline(workspace(&error)).file(CODE, &warning).check(&BASELINE).finds(&[]);
    with_baseline(workspace(&warning)).file(CODE, &error).check(&BASELINE).finds(&["error missing_binding gone"]);
}

#[test]
fn an_entry_is_stale_only_if_the_run_could_have_found_it() {
    let project = with_baseline(workspace(menu(GONE)));
    let notes = |project: &Project, more: &[&str]| project.check(&[&BASELINE[..], more].concat()).err;
    for more in
        [&["game/ui"][..], &["game/ui/button.wbp.toml"], &["--exclude", "*.rs"], &["--exclude", "menu.wbp.toml"]]
    {
        assert_eq!(notes(&project, more), "", "{more:?}");
    }
    let project = project.file(CODE, menu("") + "fn");
    assert!(!notes(&project, &[]).contains("no longer"));

    let project = project.file(CODE, menu(""));
    let run = project.wbp(&["check", "--deny-warnings", "--baseline", "known.json"]);
    assert!(run.status == 0 && run.out.ends_with("0 in the baseline, 1 stale\n"), "{run:?}");
    assert!(run.err.contains("wbp::missing_binding for `gone` in game/ui/menu.wbp.toml"), "{run:?}");
}

#[test]
fn an_update_keeps_what_the_run_did_not_check() {
    let faulty = widgets("{ name = 'A', kind = 'Imag' }");
    let project = ["a", "b", "c"].iter().fold(Project::bare(), |all, at| all.file(&format!("{at}/{FILE}"), &faulty));
    let project = with_baseline(project).file("a/a.wbp.toml", "format = 1");
    let run = project.wbp(&[&["check", "a", "b"], &UPDATE[..]].concat());
    assert!(run.out.ends_with("1 in the baseline, 1 kept unchecked\n"), "{run:?}");
    assert_eq!(entries(&project), ["b/a.wbp.toml", "c/a.wbp.toml"]);

    std::fs::remove_dir_all(project.path("c")).unwrap();
    assert_eq!(entries(&with_baseline(project)), ["b/a.wbp.toml"]);
}

#[test]
fn an_update_replaces_only_a_baseline_a_report_or_a_blank_file() {
    let project = || Project::menu(TITLE, &[]);
    for other in [r#"{ "name": "x" }"#, r#"{ "diagnostics": [] }"#, r#"{ "format": 1 }"#, "[1, []]", "// notes", "{}"] {
        let project = project().file("known.json", other);
        project.check(&UPDATE).fails("is not a baseline");
        assert_eq!(project.read("known.json"), other.as_bytes());
    }
    project().file("known.json", r#"{ "format": 2 }"#).check(&UPDATE).fails("has format 2");
    for old in ["\n".to_owned(), project().check(&[]).out] {
        assert_eq!(entries(&with_baseline(project().file("known.json", old))), [ASSET]);
    }
}
