//! `wbp rename` in blueprints. In the texts, `@` stands wherever the name must change.

use crate::folder::*;
use crate::project::Project;

pub const BASE: &str = r#"format = 1 # Title, Fade
[[widget]]
name = "@"   # Title
kind = "Border"
[[widget]]
name = 'Titles'
kind = 'TextBlock'
parent = """@"""
text = "Title"
[[animation]]
name = "Go"
track = [{ widget = "@", property = "opacity", keys = [] }]
event = [{ name = "Title", time = 0 }]
"#;

const CHILD: &str = r#"format = 1
extends = '../to.wbp.toml'
[set]
"@.opacity" = 0.5 # 半分
"@".color.a = 0.5
Titles.text = { key = "Title" }
[[animation]]
name = 'More'
[[animation.track]]
widget = "@"
property = 'rotation'
[[animation.track.keys]]
time = 0
value = 1
"#;

const HOST: &str = r#"format = 1
[[widget]]
name = "Title"
blueprint = "to.wbp.toml"
set = { "@.rotation" = 1, "@" = { opacity = 0, scale.x = 2 } }
[[widget]]
name = "Second"
blueprint = "sub/child.wbp.toml"
[widget.set]
"@" . pivot = [0, 0]
"@".rotation = 2
[[widget]]
name = "Third"
blueprint = "to.wbp.toml"
[widget.set."@"]
opacity = 1
rotation = 3
[[animation]]
name = "Go"
track = [{ widget = "Title", property = "opacity", keys = [] }]
"#;

const OUTER: &str = "format = 1\nextends = 'host.wbp.toml'\nset = { \"Title.@.padding\" = 1, Title.opacity = 0 }\n";
const STRANGER: &str = "format = 1\nwidget = [{ name = 'Title', kind = 'Image' }]\n";

pub const FAMILY: [(&str, &str); 5] = [
    (TO, BASE),
    ("sub/child.wbp.toml", CHILD),
    ("host.wbp.toml", HOST),
    ("outer.wbp.toml", OUTER),
    ("stranger.wbp.toml", STRANGER),
];

/// A project of `files`, in which `@` is `name`.
pub fn named(files: &[(&str, &str)], name: &str, saved: fn(&str) -> String) -> Project {
    files.iter().fold(Project::of(&[]), |project, (file, text)| project.file(file, saved(&text.replace('@', name))))
}

#[track_caller]
fn renames(files: &[(&str, &str)], old: &str, new: &str) {
    for saved in SAVED {
        let project = named(files, old, saved);
        project.ok(&["rename", TO, old, new]);
        for (file, text) in files {
            assert_eq!(project.text(file), saved(&text.replace('@', new)));
        }
    }
}

#[test]
fn a_widget_is_renamed_wherever_it_is_meant_and_nowhere_else() {
    for new in ["Heading", "TITLE", "見出し", "Big title", "v1.2", "it's", "set"] {
        renames(&FAMILY, "Title", new);
    }
}

#[test]
fn an_animation_takes_its_scene_label_and_replacements_along() {
    let base = "format = 1\n[[animation]] # Fade\nlabel = '@'\nname = \"@\"\nmovie_scene = '''@'''\n";
    let child = "format = 1\nextends = 'to.wbp.toml'\nanimation = [{ name = '@', label = 'Fade out' }]\n";
    let host = "format = 1\nwidget = [{ name = 'W', blueprint = 'to.wbp.toml' }]\nanimation = [{ name = 'Fade' }]\n";
    renames(&[(TO, base), ("child.wbp.toml", child), ("host.wbp.toml", host)], "Fade", "Вход 2");
    renames(&[(TO, "format = 1\nanimation = [{ name = '@', movie_scene = 'Kept' }]\n")], "Fade", "Enter");
}

