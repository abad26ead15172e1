//! Definitions, references, hover, the outline and colours.

use serde_json::{Value, json};

use crate::game::{CODE, Game, MENU, THEME, list, text};

const CHILD: &str = "ui/dark menu.wbp.toml";

#[test]
fn definitions_lead_across_code_inheritance_nesting_and_themes() {
    let mut game = Game::new();
    for (name, marked, expected) in [
        (CODE, "fade_»in", "ui/menu.wbp.toml:29: FadeIn"),
        (MENU, "name = \"Fade»In", "src/lib.rs:8: fade_in"),
        (MENU, "widget = \"»Title", "ui/menu.wbp.toml:12: Title"),
        (MENU, "\"La»bel.text", "ui/button.wbp.toml:5: Label"),
        (MENU, "param = \"Tint»", "ui/menu.wbp.toml:3: Tint"),
        (MENU, "color.acc»ent", "ui/night.theme.toml:3: accent"),
        (MENU, "\"Bo»dy", "ui/night.theme.toml:7: Body"),
        (CHILD, "\"Ti»tle.opacity", "ui/menu.wbp.toml:12: Title"),
        (CHILD, "\"me»nu.wbp", "ui/menu.wbp.toml:1: "),
        (CODE, "\"u»i/menu.wbp", "ui/menu.wbp.toml:1: "),
    ] {
        let at = game.at(name, marked);
        let found = game.ask("textDocument/definition", at);
        assert_eq!(game.places(&found), [expected], "{marked}");
    }
    let at = game.at(CODE, "use wbp::{An»im");
    assert_eq!(game.ask("textDocument/definition", at), Value::Null);
}

#[test]
fn references_are_the_same_from_either_side() {
    let mut game = Game::new();
    for (name, marked) in [(CODE, "ti»tle:"), (CHILD, "\"Ti»tle.opacity")] {
        let mut at = game.at(name, marked);
        at["context"] = json!({ "includeDeclaration": true });
        let found = game.ask("textDocument/references", at);
        let lines = ["ui/menu.wbp.toml:12: Title", "ui/menu.wbp.toml:26: Title", "ui/menu.wbp.toml:32: Title"];
        assert_eq!(
            game.places(&found),
            [&["src/lib.rs:10: title", "ui/dark menu.wbp.toml:3: Title"][..], &lines].concat()
        );
    }
    let mut at = game.at(THEME, "color.acc»ent");
    at["context"] = json!({ "includeDeclaration": false });
    let found = game.ask("textDocument/references", at);
    assert_eq!(game.places(&found), ["ui/menu.wbp.toml:16: accent"]);
    let at = game.at(MENU, "\"Pa»nel");
    assert_eq!(list(&game.ask("textDocument/documentHighlight", at)).len(), 3);
}

#[test]
fn hover_gives_meanings_defaults_and_what_a_name_stands_for() {
    let mut game = Game::new();
    for (name, marked, expected) in [
        (MENU, "opa»city = ", "Value: a number. Default: `1`."),
        (THEME, "font_»size", "Default: the host's."),
        (MENU, "Label.te»xt", "The text that the widget shows."),
        (MENU, "ea»se", "Defaults to linear."),
        (MENU, "quad»-out", "Ease: `▁"),
        (MENU, "\"Vertical»Box", "holds any number of children. It derives from `PanelWidget`, `Widget`."),
        (MENU, "color.acc»ent", "Token `color.accent`: `\"#f2a541\"`\n\nDeclared in `ui/night.theme.toml`."),
        (MENU, "\"Ti»tle\"", "Widget `Title`: `TextBlock`, inside `Panel`.\n\nBound by `Menu::title`."),
        (CODE, "fade»_in", "Animation `FadeIn`: 0.5 s.\n\n- `Title.opacity`"),
    ] {
        let at = game.at(name, marked);
        let words = game.hover(at);
        assert!(words.contains(expected), "{marked}: {words}");
    }
    let at = game.write(MENU, "format = 1\nwidget = [{ name = '»`![a](b)', kind = 'Image' }]");
    assert_eq!(game.hover(at), "Widget `` `![a](b) ``: `Image`.");
}

#[test]
fn the_outline_is_the_tree_even_after_a_syntax_error() {
    fn names(symbols: &Value) -> String {
        let name = |it: &Value| match names(&it["children"]) {
            inside if inside.is_empty() => text(&it["name"]).to_owned(),
            inside => format!("{}({inside})", text(&it["name"])),
        };
        list(symbols).iter().map(name).collect::<Vec<_>>().join(" ")
    }
    let mut game = Game::new();
    let at = game.replace(MENU, "style = \"Body\"", "style = ");
    assert_eq!(
        names(&game.ask("textDocument/documentSymbol", at)),
        "Health Tint Panel(Title Ok) Low FadeIn(Title.opacity)"
    );
    let at = game.at(THEME, "dim");
    assert_eq!(names(&game.ask("textDocument/documentSymbol", at)), "color.accent dim quick.time quick.ease Body");
    assert_eq!(names(&game.ask("workspace/symbol", json!({ "query": "fdin" }))), "FadeIn");
}

#[test]
fn colours_have_swatches_and_a_picker_keeps_a_token() {
    let mut game = Game::new();
    let mut at = game.replace(MENU, "style = \"Body\"", "text = \"#112233\"\nborder_color = [0.5, 0, 1]");
    let swatches = game.ask("textDocument/documentColor", at.clone());
    let shown = list(&swatches).iter().map(|swatch| {
        (at["range"], at["color"]) = (swatch["range"].clone(), swatch["color"].clone());
        let picked = game.ask("textDocument/colorPresentation", at.clone());
        format!("{} as {}", game.marked(MENU, &swatch["range"]), text(&picked[0]["label"]))
    });
    let expected = ["[0.5, 0, 1] as \"#bc00ff\"", "\"color.accent\" as ", "\"#ff000080\" as \"#ff000080\""];
    assert_eq!(shown.collect::<Vec<_>>(), expected);
    let at = game.at(THEME, "dim");
    assert_eq!(list(&game.ask("textDocument/documentColor", at)).len(), 1);
}

#[test]
fn the_outline_of_a_very_deep_tree_has_every_widget_in_few_levels() {
    let mut game = Game::new();
    let chain = (1..1000).map(|at| format!("{{ name = 'W{at}', kind = 'Overlay', parent = 'W{}' }},\n", at - 1));
    let widgets = format!("widget = [{{ name = 'W0', kind = 'Overlay' }},\n{}]", chain.collect::<String>());
    let at = game.write("ui/deep.wbp.toml", &format!("format = 1\n{widgets}"));
    assert_eq!(game.ask("textDocument/documentSymbol", at).to_string().matches("Overlay").count(), 1000);
}
