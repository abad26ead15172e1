//! Parameters in a blueprint: their faults, and how they are inherited and passed on.

use wbp::host::{self, ParamType};
use wbp::{Instance, Value};
use wbp_tests::{Compiled, Files, compile};

const GAUGE: &str = "param = [{ name = 'Level', type = 'number', default = 1 }, { name = 'Label', type = 'text' }]
    widget = [{ name = 'W', kind = 'TextBlock', opacity = { param = 'Level' }, text = { param = 'Label' } }]";

/// A widget with these keys, after the parameter `Level` of this type.
fn using(ty: &str, keys: &str) -> Compiled {
    let widget = format!("widget = [{{ name = 'W', kind = 'TextBlock', class = 'Any', {keys} }}]");
    compile(&format!("param = [{{ name = 'Level', type = '{ty}' }}]\n{widget}"))
}

fn beside_gauge(body: &str) -> Files {
    Files::new().blueprint("gauge", GAUGE).blueprint("main", body)
}

fn passing(own: &str, params: &str) -> Compiled {
    let widget = format!("widget = [{{ name = 'G', blueprint = 'gauge.wbp.toml', params = {params} }}]");
    beside_gauge(&format!("{own}\n{widget}")).compile("main.wbp.toml")
}

#[test]
fn each_fault_of_a_declaration_is_one_error() {
    for (param, expected) in [
        ("»{ name = 'P' }", "error missing_key: `type`"),
        ("»{ type = 'number' }", "error missing_key: `name`"),
        ("{ name = 'P', type = »'numbr' }", "error bad_value: did you mean `number`?"),
        ("{ name = 'P', type = 'number', »defualt = 1 }", "error unknown_key: did you mean `default`?"),
        ("{ name = 'P', type = 'integer', default = »0.5 }", "error bad_value: a whole number"),
        ("{ name = 'P', type = 'color', default = »1 }", "error bad_value: #rrggbb"),
        ("{ name = 'P', type = 'number', default = »{ param = 'P' } }", "error bad_value: takes no parameter"),
        ("{ name = 'P', type = 'flag', transition = »{ time = 1 } }", "error bad_value: takes no transition"),
        ("{ name = 'P', type = 'number', transition = »1 }", "error bad_value: a table such as"),
        ("{ name = 'P', type = 'number', transition = »{ ease = 'ease' } }", "error missing_key: `time`"),
        ("{ name = 'P', type = 'number', transition = { time = »-1 } }", "error bad_value: negative"),
        (
            "{ name = 'P', type = 'number', transition = { time = 1, ease = »'quad-ou' } }",
            "error bad_value: `quad-out`",
        ),
        ("{ name = 'P', type = 'flag' }, { name = »'p', type = 'flag' }", "error name_clash: two parameters"),
    ] {
        compile(&format!("param = [{param}]")).assert(&[expected]);
    }
}

#[test]
fn a_misspelt_parameter_gets_a_suggestion_and_is_not_called_unused() {
    using("number", "opacity = { param = »'Levl' }")
        .assert(&["error unknown_param: did you mean `Level`?"])
        .also("main.wbp.toml:2: the nearest parameter is `Level`");
    using("number", "opacity = { param = 'LEVEL' }").assert(&[]);
}

#[test]
fn a_parameter_stands_just_where_its_type_fits() {
    let places = [
        ("opacity", "number integer"),
        ("scale.x", "number integer"),
        ("padding", "number integer"),
        ("scale", "vector"),
        ("color", "color"),
        ("text", "number integer text"),
        ("image", "image"),
        ("visibility", "flag"),
        ("custom.Own", "number integer flag"),
        ("offsets", ""),
    ];
    for ((key, fitting), ty) in places.iter().flat_map(|place| ParamType::ALL.iter().map(move |ty| (place, ty.name())))
    {
        let lines = using(ty, &format!("{key} = {{ param = 'Level' }}")).lines();
        let errors: Vec<_> = lines.iter().filter(|line| line.starts_with("error")).collect();
        assert_eq!(errors.len(), usize::from(!fitting.contains(ty)), "{ty} for {key}: {lines:#?}");
        assert!(errors.iter().all(|line| line.contains("wbp::wrong_type")), "{errors:#?}");
    }
    using("text", "opacity = { param = »'Level' }")
        .assert(&["error wrong_type: `number`"])
        .also("main.wbp.toml:2: its type is `text`");
}

#[test]
fn a_parameter_is_no_setting_and_no_element_of_a_list() {
    using("number", "font_size = »{ param = 'Level' }").assert(&["error bad_value: a parameter can stand for"]);
    using("number", "scale = [1, »{ param = 'Level' }]").assert(&["error bad_value: to one component"]);
    using("number", "opacity = { »parm = 'Level' }").assert(&["error unknown_key: `{ param = "]);
}

