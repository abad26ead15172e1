//! Renaming tokens and styles, and copying keys that name tokens and parameters.

use crate::folder::*;
use crate::project::Project;

const NIGHT: &str = "format = 1
[token]
ink = '#ffffff'
pen = { token = 'ink' }
quick.time = 0.5
quick.ease = 'quad-out'
'title.key' = 'hud.name'
'title.default' = 'Hello'
[token.size]
gap = 4
[style.Body]
color = { token = 'ink' }
[style.Body.translation]
x = { token = 'size.gap' }
";

const HUD: &str = "format = 1
theme = 'night.theme.toml'
widget = [{ name = 'A', kind = 'TextBlock', style = 'Body', text.token = 'title', scale = [1, { token = 'size.gap' }] }]
state = [{ name = 'On', set = { 'A.color' = { token = 'ink' } }, transition = { token = 'quick' } }]
animation = [{ name = 'Go', length = { token = 'quick.time' } }]
";

/// `day` is listed by the struct, `dusk` is an outer blueprint's, and nothing leads to `mod`.
#[test]
fn a_name_changes_in_every_theme_that_stands_in_for_the_edited_one() {
    let outer = "format = 1\ntheme = 'dusk.theme.toml'
        widget = [{ name = 'Hud', blueprint = 'hud.wbp.toml', color = { token = 'ink' } }]";
    let child = "format = 1\nextends = 'hud.wbp.toml'\nset = { 'A.color' = { token = 'ink' } }";
    let code = "#[derive(Widget)] #[widget(blueprint = \"hud.wbp.toml\", themes(\"day.theme.toml\"))] struct Hud {}";
    let names = [
        ("ink", "new"),
        ("quick", "new"),
        ("title", "new"),
        ("size", "new"),
        ("size.gap", "size.new"),
        ("Body", "new"),
    ];
    for ((old, new), saved) in names.into_iter().zip(SAVED.into_iter().cycle()) {
        let linked = [
            ("night.theme.toml", NIGHT),
            ("day.theme.toml", NIGHT),
            ("dusk.theme.toml", NIGHT),
            ("hud.wbp.toml", HUD),
            ("outer.wbp.toml", outer),
            ("child.wbp.toml", child),
        ];
        let project = Project::of(&[("Cargo.toml", ""), ("lib.rs", code), ("mod.theme.toml", NIGHT)]);
        let project = linked.iter().fold(project, |project, (file, text)| project.file(file, saved(text)));
        let run = project.ok(&["rename", "day.theme.toml", old, new]);
        for (file, text) in linked {
            assert_eq!(project.text(file), saved(&text.replace(old.rsplit('.').next().unwrap(), "new")), "{old}");
        }
        assert_eq!(project.text("mod.theme.toml"), NIGHT);
        assert!(run.err.starts_with(&format!("warning: mod.theme.toml has `{old}` too")), "{run:?}");
        project.check(&[]).finds(&[]);
    }
}

#[test]
fn a_rename_that_a_theme_cannot_take_is_refused() {
    let project = Project::of(&[("night.theme.toml", NIGHT), ("hud.wbp.toml", HUD), ("bad.theme.toml", "[[")]);
    project.refuses(&["rename", "night.theme.toml", "ink", "PEN"], 1, "name_clash");
    project.refuses(&["rename", "night.theme.toml", "size.gap", "gap"], 2, "must start with `size.`");
    project.refuses(&["rename", "night.theme.toml", "inc", "x"], 2, "did you mean `ink`");
    project.refuses(&["rename", "bad.theme.toml", "ink", "x"], 1, "cannot be read in full");
    project.refuses(&["copy", "hud.wbp.toml", "Go", "night.theme.toml"], 2, "a theme has no animations");
}

#[test]
fn a_broken_blueprint_that_names_the_theme_is_warned_of() {
    let project = Project::of(&[("night.theme.toml", NIGHT), ("hud.wbp.toml", &format!("{HUD}[["))]);
    assert!(project.ok(&["rename", "night.theme.toml", "ink", "new"]).err.contains("hud.wbp.toml does not parse"));
}

const GO: &str = r#"
[[animation]]
name = "Go"

[[animation.track]]
widget = "A"
property = "scale"
end = { token = "quick.time" }
keys = [
  { time = 0, value = { resting = true }, ease = { token = "quick.ease" } },
  { time = 0.25, value = { param = "Size" } },
  { time = { token = "quick.time" }, value = [1.5, { token = "size.gap" }] },
]

