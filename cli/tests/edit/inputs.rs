//! Renaming parameters and states, and what states name.

use crate::project::Project;

const BASE: &str = "format = 1
theme = 'a.theme.toml'
param = [{ name = 'Health', type = 'number' }]
widget = [
    { name = 'Bar', kind = 'ProgressBar', percent = { param = 'Health' } },
    { name = 'Label', kind = 'TextBlock', text = { default = '{hp}', args = { hp.param = 'Health' } } },
]
[[state]]
name = 'Low'
when = 'hovered'
of = 'Bar'
set = { 'Bar.opacity' = { param = 'Health' }, Bar.scale = { token = 'big' }, opacity = 1 }
enter = 'Throb'
loop = 'Throb'
exit = 'Throb'
[[animation]]
name = 'Throb'
track = [{ widget = 'Bar', property = 'opacity', keys = [{ time = 1, value = { param = 'Health' } }] }]";

const CHILD: &str = "format = 1
extends = 'base.wbp.toml'
set = { 'Label.opacity' = { param = 'Health' } }
param = [{ name = 'Health', type = 'number', default = 1 }, { name = 'Own', type = 'flag' }]
state = [{ name = 'Low', loop = 'Throb', set = { 'Bar.visibility' = { param = 'Own' } } }, { name = 'Mine' }]
widget = [{ name = 'Inner', blueprint = 'base.wbp.toml', params = { Health = { param = 'Health' } } }]";

const CODE: &str = "#[derive(Widget)]
#[widget(blueprint = \"child.wbp.toml\")]
struct Hud {
    #[bind_param]
    health: f32,
    #[bind_state_optional(name = \"Low\")]
    danger: bool,
}";

fn project() -> Project {
    let theme = ("a.theme.toml", "format = 1\ntoken.big = { x = 2, y = 2 }");
    Project::of(&[("Cargo.toml", ""), ("base.wbp.toml", BASE), ("child.wbp.toml", CHILD), ("lib.rs", CODE), theme])
}

#[test]
fn every_mention_follows_and_nothing_else_changes() {
    let code = [
        ("Health", CODE.replace("bind_param]", "bind_param(name = \"New\")]")),
        ("Low", CODE.replace("Low", "New")),
        ("Bar", CODE.to_owned()),
        ("Throb", CODE.to_owned()),
    ];
    for (old, code) in code {
        let project = project();
        project.ok(&["rename", "base.wbp.toml", &old.to_lowercase(), "New"]);
        let renamed = |text: &str| text.replace(old, "New").replace("ProgressNew", "ProgressBar");
        let texts = ["base.wbp.toml", "child.wbp.toml", "lib.rs"].map(|file| project.text(file));
        assert_eq!(texts, [renamed(BASE), renamed(CHILD), code]);
        project.check(&[]).finds(&[]);
    }
}

#[test]
fn a_name_that_would_replace_another_or_is_not_the_files_own_is_refused() {
    let project = project();
    project.refuses(&["rename", "base.wbp.toml", "Health", "own"], 1, "has a parameter named `own`");
    project.refuses(&["rename", "base.wbp.toml", "Low", "Mine"], 1, "has a state named `Mine`");
    project.refuses(&["rename", "child.wbp.toml", "Health", "Life"], 2, "comes from `base.wbp.toml`");
    project.refuses(&["rename", "child.wbp.toml", "big", "huge"], 2, "comes from `a.theme.toml`");
}

#[test]
fn a_part_chooses_between_namesakes() {
    let project = project();
    project.ok(&["rename", "base.wbp.toml", "Bar", "Health"]);
    project.refuses(&["rename", "base.wbp.toml", "Health", "X"], 2, "`--part widget` or `--part parameter`");
    project.refuses(&["rename", "base.wbp.toml", "Health", "X", "--part", "state"], 2, "no state named");
    project.ok(&["rename", "base.wbp.toml", "Health", "Bar", "--part", "widget"]);
    assert_eq!([project.text("base.wbp.toml"), project.text("child.wbp.toml")], [BASE, CHILD]);
}

#[test]
fn the_struct_binds_parameters_and_the_states_that_only_code_sets() {
    let project = project();
    let code = project.ok(&["new", "--from", "child.wbp.toml"]).out;
    let fields = "    #[bind_param]\n    pub health: Option<f32>,\n\n    #[bind_param]\n    pub own: bool,\n
    #[bind_state]\n    pub low: bool,\n\n    #[bind_state]\n    pub mine: bool,\n}\n";
    assert!(code.ends_with(fields), "{code}");
    assert!(!project.ok(&["new", "--from", "base.wbp.toml"]).out.contains("bind_state"));
    project.file("lib.rs", code).check(&[]).finds(&[]);
}

#[test]
fn each_type_of_parameter_gets_a_field_that_fits() {
    let types = ["number", "integer", "flag", "text", "color", "vector", "image"];
    let params = types.map(|ty| format!("{{ name = '{ty}', type = '{ty}' }}")).join(", ");
    let project = Project::of(&[("Cargo.toml", ""), ("a.wbp.toml", &format!("format = 1\nparam = [{params}]"))]);
    let code = project.ok(&["new", "--from", "a.wbp.toml"]).out;
    assert_eq!(code.matches("#[bind_param]").count(), types.len());
    project.file("lib.rs", code).check(&["--allow", "unused_param"]).finds(&[]);
}
