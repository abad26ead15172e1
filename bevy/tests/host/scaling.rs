//! A `ScaleBox`, and the resolution that a blueprint was designed for.

use bevy::prelude::*;
use wbp::Property;
use wbp_bevy::Ui;

use crate::game::*;
use crate::logs::warnings;

/// A box that fills the screen, around a card whose top left quarter is a dot.
fn scaled(keys: &str, card: &str) -> String {
    format!(
        "{{ name = 'Box', {keys} }}, {{ name = 'Card', kind = 'Overlay', parent = 'Box', {card} }},
        {{ name = 'Dot', kind = 'Image', parent = 'Card', size = [50, 25] }}"
    )
}

const CARD: &str = "size = [100, 50]";

#[test]
fn each_stretch_scales_the_child_and_its_content_from_the_first_frame() {
    for (stretch, [x, y, width, height]) in [
        ("fit", [0, 100, 800, 400]),
        ("cover", [-200, 0, 1200, 600]),
        ("width", [0, 100, 800, 400]),
        ("height", [-200, 0, 1200, 600]),
        ("fill", [0, 0, 800, 600]),
        ("none", [350, 275, 100, 50]),
    ] {
        let mut game = Game::showing(&scaled(&format!("kind = 'ScaleBox', stretch = '{stretch}'"), CARD));
        for _ in 0..2 {
            let expected = [[x, y, width, height], [x, y, width / 2, height / 2]];
            assert_eq!([game.rect("Card"), game.rect("Dot")], expected, "{stretch}");
            game.frame(0);
        }
    }
}

#[test]
fn a_child_shrinks_aligns_keeps_its_padding_and_has_its_own_transform() {
    let card = "size = [1560, 400], vertical_alignment = 'bottom', padding = 10";
    let mut game = Game::showing(&scaled("kind = 'ScaleBox'", card));
    assert_eq!(game.rect("Card"), [10, 390, 780, 200]);
    game.set("Card", Property::Translation, [20.0, 0.0]);
    assert_eq!(game.rect("Card"), [20, 390, 780, 200]);
    game.set("Box", Property::Size, [410.0, 300.0]);
    assert_eq!(game.rect("Card"), [15, 190, 390, 100]);
}

#[test]
fn a_canvas_is_scaled_only_if_it_has_a_size() {
    for (keys, dot) in [("opacity = 1", [0, 0, 50, 25]), (CARD, [0, 100, 400, 200])] {
        let widgets = scaled("kind = 'ScaleBox'", keys).replace("Overlay", "CanvasPanel");
        let game = Game::showing(&widgets);
        assert_eq!((game.rect("Card")[2], game.rect("Dot")), (800, dot), "{keys}");
    }
}

#[test]
fn a_child_is_unscaled_once_its_box_is_another_kind() {
    let mut game = Game::showing(&scaled("kind = 'ScaleBox'", CARD));
    game.reload(&scaled("kind = 'Overlay'", CARD));
    assert_eq!(game.rect("Card"), [0, 0, 100, 50]);
}

#[test]
fn a_box_that_opens_from_nothing_shows_its_child() {
    let mut game = Game::showing(&scaled("kind = 'ScaleBox', scale = [0, 0]", CARD));
    assert_eq!(game.rect("Dot"), [400, 300, 0, 0]);
    game.set("Box", Property::Scale, [1.0, 1.0]);
    assert_eq!(game.rect("Dot"), [0, 100, 400, 200]);
}

fn designed_for(size: &str) -> Ui<()> {
    ui("{ name = 'A', kind = 'Image', size = [100, 100] }", &format!("resolution = {size}"))
}

#[test]
fn a_resolution_is_fitted_to_the_screen_as_that_changes() {
    let mut game = Game::new();
    game.spawn(designed_for("[1600, 900]"));
    assert_eq!(game.frame(0).rect("A"), [0, 0, 50, 50]);
    for (size, side) in [(uvec2(4000, 1800), 200), (UVec2::ZERO, 200)] {
        game.single::<Camera>().computed.target_info.as_mut().unwrap().physical_size = size;
        assert_eq!(game.frame(0).world().resource::<UiScale>().0 * 100.0, side as f32);
    }
}

#[test]
fn the_scale_is_the_games_unless_a_whole_screen_has_a_resolution() {
    let mut game = Game::showing("{ name = 'List', kind = 'VerticalBox' }");
    let list = game.node("List");
    game.insert_resource(UiScale(3.0));
    game.spawn((designed_for("[80, 60]"), ChildOf(list)));
    let former = game.spawn(designed_for("[80, 60]"));
    game.world_mut().entity_mut(former).remove::<Ui<()>>();
    assert_eq!(game.frame(0).world().resource::<UiScale>().0, 3.0);
}

#[test]
fn of_two_resolutions_both_fit_and_that_is_warned_of() {
    let mut game = Game::new();
    ["[400, 300]", "[1600, 1200]"].into_iter().for_each(|size| _ = game.spawn(designed_for(size)));
    assert_eq!(warnings(|| _ = game.frame(0).frame(0)).len(), 1);
    assert_eq!(game.world().resource::<UiScale>().0, 0.5);
}
