//! Pictures that change.

use bevy::prelude::*;
use wbp::{Play, Property};

use crate::game::*;

#[test]
fn code_gives_a_picture_to_what_had_none_and_takes_it_away() {
    for (kind, key) in [("Image", "color"), ("Border", "background"), ("Button", "background")] {
        let widgets = format!("{{ name = 'A', kind = '{kind}', {key} = [1, 0, 0], opacity = 0.5 }}");
        let mut game = Game::showing(&widgets);
        game.set("A", Property::Image, "a.png");
        game.reload(&widgets);
        assert_eq!((game.picture("A").as_deref(), game.alpha("A")), (Some("a.png"), 0.0), "{kind}");
        assert_eq!(game.get::<ImageNode>("A").color, Color::linear_rgba(1.0, 0.0, 0.0, 0.5), "{kind}");
        game.set("A", Property::Image, "");
        assert_eq!((game.picture("A"), game.fill("A")), (None, [1.0, 0.0, 0.0, 0.5]), "{kind}");
    }
}

#[test]
fn keys_change_a_picture_and_the_earlier_one_stays_loaded() {
    let flip = "[[animation]]\nname = 'Flip'\nlength = 2\ntrack = [{ widget = 'A', property = 'image', keys = [
        { time = 0, value = 'a.png' }, { time = 1, value = 'b.png' }] }]";
    let book = ui("{ name = 'A', kind = 'Image' }", flip);
    let mut game = Game::new();
    game.spawn(book.playing(|book| book.variable("Flip").unwrap().anim(), Play::endless()).unwrap());
    let first = game.frame(500).get::<ImageNode>("A").image.id();
    assert_eq!(game.frame(1000).picture("A").as_deref(), Some("b.png"));
    assert_eq!(game.frame(0).frame(0).frame(1000).get::<ImageNode>("A").image.id(), first);
}

/// Gives the widget `A` a picture of 40 by 20, as if its file had loaded.
fn load_sheet(game: &mut Game) {
    let mut sheet = Image::default();
    (sheet.texture_descriptor.size.width, sheet.texture_descriptor.size.height) = (40, 20);
    let id = game.get::<ImageNode>("A").image.id();
    game.world_mut().resource_mut::<Assets<Image>>().insert(id, sheet).expect("the handle is alive");
    game.frame(0);
}

const SHEET: &str = "{ name = 'A', kind = 'Image', image = 'sheet.png', horizontal_alignment = 'left', \
    vertical_alignment = 'top', atlas = [4, 2] }";

#[test]
fn a_frame_chooses_a_cell_which_gives_the_picture_its_size() {
    let mut game = Game::animating(SHEET, "frame", ["0", "8"]);
    load_sheet(&mut game);
    assert_eq!(game.rect("A"), [0, 0, 10, 10]);
    let corner = |game: &Game| game.get::<ImageNode>("A").rect.map(|rect| rect.min.to_array());
    assert_eq!(
        [200, 450, 350].map(|time| corner(game.frame(time)).unwrap()),
        [[10.0, 0.0], [10.0, 10.0], [30.0, 10.0]]
    );
    game.set("A", Property::Frame, -3.0);
    assert_eq!(corner(&game), Some([0.0, 0.0]));

    game.reload(&SHEET.replace(", atlas = [4, 2]", ""));
    assert_eq!((corner(&game), game.rect("A")), (None, [0, 0, 40, 20]));
    assert_eq!(crate::logs::warnings(|| game.set("A", Property::Frame, 2.0)).len(), 1);
}

#[test]
fn a_size_from_code_stretches_a_picture_until_it_is_taken_back() {
    let mut game = Game::showing(SHEET);
    load_sheet(&mut game);
    for (size, mode, width) in [([50.0, 30.0], NodeImageMode::Stretch, 50), ([0.0; 2], NodeImageMode::Auto, 10)] {
        game.set("A", Property::Size, size);
        assert_eq!((&game.get::<ImageNode>("A").image_mode, game.rect("A")[2]), (&mode, width));
    }
}

#[test]
fn a_slice_serves_whichever_picture_comes() {
    let mut game = Game::showing("{ name = 'A', kind = 'Border', slice = [1, 2, 3, 4] }");
    game.set("A", Property::Image, "a.png");
    let NodeImageMode::Sliced(slicer) = &game.get::<ImageNode>("A").image_mode else { panic!("it is not sliced") };
    assert_eq!((slicer.border.min_inset, slicer.border.max_inset), (vec2(1.0, 2.0), vec2(3.0, 4.0)));
    game.reload("{ name = 'A', kind = 'Border' }");
    assert_eq!(game.get::<ImageNode>("A").image_mode, NodeImageMode::Stretch);
}