#[test]
fn quotes_change_only_when_they_cannot_hold_the_name() {
    let base = |name: &str| format!("format = 1\nwidget = [{{ name = {name}, kind = 'Image' }}]\n");
    let child = |name: &str| format!("format = 1\nextends = 'to.wbp.toml'\nset.{name}.opacity = 0\n");
    for (new, string, key) in [
        ("b-2", "'b-2'", "b-2"),
        ("a b", "'a b'", "\"a b\""),
        ("it's", "\"it's\"", "\"it's\""),
        (r#"a"\"#, r#"'a"\'"#, r#""a\"\\""#),
    ] {
        let project = Project::of(&[(TO, &base("'A'")), ("child.wbp.toml", &child("A"))]);
        project.ok(&["rename", TO, "a", new]);
        assert_eq!([project.text(TO), project.text("child.wbp.toml")], [base(string), child(key)]);
    }
}

#[test]
fn a_clash_is_refused() {
    let project = named(&FAMILY, "Title", SAVED[0]);
    for (old, new) in [("Title", "titles"), ("Title", "Go"), ("Go", "Title"), ("Title", "More")] {
        project.refuses(&["rename", TO, old, new], 1, "nothing was changed");
    }
}

#[test]
fn an_animation_is_not_renamed_into_replacing_another() {
    let project = named(&FAMILY, "Title", SAVED[0]);
    project.refuses(&["rename", TO, "Go", "more"], 1, "one would replace the other");
    project.refuses(&["rename", "sub/child.wbp.toml", "More", "Go"], 1, "one would replace the other");
}

#[test]
fn only_a_name_that_the_file_declares_is_renamed() {
    let project = named(&FAMILY, "Title", SAVED[0]);
    project.refuses(&["rename", "sub/child.wbp.toml", "Title", "New"], 2, "rename it there");
    project.refuses(&["rename", TO, "Titel", "New"], 2, "`Title`");
    project.refuses(&["rename", TO, "Title", ""], 2, "<NEW>");
}

#[test]
fn dependents_are_sought_in_the_workspace_or_repository_or_where_asked() {
    let child = "format = 1\nextends = '../game/ui/to.wbp.toml'\nset.A.opacity = 0\n";
    for (marker, within, is_found) in
        [("notes.txt", &[][..], true), ("game/Cargo.toml", &[], false), ("game/Cargo.toml", &["--within", "."], true)]
    {
        let project = Project::of(&[("game/ui/to.wbp.toml", HEAD), ("mods/child.wbp.toml", child), (marker, "")]);
        project.ok(&[&["rename", "game/ui/to.wbp.toml", "A", "C"], within].concat());
        assert_eq!(project.text("mods/child.wbp.toml") == child.replace(".A.", ".C."), is_found, "{marker}");
    }
}

#[test]
fn a_named_slot_is_renamed_where_it_is_filled() {
    let card = "format = 1\nwidget = [{ name = 'Body', kind = 'NamedSlot' }]";
    let page = "format = 1\nwidget = [
        { name = 'Card', blueprint = 'card.wbp.toml' }, { name = 'A', kind = 'Image', parent = 'Card', slot = 'Body' }]";
    let project = Project::of(&[("card.wbp.toml", card), ("page.wbp.toml", page)]);
    project.ok(&["rename", "card.wbp.toml", "Body", "Main"]);
    assert_eq!(project.text("page.wbp.toml"), page.replace("Body", "Main"));
}

#[test]
fn what_a_screen_and_its_navigation_name_follows() {
    let menu = "format = 1\nenter = 'Slide'\nexit = 'Slide'\nscreen = { focus = 'Quit', back = 'Quit' }
        widget = [{ name = 'Quit', kind = 'Button' }, { name = 'Play', kind = 'Button', navigation.down = 'Quit' }]
        animation = [{ name = 'Slide', length = 1 }]";
    for old in ["Quit", "Slide"] {
        let project = Project::of(&[("menu.wbp.toml", menu)]);
        project.ok(&["rename", "menu.wbp.toml", old, "New"]);
        assert_eq!(project.text("menu.wbp.toml"), menu.replace(old, "New"));
    }
}
