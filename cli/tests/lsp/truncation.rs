//! Files that stop at any character, as they do while they are typed.

use std::fs;
use std::path::Path;

use wbp_tests::Files;

use crate::game::{self, Game, THEME, bytes, list};
use crate::unreal;

/// Types the file from its start, and asks for completion and hover after each character.
fn type_out(files: Files, name: &str) {
    let mut game = Game::of(files);
    let (whole, mut offers) = (game.text(name), 0);
    for typed in whole.char_indices().map(|(at, _)| &whole[..at]).chain([&*whole]) {
        let at = game.write(name, typed);
        let items = game.ask("textDocument/completion", at.clone());
        if let Some(item) = list(&items).first() {
            assert_eq!(bytes(typed, &item["textEdit"]["range"]).end, typed.len(), "{typed}");
            offers += 1;
        }
        game.hover(at);
    }
    assert!(game.messages.is_empty() && offers > 0, "{name}: {:?}", game.messages);
    assert_eq!(game.faults(), [""; 0]);
}

/// Types out one of the files of Bevy's example, beside only what it refers to.
fn example(name: &str) {
    let bevy = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bevy");
    let (mut files, mut pending) = (Files::new().file("Cargo.toml", "[package]"), vec![name.to_owned()]);
    while let Some(name) = pending.pop() {
        let text = fs::read_to_string(bevy.join(&name)).expect("the example's file");
        let folder = name.rsplit_once('/').filter(|_| name.ends_with(".toml")).map_or(".", |(folder, _)| folder);
        pending.extend(text.split('"').filter(|it| it.ends_with(".toml")).map(|path| format!("{folder}/{path}")));
        files = files.file(&name, text);
    }
    type_out(files.file("wbp.toml", "check.allow = ['missing_asset']"), name);
}

macro_rules! examples {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            example($name);
        }
    )*};
}

// Only the smaller ones, since all the example's files would take minutes.
examples! {
    the_button: "assets/ember/button.wbp.toml",
    the_choice: "assets/ember/choice.wbp.toml",
    the_confirmation: "assets/ember/confirm.wbp.toml",
    the_toast: "assets/ember/toast.wbp.toml",
    the_pause_screen: "assets/ui/pause.wbp.toml",
    the_code_of_the_pause_screen: "tests/host/released/pause.rs",
}

#[test]
fn a_theme() {
    type_out(game::files(), THEME);
}

#[test]
fn a_header() {
    type_out(unreal::project(), unreal::HEADER);
}

#[test]
fn odd_text_gets_an_answer_everywhere() {
    let mut game = Game::new();
    let deep = format!("a = {}\n{}b = 1", "[{ a = ".repeat(200), "a.".repeat(200));
    let odd = "'\n\"é\".'😀\r[[ ]] x\n[.]\n= = ,\nwidget = [{ \"\"\"é, .5 ]}\n[widget.set]\n\"é.\" = \"\"\"\n<é\r\n";
    for (whole, step) in [(odd, 1), (&*deep, 97)] {
        for (at, _) in whole.char_indices().step_by(step) {
            let at = game.write(game::MENU, &format!("{}»{}", &whole[..at], &whole[at..]));
            for request in ["completion", "hover", "definition", "documentSymbol", "documentColor"] {
                game.ask(&format!("textDocument/{request}"), at.clone());
            }
        }
    }
    assert_eq!(game.messages, [""; 0]);
}
