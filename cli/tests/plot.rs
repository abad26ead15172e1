//! `wbp plot`, run as a user runs it.

mod common;

use std::fs;

use common::{folder, wbp};
use roxmltree::Document;

const TOAST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/toast.wbp.toml");

const HUD: &str = "[[animation]]
name = 'Spin'
event = [{ name = 'halfway', time = 1 }]
track = [{ property = 'rotation', keys = [{ time = 0, value = 0 }, { time = 1, value = 90 }, { time = 2, value = 45 }] }]

[[animation]]
name = 'Rest'";

/// The plot, which must be well formed and have a finite number wherever it has one.
fn plot(body: &str, arguments: &[&str]) -> String {
    let (status, svg, err) = wbp(&folder(body), &[&["plot", "hud.wbp.toml"], arguments].concat());
    assert_eq!((status, err.as_str()), (0, ""));
    let document = Document::parse(&svg).expect("well-formed XML");
    assert!(document.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    for attribute in document.descendants().flat_map(|node| node.attributes()) {
        assert!(!attribute.value().contains("NaN") && !attribute.value().contains("inf"), "{attribute:?} from {body}");
    }
    svg
}

fn labels(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).expect("well-formed XML");
    let labels = document.descendants().filter(|node| node.has_tag_name("text"));
    labels.filter_map(|node| Some(node.text()?.trim().to_owned())).collect()
}

fn says(svg: &str, words: &str) -> bool {
    labels(svg).iter().any(|label| label == words)
}

#[test]
fn the_picture_in_the_docs_is_the_plot_of_the_example() {
    let (status, svg, _) = wbp(&folder(""), &["plot", TOAST]);
    let is_current = svg == include_str!("../../docs/toast.svg");
    assert!(status == 0 && is_current, "run `wbp plot examples/toast.wbp.toml -o docs/toast.svg`");
}

#[test]
fn every_animation_is_drawn_unless_one_is_named() {
    let (all, one) = (plot(HUD, &[]), plot(HUD, &["spin"]));
    assert!(["Spin", "Rest", "halfway", "rotation"].iter().all(|words| says(&all, words)), "{:?}", labels(&all));
    assert!(says(&one, "Spin") && !says(&one, "Rest"));
    assert!(says(&plot("", &[]), "hud has no animations"));
}

#[test]
fn keys_lie_on_the_curve_in_proportion_to_time_and_value() {
    let svg = plot(HUD, &["Spin"]);
    let document = Document::parse(&svg).unwrap();
    let find = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
    let keys: Vec<_> = find("circle").map(|key| ["cx", "cy"].map(|axis| key.attribute(axis).unwrap())).collect();
    let points = find("polyline").next().unwrap().attribute("points").unwrap();
    assert!(keys.iter().all(|key| points.split(' ').any(|point| point == key.join(","))), "{keys:?}");

    let numbers: Vec<f64> = keys.concat().iter().map(|number| number.parse().unwrap()).collect();
    let [x0, y0, x1, y1, x2, y2] = numbers[..] else { panic!("{keys:?} are not three keys") };
    assert!(x0 < x1 && y1 < y0, "time runs right, and values up");
    assert_eq!((x1, y2), (x0.midpoint(x2), y0.midpoint(y1)));
}

#[test]
fn markup_and_control_characters_in_names_stay_text() {
    let name = r#""<a>&]]>\"\u0000\uffff""#;
    let body = format!(
        "widget = [{{ name = {name}, kind = 'TextBlock' }}]
        [[animation]]
        name = \"<script>\\u001b\"
        event = [{{ name = {name}, time = 1 }}]
        track = [
            {{ widget = {name}, property = 'text', keys = [{{ time = 0, value = {name} }}] }},
            {{ property = 'custom.<b>', keys = [{{ time = 0, value = 0 }}, {{ time = 1, value = 1 }}] }},
        ]"
    );
    let svg = plot(&body, &[]);
    assert!(says(&svg, r"<script>\u{1b}") && says(&svg, "custom.<b>"), "{:?}", labels(&svg));
    assert_eq!(
        labels(&svg).iter().filter(|label| *label == r#"<a>&]]>"\u{0}\u{ffff}"#).count(),
        2,
        "the widget and the event"
    );
    assert!(labels(&svg).iter().any(|label| label.starts_with("\"<a>&]]>")), "the text, in quotes");
}

#[test]
fn degenerate_and_extreme_animations_are_drawn() {
    let flat = "{ property = 'rotation', keys = [{ time = 0, value = 1 }] }";
    let unreached = "{ property = 'rotation', start = 9, keys = [{ time = 0, value = 2 }] }";
    let steep = "{ property = 'rotation', after = 'cycle-with-offset', keys = [
        { time = 0, value = -9e11 }, { time = 1e-9, value = 9e11 }] }";
    for length in ["0", "1e-9", "1", "1e6"] {
        for tracks in [flat, unreached, &format!("{flat}, {unreached}"), steep] {
            let svg = plot(&format!("[[animation]]\nname = 'A'\nlength = {length}\ntrack = [{tracks}]"), &[]);
            assert!(says(&svg, "A") && !says(&svg, "stays at"), "{:?}", labels(&svg));
        }
    }
}

#[test]
fn output_goes_to_a_file_if_asked() {
    let folder = folder(HUD);
    assert_eq!(wbp(&folder, &["plot", "hud.wbp.toml", "-o", "hud.svg"]), (0, String::new(), String::new()));
    assert_eq!(fs::read_to_string(folder.path().join("hud.svg")).unwrap(), plot(HUD, &[]));
}

#[test]
fn a_failure_has_its_exit_status_and_writes_nothing() {
    let broken = HUD.replace("rotation", "rotaton");
    for (body, arguments, expected) in [
        (&*broken, ["Spin", "-o", "hud.svg"], 1),
        (HUD, ["Spun", "-o", "hud.svg"], 2),
        (HUD, ["Spin", "-o", "absent/hud.svg"], 2),
    ] {
        let folder = folder(body);
        let (status, out, err) = wbp(&folder, &[&["plot", "hud.wbp.toml"][..], &arguments].concat());
        assert!(status == expected && out.is_empty() && !err.is_empty(), "{status}: {err}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn output_replaces_no_file_of_another_kind() {
    let folder = folder(HUD);
    fs::write(folder.path().join("Cargo.toml"), "[package]").unwrap();
    for other in ["hud.wbp.toml", "Cargo.toml"] {
        let before = fs::read(folder.path().join(other)).unwrap();
        let (status, _, err) = wbp(&folder, &["plot", "hud.wbp.toml", "-o", other]);
        assert!(status == 2 && err.contains("is not named like a `.svg` file"), "{err}");
        assert_eq!(fs::read(folder.path().join(other)).unwrap(), before);
    }
}
