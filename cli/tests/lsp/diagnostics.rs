//! Faults in unsaved text.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::game::{CODE, Game, MENU, THEME, files, list, text, wbp};

#[test]
fn an_edit_of_a_blueprint_faults_its_struct_and_says_so_in_both() {
    let mut game = Game::new();
    game.replace(MENU, "\"FadeIn\"", "\"FadeOn\"");
    assert_eq!(
        game.faults(),
        ["src/lib.rs: missing_binding: fade_in", "ui/menu.wbp.toml: missing_binding: \"FadeOn\""]
    );
    let (fault, echo) = (&game.diagnostics[CODE][0], &game.diagnostics[MENU][0]);
    assert_eq!((&fault["severity"], &echo["severity"]), (&1.into(), &3.into()));
    let related = Value::from([fault["relatedInformation"][0]["location"].clone()]);
    assert_eq!(game.places(&related), ["ui/menu.wbp.toml:29: \"FadeOn\""]);
    game.close(MENU);
    assert_eq!(game.faults(), [""; 0]);
}

#[test]
fn an_edit_reaches_what_extends_nests_or_is_themed_by_the_file() {
    let mut game = Game::new();
    game.replace("ui/button.wbp.toml", "\"Label\"", "\"Word\"");
    game.replace(THEME, "color.accent", "color.main");
    assert_eq!(
        game.faults(),
        ["ui/menu.wbp.toml: unknown_token: \"color.accent\"", "ui/menu.wbp.toml: unknown_widget: \"Label.text\""]
    );
}

#[test]
fn a_syntax_error_is_one_fault_and_hides_no_other() {
    let mut game = Game::new();
    let whole = game.text(MENU).replace("widget = \"Title\"", "widget = \"Titel\"");
    for (old, new) in [
        ("kind = \"VerticalBox\"", "kind = \"Vert"),
        ("kind = \"VerticalBox\"", "kind ="),
        ("kind = \"VerticalBox\"", "kin"),
        ("{ param = \"Tint\" }", "{ param = \"Ti"),
        ("{ param = \"Tint\" }", "{ par"),
        ("{ param = \"Tint\" }", "[0, "),
        ("style = \"Body\"", "style = Body"),
        ("style = \"Body\"", "style = \"Body\"\nstyle = \"Body\""),
        ("\"night.theme.toml\"", "\"nig"),
        ("[[state]]", "[[state"),
        ("value = 1 }]", "value = "),
        ("ease = \"quad-out\" }, {", "ease = \"quad-out\" } {"),
    ] {
        game.write(MENU, &whole.replacen(old, new, 1));
        game.catch_up();
        let codes: BTreeSet<_> = game.diagnostics.values().flatten().map(|each| text(&each["code"])).collect();
        assert_eq!((codes, game.shown().len()), (["syntax", "unknown_target"].into(), 2), "{new}: {:?}", game.shown());
    }
}

#[test]
fn a_name_that_a_syntax_error_may_have_taken_is_not_missed() {
    for (old, new) in [("name = \"Title\"", "name = \"Tit"), ("[[animation]]", "[["), ("\"VerticalBox\"", "\"\"\"")] {
        let mut game = Game::new();
        game.replace(MENU, old, new);
        game.catch_up();
        let codes: Vec<_> = game.diagnostics.values().flatten().map(|each| text(&each["code"])).collect();
        assert_eq!(codes, ["syntax"], "{new}: {:?}", game.shown());
    }
}

#[test]
fn the_command_still_reports_a_syntax_error_alone() {
    let files = files().blueprint("ui/other", "widget = [{ name = 'A', kind = 'Imag' }]\ntheme =");
    let report = Command::new(wbp()).args(["check", "--format", "json"]).current_dir(files.path("")).output().unwrap();
    let report: Value = serde_json::from_slice(&report.stdout).unwrap();
    assert_eq!(list(&report["diagnostics"]).iter().map(|it| text(&it["code"])).collect::<Vec<_>>(), ["wbp::syntax"]);
    assert_eq!(Game::of(files).faults(), ["ui/other.wbp.toml: unknown_kind: 'Imag'", "ui/other.wbp.toml: syntax: "]);
}

#[test]
fn rust_that_does_not_parse_keeps_its_faults_and_gets_no_further_one() {
    let mut game = Game::new();
    game.replace(CODE, "title:", "titel:");
    for (old, new) in [("WidgetRef};", "WidgetRef};\nfn half( {"), ("Menu {", "Menu {\n    #[bind_param]\n    hea")] {
        game.replace(CODE, old, new);
        assert_eq!(game.faults()[0], "src/lib.rs: missing_binding: titel");
        assert_eq!(game.diagnostics[CODE].len(), 1);
    }
}

#[test]
fn a_struct_is_checked_again_when_the_struct_of_a_field_changes() {
    let button = "#[derive(Widget)]\n#[widget(blueprint = \"ui/button.wbp.toml\")]\nstruct Push {}";
    let mut game = Game::of(files().file("src/push.rs", button));
    game.replace(CODE, "title: WidgetRef", "ok: WidgetRef<Push>");
    assert_eq!(game.faults(), [""; 0]);
    game.replace("src/push.rs", "button.wbp", "dark menu.wbp");
    assert_eq!(game.faults()[0], "src/lib.rs: wrong_type: WidgetRef<Push>");
}

