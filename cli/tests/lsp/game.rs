//! A small project, and ways to read what the server says of it.

use std::ops::{Deref, DerefMut};
use std::path::Path;

use serde_json::{Value, json};
use wbp_tests::{Editor, Files};

pub const MENU: &str = "ui/menu.wbp.toml";
pub const THEME: &str = "ui/night.theme.toml";
pub const CODE: &str = "src/lib.rs";

const MENU_TEXT: &str = r##"format = 1
theme = "night.theme.toml"
param = [{ name = "Health", type = "number" }, { name = "Tint", type = "color" }]

[[widget]]
name = "Panel"
kind = "VerticalBox"
background = { param = "Tint" }
opacity = { param = "Health" }

[[widget]]
name = "Title"
kind = "TextBlock"
parent = "Panel"
style = "Body"
color = { token = "color.accent" }

[[widget]]
name = "Ok"
blueprint = "button.wbp.toml"
parent = "Panel"
set = { "Label.text" = "OK" }

[[state]]
name = "Low"
set = { "Title.color" = "#ff000080" }

[[animation]]
name = "FadeIn"

[[animation.track]]
widget = "Title"
property = "opacity"
keys = [{ time = 0, value = 0, ease = "quad-out" }, { time = 0.5, value = 1 }]
"##;

const BUTTON_TEXT: &str = r#"param = [{ name = "Caption", type = "text" }]
widget = [
  { name = "Frame", kind = "Overlay" },
  { name = "Label", kind = "TextBlock", parent = "Frame", text = { param = "Caption" } },
  { name = "Badge", kind = "NamedSlot", parent = "Frame" },
]
"#;

const THEME_TEXT: &str = r##"[token]
color.accent = "#f2a541"
dim = 0.5
quick = { time = 0.15, ease = "quad-out" }

[style.Body]
font_size = 22
"##;

const CODE_TEXT: &str = r#"use wbp::{Anim, Widget, WidgetRef};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/menu.wbp.toml")]
struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
    #[bind_widget]
    title: WidgetRef,
}
"#;

pub struct Game {
    editor: Editor,
    pub files: Files,
}

pub fn wbp() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_wbp"))
}

