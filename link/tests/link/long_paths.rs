//! Paths past Windows's limit of 260 characters.

use wbp_link::Server;
use wbp_tests::{Files, overlong_name, write};

use crate::studio::*;

#[test]
fn a_file_with_a_long_path_is_served_at_each_save() {
    let studio = Studio::new(&[]);
    let name = overlong_name(&studio.path(""), "menu", ".wbp.toml");
    studio.save(&name, blueprint(&[("In", 0.25)]));
    let mut game = studio.game();
    studio.sync(&mut game);
    assert_eq!(game.client.outline().file(&name).expect("the file is listed").diagnostics(), None);
    let id = game.follow(&name);
    studio.save(&name, blueprint(&[("In", 0.75)]));
    game.until(|game| opacity(&game.classes[&id], "In") == Some(0.75));
}

#[test]
fn a_folder_with_a_long_path_is_watched() {
    let files = Files::new();
    let folder = files.path(&overlong_name(&files.path(""), "assets", ""));
    std::fs::create_dir(&folder).unwrap();
    let server = Server::start(&folder, any_port(), None, |_| {}).unwrap();
    let mut game = Game::at(server.address(), None);
    game.hear("connected");
    write(&folder.join("menu.wbp.toml"), b"format = 1");
    game.until(|game| game.client.outline().file("menu.wbp.toml").is_some());
}