#[test]
fn columns_count_utf_16_and_lines_may_end_in_crlf() {
    let mut game = Game::new();
    let name = "ui/new.wbp.toml";
    let whole = "\u{feff}format = 2 # é\r\nwidget = [{ name = \"😀é\", kind = \"Imag\" }]\r\n";
    game.write(name, whole);
    assert_eq!(game.faults(), ["ui/new.wbp.toml: newer_format: 2"]);
    game.type_in(name, 0, 10..999, "1");
    game.catch_up();
    let range = &game.diagnostics[name][0]["range"];
    assert_eq!([&range["start"]["line"], &range["start"]["character"], &range["end"]["character"]], [1, 33, 39]);
    game.type_in(name, 1, 38..38, "e");
    assert_eq!(game.faults(), [""; 0]);
}

#[test]
fn after_any_edits_it_finds_what_a_check_of_the_saved_files_does() {
    let mut game = Game::new();
    for (name, old, new) in [
        (MENU, "name = \"Title\"", "name = \"Heading\""),
        (THEME, "[style.Body]", "[style.Text]"),
        (CODE, "#[widget(transient)]", ""),
        ("ui/button.wbp.toml", "format = 1", "format = 1\nextends = \"menu.wbp.toml\""),
        ("ui/button.wbp.toml", "extends = \"menu", "extends = \"gone"),
        (CODE, "ui/menu", "ui/button"),
        (MENU, "name = \"Heading\"", "name = \"Title\""),
    ] {
        game.replace(name, old, new);
        std::fs::write(game.files.path(name), game.text(name)).unwrap();
        game.catch_up();
        let report = Command::new(wbp()).args(["check", "--format", "json"]).current_dir(game.files.path("")).output();
        let report: Value = serde_json::from_slice(&report.unwrap().stdout).unwrap();
        // Where a ring of files is cut depends on which was opened first.
        let is_ring = list(&report["diagnostics"]).iter().any(|it| it["code"] == "wbp::cycle");
        let expected = list(&report["diagnostics"]).iter().map(|it| {
            (text(&it["labels"][0]["file"]), it["labels"][0]["line"].as_u64(), &text(&it["code"])["wbp::".len()..])
        });
        let found = game.diagnostics.iter().flat_map(|(name, all)| {
            let own = all.iter().filter(|it| it["severity"].as_u64() < Some(3));
            own.map(move |it| (&**name, it["range"]["start"]["line"].as_u64().map(|line| line + 1), text(&it["code"])))
        });
        let [expected, found] = [expected.collect::<BTreeSet<_>>(), found.collect()];
        assert!(
            if is_ring { found.iter().any(|it| it.2 == "cycle") } else { found == expected },
            "{new}: {found:?} {expected:?}"
        );
    }
}

#[test]
fn a_carriage_return_alone_ends_a_line() {
    let mut game = Game::new();
    let name = "ui/new.wbp.toml";
    game.write(name, "format = 1\rwidget = [{ name = 'é', kind = 'Imag' }]\r\n");
    game.type_in(name, 1, 36..36, "e");
    let range = json!({ "start": { "line": 0, "character": 10 }, "end": { "line": 1, "character": 0 } });
    let (document, change) = (json!({ "uri": game.uri(name), "version": 99 }), json!({ "range": range, "text": "\n" }));
    game.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    assert_eq!(game.faults(), [""; 0]);
}

#[test]
fn closing_clears_the_uri_as_the_editor_spells_it() {
    let mut game = Game::of(files().blueprint("ui/é+", ""));
    let name = "ui/%c3%a9+.wbp.toml";
    game.write(name, "format = 1\nzzz = 1");
    assert_eq!(game.faults(), ["ui/%c3%a9+.wbp.toml: unknown_key: zzz"]);
    game.close(name);
    assert_eq!(game.faults(), [""; 0]);
}

#[test]
fn opening_moves_the_faults_to_the_uri_as_the_editor_spells_it() {
    let mut game = Game::of(files().blueprint("ui/é+", "zzz = 1"));
    game.wait_for(&["ui/%C3%A9%2B.wbp.toml: unknown_key"]);
    game.write("ui/é+.wbp.toml", "format = 1\nzzz = 1");
    assert_eq!(game.faults(), ["ui/é+.wbp.toml: unknown_key: zzz"]);
}

#[test]
fn a_blueprint_that_a_check_skips_has_faults_only_while_it_is_open() {
    let name = ".old/a.wbp.toml";
    let mut game = Game::of(files().blueprint(".old/a", "zzz = 1"));
    game.at(name, "zzz");
    assert_eq!(game.faults(), [".old/a.wbp.toml: unknown_key: zzz"]);
    game.close(name);
    assert_eq!(game.faults(), [""; 0]);
}