pub fn files() -> Files {
    Files::new()
        .file("Cargo.toml", "[package]\nname = \"game\"")
        .file(CODE, CODE_TEXT)
        .file(MENU, MENU_TEXT)
        .file("assets/icons/star.png", "")
        .blueprint("ui/button", BUTTON_TEXT)
        .blueprint("ui/dark menu", "extends = \"menu.wbp.toml\"\nset = { \"Title.opacity\" = 0.5 }\n")
        .theme("ui/night", THEME_TEXT)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The bytes of a range. It must lie between characters, and within its lines.
pub fn bytes(text: &str, range: &Value) -> std::ops::Range<usize> {
    let [start, end] = ["start", "end"].map(|end| {
        let [line, column] = ["line", "character"].map(|key| range[end][key].as_u64().expect("a position") as usize);
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let units: Vec<_> = text[start..].lines().next().unwrap_or_default().encode_utf16().collect();
        start + String::from_utf16(&units[..column]).expect("whole characters").len()
    });
    start..end
}

pub fn edited(original: &str, edits: &[Value]) -> String {
    let mut edits: Vec<_> =
        edits.iter().map(|edit| (bytes(original, &edit["range"]), text(&edit["newText"]))).collect();
    edits.sort_by_key(|(range, _)| range.start);
    let mut text = original.to_owned();
    edits.into_iter().rev().for_each(|(range, new)| text.replace_range(range, new));
    text
}

impl Game {
    pub fn new() -> Self {
        let mut game = Self::of(files());
        assert_eq!(game.faults(), [""; 0]);
        game
    }

    pub fn of(files: Files) -> Self {
        Self { editor: Editor::start(wbp(), files.path("x").parent().expect("a folder")), files }
    }

    /// Replaces the first `old` in a file. Gives the place of the mark in `new`.
    #[track_caller]
    pub fn replace(&mut self, name: &str, old: &str, new: &str) -> Value {
        let text = self.text(name);
        assert!(text.contains(old), "{name} has no {old}:\n{text}");
        self.write(name, &text.replacen(old, new, 1))
    }

    /// The place of the mark in a piece of a file.
    #[track_caller]
    pub fn at(&mut self, name: &str, marked: &str) -> Value {
        self.replace(name, &marked.replace('»', ""), marked)
    }

    /// Each diagnostic so far as `file: code: the text that it marks`.
    pub fn shown(&self) -> Vec<String> {
        let each = self.diagnostics.iter().flat_map(|(name, all)| all.iter().map(move |each| (name, each)));
        each.map(|(name, each)| format!("{name}: {}: {}", text(&each["code"]), self.marked(name, &each["range"])))
            .collect()
    }

    /// The same, once the server has seen all that was sent.
    pub fn faults(&mut self) -> Vec<String> {
        self.catch_up();
        self.shown()
    }

    /// Waits for the diagnostics to be of these files and codes.
    pub fn wait_for(&mut self, expected: &[&str]) {
        let brief = |(name, all): (&String, &Vec<Value>)| {
            all.iter().map(|each| format!("{name}: {}", text(&each["code"]))).collect::<Vec<_>>()
        };
        while self.diagnostics.iter().flat_map(brief).collect::<Vec<_>>() != expected {
            println!(
                "waiting for {expected:?}, and have {:?}",
                self.diagnostics.iter().flat_map(brief).collect::<Vec<_>>()
            );
            self.receive();
        }
    }

    pub fn marked(&self, name: &str, range: &Value) -> String {
        let text = self.text(name);
        text[bytes(&text, range)].to_owned()
    }

    /// Each location as `file:line: text`, with lines from 1.
    pub fn places(&self, locations: &Value) -> Vec<String> {
        let place = |each: &Value| {
            let (name, line) =
                (self.name(text(&each["uri"])), each["range"]["start"]["line"].as_u64().unwrap_or(0) + 1);
            format!("{name}:{line}: {}", self.marked(&name, &each["range"]))
        };
        list(locations).iter().map(place).collect()
    }

    pub fn labels(&mut self, at: Value) -> Vec<String> {
        list(&self.ask("textDocument/completion", at)).iter().map(|item| text(&item["label"]).to_owned()).collect()
    }

    /// Takes a completion, and gives the file's new text.
    #[track_caller]
    pub fn accept(&mut self, at: Value, label: &str) -> String {
        let name = self.name(text(&at["textDocument"]["uri"]));
        let items = self.ask("textDocument/completion", at);
        let item =
            list(&items).iter().find(|item| item["label"] == label).unwrap_or_else(|| panic!("no {label}: {items}"));
        let text =
            edited(&self.text(&name), &[list(&item["additionalTextEdits"]), &[item["textEdit"].clone()]].concat());
        self.write(&name, &text);
        text
    }

    pub fn hover(&mut self, at: Value) -> String {
        text(&self.ask("textDocument/hover", at)["contents"]["value"]).to_owned()
    }

    pub fn apply(&mut self, edit: &Value) {
        for (uri, edits) in edit["changes"].as_object().expect("changes") {
            let name = self.name(uri);
            let text = edited(&self.text(&name), list(edits));
            self.write(&name, &text);
        }
    }

    pub fn actions(&mut self, at: &Value) -> Vec<Value> {
        let range = json!({ "start": at["position"], "end": at["position"] });
        let params = json!({ "textDocument": at["textDocument"], "range": range, "context": { "diagnostics": [] } });
        list(&self.ask("textDocument/codeAction", params)).to_vec()
    }

    /// Takes the quick fix of this title, which must leave no fault.
    #[track_caller]
    pub fn fix(&mut self, at: Value, title: &str) {
        let actions = self.actions(&at);
        let action = actions.iter().find(|action| action["title"] == title);
        self.apply(&action.unwrap_or_else(|| panic!("no {title}: {actions:#?}"))["edit"]);
        assert_eq!(self.faults(), [""; 0], "{title}");
    }
}

impl Deref for Game {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        &self.editor
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }
}
