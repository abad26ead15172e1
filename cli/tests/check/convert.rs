//! `wbp convert`.

use serde_json::json;
use wbp_tests::Files;
use wbp_tests::asset::{self, animation, ramp, track};
use wbp_unreal::asset::{Interp, Value};

use crate::project::*;
use crate::run::Run;

/// Converts `ASSET`, and asserts that the result compiles.
#[track_caller]
fn convert(project: &Project) -> Run {
    let run = project.wbp(&["convert", ASSET]);
    assert_eq!(run.status, 0, "{run:?}");
    let check = Project::bare().file("a.wbp.toml", &run.out).check(&[]);
    assert_eq!(check.status, 0, "{}\n{}", run.out, check.out);
    run
}

#[test]
fn layout_text_colours_and_keys_are_carried_and_the_rest_is_listed() {
    let mut blueprint = blueprint(USER_WIDGET, &["Root: Overlay", "Logo: TextBlock"]);
    let color = Value::Struct([("SpecifiedColor", Value::Numbers(vec![1.0, 0.5, 0.0, 1.0]))].into());
    let text = Value::Text { key: None, table: None, source: "Say \"hi\"\n\x1b".into() };
    blueprint.widgets[1].properties = [("Text", text), ("ColorAndOpacity", color), ("Odd", Value::Bool(true))].into();
    blueprint.widgets[1].slot_properties = [("Padding", Value::Struct([("Left", Value::Number(4.0))].into()))].into();
    blueprint.animations = vec![animation("Fade", vec![track("RenderOpacity", "FloatCurve", ramp(Interp::Linear))])];
    let project = Project::game().file(ASSET, asset::bytes(blueprint));

    let run = convert(&project);
    for line in [r#"text = "Say \"hi\"\n\u001B""#, "color = [1, 0.5, 0, 1]", "= [4, 0, 0, 0]", "length = 1"] {
        assert!(run.out.contains(&format!("{line}\n")), "{line}\n{}", run.out);
    }
    assert!(run.err.contains("left out: of `Logo`: Odd"), "{run:?}");
    let sample = ["sample", "a.wbp.toml", "Fade", "--at", "0.25", "--format", "json"];
    let expected = json!([{ "widget": "Logo", "property": "opacity", "value": 0.25 }]);
    assert_eq!(project.file("a.wbp.toml", run.out).wbp(&sample).json(), expected);
}

#[test]
fn a_class_or_nested_blueprint_becomes_its_nearest_kind() {
    let parts = ["Root: Overlay", "A: /Script/Game.Icon", "B: /Script/Kit.Dial", "C: /Game/Gone.Gone_C"];
    let run = convert(&Project::menu("", &parts).file("Source/Game/Icon.h", class("UIcon", "UImage", "")));
    for (kind, class) in [("Image", "Icon"), ("Widget", "Dial"), ("UserWidget", "Gone")] {
        assert!(run.out.contains(&format!("kind = \"{kind}\"\nclass = \"{class}\"\n")), "{}", run.out);
    }
}

#[test]
fn a_dead_track_is_left_out() {
    let mut hud = asset::hud(vec![animation("Fade", vec![track("RenderOpacity", "FloatCurve", ramp(Interp::Linear))])]);
    hud.widgets.clear();
    let run = convert(&Project::game().file(ASSET, asset::bytes(hud)));
    assert!(!run.out.contains("Logo") && run.err.contains("`Fade` animates `Logo`"), "{run:?}");
}

#[test]
fn names_that_only_unreal_lets_clash_are_changed() {
    let run = convert(&Project::menu("", &["Fade: Image", "Fade", "Copy = Fade", "Old = Kept"]));
    assert!(run.err.contains("now `Fade_Widget`") && run.err.contains("the movie scene of `Copy`"), "{run:?}");
    assert!(run.out.contains("movie_scene = \"Kept\""), "{run:?}");
}

#[test]
fn what_is_inherited_is_written_out() {
    let project = Project::game().asset("Content/Base.uasset", USER_WIDGET, &["Title: TextBlock", "Fade"]);
    let run = convert(&project.asset(ASSET, "/Game/Base.Base_C", &[]));
    assert!(run.out.contains("name = \"Title\"") && run.out.contains("name = \"Fade\""), "{run:?}");
}

#[test]
fn output_writes_a_file_that_nests_what_is_at_hand() {
    let project = Project::menu("", &["Root: Overlay", "Quit: /Game/Button.Button_C"]).file("ui/notes.txt", "");
    let project = project.asset("Content/Button.uasset", USER_WIDGET, &[]);
    let run = project.wbp(&["convert", ASSET, "--output", "ui/menu.wbp.toml"]);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    let written = String::from_utf8(project.read("ui/menu.wbp.toml")).unwrap();
    assert!(written.contains("blueprint = \"../Content/Button.uasset\""), "{written}");
    project.check(&["ui/menu.wbp.toml"]).finds(&[]);

    let project = project.file("Cargo.toml", "[package]");
    for other in [ASSET, "Cargo.toml"] {
        let before = project.read(other);
        project.wbp(&["convert", ASSET, "--output", other]).fails("is not named like a `.wbp.toml` file");
        assert_eq!(project.read(other), before);
    }
}

