//! Renames and quick fixes.

use serde_json::Value;

use crate::game::{CODE, Game, MENU, THEME, text};

fn rename(game: &mut Game, name: &str, marked: &str, new: &str) -> Value {
    let mut at = game.at(name, marked);
    at["newName"] = new.into();
    game.request("textDocument/rename", at)
}

#[test]
fn a_rename_from_any_mention_changes_every_file_and_none_on_disk() {
    let mut game = Game::new();
    game.replace(MENU, "format = 1\n", "# 😀 unsaved\r\nformat = 1\n");
    let response = rename(&mut game, "ui/dark menu.wbp.toml", "\"Ti»tle.", "Big Heading");
    game.apply(&response["result"]);
    assert_eq!(game.faults(), [""; 0]);
    assert_eq!(game.text(MENU).matches("Big Heading").count(), 3);
    assert!(game.text(CODE).contains("#[bind_widget(name = \"Big Heading\")]\n    title:"));
    assert!(!std::fs::read_to_string(game.files.path(MENU)).unwrap().contains("Heading"));

    let response = rename(&mut game, MENU, "color.ac»cent", "main");
    game.apply(&response["result"]);
    assert!(game.text(THEME).contains("color.main =") && game.text(MENU).contains("\"color.main\""));
}

#[test]
fn a_rename_that_would_break_something_is_refused_with_the_reason() {
    let mut game = Game::new();
    assert!(
        text(&rename(&mut game, MENU, "\"Ti»tle\"", "Panel")["error"]["message"]).contains("two widgets are named")
    );
    assert!(rename(&mut game, MENU, "\"Ti»tle\"", "")["error"].is_object());
    game.replace(MENU, "style = \"Body\"", "style = ");
    assert!(text(&rename(&mut game, MENU, "\"Ti»tle\"", "A")["error"]["message"]).contains("cannot be read in full"));
}

#[test]
fn a_rename_leaves_identifiers_to_rust_and_points_out_getters() {
    let mut game = Game::new();
    let at = game.at(CODE, "ti»tle:");
    assert_eq!(game.ask("textDocument/prepareRename", at), Value::Null);
    let at = game.at(MENU, "Label.te»xt");
    assert_eq!(game.ask("textDocument/prepareRename", at), Value::Null);
    game.replace(CODE, "WidgetRef};", "WidgetRef};\nfn a() { menu.anims().fade_in(); }");
    rename(&mut game, MENU, "\"Fade»In", "Enter");
    game.catch_up();
    assert_eq!(game.messages, ["src/lib.rs:2:23: if this calls the getter `fade_in()`, change it to `enter()`"]);
}

#[test]
fn a_suggested_name_can_be_taken() {
    let mut game = Game::new();
    let wholes = [MENU, CODE].map(|name| game.text(name));
    for (name, old, new, title) in [
        (MENU, "\"TextBlock\"", "\"Text»Blok\"", "Change to `TextBlock`"),
        (MENU, "opacity =", "opa»cty =", "Change to `opacity`"),
        (MENU, "parent = \"Panel\"", "parent = \"Pa»nl\"", "Change to `Panel`"),
        (MENU, "\"Label.text\"", "\"La»bl.text\"", "Change to `Label`"),
        (MENU, "\"Label.text\"", "\"Label.te»xtt\"", "Change to `text`"),
        (MENU, "color.accent", "color.ac»ent", "Change to `color.accent`"),
        (MENU, "quad-out", "quad-»ot", "Change to `quad-out`"),
        (CODE, "title:", "ti»tel:", "Rename the field to `title`"),
        (CODE, "#[bind_widget]", "#[bind_wi»dgte]", "Change to `bind_widget`"),
    ] {
        let at = game.replace(name, old, new);
        game.fix(at, title);
        assert_eq!([MENU, CODE].map(|name| game.text(name)), wholes);
    }
    let at = game.replace(CODE, "title:", "ti»tel:");
    game.fix(at, "Bind `Title`");
}

#[test]
fn transient_is_added_with_the_line_ends_of_the_file() {
    let mut game = Game::new();
    let whole = game.text(CODE).replace('\n', "\r\n");
    let at = game.write(CODE, &whole.replace("#[widget(transient)]\r\n    fade_in", "fade_»in"));
    game.fix(at, "Make the field transient");
    assert_eq!(game.text(CODE), whole);
}

#[test]
fn what_a_field_or_a_key_misses_is_added_to_the_blueprint() {
    let mut game = Game::new();
    let at = game.replace(CODE, "fade_in", "slide»_out");
    game.fix(at, "Add the animation `SlideOut` to `menu.wbp.toml`");
    assert!(game.text(MENU).ends_with("}]\n\n[[animation]]\nname = \"SlideOut\"\n"));
    let at = game.replace(MENU, "name = \"Low\"", "name = \"Low\"\nenter = \"Sh»ake\"");
    game.fix(at, "Add the animation `Shake` to `menu.wbp.toml`");
    let at = game.replace(MENU, "style = \"Body\"", "text = { param = \"Na»me\" }");
    game.fix(at, "Add the parameter `Name` to `menu.wbp.toml`");
    assert!(game.text(MENU).contains("type = \"color\" }, { name = \"Name\", type = \"text\" }]"));
}

#[test]
fn what_a_blueprint_offers_is_added_to_its_struct() {
    let mut game = Game::new();
    game.replace(CODE, "title: WidgetRef,", "title: WidgetRef");
    let at = game.at(MENU, "name = \"Lo»w");
    game.fix(at, "Add a field for `Low` to `Menu`");
    assert!(game.text(CODE).ends_with("    title: WidgetRef,\n    #[bind_state]\n    low: bool,\n}\n"));
    let at = game.at(CODE, "struct Me»nu");
    game.fix(at.clone(), "Add the missing fields for `menu.wbp.toml`");
    assert_eq!((game.text(CODE).matches("#[bind_").count(), game.actions(&at).len()), (7, 0));
}

#[test]
fn a_designer_can_put_back_what_the_code_needs() {
    let mut game = Game::new();
    game.replace(MENU, "\"FadeIn\"", "\"Shake\"");
    assert_eq!(game.faults()[1], "ui/menu.wbp.toml: missing_binding: ");
    let at = game.at(MENU, "»format");
    game.fix(at, "Add the animation `FadeIn` to `menu.wbp.toml`");
}
