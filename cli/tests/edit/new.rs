//! `wbp new`.

use wbp_tests::asset;
use wbp_unreal::asset::WidgetBlueprint;

use crate::folder::*;
use crate::project::{Project, USER_WIDGET, blueprint};

#[test]
fn a_new_blueprint_and_its_struct_pass_the_check() {
    let project = Project::of(&[("game/Cargo.toml", "[package]\nname = 'game'\n")]);
    let code = project.ok(&["new", "game/ui/main_menu.wbp.toml"]).out;
    assert!(code.contains("#[widget(blueprint = \"ui/main_menu.wbp.toml\")]\npub struct MainMenu {"), "{code}");
    assert_eq!(project.ok(&["new", "--from", "game/ui/main_menu.wbp.toml"]).out, code);
    project.file("game/src/lib.rs", code).check(&[]).counts(1).finds(&[]);
}

#[test]
fn the_struct_binds_all_but_automatic_names() {
    let parts = ["Overlay_3: Overlay", "Slot_1: Image", "FadeIn"];
    let hud = WidgetBlueprint { name: "WBP_Hud".into(), ..blueprint(USER_WIDGET, &parts) };
    let project = Project::of(&[("Cargo.toml", "")]).file("UI/WBP_Hud.uasset", asset::bytes(hud));
    let expected = r#"use wbp::{Anim, Widget, WidgetRef, kind};

#[derive(Widget, Default)]
#[widget(blueprint = "UI/WBP_Hud.uasset")]
pub struct Hud {
    #[bind_widget_anim]
    #[widget(transient)]
    pub fade_in: Anim,

    #[bind_widget]
    pub slot_1: WidgetRef<kind::Image>,
}
"#;
    assert_eq!(project.ok(&["new", "--from", "UI/WBP_Hud.uasset"]).out, expected);
}

#[test]
fn a_list_gets_the_struct_of_its_rows_and_controls_get_an_enum() {
    let lists = "{ name = 'Left', kind = 'ListView', entry = 'rows/bag.wbp.toml' }, \
        { name = 'Right', kind = 'TileView', entry = 'rows/bag.wbp.toml' }";
    let project = Project::of(&[
        ("Cargo.toml", "[package]\nname = 'game'\n"),
        ("ui/bag.wbp.toml", &format!("format = 1\nwidget = [{lists}]")),
        ("ui/rows/bag.wbp.toml", "format = 1\nwidget = [{ name = 'Take', kind = 'Button' }]"),
    ]);
    let expected = r#"use wbp::{List, Widget, WidgetRef, kind};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/bag.wbp.toml", actions = BagAction)]
pub struct Bag {
    #[bind_list]
    pub left: List<BagRow>,

    #[bind_list]
    pub right: List<BagRow>,
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/rows/bag.wbp.toml")]
pub struct BagRow {
    #[bind_widget]
    pub take: WidgetRef<kind::Button>,
}
"#;
    assert_eq!(project.ok(&["new", "--from", "ui/bag.wbp.toml"]).out, expected);
    assert!(project.ok(&["inspect", "ui/bag.wbp.toml"]).out.contains("actions:\n  Left\n  Right\n"));

    let project = project.file("src/lib.rs", expected.replace("right: List<BagRow>", "right: List<Bag>"));
    assert!(project.check(&[]).out.contains("the rows of `right` are not of"));
}

#[test]
fn a_parameter_keeps_the_name_that_it_shares_with_its_control() {
    let text = "format = 1\nparam = [{ name = 'Zoom', type = 'number' }]
        widget = [{ name = 'Zoom', kind = 'Slider', value = { param = 'Zoom' } }]";
    let code = Project::of(&[("Cargo.toml", ""), ("map.wbp.toml", text)]).ok(&["new", "--from", "map.wbp.toml"]).out;
    assert!(code.contains("pub zoom: f32") && code.contains("pub zoom_: WidgetRef<kind::Slider>"), "{code}");
}

#[test]
fn nothing_is_overwritten_or_misnamed() {
    let project = Project::of(&[(TO, "mine")]);
    project.refuses(&["new", TO], 2, "it exists");
    project.refuses(&["new", "menu.rs"], 2, "is not named like");
    project.refuses(&["new", "--from", TO], 1, "wbp::");
    project.refuses(&["new", "--from", "gone.wbp.toml"], 2, "cannot open");
    project.refuses(&["new"], 2, "required");
}
