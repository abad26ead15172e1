//! What the game has done to a widget's components, across a reload.

use bevy::prelude::*;
use wbp::Property;
use wbp_bevy::{RegisterWidget, Ui, UiReloaded, UiSpawned};

use crate::game::*;

const SLOT: &str = "{ name = 'Icon', kind = 'Image', image = 'a.png' }, { name = 'Bar', kind = 'ProgressBar' },
    { name = 'Count', kind = 'TextBlock', text = 'one', font_size = 10 }, { name = 'Field', kind = 'EditableTextBox' }";

#[test]
fn a_picture_that_the_game_chose_stays_until_the_blueprint_names_another() {
    let mut game = Game::showing(SLOT);
    let chosen = game.world().resource::<AssetServer>().load("chosen.png");
    game.entity("Icon").insert(ImageNode::new(chosen).with_flip_x());
    let picture = |game: &Game| {
        let node = game.get::<ImageNode>("Icon");
        (node.image.path().unwrap().to_string(), node.flip_x)
    };
    game.reload(&SLOT.replace("'a.png'", "'a.png', padding = 4"));
    assert_eq!(picture(&game), ("chosen.png".to_owned(), true));
    game.reload(&SLOT.replace("a.png", "b.png"));
    assert_eq!(picture(&game), ("b.png".to_owned(), true));
}

#[test]
fn text_that_the_game_wrote_stays_until_the_blueprint_has_other_words() {
    let mut game = Game::showing(SLOT);
    game.entity("Count").insert((Text::new("mine"), TextLayout::new(Justify::Right, LineBreak::NoWrap)));
    game.reload(&SLOT.replace("= 10", "= 30"));
    assert_eq!((game.get::<Text>("Count").as_str(), game.get::<TextLayout>("Count").justify), ("mine", Justify::Right));
    assert_eq!(game.get::<TextFont>("Count").font_size, FontSize::Px(30.0));
    game.reload(&SLOT.replace("one", "two"));
    assert_eq!(game.get::<Text>("Count").as_str(), "two");
}

#[test]
fn text_that_a_spawner_removed_stays_away_until_the_kind_changes() {
    let mut game = Game::new();
    game.register_widget("EditableTextBox", |field| _ = field.remove::<Text>());
    game.spawn(ui(SLOT, ""));
    game.frame(0).reload(SLOT);
    assert!(!game.entity("Field").contains::<Text>());
    game.reload(&SLOT.replace("EditableTextBox", "TextBlock"));
    assert!(game.entity("Field").contains::<Text>());
}

#[test]
fn a_bars_fill_a_border_and_an_order_that_no_key_changes_are_kept() {
    let mut game = Game::showing(SLOT);
    let fill = game.get::<Children>("Bar")[0];
    game.entity("Bar").insert(ZIndex(3)).get_mut::<Node>().unwrap().border = UiRect::all(px(2));
    game.set("Bar", Property::Padding, [5.0; 4]);
    game.reload(&SLOT.replace("'ProgressBar'", "'ProgressBar', corner_radius = 4"));
    assert_eq!((game.get::<Node>("Bar").border, game.get::<ZIndex>("Bar").0), (UiRect::all(px(2)), 3));
    assert_eq!(game.world().get::<Node>(fill).unwrap().border_radius, BorderRadius::all(px(4)));
}

#[test]
fn a_picture_comes_and_goes_with_its_key() {
    let plain = SLOT.replace(", image = 'a.png'", "");
    let mut game = Game::showing(&plain);
    let look = |game: &mut Game| (game.entity("Icon").contains::<ImageNode>(), game.alpha("Icon"));
    game.reload(SLOT);
    assert_eq!(look(&mut game), (true, 0.0));
    game.reload(&plain);
    assert_eq!(look(&mut game), (false, 1.0));
}

#[test]
fn the_game_is_told_of_each_reload_once_the_new_widgets_are_there() {
    let (mut game, log) = (Game::new(), Log::new());
    let (spawned, reloaded) = (log.writer(), log.writer());
    game.add_observer(move |_: On<UiSpawned>| spawned("spawned"));
    game.add_observer(move |event: On<UiReloaded>, uis: Query<&Ui<()>>| {
        let ui = uis.get(event.entity).unwrap();
        reloaded(ui.class().widget("Count").and_then(|count| ui.entity(count)).map_or("too early", |_| "reloaded"));
    });
    game.spawn(ui("{ name = 'Icon', kind = 'Image' }", ""));
    game.frame(0).reload(SLOT);
    game.frame(0);
    assert_eq!(log.take(), ["spawned", "reloaded"]);
}

#[test]
fn a_widget_that_a_reload_moves_into_a_hidden_panel_is_hidden() {
    let widgets = "{ name = 'Shown', kind = 'Overlay' }, { name = 'Hidden', kind = 'Overlay', visibility = 'hidden' },
        { name = 'A', kind = 'Image', parent = 'Shown' }";
    let mut game = Game::showing(widgets);
    game.reload(&widgets.replace("parent = 'Shown'", "parent = 'Hidden'"));
    assert!(!game.get::<InheritedVisibility>("A").get());
}

#[test]
fn a_measure_that_the_game_puts_in_place_of_a_text_sizes_the_node() {
    let mut game = Game::showing(
        "{ name = 'A', kind = 'TextBlock', text = 'one', horizontal_alignment = 'left', vertical_alignment = 'top' }",
    );
    game.frame(0).entity("A").remove::<Text>().insert(bevy::ui::ContentSize::fixed_size(vec2(70.0, 30.0)));
    assert_eq!((game.frame(0).rect("A"), game.get::<Node>("A").min_width), ([0, 0, 70, 30], Val::Auto));
}
