//! The fonts and pictures that TOML blueprints name.

use crate::project::*;
use crate::run::{list, text};

const MENU: &str = "format = 1
widget = [
    { name = 'Title', kind = 'TextBlock', font = 'fonts/nope.ttf' },
    { name = 'Icon', kind = 'Image', image = 'icon.png#first' },
    { name = 'Card', kind = 'Border', image = '/Game/UI/T_Card.T_Card' },
    { name = 'Logo', kind = 'Image', image = 'embedded://game/logo.png' },
]";
const NO_FONT: &str = "warning missing_asset fonts/nope.ttf";

fn game(blueprint: &str) -> Project {
    Project::bare().file("Cargo.toml", "[package]").file("assets/icon.png", "").file(blueprint, MENU)
}

#[test]
fn a_file_that_is_not_among_the_assets_is_warned_of() {
    for blueprint in ["assets/ui/menu.wbp.toml", "ui/menu.wbp.toml"] {
        game(blueprint).check(&[]).finds(&[NO_FONT]).says("from `assets`");
        game(blueprint).file("assets/fonts/nope.ttf", "").check(&[]).finds(&[]);
    }
}

#[test]
fn what_another_blueprint_sets_is_checked_and_what_it_inherits_is_not_repeated() {
    let skin = "format = 1\nextends = 'menu.wbp.toml'\nset = { 'Icon.image' = 'gone.png' }
        widget = [{ name = 'Inner', blueprint = 'menu.wbp.toml', set = { 'Title.font' = 'gone.ttf' } }]";
    let project = game("assets/menu.wbp.toml").file("assets/skin.wbp.toml", skin);
    project.check(&[]).finds(&[NO_FONT, "warning missing_asset gone.png", "warning missing_asset gone.ttf"]);
}

#[test]
fn a_struct_can_allow_it() {
    for (allow, expected) in [("", &[NO_FONT][..]), (", allow(missing_asset)", &[])] {
        let source =
            format!("#[derive(Widget)]\n#[widget(blueprint = \"assets/menu.wbp.toml\"{allow})]\nstruct Menu {{}}");
        game("assets/menu.wbp.toml").file("src/main.rs", source).check(&[]).finds(expected);
    }
}

#[test]
fn nothing_is_said_where_there_is_no_folder_of_assets() {
    Project::bare().file("Cargo.toml", "[package]").file("ui/menu.wbp.toml", MENU).check(&[]).counts(1).finds(&[]);
}

#[test]
fn a_path_is_found_wherever_it_can_stand() {
    let theme = |name| format!("format = 1\ntoken.logo = '{name}-token.png'\nstyle.Body.font = '{name}-style.ttf'");
    let inner = "format = 1\nparam = [{ name = 'Face', type = 'image', default = 'default.png' }]
        widget = [{ name = 'Icon', kind = 'Image', image = { param = 'Face' } }]";
    let outer = "format = 1\ntheme = 'night.theme.toml'
        widget = [
            { name = 'Inner', blueprint = 'inner.wbp.toml', params = { face = 'passed.png' } },
            { name = 'A', kind = 'Image', image = { token = 'logo' } },
            { name = 'B', kind = 'Image', image = { token = 'logo' } },
        ]
        state = [{ name = 'On', set = { 'A.image' = 'state.png' } }]
        [[animation]]
        name = 'Go'
        track = [{ widget = 'B', property = 'image', keys = [{ time = 0, value = 'key.png' }, { time = 1, value = 'icon.png' }] }]";
    let code = "#[derive(Widget)] #[widget(blueprint = \"outer.wbp.toml\", themes(\"day.theme.toml\"))] struct A {}";
    let project =
        (Project::bare().file("Cargo.toml", "[package]").file("assets/icon.png", "").file("src/lib.rs", code))
            .file("inner.wbp.toml", inner)
            .file("outer.wbp.toml", outer);
    let project =
        ["night", "day", "idle"].iter().fold(project, |all, it| all.file(&format!("{it}.theme.toml"), theme(it)));
    let report = project.check(&[]).json();
    let place = |each: &serde_json::Value| format!("{} in {}", text(&each["name"]), text(&each["labels"][0]["file"]));
    let mut found: Vec<_> = list(&report["diagnostics"]).iter().map(place).collect();
    found.sort();
    let expected = [
        "day-style.ttf in day.theme.toml",
        "day-token.png in day.theme.toml",
        "default.png in inner.wbp.toml",
        "idle-style.ttf in idle.theme.toml",
        "key.png in outer.wbp.toml",
        "night-style.ttf in night.theme.toml",
        "night-token.png in night.theme.toml",
        "passed.png in outer.wbp.toml",
        "state.png in outer.wbp.toml",
    ];
    assert_eq!(found, expected);
}
