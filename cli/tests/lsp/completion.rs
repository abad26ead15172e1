//! What is offered, and the text that taking it gives.

use serde_json::json;
use wbp_tests::Editor;

use crate::game::{CODE, Game, MENU, THEME, files, list, wbp};

#[test]
fn each_place_in_a_half_typed_blueprint_gets_its_own_words() {
    let mut game = Game::new();
    let whole = game.text(MENU);
    let (style, set, track) = ("style = \"Body\"", "set = { \"Label.text\" = \"OK\" }", "property = \"opacity\"");
    let cases: &[(&str, &str, &[&str], &[&str])] = &[
        ("theme =", "»\ntheme =", &["extends", "screen", "[[widget]]"], &["format", "theme", "opacity"]),
        (style, "»", &["text", "font_size", "shadow.blur", "fill", "style"], &["percent", "row", "kind", "set"]),
        (style, "fo»", &["font_size"], &["name"]),
        (style, "shadow.»", &["blur"], &["opacity"]),
        (style, "scale = { » }", &["x", "param", "token"], &["resting"]),
        (style, "style = \"»", &["Body"], &[]),
        (style, "justification = »", &["center"], &["top"]),
        (style, "auto_wrap = t»", &["true"], &[]),
        (style, "rotation = »", &["{ param = \"Health\" }", "{ token = \"dim\" }"], &["{ param = \"Tint\" }"]),
        (style, "border_color = { param = \"» }", &["Tint"], &["Health"]),
        (style, "border_color.token = '»'", &["color.accent"], &["dim"]),
        (style, "font_size = { » }", &["token"], &["param"]),
        (style, "text = { key = \"a\", args = { n = { param = \"»", &["Health"], &[]),
        (style, "text = \"a <»", &["Body"], &[]),
        (style, "font = \"icons/»\"", &["star.png"], &[]),
        (style, "navigation = { down = \"»\" }", &["Ok"], &["Title"]),
        (style, "# kind = \"»", &[], &["TextBlock", "text"]),
        ("kind = \"TextBlock\"", "kind = \"Te»", &["TextBlock"], &[]),
        ("parent = \"Panel\"", "parent = \"»\"", &["Panel", "Ok"], &["Title"]),
        ("\"button.wbp.toml\"", "\"»", &["button.wbp.toml"], &["night.theme.toml", "menu.wbp.toml"]),
        ("\"night.theme.toml\"", "\"../ui/»\"", &["night.theme.toml"], &["button.wbp.toml"]),
        (set, "set = { \"»", &["Label", "Frame"], &["Title", "opacity"]),
        (set, "set = { \"Label.»\" = 1 }", &["text", "font_size"], &["percent"]),
        (set, "[widget.set]\nLabel.justification = \"»", &["left"], &[]),
        (set, "params = { » }", &["Caption"], &["Health"]),
        (set, "[[widget]]\nparent = \"Ok\"\nslot = \"»", &["Badge"], &["Label"]),
        ("\"Title.color\" = \"#ff000080\"", "»", &["Title", "opacity"], &[]),
        ("\"Title.color\" = \"#ff000080\"", "Title.»", &["color"], &["font_size"]),
        ("name = \"Low\"", "loop = \"»", &["FadeIn"], &[]),
        ("name = \"Low\"", "when = »", &["hovered"], &[]),
        ("name = \"Low\"", "transition = { token = \"»", &["quick"], &["dim"]),
        ("[[animation.track]]", "[[animation.»", &["track", "event"], &["name"]),
        (track, "property = \"»", &["text", "color.a"], &["percent", "font_size"]),
        ("ease = \"quad-out\" }", "ease = \"»", &["bounce-out"], &[]),
        ("value = 1 }]", "value = »", &["{ resting = true }", "{ param = \"Health\" }"], &["{ param = \"Tint\" }"]),
        ("value = 1 }]", "»", &["value", "ease"], &["time"]),
    ];
    for (old, new, present, absent) in cases {
        let at = game.write(MENU, &whole.replacen(old, new, 1));
        let labels = game.labels(at);
        let has = |label: &&str| labels.iter().any(|each| each == label);
        assert!(present.iter().all(has) && !absent.iter().any(has), "{new}: {labels:?}");
    }
}

#[test]
fn a_set_path_goes_through_what_is_inherited_and_nested() {
    let mut game = Game::new();
    let at = game.replace("ui/dark menu.wbp.toml", "\"Title.opacity\" = 0.5 }", "\"Ok.Label.te»");
    assert!(game.accept(at, "text").ends_with("set = { \"Ok.Label.text\" = \n"));
}

#[test]
fn a_theme_offers_the_keys_of_styles_and_no_parameter() {
    let mut game = Game::new();
    let at = game.replace(THEME, "font_size = 22", "font_size = 22\ncolor = { » }");
    assert_eq!(game.labels(at), ["token", "r", "g", "b", "a"]);
}