[[animation.track]]
widget = "A"
property = "text"
keys = [
  { time = 0, value = { token = "title" } },
  { time = 0.25, value = { key = "k", default = "{a} {b}", args = { a = { param = "Count" }, b = 7 } } },
]

[[animation.event]]
name = "Done"
time = { token = "quick.time" }
"#;
const THEME: &str = "theme = 'night.theme.toml'\n";
const PARAMS: &str = "param = [{ name = 'Size', type = 'vector' }, { name = 'Count', type = 'integer' }]\n";

fn copying(target: &str) -> Project {
    let (from, to) = (format!("{HEAD}{THEME}{PARAMS}{GO}"), format!("{HEAD}{target}"));
    Project::of(&[("night.theme.toml", NIGHT), ("day.theme.toml", NIGHT), (FROM, &from), (TO, &to)])
}

#[test]
fn keys_are_copied_as_they_are_written_by_way_of_a_clip_too() {
    let target = format!("theme = 'day.theme.toml'\n{PARAMS}");
    let project = copying(&target);
    assert_eq!(project.copy(&[]).err, "");
    assert_eq!(project.text(TO), format!("{HEAD}{target}{GO}"));
    for saved in SAVED {
        let clip = saved(&project.ok(&["copy", FROM, "Go", "-"]).out);
        let project = copying(&target).file("clip.txt", clip);
        assert_eq!(project.fed("clip.txt", &["copy", "-", "Go", TO]).err, "");
        assert_eq!(project.text(TO), format!("{HEAD}{target}{GO}"));
    }
}

#[test]
fn what_the_target_lacks_is_named_and_nothing_is_copied() {
    let lacking = [
        (THEME.to_owned(), "no parameter named `Size`", "no parameter named `Size`"),
        (PARAMS.to_owned(), "no theme to take", "the target's theme"),
        (format!("theme = 'bare.theme.toml'\n{PARAMS}"), "quick.time", "quick.time"),
    ];
    for (target, why, why_from_clip) in lacking {
        let project = copying(&target).file("bare.theme.toml", "format = 1");
        project.refuses(&["copy", FROM, "Go", TO], 1, why);
        let clip = project.ok(&["copy", FROM, "Go", "-"]).out;
        let project = project.file("clip.txt", clip);
        let run = project.fed("clip.txt", &["copy", "-", "Go", TO]);
        assert!(run.status == 1 && run.err.contains(why_from_clip), "{run:?}");
        assert_eq!(project.text(TO), format!("{HEAD}{target}"));
    }
}

#[test]
fn a_faulty_theme_costs_no_key_in_silence() {
    copying("").file("night.theme.toml", "[[").refuses(&["copy", FROM, "Go", "-"], 1, "wbp::syntax");
}

#[test]
fn a_time_that_moves_leaves_its_token() {
    let project = copying(&format!("{THEME}{PARAMS}"));
    assert!(project.copy(&["--offset", "1"]).err.contains("`quick.time` gives has moved"));
    let text = project.text(TO);
    assert!(text.contains(r#"{ time = 1.5, value = [1.5, { token = "size.gap" }] }"#) && !text.contains("quick.time"));
}

#[test]
fn the_tags_of_a_style_follow_it_but_plain_text_stays() {
    let theme = "format = 1\ntoken.hint = 'a <Rare>b</>' # <Rare>\nstyle.Rare.font_size = 9";
    let hud = "format = 1\ntheme = 'a.theme.toml'\nwidget = [
        { name = 'A', kind = 'RichTextBlock', text = 'é <<Rare> <rare>c</>' },
        { name = 'B', kind = 'RichTextBlock', text.token = 'hint' },
        { name = 'C', kind = 'TextBlock', text = '<Rare>' },\n]";
    let project = Project::of(&[("a.theme.toml", theme), (TO, hud)]);
    project.refuses(&["rename", "a.theme.toml", "Rare", "Very rare"], 1, "no tag can hold");
    project.ok(&["rename", "a.theme.toml", "Rare", "Epic"]);
    assert_eq!(project.text("a.theme.toml"), theme.replace("Rare>b", "Epic>b").replace(".Rare", ".Epic"));
    assert_eq!(project.text(TO), hud.replace("<rare>", "<Epic>"));
}
