//! Real assets through the whole compiler, against what an independent reader found in them.

use std::fs;

use serde_json::{Value as Json, json};
use wbp_compiler::blueprint::{Animation, Ease, Key};
use wbp_model::{Bundle, Value, Visibility};
use wbp_tests::{Compiled, Package, corpus};

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn every_blueprint_compiles_to_its_parent_and_tree() {
    for (compiled, expected) in blueprints() {
        let bundle = compiled.bundle();
        assert_eq!(Bundle::decode(&bundle.encode()), Ok(bundle));
        let unit = &compiled.unit;
        assert_eq!(expected["name"], unit.blueprint.name);
        assert_eq!(expected["parent_class"], json!(unit.blueprint.parent.as_deref().map(ToString::to_string)));

        let found = unit.own_widgets().map(|(_, node)| {
            // Filling a slot of the inherited tree gives a widget a parent that its own file does not hold.
            let parent = node.parent.filter(|parent| *parent >= unit.inherited_widgets);
            json!([node.name(), node.ty().unwrap().name(), parent.map(|parent| unit.widgets[parent].name())])
        });
        let listed = list(&expected["widgets"]).iter().chain(list(&expected["unreachable_widgets"])).map(|widget| {
            let class = widget["class"].as_str().unwrap().rsplit('.').next().unwrap();
            json!([widget["name"], class.strip_suffix("_C").unwrap_or(class), widget["parent"]])
        });
        assert_eq!(found.collect::<Vec<_>>(), listed.collect::<Vec<_>>(), "{}", unit.blueprint.name);
    }
}

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn every_animation_keeps_its_names_length_and_keys() {
    let (mut animations, mut keys) = (0, 0);
    for (compiled, expected) in blueprints() {
        let own = &compiled.unit.blueprint.animations;
        assert_eq!(own.len(), list(&expected["animations"]).len());
        for (animation, expected) in own.iter().zip(list(&expected["animations"])) {
            assert_eq!(expected["object_name"], *animation.name);
            assert_eq!(expected["movie_scene_name"], json!(*animation.movie_scene));
            keys += check_tracks(animation, expected, &compiled.unit.blueprint.name);
            animations += 1;
        }
    }
    assert_eq!((animations, keys), (75, 598));
}

#[test]
#[ignore = "needs the corpus; set WBP_CORPUS"]
fn a_package_binds_a_real_asset_and_each_mistake_is_one_error() {
    let asset =
        corpus().join("4LiveStudioGit-U-Tad_UI_DavidAlamo/Content/FirstPerson/Blueprints/UI/WB_Crosshair.uasset");
    let package = Package::new(env!("CARGO_TARGET_TMPDIR"), "crosshair");
    let run = |attributes: &str, field: &str| {
        let program = format!(
            r#"
            #[derive(wbp::Widget, Default)]
            #[widget(blueprint = {asset:?})]
            struct Crosshair {{
                {attributes} {field}: wbp::Anim,
                #[bind_widget] crosshair: wbp::WidgetRef<wbp::kind::Image>,
            }}

            fn main() {{
                let hud = wbp::Instance::new(Crosshair::default());
                print!("{{}} {{}}", hud.{field}.is_bound(), hud.crosshair.is_bound());
            }}"#
        );
        package.write("src/main.rs", &program).cargo("run")
    };
    let marked = "#[bind_widget_anim] #[widget(transient)]";
    assert_eq!(run(marked, "fire").clean(), "true true");
    assert!(run(marked, "fier").one_error("missing_binding").contains("rename the field to `fire`"));
    assert!(run("#[bind_widget_anim]", "fire").one_error("not_transient").contains("add `#[widget(transient)]`"));
    assert!(run("", "fire").one_error("name_clash").contains("add `#[bind_widget_anim]`"));
}

/// Checks the length, and that each channel with keys became a track. Returns how many keys there were.
fn check_tracks(animation: &Animation, expected: &Json, blueprint: &str) -> usize {
    let place = format!("{} of {blueprint}", *animation.name);
    let range = &expected["playback_range"];
    let (per_second, start, end) = match range.get("upper_seconds") {
        Some(end) => (1.0, number(&range["lower_seconds"]), number(end)),
        None => {
            (60_000.0, number(&range["lower"]), number(&range["upper"]) - f64::from(range["upper_kind"] == "exclusive"))
        }
    };
    assert!(close(animation.length().seconds(), (end - start) / per_second), "the length of {place}");

    let mut tracks: Vec<_> = animation.tracks.iter().collect();
    let mut count = 0;
    for track in list(&expected["tracks"]) {
        let binding = list(&expected["bindings"]).iter().find(|binding| binding["guid"] == track["guid"]);
        let widget =
            binding.filter(|binding| binding["is_root"] == false).and_then(|binding| binding["widget"].as_str());
        let channels = list(&track["sections"]).iter().flat_map(|section| list(&section["channels"]));
        for keys in channels.map(|channel| list(&channel["keys"])).filter(|keys| !keys.is_empty()) {
            let same =
                |found: &[Key]| found.iter().zip(keys).all(|(key, stored)| is_key(key, stored, start, per_second));
            let found = tracks
                .iter()
                .position(|each| each.widget.as_deref() == widget && each.keys.len() == keys.len() && same(&each.keys));
            // A track with no binding is reported and has nothing to play on.
            assert!(found.is_some() || binding.is_none(), "{place} lacks {keys:?}");
            found.map(|position| tracks.remove(position));
            count += keys.len();
        }
    }
    assert!(tracks.iter().all(|track| track.keys.len() == 1), "{place} has more than its channels' defaults");
    count
}

fn is_key(key: &Key, stored: &Json, start: f64, per_second: f64) -> bool {
    let value = match &key.value {
        Value::Flag(flag) => f64::from(*flag),
        Value::Visibility(state) => Visibility::ALL.iter().take_while(|each| *each != state).count() as f64,
        other => other.numbers()[0].into(),
    };
    let has_slope = |slope: Option<[f32; 4]>, side: &str| {
        slope.is_some_and(|slope| close(slope[0].into(), number(&stored[side]) * per_second))
    };
    let is_cubic =
        || key.ease == Ease::Cubic && has_slope(key.arrive.slope, "arrive") && has_slope(key.leave.slope, "leave");
    close(key.time.seconds(), (number(stored.get("time").unwrap_or(&stored["seconds"])) - start) / per_second)
        && close(value, number(&stored["value"]))
        && (stored["interp"] != "Cubic" || is_cubic())
}

fn close(found: f64, expected: f64) -> bool {
    (found - expected).abs() <= 1e-6 * expected.abs().max(1.0)
}

fn number(json: &Json) -> f64 {
    json.as_f64().or(json.as_bool().map(f64::from)).expect("a number")
}

fn list(json: &Json) -> &[Json] {
    json.as_array().expect("a list")
}

fn blueprints() -> Vec<(Compiled, Json)> {
    let mut blueprints = Vec::new();
    for project in fs::read_dir(corpus()).expect("the corpus").flatten().map(|entry| entry.path()) {
        let Ok(bytes) = fs::read(project.join("expected.json")) else { continue };
        let listing: Json = serde_json::from_slice(&bytes).expect("valid JSON");
        let files = listing["files"].as_object().expect("a map of files").iter();
        let files = files.filter(|(_, file)| file["kind"] == "widget_blueprint");
        blueprints.extend(files.map(|(path, file)| (Compiled::new(&project, path), file.clone())));
    }
    assert_eq!(blueprints.len(), 96);
    blueprints
}
