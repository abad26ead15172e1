//! Parameters, states and themes in `wbp inspect`, `sample` and `plot`.

mod common;

use std::fs;

use common::{folder, wbp};
use serde_json::{Value, json};

const HUD: &str = "theme = 'night.theme.toml'
param = [
    { name = 'Peak', type = 'number', default = 0.5, transition = { time = 2, ease = 'quad-out' } },
    { name = 'Coins', type = 'integer', default = 3 },
    { name = 'Tint', type = 'color' },
]
widget = [{ name = 'A', kind = 'TextBlock', style = 'Body', color = { param = 'Tint' } }]
[[state]]
name = 'Hot'
when = 'hovered'
of = 'a'
set = { 'A.scale' = [{ token = 'grow' }, 4], rotation = 90 }
transition = { time = 1 }
loop = 'Go'
[[animation]]
name = 'Go'
track = [
    { widget = 'A', property = 'opacity', keys = [{ time = 0, value.resting = true }, { time = 1, value.param = 'Peak' }] },
    { widget = 'A', property = 'scale.y', keys = [{ time = 0, value = 0 }, { time = 1, value.token = 'grow' }] },
    { widget = 'A', property = 'color', keys = [{ time = 0, value.resting = true }] },
    { widget = 'A', property = 'text', keys = [{ time = 0, value = { default = '{n} coins', args.n.param = 'Coins' } }] },
]";

fn run(command: &str, arguments: &[&str]) -> (i32, String, String) {
    let folder = folder(HUD);
    let theme = |grow, opacity| format!("format = 1\ntoken.grow = {grow}\nstyle.Body.opacity = {opacity}");
    for (name, text) in [("night", theme(2, 0.25)), ("day", theme(6, 0.75)), ("bare", "format = 1".to_owned())] {
        fs::write(folder.path().join(format!("{name}.theme.toml")), text).expect("the theme is written");
    }
    wbp(&folder, &[&[command, "hud.wbp.toml"], arguments].concat())
}

fn sample(arguments: &[&str]) -> (i32, String, String) {
    run("sample", &[&["Go", "--at", "0.5"], arguments].concat())
}

#[test]
fn inspect_lists_them() {
    let expected = r##"hud
  theme night.theme.toml
parameters:
  Peak: number = 0.5, quad-out over 2 s
  Coins: integer = 3
  Tint: color = "#ffffff"
widgets:
  A: TextBlock, style Body
states:
  Hot: when A is hovered, linear over 1 s
    A scale = [{ token = "grow" }, 4]
    (instance) rotation = 90
    loop Go
animations:
"##;
    let text = run("inspect", &[]).1;
    assert!(text.starts_with(expected), "{text}");
    let summary: Value = serde_json::from_str(&run("inspect", &["--format", "json"]).1).unwrap();
    assert_eq!([&summary["theme"], &summary["widgets"][0]["style"]], ["night.theme.toml", "Body"]);
    let peak =
        json!({ "name": "Peak", "type": "number", "default": 0.5, "transition": { "time": 2.0, "ease": "quad-out" } });
    assert_eq!([&summary["params"][0], &summary["params"][1]["default"]], [&peak, &json!(3)]);
    let set = json!([
        { "widget": "A", "property": "scale", "written": "[{ token = \"grow\" }, 4]" },
        { "widget": null, "property": "rotation", "written": "90" },
    ]);
    let hot = json!({
        "name": "Hot", "when": "hovered", "of": "A", "set": set, "transition": { "time": 1.0, "ease": "linear" },
        "enter": null, "loop": "Go", "exit": null,
    });
    assert_eq!(summary["states"], json!([hot]));
}

#[test]
fn sample_follows_what_it_is_given() {
    let plain = "A opacity = 0.375\nA scale = [1, 1]\nA color = \"#ffffff\"\nA text = \"3 coins\"\n";
    assert_eq!(sample(&[]).1, plain);
    let given = sample(&["--param", "peak=.75", "--param", "Coins=12", "--param", "Tint=#ff0000"]).1;
    assert_eq!(given, "A opacity = 0.5\nA scale = [1, 1]\nA color = \"#ff0000\"\nA text = \"12 coins\"\n");
    assert_eq!(sample(&["--param", "Tint=[1, 0, 0]"]).1, plain.replace("#ffffff", "#ff0000"));
    assert_eq!(sample(&["--state", "hot"]).1, plain.replace("[1, 1]", "[2, 1]") + "(instance) rotation = 90\n");
    assert_eq!(sample(&["--theme", "day.theme.toml"]).1, plain.replace("0.375", "0.625").replace("[1, 1]", "[1, 3]"));
}

#[test]
fn what_does_not_fit_is_refused() {
    let cases = [
        ("--param", "Peak", 2, "expected `NAME=VALUE`"),
        ("--param", "Peek=1", 2, "did you mean `Peak`"),
        ("--param", "Peak=high", 2, "the parameter `Peak` cannot be `high`"),
        ("--param", "Peak=nan", 2, "finite"),
        ("--param", "Coins=0.5", 2, "cannot be `0.5`"),
        ("--state", "Hott", 2, "did you mean `Hot`"),
        ("--theme", "hud.wbp.toml", 2, "is not a `.theme.toml` file"),
        ("--theme", "gone.theme.toml", 2, "cannot open"),
        ("--theme", "bare.theme.toml", 1, "wbp::unknown_token"),
    ];
    for (flag, value, expected, why) in cases {
        for (status, out, err) in [sample(&[flag, value]), run("plot", &[flag, value])] {
            assert!(status == expected && out.is_empty() && err.contains(why), "{value}: {status} {err}");
        }
    }
}

#[test]
fn plot_draws_the_values_that_keys_stand_for() {
    let labels = |arguments: &[&str]| {
        let svg = run("plot", arguments).1;
        let document = roxmltree::Document::parse(&svg).expect("well-formed XML");
        let labels = document.descendants().filter(|node| node.has_tag_name("text"));
        labels.filter_map(|node| Some(node.text()?.trim().to_owned())).collect::<Vec<_>>().join("|")
    };
    let plain = labels(&[]);
    assert!(plain.contains("opacity|0.25|0.5|") && plain.contains("\"3 coins\""), "{plain}");
    let given =
        labels(&["--param", "Peak=0.9", "--param", "Tint=[0, 1, 0]", "--state", "Hot", "--theme", "day.theme.toml"]);
    for words in ["opacity|0.75|0.9|", "stays at r 0, g 1, b 0, a 1", "beneath it, Hot gives [6, 4]"] {
        assert!(given.contains(words), "{given}");
    }
}
