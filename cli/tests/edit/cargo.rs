//! What the commands write, built by the real cargo.

use std::path::Path;

use wbp_tests::Package;

use crate::run::{Run, command};

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

const AWKWARD: &str = r#"format = 1
animation = [{ name = "Move" }, { name = "Self" }, { name = "2X" }, { name = "Idle Pulse" }, { name = "Вход" }]
widget = [
  { name = "type", kind = "Overlay" },
  { name = "Left - Top", kind = "Image" },
  { name = "HealthBar", kind = "ProgressBar" },
  { name = "Health_Bar", kind = "Image" },
  { name = "idle_pulse", kind = "Image" },
  { name = 'Say "hi".\', kind = "TextBlock" },
  { name = "見出し", kind = "Button", class = "Fancy" },
  { name = "?", blueprint = "menu.wbp.toml" },
  { name = "Coins", kind = "TextBlock", text.param = "Coins", color.param = "Tint", scale.param = "Size" },
  { name = "Face", kind = "Image", image.param = "Face", opacity.param = "Fade", visibility.param = "Shown" },
  { name = "Hint", kind = "TextBlock", text.param = "Words" },
]
param = [
  { name = "Coins", type = "integer" },
  { name = "Tint", type = "color" },
  { name = "Size", type = "vector" },
  { name = "Face", type = "image" },
  { name = "Fade", type = "number", default = 1 },
  { name = "Shown", type = "flag" },
  { name = "Words", type = "text", default = "Hi" },
]
state = [{ name = "loop" }, { name = "Shown" }]
"#;

#[test]
fn printed_structs_build_and_still_do_after_each_kind_of_rename() {
    let package = Package::new(SCRATCH, "edited");
    let wbp = |arguments: &[&str]| {
        let run = Run::of(command(&Path::new(SCRATCH).join("packages/edited"), arguments));
        assert_eq!(run.status, 0, "{run:?}");
        run.out
    };
    package.write("src/menu.rs", &wbp(&["new", "ui/menu.wbp.toml"]));
    let mut root =
        "pub mod menu;\npub fn uses(menu: &menu::Menu) -> impl Sized { (menu.fade_in, menu.title) }\n".to_owned();
    for (module, stem, text) in [
        ("awkward", "2 odd", AWKWARD),
        ("empty", "widget", "format = 1"),
        ("prelude", "option", AWKWARD),
        ("plain", "option_", "format = 1"),
    ] {
        let file = format!("ui/{stem}.wbp.toml");
        package.write(&file, text).write(&format!("src/{module}.rs"), &wbp(&["new", "--from", &file]));
        root += &format!("pub mod {module};\n");
    }
    package.write("src/lib.rs", &root).cargo("check").clean();

    for (old, new) in [("FadeIn", "Slide in"), ("Title", "Heading \"1\"")] {
        assert!(wbp(&["rename", "ui/menu.wbp.toml", old, new, "--within", "."]).contains("menu.rs"));
    }
    package.cargo("check").clean();
}
