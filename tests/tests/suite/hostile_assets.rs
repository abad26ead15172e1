//! Assets that no editor would save. What only warns must still bake into a sound class.

use wbp_compiler::limits;
use wbp_tests::Files;
use wbp_tests::asset::*;
use wbp_unreal::asset::*;

#[test]
fn keys_out_of_order_are_baked_in_order() {
    let keys = vec![(SECOND, 1.0), (0.0, 0.0)];
    let steps = track("Visibility", "ByteCurve", ChannelData::Steps { default: None, keys });
    let bundle = compile(bytes(hud(vec![animation("Blink", vec![steps])]))).assert(&["warning key_order"]).bundle();
    assert_eq!(bundle.validate(), Ok(()));
    assert_eq!(
        bundle.root.animations[0].tracks[0].steps,
        [wbp::Visibility::Visible, wbp::Visibility::Collapsed].map(|each| wbp::Value::from(each).into())
    );
}

#[test]
fn namesakes_are_baked_apart() {
    let widgets = ["É", "é", "é #1"].map(|name| widget(name, "Image")).into();
    let bundle =
        compile(bytes(WidgetBlueprint { widgets, ..hud(Vec::new()) })).assert(&["warning name_clash"]).bundle();
    let names: Vec<_> = bundle.root.widgets.iter().map(|widget| widget.name.as_str()).collect();
    assert_eq!(names, ["É", "é #1 #1", "é #1"]);
}

#[test]
fn too_many_keys_are_refused_untranslated() {
    let steps = ChannelData::Steps { default: None, keys: vec![(0.0, 0.0); limits::KEYS + 1] };
    let blueprint = hud(vec![animation("Blink", vec![track("Visibility", "ByteCurve", steps)])]);
    compile(bytes(blueprint)).assert(&["error too_large: the asset has 100001 keys"]);
}

#[test]
fn assets_that_nest_into_an_enormous_instance_are_refused() {
    let level = |files: Files, at: usize| {
        files.file(&format!("Content/L{at}.uasset"), holder(&format!("/Game/L{}", at - 1), 10))
    };
    let files = (1..=12).fold(Files::new(), level);
    files.compile("Content/L12.uasset").assert(&["error too_large: 111110 widgets"]);
}

#[test]
fn an_asset_of_another_mount_is_not_taken_from_this_content_folder() {
    for (descriptor, mount, is_found) in [
        ("notes.txt", "Kit", true),
        ("notes.txt", "Engine", false),
        ("Shooter.uproject", "Game", true),
        ("Shooter.uproject", "Kit", false),
        ("Kit.uplugin", "Kit", true),
        ("Kit.uplugin", "Game", false),
    ] {
        let files = Files::new().file(descriptor, "{}").file("Content/Hud.uasset", bytes(hud(Vec::new())));
        let files = files.file("Content/Holder.uasset", holder(&format!("/{mount}/Hud"), 1));
        let nested = files.compile("Content/Holder.uasset").assert(&[]).bundle().nested;
        assert_eq!(nested.len(), usize::from(is_found), "{mount} beside {descriptor}");
    }
}

/// An asset that nests `package` so many times.
fn holder(package: &str, count: usize) -> Vec<u8> {
    let nest = |n| Widget { class: ObjectPath::new(package, "Inner_C"), ..widget(&format!("W{n}"), "") };
    bytes(WidgetBlueprint { widgets: (0..count).map(nest).collect(), ..hud(Vec::new()) })
}
