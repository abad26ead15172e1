//! Files that stop at any character, as they do while they are typed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use rayon::prelude::*;
use wbp_tests::Files;

use crate::game::{self, Game, THEME, bytes, list};
use crate::unreal;

/// Types the file from its start, and asks for completion and hover after every `stride` characters.
///
/// Gives the number of places at which something was offered.
fn type_out(files: Files, name: &str, stride: usize) -> usize {
    let mut game = Game::of(files);
    let (whole, faults, mut offers) = (game.text(name), game.faults(), 0);
    for typed in whole.char_indices().step_by(stride).map(|(at, _)| &whole[..at]).chain([&*whole]) {
        let at = game.write(name, typed);
        let items = game.ask("textDocument/completion", at.clone());
        if let Some(item) = list(&items).first() {
            assert_eq!(bytes(typed, &item["textEdit"]["range"]).end, typed.len(), "{name}: {typed}");
            offers += 1;
        }
        game.hover(at);
        assert_eq!(game.messages, [""; 0], "{name}: {typed}");
    }
    assert_eq!(game.faults(), faults, "{name}");
    offers
}

fn bevy_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../bevy")
}

/// The Rust and TOML files below one of the folders of Bevy's package.
fn sources_in(folder: &str) -> Vec<String> {
    let entries = bevy_folder().join(folder).read_dir().expect("the example's folder");
    let names = entries.map(|entry| format!("{folder}/{}", entry.expect("an entry").file_name().display()));
    let all = names.flat_map(|name| if bevy_folder().join(&name).is_dir() { sources_in(&name) } else { vec![name] });
    all.filter(|name| name.ends_with(".rs") || name.ends_with(".toml")).collect()
}

/// One of the example's files, beside only what it refers to.
fn example_file(name: &str) -> Files {
    let (mut texts, mut pending) = (BTreeMap::new(), vec![name.to_owned()]);
    while let Some(name) = pending.pop() {
        let text = fs::read_to_string(bevy_folder().join(&name)).expect("the example's file");
        let folder = name.rsplit_once('/').filter(|_| name.ends_with(".toml")).map_or(".", |(folder, _)| folder);
        let named = text.split('"').filter(|it| it.ends_with(".toml")).map(|path| format!("{folder}/{path}"));
        pending.extend(named.filter(|name| !texts.contains_key(name) && bevy_folder().join(name).is_file()));
        texts.insert(name, text);
    }
    let files = Files::new().file("Cargo.toml", "[package]").file("wbp.toml", "check.allow = ['missing_asset']");
    texts.iter().fold(files, |files, (name, text)| files.file(name, text))
}

/// Types out every file of Bevy's example, each with a server of its own.
fn type_out_the_example(stride: usize) {
    let names = ["examples/game", "assets/ember"].map(sources_in).concat();
    let offers = names.par_iter().with_max_len(1).map(|name| type_out(example_file(name), name, stride));
    assert!(offers.sum::<usize>() > names.len());
}

#[test]
fn the_example_at_some_characters() {
    type_out_the_example(101);
}

#[test]
#[ignore = "takes minutes, unless WBP_STRIDE says how many characters to type at a time"]
fn the_example_at_every_character() {
    type_out_the_example(env::var("WBP_STRIDE").map_or(1, |stride| stride.parse().expect("a number")));
}

#[test]
fn a_blueprint_a_theme_and_a_struct() {
    for name in [game::MENU, THEME, game::CODE] {
        assert!(type_out(game::files(), name, 1) > 0, "{name}");
    }
}

#[test]
fn a_header() {
    assert!(type_out(unreal::project(), unreal::HEADER, 1) > 0);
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