#[test]
fn looks_and_slots_compile_to_what_the_asset_does() {
    let mut menu = blueprint(USER_WIDGET, &["Window: /Game/Window.Window_C", "Logo: TextBlock", "Yes: Button"]);
    for (widget, slot) in menu.widgets[1..].iter_mut().zip(["Foot", "Body"]) {
        (widget.named_slot, widget.slot_class) = (Some(slot.into()), None);
    }
    let tracks = [("ShadowOffset", "Curves"), ("Glow", "FloatCurve")];
    menu.animations = vec![animation("Fade", tracks.map(|it| track(it.0, it.1, ramp(Interp::Linear))).into())];
    let window = asset::bytes(blueprint(USER_WIDGET, &["Frame: Overlay", "Body: NamedSlot", "Foot: NamedSlot"]));
    let project = Project::game().file(ASSET, asset::bytes(menu)).file("Content/Window.uasset", window);
    assert_eq!(project.wbp(&["convert", ASSET, "--output", "menu.wbp.toml"]).status, 0);

    let names = [ASSET, "menu.wbp.toml", "Content/Window.uasset"];
    let files = names.iter().fold(Files::new(), |files, name| files.file(name, project.read(name)));
    let [imported, converted] = [ASSET, "menu.wbp.toml"].map(|name| {
        let class = files.compile(name).assert(&[]).bundle().root;
        let widgets = class.widgets.iter().map(|widget| {
            let mut values = widget.style.values();
            values.sort_by_key(|(property, _)| property.to_string());
            (widget.slot.clone(), widget.nested, values)
        });
        let tracks = class.animations[0].tracks.iter().map(|track| track.property.path(track.component));
        (widgets.collect::<Vec<_>>(), tracks.collect::<Vec<_>>())
    });
    assert_eq!(imported, converted);
    assert_eq!(converted.0[1].0.as_deref(), Some("Foot"));

    let (printed, inspected) = (convert(&project), project.wbp(&["inspect", ASSET]));
    assert!(printed.err.contains("left out: that `Logo` fills the slot `Foot`"), "{printed:?}");
    let glow = "left out: in `Fade`, `custom.Glow` of `Logo` plays";
    assert!(printed.err.contains(glow) && inspected.out.contains(glow), "{printed:?} {inspected:?}");
}

#[test]
fn only_a_widget_blueprint_converts() {
    let project = Project::menu("", &[]).texture("Content/T.uasset");
    let run = project.wbp(&["convert", "Content/T.uasset"]);
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("wbp::not_a_blueprint"), "{run:?}");
    project.wbp(&["convert", HEADER]).fails("is not a `.uasset` file");
}

#[test]
fn textconv_never_fails_and_depends_on_the_content_alone() {
    let project = Project::menu("", &["Title: TextBlock"])
        .asset("Content/Child.uasset", "/Game/WBP_Menu.WBP_Menu_C", &["Fade"])
        .texture("Content/T.uasset")
        .file("Content/Empty.uasset", "");
    let textconv = |project: &Project, file: &str| {
        let run = project.wbp(&["convert", "--textconv", file]);
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        run.out
    };
    for file in [ASSET, "Content/Child.uasset", "Content/T.uasset", "Content/Empty.uasset"] {
        let (text, bytes) = (textconv(&project, file), project.read(file));
        assert_eq!(textconv(&Project::bare().file("x_A.uasset", &bytes), "x_A.uasset"), text);
        assert_ne!(textconv(&Project::bare().file("A.uasset", [&bytes[..], b"graph"].concat()), "A.uasset"), text);
    }
    assert!(textconv(&project, "Content/T.uasset").contains("`Texture2D`"));
}

#[test]
fn textconv_ends_with_the_xxh3_of_the_whole_file() {
    let long: Vec<_> = (0..=250).cycle().take(200_000).collect();
    for (bytes, hash) in [(&[][..], 0x2d06_8005_38d3_94c2), (&long, twox_hash::XxHash3_64::oneshot(&long))] {
        let run = Project::bare().file("A.uasset", bytes).wbp(&["convert", "--textconv", "A.uasset"]);
        assert!(run.out.ends_with(&format!("# content {hash:016x}\n")), "{run:?}");
    }
}

#[test]
fn inspect_tells_an_assets_classes_from_its_nested_blueprints() {
    let project = Project::menu("", &["Root: Overlay", "A: /Script/Game.Icon", "B: /Game/Row.Row_C"]);
    let summary = project.wbp(&["inspect", ASSET, "--format", "json"]).json();
    let of = |at: usize| json!([summary["widgets"][at]["class"], summary["widgets"][at]["blueprint"]]);
    assert_eq!([of(0), of(1), of(2)], [json!([null, null]), json!(["Icon", null]), json!(["Row", "/Game/Row.Row_C"])]);
}
