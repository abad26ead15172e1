//! Names that hold quotes, line breaks, markup or terminal escapes stay text in every output.

mod common;

use common::{folder, wbp};

/// As TOML spells it.
const NAME: &str = r#"a\"'<b>&]]>\n::error::x\r\u001b[31m\u009b\u202e"#;

#[test]
fn in_reports_and_views() {
    let sound = format!(
        r#"widget = [{{ name = "W{NAME}", kind = "TextBlock", class = "{NAME}", custom = {{ "{NAME}" = 1 }} }}]
        [[animation]]
        name = "{NAME}"
        label = "{NAME}"
        movie_scene = "S{NAME}"
        event = [{{ name = "{NAME}", time = 0 }}, {{ name = "{NAME}", time = -1 }}]
        track = [
          {{ widget = "W{NAME}", property = "text", keys = [{{ time = 0, value = "{NAME}" }}] }},
          {{ widget = "W{NAME}", property = "custom.{NAME}", keys = [{{ time = 1, value = 2 }}] }},
        ]"#
    );
    let faulty = format!(
        r#""{NAME}" = 1
        extends = "{NAME}.wbp.toml"
        widget = [{{ name = "{NAME}", kind = "{NAME}", visibility = "{NAME}", color."{NAME}" = 1 }}]"#
    );
    let name = "a\"'<b>&]]>\n::error::x\r\u{1b}[31m\u{9b}\u{202e}";
    let checks = ["human", "github", "json", "sarif"].map(|format| vec!["check", "--format", format]);
    let views = [
        vec!["inspect", "hud.wbp.toml"],
        vec!["inspect", "hud.wbp.toml", "--format", "json"],
        vec!["sample", "hud.wbp.toml", name, "--at", "0"],
        vec!["sample", "hud.wbp.toml", name, "--at", "0", "--format", "json"],
        vec!["sample", "hud.wbp.toml", "absent", "--at", "0"],
        vec!["plot", "hud.wbp.toml"],
        vec!["rename", "hud.wbp.toml", name, "Plain", "--dry-run"],
    ];
    for (body, commands) in [(&sound, &views[..]), (&sound, &checks), (&faulty, &checks)] {
        for arguments in commands {
            let (_, out, err) = wbp(&folder(body), arguments);
            match *arguments.last().unwrap() {
                "json" | "sarif" => _ = serde_json::from_str::<serde_json::Value>(&out).unwrap(),
                _ if arguments[0] == "plot" => {
                    assert!(!out.contains("<b>") && roxmltree::Document::parse(&out).is_ok())
                }
                _ => {}
            }
            let all = out + &err;
            assert!(all.contains("[31m"), "{arguments:?} shows no name: {all}");
            assert!(!all.contains(['\r', '\u{1b}', '\u{9b}', '\u{202e}']), "{arguments:?}: {all:?}");
            assert!(!all.contains("\n::error::x"), "{arguments:?}: {all:?}");
        }
    }
}
