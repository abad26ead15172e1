//! Changes that other programs make, of which the editor says nothing.

use std::fs;
use std::process::Command;

use wbp_tests::write;

use crate::game::{CODE, Game, MENU, files, wbp};

#[test]
fn files_and_folders_come_change_and_go() {
    let mut game = Game::new();
    write(&game.files.path("ui/new/deep/a.wbp.toml"), b"format = 1\nextends = '../../gone.wbp.toml'");
    game.wait_for(&["ui/new/deep/a.wbp.toml: unreadable"]);
    write(&game.files.path("ui/gone.wbp.toml"), b"format = 1\nzzz = 1");
    game.wait_for(&["ui/gone.wbp.toml: unknown_key"]);
    write(&game.files.path("ui/.saving"), b"format = 1");
    fs::rename(game.files.path("ui/.saving"), game.files.path("ui/gone.wbp.toml")).unwrap();
    game.wait_for(&[]);
    fs::remove_file(game.files.path("ui/gone.wbp.toml")).unwrap();
    game.wait_for(&["ui/new/deep/a.wbp.toml: unreadable"]);
    fs::remove_dir_all(game.files.path("ui/new")).unwrap();
    game.wait_for(&[]);
    write(&game.files.path("ui/new/b.wbp.toml"), b"");
    game.wait_for(&["ui/new/b.wbp.toml: missing_key"]);
    write(&game.files.path("ui/new/b.wbp.toml"), b"format = 1");
    game.wait_for(&[]);
}

#[test]
fn code_and_pictures_are_followed() {
    let mut game = Game::new();
    game.replace(MENU, "[[state]]", "[[widget]]\nname = 'Moon'\nkind = 'Image'\nimage = 'icons/moon.png'\n[[state]]");
    game.wait_for(&["ui/menu.wbp.toml: missing_asset"]);
    write(&game.files.path("assets/icons/moon.png"), b"");
    game.wait_for(&[]);
    write(&game.files.path(CODE), game.text(CODE).replace("#[widget(transient)]", "").as_bytes());
    game.wait_for(&["src/lib.rs: not_transient"]);
}

#[test]
fn an_open_text_wins_over_the_disk_until_it_is_closed() {
    let mut game = Game::new();
    game.at(MENU, "format");
    write(&game.files.path(MENU), b"format = 7");
    write(&game.files.path("ui/other.wbp.toml"), b"");
    game.wait_for(&["ui/other.wbp.toml: missing_key"]);
    game.close(MENU);
    game.wait_for(&["ui/menu.wbp.toml: newer_format", "ui/other.wbp.toml: missing_key"]);
}

#[test]
fn closing_a_file_follows_the_modules_that_it_has_on_disk() {
    const EXTRA: &str = "src/extra.rs";
    let mut game = Game::of(
        files()
            .file(CODE, "mod extra;")
            .file(EXTRA, "#[derive(Widget)]\n#[widget(blueprint = \"gone.wbp.toml\")]\nstruct A {}"),
    );
    game.at(CODE, "mod");
    write(&game.files.path(CODE), b"#[cfg(test)]\nmod extra;");
    write(&game.files.path("ui/button.wbp.toml"), b"format = 7");
    game.wait_for(&["src/extra.rs: unreadable", "ui/button.wbp.toml: newer_format"]);
    assert_eq!(game.diagnostics[EXTRA][0]["severity"], 1);
    game.close(CODE);
    game.catch_up();
    assert_eq!(game.diagnostics[EXTRA][0]["severity"], 2);
}

#[test]
fn the_settings_are_followed() {
    let unused = "param = [{ name = 'A', type = 'flag' }]";
    let mut game = Game::of(files().blueprint("ui/unused", unused).file("old/a.wbp.toml", ""));
    game.wait_for(&["old/a.wbp.toml: missing_key", "ui/unused.wbp.toml: unused_param"]);
    write(&game.files.path("wbp.toml"), b"[check]\nexclude = ['old']");
    game.wait_for(&["ui/unused.wbp.toml: unused_param"]);
    game.write("wbp.toml", "[check]\nexclude = ['old']\nallow = ['unused_param']");
    assert_eq!(game.faults(), [""; 0]);
    game.replace("wbp.toml", "allow", "alow");
    assert_eq!(game.faults().last().unwrap(), "wbp.toml: bad_value: alow");
}

#[test]
fn the_baseline_sets_aside_only_what_it_lists() {
    let files = files().blueprint("ui/old", "widget = [{ name = 'A', kind = 'Imag' }]");
    let mut game = Game::of(files.file("wbp.toml", "check.baseline = 'known.json'"));
    game.wait_for(&["ui/old.wbp.toml: unknown_kind", "wbp.toml: bad_value"]);
    Command::new(wbp()).args(["check", "--update-baseline"]).current_dir(game.files.path("")).output().unwrap();
    game.wait_for(&[]);
    game.replace("ui/old.wbp.toml", "[{", "[\n{ name = 'B', kind = 'Imag' },\n{");
    assert_eq!(game.faults(), ["ui/old.wbp.toml: unknown_kind: 'Imag'"]);
    assert_eq!(game.diagnostics["ui/old.wbp.toml"][0]["range"]["start"]["line"], 2);
}
