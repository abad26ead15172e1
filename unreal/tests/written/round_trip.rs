//! What is written is what is read.

use wbp_unreal::asset::write::{Engine, Options, write, write_with};
use wbp_unreal::asset::*;

use crate::{common, sample};

#[test]
fn every_kind_of_asset_in_every_engine() {
    for engine in Engine::ALL {
        for mut asset in sample::assets() {
            let bytes = write(&asset, engine);
            if let Asset::WidgetBlueprint(blueprint) = &mut asset {
                blueprint.newer_than_known = engine == Engine::Newer;
                blueprint.before_ue5 = engine == Engine::V4_27;
            }
            assert_eq!(read(&bytes, Depth::Full), Ok(asset), "{engine:?}");
            common::assert_views_agree(&bytes);
        }
    }
}

#[test]
fn double_channels_keep_their_precision() {
    let channels = vec![sample::channel("DoubleCurve", sample::curve(0.1))];
    let tracks = vec![sample::track(Target::Binding(0), channels)];
    let asset = with_animations(vec![Animation { tracks, ..sample::animation() }]);
    let doubles = Options { double_channels: true, ..Options::default() };
    for engine in [Engine::V5_3, Engine::V5_7] {
        assert_eq!(read(&write_with(&asset, engine, doubles), Depth::Full).unwrap(), asset);
        assert_ne!(read(&write(&asset, engine), Depth::Full).unwrap(), asset);
    }
}

#[test]
fn movie_scene_named_differently_or_missing() {
    assert_round_trip(with_animations(vec![
        Animation { movie_scene: Some("NewAnimation_1".into()), ..sample::animation() },
        Animation { name: "Bare".into(), ..Animation::default() },
    ]));
}

#[test]
fn empty_blueprint() {
    assert_round_trip(with_animations(Vec::new()));
}

#[test]
fn very_deep_tree() {
    let widgets = (0..20_000_usize).map(|i| sample::widget(&format!("W_{i}"), i.checked_sub(1)));
    let blueprint = WidgetBlueprint { widgets: widgets.collect(), ..WidgetBlueprint::default() };
    assert_round_trip(Asset::WidgetBlueprint(blueprint));
}

#[test]
fn properties_are_found_by_path_ignoring_case() {
    let properties = &sample::menu().widgets[1].properties;
    let tint = Value::Numbers(vec![1.0, 0.5, 0.0, 1.0]);
    assert_eq!(properties.path("brush.TintColor.specifiedcolor"), Some(&tint));
    assert_eq!(properties.path("Pivot.X"), None);
    assert_eq!(properties.get("Tag"), None, "only element 2 is stored");
    assert_eq!(properties.get("visibility").and_then(Value::as_variant), Some("Hidden"));
}

#[test]
fn names_alone_rule_out_other_assets() {
    let bytes = write(&Asset::Other { class: "Texture2D".into() }, Engine::V5_7);
    let (classified, len) = common::classify_from_nothing(&bytes);
    assert_eq!(classified, Classified::Other { class: String::new() });
    assert!(bytes[..len].ends_with(b"\0\0\0\0\0") && len < bytes.len() - 200);
}

fn with_animations(animations: Vec<Animation>) -> Asset {
    Asset::WidgetBlueprint(WidgetBlueprint { animations, ..WidgetBlueprint::default() })
}

fn assert_round_trip(asset: Asset) {
    assert_eq!(read(&write(&asset, Engine::V5_7), Depth::Full), Ok(asset));
}