#[test]
fn a_parameter_that_nothing_uses_warns() {
    compile("param = [{ name = »'Level', type = 'number' }]").assert(&["warning unused_param: `Level`"]);
    for using in [
        "state = [{ name = 'S', set = { opacity = { param = 'P' } } }]",
        "animation = [{ name = 'A', track = [{ property = 'opacity', keys = [{ time = 0, value = { param = 'P' } }] }] }]",
        "widget = [{ name = 'W', kind = 'TextBlock', text = { default = '{n}', args = { n = { param = 'P' } } } }]",
        "widget = [{ name = 'G', blueprint = 'gauge.wbp.toml', params = { Level = { param = 'P' } } }]",
        "widget = [{ name = 'G', blueprint = 'gauge.wbp.toml', set = { 'W.rotation' = { param = 'P' } } }]",
        "extends = 'gauge.wbp.toml'\nset = { 'W.rotation' = { param = 'P' } }",
    ] {
        let compiled =
            beside_gauge(&format!("param = [{{ name = 'P', type = 'number' }}]\n{using}")).compile("main.wbp.toml");
        assert_eq!(compiled.assert(&[]).bundle().validate(), Ok(()));
    }
}

#[test]
fn each_fault_of_a_texts_arguments_is_one_error() {
    for (text, expected) in [
        ("default = »'{cuont}', args = { count = 1 }", "error unknown_param: did you mean `count`?"),
        ("default = '{n}', args = { n = { param = »'N' } }", "error unknown_param: `N`"),
        ("default = '{n}', args = { N = 1, »n = 2 }", "error name_clash: two arguments"),
        ("default = 'a', args = »{}", "error bad_value: empty"),
        ("default = 'a', args = »[1]", "error bad_value: a table"),
        ("default = '{n}', args = { n = »{ default = '{m}', args = { m = 1 } } }", "error bad_value: of its own"),
    ] {
        compile(&format!("widget = [{{ name = 'W', kind = 'TextBlock', text = {{ {text} }} }}]")).assert(&[expected]);
    }
}

#[test]
fn only_a_key_can_be_the_resting_value() {
    let key = |value| {
        format!(
            "[[animation]]\nname = 'A'\ntrack = [{{ property = 'opacity', keys = [{{ time = 0, value = {value} }}] }}]"
        )
    };
    compile(&key("{ resting = true }")).assert(&[]);
    compile(&key("{ resting = »false }")).assert(&["error bad_value: `{ resting = true }`"]);
    compile("widget = [{ name = 'W', kind = 'Image', opacity = { »resting = true } }]").assert(&["error unknown_key"]);
}

#[test]
fn a_fault_in_what_is_passed_shows_the_nested_blueprint() {
    passing("", "{ »Levl = 1 }")
        .assert(&["error unknown_param: `gauge.wbp.toml` has no parameter named `Levl`; did you mean `Level`?"])
        .also("gauge.wbp.toml:2: the nearest parameter is `Level`");
    passing("", "{ »Zzz = 1 }").assert(&["error unknown_param: `Label`"]).also("gauge.wbp.toml:1:");
    for value in ["»'full'", "»{ key = 'full' }", "{ param = »'Own' }"] {
        let own = if value.contains("Own") { "param = [{ name = 'Own', type = 'color' }]" } else { "" };
        passing(own, &format!("{{ Level = {value} }}"))
            .assert(&["error wrong_type"])
            .also("gauge.wbp.toml:2: it goes to `Level`, of the type `number`");
    }
    passing("", "{ Level = { param = »'Level' } }").assert(&["error unknown_param: `main.wbp.toml` has no"]);
    passing("", "{ Level = 1, »level = 2 }").assert(&["error name_clash: passed twice"]);
    passing("", "»[1]").assert(&["error bad_value: `{ Name = value }`"]);
    compile("widget = [{ name = 'W', kind = 'Image', params = »{ A = 1 } }]").assert(&["error bad_value: `blueprint`"]);
}

#[test]
fn a_blueprint_that_cannot_be_read_hides_no_further_faults_of_parameters() {
    compile("widget = [{ name = 'G', blueprint = »'gone.wbp.toml', params = { A = 1 } }]")
        .assert(&["error unreadable"]);
    compile("extends = »'gone.wbp.toml'\nwidget = [{ name = 'W', kind = 'Image', opacity = { param = 'P' } }]")
        .assert(&["error unreadable"]);
}

#[test]
fn a_child_inherits_parameters_and_may_give_one_another_default() {
    let child = "extends = 'gauge.wbp.toml'
        param = [{ name = 'Own', type = 'flag' }, { name = 'level', type = 'number', default = 0.25 }]
        widget = [{ name = 'X', kind = 'TextBlock', text = { param = 'Label' }, visibility = { param = 'Own' } }]";
    let files = beside_gauge(child);
    files.compile("main.wbp.toml").assert(&[]);
    let class = files.load("main.wbp.toml").unwrap();
    assert_eq!(host::params(&class).map(|(name, _)| name).collect::<Vec<_>>(), ["level", "Label", "Own"]);
    let instance = Instance::with_class((), &class).unwrap();
    assert_eq!(instance.get(class.widget("W").unwrap(), wbp::Property::Opacity), Ok(Value::Number(0.25)));

    beside_gauge("extends = 'gauge.wbp.toml'\nparam = [{ name = 'Level', type = »'integer' }]")
        .compile("main.wbp.toml")
        .assert(&["error wrong_type: keep the type"])
        .also("gauge.wbp.toml:2: that is `number`");
}
