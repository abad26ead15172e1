//! Themes: alone, under a blueprint, and listed by a struct.

use crate::project::*;

const NIGHT: &str = "format = 1\n[token]\nink = '#ffffff'\n";
const HUD: &str = "format = 1
theme = 'night.theme.toml'
widget = [{ name = 'Title', kind = 'TextBlock', color = { token = 'ink' } }]";

fn game(night: &str) -> Project {
    Project::bare().file("Cargo.toml", "[package]").file("night.theme.toml", night).file("hud.wbp.toml", HUD)
}

#[test]
fn a_theme_is_checked_by_name_and_in_its_folder() {
    let faulty = "format = 1\n[token]\nink = { token = 'gone' }";
    for name in ["ui/day.theme.toml", "ui/DAY.Theme.TOML"] {
        for arguments in [&[name][..], &["ui"], &["--allow-empty", name]] {
            assert_eq!(Project::bare().file(name, NIGHT).check(arguments).counts(0).finds(&[]).json()["themes"], 1);
            let run = Project::bare().file(name, faulty).check(arguments).finds(&["error unknown_token gone"]);
            assert_eq!(run.blames(), [name]);
        }
    }
    assert_eq!(game(NIGHT).wbp(&["check"]).out, "checked 1 blueprint and 1 theme: 0 errors, 0 warnings\n");
    assert_eq!(game(NIGHT).wbp(&["check", "night.theme.toml"]).out, "checked 1 theme: 0 errors, 0 warnings\n");
}

#[test]
fn a_fault_of_a_theme_is_reported_once_however_it_is_reached() {
    let project = game(&format!("{NIGHT}[style.Body]\ncolour = 1")).file("other.wbp.toml", HUD);
    let [whole, one] = [".", "other.wbp.toml"].map(|path| project.check(&[path]).finds(&["error unknown_key colour"]));
    assert_eq!(whole.blames(), ["night.theme.toml"]);
    assert_eq!(whole.json()["diagnostics"][0]["fingerprint"], one.json()["diagnostics"][0]["fingerprint"]);
}

#[test]
fn another_tools_theme_is_passed_over_unless_it_is_named() {
    let project = game(NIGHT).file("editor.theme.toml", "background = 'black'");
    assert_eq!(project.check(&[]).finds(&[]).json()["themes"], 1);
    assert_eq!(project.check(&["editor.theme.toml"]).status, 1);
}

#[test]
fn the_themes_that_a_struct_lists_must_fit() {
    let code = "#[derive(Widget)] #[widget(blueprint = \"hud.wbp.toml\", themes(\"day.theme.toml\"))] struct Hud {}";
    let project = || game(NIGHT).file("src/lib.rs", code);
    project().file("day.theme.toml", NIGHT).check(&["src"]).finds(&[]);
    project()
        .file("day.theme.toml", "format = 1")
        .check(&["src"])
        .finds(&["error unknown_token ink"])
        .says("day.theme");
    project().check(&["src"]).finds(&["error unreadable"]).says("day.theme.toml");
}

#[test]
fn a_baseline_follows_a_themes_fault_to_another_line() {
    let style = "[style.Body]\nopacity = 'half'\n";
    let project = Project::bare().file("a.theme.toml", format!("{NIGHT}{style}"));
    project.check(&["--baseline", "old.json", "--update-baseline"]).finds(&[]);
    let project = project.file("a.theme.toml", format!("{NIGHT}more = 1\n{style}[style.Head]\nopacity = 'half'"));
    let run = project.check(&["--baseline", "old.json"]).finds(&["error bad_value"]);
    assert_eq!(run.json()["diagnostics"][0]["labels"][0]["line"], 8);
}

#[test]
fn the_hook_is_given_themes() {
    let hook = include_str!("../../../.pre-commit-hooks.yaml");
    assert!(hook.lines().any(|line| line.starts_with("  files:") && line.contains(r"|\.theme\.toml$")));
}
