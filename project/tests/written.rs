//! A blueprint that is written out again keeps its parameters, states, tokens and styles.

use std::path::Path;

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
