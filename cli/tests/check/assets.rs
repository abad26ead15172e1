//! The fonts and pictures that TOML blueprints name.

use crate::project::*;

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
