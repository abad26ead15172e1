//! Rich text.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use wbp::{Property, Theme, Visibility};
use wbp_bevy::{TextResolver, UiTheme};
use wbp_tests::Files;

use crate::game::*;

const THEME: &str = "format = 1\nstyle.Rare = { color = [1, 0, 0], font_size = 30 }\nstyle.Odd = { font = 'odd.ttf' }";
const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
const BLUE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

fn showing(text: &str) -> Game {
    let widgets = format!(
        "theme = 'a.theme.toml'\nwidget = [{{ name = 'Go', kind = 'Button' }},
        {{ name = 'A', kind = 'RichTextBlock', parent = 'Go', color = [0, 0, 1], font_size = 10, text = {text} }}]"
    );
    let files = Files::new().file("a.theme.toml", THEME).blueprint("main", &widgets);
    let mut game = Game::new();
    game.spawn(ui_of(&files.load("main.wbp.toml").expect("it loads")));
    game.frame(0);
    game
}

fn sections(game: &Game) -> Vec<EntityRef<'_>> {
    let children = game.world().get::<Children>(game.node("A")).into_iter().flatten().copied();
    std::iter::once(game.node("A")).chain(children).map(|entity| game.world().entity(entity)).collect()
}

/// The text, with a bar between its sections.
fn words(game: &Game) -> String {
    let spans = sections(game).into_iter().filter_map(|section| section.get::<TextSpan>());
    spans.fold(game.get::<Text>("A").0.clone(), |all, span| all + "|" + span)
}

fn colors(game: &Game) -> Vec<[f32; 4]> {
    sections(game).iter().filter_map(|section| Some(section.get::<TextColor>()?.to_linear().to_f32_array())).collect()
}

#[test]
fn tags_become_spans_that_follow_the_widgets_colour_and_opacity() {
    let mut game = showing("'A <Rare>gem</>stone'");
    assert_eq!((words(&game).as_str(), colors(&game)), ("A |gem|stone", vec![BLUE, RED, BLUE]));
    let sizes: Vec<_> = sections(&game).iter().map(|section| section.get::<TextFont>().unwrap().font_size).collect();
    assert_eq!(sizes, [10.0, 30.0, 10.0].map(FontSize::Px));
    assert!(game.rect("A")[3] >= 30);
    game.set("A", Property::Color, [1.0; 4]);
    game.set("Go", Property::Opacity, 0.5);
    assert_eq!(colors(&game), [[1.0, 1.0, 1.0, 0.5], [1.0, 0.0, 0.0, 0.5], [1.0, 1.0, 1.0, 0.5]]);
}

#[test]
fn spans_come_and_go_with_the_text_the_language_and_the_kind() {
    let mut game = showing("{ key = 'loot', default = 'Plain' }");
    assert_eq!((words(&game).as_str(), game.node_count()), ("Plain", 2));
    game.insert_resource(TextResolver::new(|_| Some("<Rare>Selten</>!".to_owned())));
    assert_eq!((words(game.frame(0)).as_str(), colors(&game)), ("|Selten|!", vec![BLUE, RED, BLUE]));
    game.set("A", Property::Text, wbp::Text::from("<<{name}").with_arg("name", "<Rare>x</>"));
    assert_eq!((words(&game).as_str(), game.node_count()), ("<<Rare>x</>", 2));
    game.set("A", Property::Text, "<Rare>x</>");
    game.reload("{ name = 'A', kind = 'TextBlock' }");
    assert_eq!((words(&game).as_str(), game.node_count()), ("<Rare>x</>", 1));
}

#[test]
fn another_theme_restyles_them() {
    let mut game = showing("'<Rare>gem</>'");
    let green = Theme::load_with("b.theme.toml", |_| Ok(THEME.replace("[1, 0, 0]", "[0, 1, 0]").into())).unwrap();
    game.insert_resource(UiTheme::new(green));
    assert_eq!((words(game.frame(0)).as_str(), colors(&game)[1]), ("|gem", [0.0, 1.0, 0.0, 1.0]));
}

#[test]
fn the_default_font_stands_in_for_a_spans_missing_one() {
    let mut game = showing("'<Odd>gem</>'");
    let font = |game: &Game| sections(game)[1].get::<TextFont>().map(|font| font.font.clone());
    game.wait_until(|game| font(game) == Some(TextFont::default().font) && game.rect("A")[2] > 0);
}

#[test]
fn a_span_takes_clicks_as_its_widget_does() {
    let mut game = showing("'<Rare>gem</>'");
    for (visibility, expected) in [(Visibility::HitTestInvisible, Pickable::IGNORE), (Visibility::Visible, default())] {
        game.set("Go", Property::Visibility, visibility);
        assert_eq!(sections(&game)[1].get::<Pickable>(), Some(&expected));
    }
}

#[test]
fn it_is_announced_whole_and_without_its_tags() {
    let mut game = showing("''");
    for (text, whole) in [("A <Rare>gem</>stone", "A gemstone"), ("A <Rare>lime</>stone", "A limestone")] {
        game.set("A", Property::Text, text);
        let [label, button] = ["A", "Go"].map(|name| game.get::<AccessibilityNode>(name));
        assert_eq!((label.value(), button.label()), (Some(whole), Some(whole)));
    }
}
