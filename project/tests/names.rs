//! The index of names, which a rename asks.

use std::path::Path;

use wbp_compiler::index::{NameIndex, Role};
use wbp_project::{Project, Resolve};
use wbp_tests::Files;

const BASE: &str = "format = 1
widget = [{ name = 'Frame', kind = 'Overlay' }, { name = 'Title', kind = 'Image', parent = 'Frame' }]
animation = [{ name = 'Go', label = 'go', event = [{ name = 'Done', time = 0 }] }]";

const CHILD: &str = "format = 1
extends = 'base.wbp.toml'
set = { 'frame.opacity' = 0 }
animation = [{ name = 'Go', track = [{ widget = 'Frame', property = 'opacity', keys = [{ time = 0, value = 1 }] }] }]";

#[test]
fn a_mention_in_one_file_leads_to_all_the_others() {
    let files = Files::new().file("base.wbp.toml", BASE).file("child.wbp.toml", CHILD);
    let (project, child) = (Project::open(&files.path("")), Path::new("child.wbp.toml"));
    let mut index = NameIndex::default();
    let unit = project.compile(child, Resolve::AsDerive).unwrap();
    unit.all().into_iter().rev().for_each(|unit| index.add(unit, None));
    let roles = |word| {
        let symbol = &index.at(child, CHILD.find(word).unwrap()).unwrap().symbol;
        index.mentions(symbol).iter().map(|mention| mention.role.clone()).collect::<Vec<_>>()
    };

    let key = Role::SetKey { before: String::new(), after: ".opacity".to_owned() };
    assert_eq!(roles("frame."), [Role::Declares, Role::Parent, Role::Track, key]);
    assert_eq!(roles("Go"), [Role::Declares, Role::Repeats, Role::Replaces]);
    assert_eq!(index.at(child, 0), None);
    let declared = |file| index.declared(file).iter().map(|symbol| symbol.name.as_str()).collect::<Vec<_>>();
    assert_eq!(declared(Path::new("base.wbp.toml")), ["Frame", "Title", "Go", "Done"]);
    assert_eq!(declared(child), [""; 0]);
}

#[test]
fn a_use_of_a_token_a_style_or_a_parameter_leads_to_where_it_is_declared() {
    let theme = "format = 1\n[token.color]\nink = '#ffffff'\n[style.Body]";
    let hud = "format = 1\ntheme = 'a.theme.toml'\nparam = [{ name = 'Fade', type = 'number' }]
        widget = [{ name = 'A', kind = 'Image', style = 'body', color.token = 'COLOR.ink', opacity.param = 'fade' }]";
    let files = Files::new().file("a.theme.toml", theme).file("hud.wbp.toml", hud);
    let mut index = NameIndex::default();
    index.add(&Project::open(&files.path("")).compile(Path::new("hud.wbp.toml"), Resolve::AsDerive).unwrap(), None);
    for (used, name, line) in [("body", "Body", 4), ("COLOR", "color.ink", 3), ("fade", "Fade", 3)] {
        let symbol = &index.at(Path::new("hud.wbp.toml"), hud.find(used).unwrap()).unwrap().symbol;
        let declared = index.mentions(symbol).iter().filter(|mention| mention.role.declares());
        assert_eq!(declared.map(|mention| mention.span.position().line).collect::<Vec<_>>(), [line]);
        assert_eq!((symbol.name.as_str(), index.mentions(symbol).len()), (name, 2));
    }
}
