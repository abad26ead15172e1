//! A blueprint that is written out again keeps its keys, and the parameters and tokens that they name.

use std::path::Path;

use wbp_compiler::read::vocabulary::{BLUEPRINT, NAVIGATION, SCREEN, WIDGET};
use wbp_project::convert::convert;
use wbp_project::{Project, Resolve};
use wbp_tests::Files;

const HUD: &str = r#"format = 1
theme = "a.theme.toml"

[[param]]
name = "Health"
type = "number"
default = { token = "half" }
transition = { time = { token = "half" }, ease = "quad-out" }

[[widget]]
name = "Bar"
kind = "ProgressBar"
style = "Dim"
percent = { param = "Health" }

[[state]]
name = "Hot"
when = "hovered"
of = "Bar"
set = { "Bar.scale.x" = { token = "half" } }
loop = "Go"

[[animation]]
name = "Go"

[[animation.track]]
property = "opacity"
keys = [{ time = { token = "half" }, value = { resting = true } }]
"#;

#[test]
fn nothing_is_replaced_by_its_value() {
    let theme = "format = 1\ntoken.half = 0.5\nstyle.Dim.opacity = 0.5";
    let files = Files::new().file("a.theme.toml", theme).file("hud.wbp.toml", HUD);
    let unit = Project::open(&files.path("")).compile(Path::new("hud.wbp.toml"), Resolve::AsDerive).unwrap();
    assert_eq!(convert(&unit).text, HUD);
}

const DIALOG: &str = r#"format = 1
resolution = [640, 480]
enter = "Open"
exit = "Open"
screen = { focus = "Size", back = "Close", modal = true }

[[widget]]
name = "Frame"
blueprint = "frame.wbp.toml"
set = { "Title.Label.opacity" = 0.5 }
params = { Lit = true }

[[widget]]
name = "Size"
kind = "ComboBoxString"
parent = "Frame"
options = ["Small", { key = "large", default = "Large" }]
entry = "row.wbp.toml"
navigation = { left = false, up = false, right = "Close", down = "Close" }

[[widget]]
name = "Close"
kind = "Button"
class = "RoundButton"
parent = "Frame"
slot = "Foot"

[[animation]]
name = "Open"
length = 1
"#;

const FRAME: &str = "format = 1
param = [{ name = 'Lit', type = 'flag' }]
widget = [
    { name = 'Root', kind = 'VerticalBox' },
    { name = 'Title', blueprint = 'row.wbp.toml', parent = 'Root' },
    { name = 'Body', kind = 'NamedSlot', parent = 'Root' },
    { name = 'Foot', kind = 'NamedSlot', parent = 'Root' },
]";

const ROW: &str = "format = 1
param = [{ name = 'Words', type = 'text' }]
widget = [{ name = 'Label', kind = 'TextBlock' }]";

/// The text that `blueprint` is converted to, beside the files that it may name.
fn converted(blueprint: &str) -> String {
    let files = Files::new().file("frame.wbp.toml", FRAME).file("row.wbp.toml", ROW).file("dialog.wbp.toml", DIALOG);
    let files = files.file("a.wbp.toml", blueprint);
    convert(
        &Project::open(&files.path("")).compile(Path::new("a.wbp.toml"), Resolve::AsDerive).expect("the file exists"),
    )
    .text
}

#[test]
fn controls_screens_and_nesting_are_kept() {
    assert_eq!(converted(DIALOG), DIALOG);
}

#[test]
fn what_is_inherited_is_written_with_the_changes_to_it() {
    let child =
        "format = 1\nextends = 'dialog.wbp.toml'\nscreen.focus = 'Close'\nset.'Frame.Title.Label.opacity' = 0.25";
    assert_eq!(converted(child), DIALOG.replace("focus = \"Size\"", "focus = \"Close\"").replace("0.5", "0.25"));
}

#[test]
fn these_tests_use_every_key_of_a_blueprint_and_a_widget() {
    let all = [&BLUEPRINT[..], &WIDGET, &SCREEN, &NAVIGATION].concat();
    for key in all.iter().map(|key| key.name).filter(|key| *key != "extends") {
        let is_used = |text: &&str| text.contains(&format!("{key} = ")) || text.contains(&format!("[[{key}]]"));
        assert!([HUD, DIALOG].iter().any(is_used), "`convert` may drop `{key}`");
    }
}
