//! A new instance's nodes, on which most defaults are not written, against those on which every property is.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use bevy::ui::{Checked, FocusPolicy, InteractionDisabled};
use wbp::Class;
use wbp_bevy::{RegisterWidget, Ui, UiNode, WbpControlsPlugin};

use crate::game::*;

const FOLDERS: [&str; 5] =
    ["assets/ember", "assets/gallery", "assets/ui", "tests/host/assets", "../tests/frozen/format-1"];

fn classes() -> Vec<Class> {
    let folders = FOLDERS.map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).expect("the folder")).flatten();
    let blueprints = files.map(|file| file.path()).filter(|path| path.to_string_lossy().ends_with(".wbp.toml"));
    let tooltip = "{ name = 'A', kind = 'Border' }, { name = 'Tip', kind = 'Image', parent = 'A', part = 'tooltip' }";
    blueprints.map(|path| Class::load(path).expect("it loads")).chain([class(tooltip, "")]).collect()
}

/// A line for each component that wbp writes, on each widget of the instance on `owner`.
fn describe(game: &mut Game, owner: Entity) -> Vec<String> {
    let mut widgets = game.world_mut().query::<(Entity, &UiNode, &Name)>();
    let world = game.world();
    let own = widgets.iter(world).filter(|(_, node, _)| node.instance() == owner);
    let named = own.map(|(entity, _, name)| (entity, name.as_str())).chain([(owner, "the instance")]);
    let mut lines = Vec::new();
    for (entity, name) in named.map(|(entity, name)| (world.entity(entity), name)) {
        let children = entity.get::<Children>().into_iter().flatten();
        let fills: Vec<_> = children.filter_map(|child| world.get::<BackgroundColor>(*child)).collect();
        let components = [
            format!("{:?}", entity.get::<Node>()),
            format!("{:?}", entity.get_components::<(&UiTransform, &ZIndex, &Visibility)>().ok()),
            format!("{:?}", entity.get_components::<(&Pickable, &FocusPolicy)>().ok()),
            format!("{:?}", entity.get_components::<(&BackgroundColor, &BorderColor)>().ok()),
            format!("{:?}", entity.get_components::<(&Text, &TextColor, &TextLayout)>().ok()),
            format!("{:?}", entity.get::<ImageNode>().map(|image| (image.color, image.rect, &image.image_mode))),
            format!("{:?}", (entity.get::<BoxShadow>(), entity.get::<TextShadow>(), entity.get::<Outline>())),
            format!("{:?}", (entity.get::<BackgroundGradient>(), fills)),
            format!("{:?}", (entity.contains::<Checked>(), entity.contains::<InteractionDisabled>())),
        ];
        lines.extend(components.map(|component| format!("{name}: {component}")));
    }
    lines.sort();
    lines
}

fn settled(game: &mut Game, owner: Entity) -> Vec<String> {
    describe(game.frame(0).frame(0).frame(0), owner)
}

#[track_caller]
fn assert_same(new: &[String], written: &[String], class: &Class) {
    new.iter().zip(written).for_each(|(new, written)| assert_eq!(new, written, "{class:?}"));
    assert_eq!(new.len(), written.len(), "{class:?}");
}

fn compare_with_a_reload(mut game: Game) {
    for class in classes() {
        let owner = game.spawn(ui_of(&class));
        let new = settled(&mut game, owner);
        game.world_mut().get_mut::<Ui<()>>(owner).expect("it is there").swap_class(&class).expect("it fits");
        assert_same(&new, &settled(&mut game, owner), &class);
        game.world_mut().despawn(owner);
    }
}

#[test]
fn they_are_as_a_reload_leaves_them() {
    compare_with_a_reload(Game::new());
}

#[test]
fn they_are_as_a_reload_leaves_them_with_controls() {
    compare_with_a_reload(Game::with(|app| _ = app.add_plugins(WbpControlsPlugin)));
}

#[test]
fn a_default_is_written_over_what_a_spawner_has_put_in_its_place() {
    let mut game = Game::new();
    game.extend_widget("Image", |image| _ = image.insert(Visibility::Hidden));
    game.spawn(ui("{ name = 'A', kind = 'Image' }", ""));
    assert_eq!(game.get::<Visibility>("A"), Visibility::Inherited);
}
