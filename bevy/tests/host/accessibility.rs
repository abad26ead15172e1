//! What screen readers are told.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use wbp::{Property, Visibility};
use wbp_bevy::{RegisterWidget, TextResolver, Ui};

use crate::game::*;

const MENU: &str = "{ name = 'Card', kind = 'Border', image = 'panel.png' },
    { name = 'Title', kind = 'TextBlock', parent = 'Card', text = { key = 'title', default = 'Paused' } },
    { name = 'Quit', kind = 'Button' }, { name = 'Layers', kind = 'Overlay', parent = 'Quit' },
    { name = 'Label', kind = 'TextBlock', parent = 'Layers', text = { key = 'quit', default = 'Quit' } },
    { name = 'Key', kind = 'TextBlock', parent = 'Layers', text = 'Q' }";

/// The role of a widget's node, and its words.
#[track_caller]
fn announced(game: &Game, name: &str) -> String {
    let node = game.get::<AccessibilityNode>(name);
    format!("{:?}: {}", node.role(), node.label().or(node.value()).unwrap_or_default())
}

#[test]
fn text_and_buttons_are_announced_in_the_language_shown() {
    let mut game = Game::showing(MENU);
    let all = |game: &Game| ["Title", "Quit", "Card"].map(|name| announced(game, name));
    assert_eq!(all(&game), ["Label: Paused", "Button: Quit Q", "Image: "]);
    game.insert_resource(TextResolver::new(|key| Some(if key == "quit" { "Quitter" } else { "Pause" }.to_owned())));
    assert_eq!(all(game.frame(0)), ["Label: Pause", "Button: Quitter Q", "Image: "]);
}

#[test]
fn a_buttons_name_follows_its_text_as_that_changes_hides_and_goes() {
    let mut game = Game::showing(MENU);
    game.set("Key", Property::Text, "Esc");
    assert_eq!(announced(&game, "Quit"), "Button: Quit Esc");
    game.set("Key", Property::Visibility, Visibility::Hidden);
    assert_eq!(announced(&game, "Quit"), "Button: Quit");
    game.set("Key", Property::Visibility, Visibility::Visible);
    assert_eq!(announced(&game, "Quit"), "Button: Quit Esc");
    let label = game.node("Label");
    game.world_mut().despawn(label);
    assert_eq!(announced(game.frame(0), "Quit"), "Button: Esc");
}

#[test]
fn a_name_that_the_game_gives_wins() {
    let mut game = Game::new();
    game.register_widget("Button", |button| _ = button.insert(AccessibleLabel::new("Leave")));
    game.spawn(ui(MENU, ""));
    game.frame(0).set("Key", Property::Text, "Esc");
    assert_eq!(announced(&game, "Quit"), "Button: Leave");
}

#[test]
fn a_page_that_is_not_shown_is_not_announced() {
    let mut game = Game::showing(
        "{ name = 'Pages', kind = 'WidgetSwitcher' }, { name = 'A', kind = 'TextBlock', parent = 'Pages', text = 'a' },
        { name = 'Page', kind = 'Border', parent = 'Pages' }, { name = 'B', kind = 'TextBlock', parent = 'Page', text = 'b' }",
    );
    let hidden = |game: &Game| ["A", "B"].map(|name| game.get::<AccessibilityNode>(name).is_hidden());
    assert_eq!(hidden(&game), [false, true]);
    game.set("Pages", Property::custom("ActiveWidgetIndex"), 1.0);
    assert_eq!(hidden(&game), [true, false]);
}

#[test]
fn what_is_no_longer_text_is_no_longer_announced() {
    let mut game = Game::showing("{ name = 'A', kind = 'TextBlock', text = 'a' }");
    game.single::<Ui<()>>().swap_class(&class("{ name = 'A', kind = 'Spacer' }", "")).unwrap();
    game.frame(0);
    assert!(!game.world().entity(game.node("A")).contains::<AccessibilityNode>());
}