#[test]
fn taking_a_word_supplies_only_the_quotes_that_are_missing() {
    let mut game = Game::new();
    for typed in ["»", "Bo»", "\"»", "\"Bo»\"", "\"B»xx\""] {
        let at = game.write(MENU, &format!("format = 1\r\n[[widget]] # 😀\r\nkind = {typed}\r\nname = 'A'"));
        assert!(game.accept(at, "Border").contains("\r\nkind = \"Border\"\r\n"), "{typed}");
    }
    let at = game.write(MENU, "format = 1\nwidget = [{ name = '😀', kind = \"Bo», parent = \"A\" }]");
    assert!(game.accept(at, "Border").ends_with("kind = \"Border, parent = \"A\" }]"));
}

#[test]
fn an_editor_that_has_snippets_gets_the_quotes_of_a_value() {
    let files = files();
    let mut editor = Editor::spawn(wbp(), files.path("x").parent().unwrap());
    let capabilities = json!({ "textDocument": { "completion": { "completionItem": { "snippetSupport": true } } } });
    editor.ask("initialize", json!({ "capabilities": capabilities }));
    let at = editor.write(MENU, "format = 1\n[[widget]]\nki»");
    let items = editor.ask("textDocument/completion", at);
    let kind = list(&items).iter().find(|item| item["label"] == "kind").unwrap();
    assert_eq!((&kind["textEdit"]["newText"], &kind["insertTextFormat"]), (&json!("kind = \"$0\""), &json!(2)));
}

#[test]
fn a_struct_is_offered_the_fields_that_it_lacks() {
    let mut game = Game::new();
    let at = game.replace(CODE, "Menu {", "Menu {\n    pub pa»");
    assert_eq!(game.labels(at.clone()), ["panel", "ok", "health", "tint", "low"]);
    let field =
        "Menu {\n    #[bind_widget]\n    pub panel: WidgetRef<wbp::kind::VerticalBox>,\n    #[bind_widget_anim]";
    assert!(game.accept(at, "panel").contains(field));
    let at = game.replace(CODE, "Menu {", "Menu {\n    #[bind_param]\n    »");
    assert_eq!(game.labels(at.clone()), ["health", "tint"]);
    assert!(game.accept(at, "tint").contains("Menu {\n    #[bind_param]\n    tint: Option<[f32; 4]>,\n"));
    assert_eq!(game.faults(), [""; 0]);
}

#[test]
fn attributes_are_offered_names_and_paths_and_other_code_nothing() {
    let mut game = Game::new();
    let whole = game.text(CODE);
    for (old, new, expected) in [
        ("#[bind_widget]", "#[bind_widget(name = \"»\")]", &["Panel", "Title", "Ok"][..]),
        ("ui/menu.wbp.toml", "ui/»", &["button.wbp.toml", "dark menu.wbp.toml", "menu.wbp.toml"]),
        (".toml\"", ".toml\", themes(\"ui/»\")", &["night.theme.toml"]),
        ("title: WidgetRef", "title: Wid»", &[]),
        ("WidgetRef};", "WidgetRef};\nfn a() {\n    ti»\n}", &[]),
    ] {
        let at = game.write(CODE, &whole.replacen(old, new, 1));
        assert_eq!(game.labels(at), expected, "{new}");
    }
}

#[test]
fn taking_a_tag_keeps_the_words_after_it() {
    let mut game = Game::new();
    let whole = game.text(MENU);
    for (typed, taken) in [
        ("\"a <B»big, red\"", "\"a <Body>big, red\""),
        ("\"<» a > b\"", "\"<Body> a > b\""),
        ("\"<B»xx>a</>\"", "\"<Body>a</>\""),
        ("\"\"\"<»a\nb\"\"\"", "\"\"\"<Body>a\nb\"\"\""),
    ] {
        let at = game.write(MENU, &whole.replace("style = \"Body\"", &format!("text = {typed}")));
        assert_eq!(game.accept(at, "Body"), whole.replace("style = \"Body\"", &format!("text = {taken}")));
    }
    let at = game.write(MENU, &whole.replace("style = \"Body\"", "text = \"<Body>a»\""));
    assert_eq!(game.labels(at), [""; 0]);
}

#[test]
fn single_quotes_are_offered_only_what_they_can_hold() {
    let mut game = Game::of(files().file("assets/icons/bob's.png", ""));
    let at = game.replace(MENU, "style = \"Body\"", "font = 'icons/»'");
    assert_eq!(game.labels(at), ["star.png"]);
    let at = game.replace(MENU, "'icons/'", "\"icons/»\"");
    assert_eq!(game.labels(at), ["bob's.png", "star.png"]);
}
