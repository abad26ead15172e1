//! The preview's command line, which needs no renderer.

#[path = "../../src/bin/preview/arguments.rs"]
mod arguments;

use arguments::Arguments;
use clap::Parser;

#[test]
fn the_manuals_lines_are_accepted() {
    let lines = include_str!("../../../docs/bevy.md").lines().filter(|line| line.starts_with("wbp-preview "));
    let screenshots: Vec<_> =
        lines.map(|line| Arguments::try_parse_from(line.split(' ')).unwrap().screenshot).collect();
    assert_eq!(screenshots, [None, Some("hud.png".into())]);
}

#[test]
fn a_screenshot_cannot_replace_a_blueprint() {
    let error = Arguments::try_parse_from(["wbp-preview", "a.wbp.toml", "--screenshot", "a.wbp.toml"]).err().unwrap();
    assert!(error.to_string().contains("expected a `.png` file"));
}
