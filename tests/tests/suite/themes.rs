//! Themes: their files, the tokens and styles that blueprints take from them, and which one applies.

use wbp::host::{Setting, Tree};
use wbp::{AnyInstance, Class, Instance, Property, Theme, Value};
use wbp_tests::{Compiled, Files, compile};

const MAIN: &str = "main.wbp.toml";
const THEME: &str = "[token]
    accent = '#ff0000'
    half = 0.5
    quick = { time = { token = 'half' }, ease = 'quad-out' }
    [style.Body]
    font_size = 20
    opacity = { token = 'half' }";

/// `main`, under the theme `a`.
fn themed(theme: &str, body: &str) -> Files {
    Files::new().theme("a", theme).blueprint("main", &format!("theme = 'a.theme.toml'\n{body}"))
}

fn label(keys: &str) -> String {
    format!("widget = [{{ name = 'W', kind = 'TextBlock', {keys} }}]")
}

fn using(keys: &str) -> Compiled {
    themed(THEME, &label(keys)).compile(MAIN)
}

fn value(instance: &AnyInstance, property: Property) -> Value {
    instance.get(instance.class().widget("W").expect("it has `W`"), property).expect("it has the property")
}

fn instance(class: &Class) -> Instance<()> {
    Instance::with_class((), class).expect("it binds")
}

#[test]
fn a_misspelt_token_or_style_gets_a_suggestion_and_the_themes_line() {
    using("color = { token = »'acent' }")
        .assert(&["error unknown_token: did you mean `accent`?"])
        .also("a.theme.toml:3: the nearest token is `accent`");
    using("scale = [1, { token = »'hlaf' }]").assert(&["error unknown_token: did you mean `half`?"]);
    using("color = { token = »'zzz' }").assert(&["error unknown_token: `accent`"]).also("a.theme.toml:1: the theme");
    using("style = »'Bdoy'")
        .assert(&["error unknown_style: did you mean `Body`?"])
        .also("a.theme.toml:6: the nearest style is `Body`");
    using("style = 'BODY', color = { token = 'Accent' }").assert(&[]);
}

#[test]
fn a_token_or_style_that_does_not_fit_shows_the_themes_line() {
    using("opacity = { token = »'accent' }")
        .assert(&["error wrong_type: expected a number, found a string"])
        .also("a.theme.toml:3: the theme gives it here");
    using("opacity = { token = »'quick' }").assert(&["error wrong_type: is a table"]).also("a.theme.toml:5:");
    let eased = |token| themed(THEME, &format!("state = [{{ name = 'S', transition = {{ token = »'{token}' }} }}]"));
    eased("half").compile(MAIN).assert(&["error wrong_type: expected a table"]).also("a.theme.toml:4:");
    eased("zzz").compile(MAIN).assert(&["error unknown_token: `zzz`"]);
    eased("quik").compile(MAIN).assert(&["error unknown_token: did you mean `quick`?"]).also("a.theme.toml:5:");
    themed(THEME, "widget = [{ name = 'W', kind = 'Image', style = »'Body' }]")
        .compile(MAIN)
        .assert(&["error wrong_property: `W` has no `font_size`"])
        .also("a.theme.toml:7: `Body` gives it here");
}

#[test]
fn a_token_or_style_needs_a_theme() {
    compile(&label("color = { token = »'accent' }")).assert(&["error unknown_token: there is no theme"]);
    compile(&label("style = »'Body'")).assert(&["error unknown_style: there is no theme"]);
}

#[test]
fn a_theme_that_cannot_be_read_is_one_error() {
    let uses = label("style = 'Body', color = { token = 'accent' }");
    for (theme, expected) in [
        ("'gone.theme.toml'", "error unreadable: no such file"),
        ("'main.wbp.toml'", "error unreadable: `.theme.toml`"),
        ("1", "error bad_value: a string"),
    ] {
        compile(&format!("theme = »{theme}\n{uses}")).assert(&[expected]);
    }
    for (text, expected) in [
        ("format = 1\ntoken = »", "error syntax"),
        ("format = »2", "error newer_format"),
        ("»[token]", "error missing_key: `format = 1`"),
        ("format = 1\n[»tokens]", "error unknown_key: did you mean `token`?"),
    ] {
        themed("", &uses).marked("a.theme.toml", text).compile(MAIN).assert(&[expected]);
    }
}

#[test]
fn each_fault_in_a_theme_is_one_error() {
    for (theme, expected) in [
        ("token = »1", "error bad_value: a table of names"),
        ("token.a = »{ token = 'a' }", "error cycle: `a` → `a`"),
        (
            "token = { a = »{ token = 'b' }, b = [1, { token = 'c' }], c = { token = 'A' } }",
            "error cycle: `a` → `b` → `c` → `a`",
        ),
        ("token = { a = »{ token = 'accnt' }, accent = 1 }", "error unknown_token: did you mean `accent`?"),
        ("token = { A = 1, »a = 2 }", "error name_clash: two tokens"),
        ("token.a = »{ param = 'P' }", "error bad_value: found a parameter"),
        ("style = { S = {}, »s = {} }", "error name_clash: two styles"),
        ("style.S = »1", "error bad_value"),
        ("style.S = { »opacty = 1 }", "error unknown_key: did you mean `opacity`?"),
        ("style.S = { opacity = »'a' }", "error bad_value: a number"),
        ("style.S = { opacity = { param = »'P' } }", "error bad_value: no parameters"),
        ("style.S = { opacity = { token = »'b' } }", "error unknown_token: `b`"),
    ] {
        let files = themed(theme, &label("opacity = { token = 'a' }"));
        files.compile(MAIN).assert(&[expected]);
        assert_eq!(Theme::load(files.path("a.theme.toml")).unwrap_err().iter().count(), 1, "{theme}");
        assert_eq!(files.load(MAIN).unwrap_err().iter().count(), 1, "{theme}");
    }
}

#[test]
fn a_token_means_what_its_value_would() {
    let tokens = [("n", "0.5"), ("on", "true"), ("way", "'back-out'"), ("tint", "'#336699'"), ("pair", "[1, 2]")];
    let tables = [
        ("slow", "{ time = 2, ease = 'ease' }"),
        ("quit", "{ key = 'quit', default = 'Quit' }"),
        ("shift", "{ x = 3 }"),
    ];
    let body = "param = [{ name = 'P', type = 'number', default = <n>, transition = <slow> }]
        state = [{ name = 'S', set = { 'W.color' = <tint> }, transition = { time = <n>, ease = <way> } }]
        [[widget]]
        name = 'W'
        kind = 'TextBlock'
        text = <quit>
        scale = <pair>
        pivot = [<n>, 0]
        translation = <shift>
        opacity = { param = 'P' }
        [[animation]]
        name = 'A'
        length = <n>
        event = [{ name = 'e', time = <n> }]
        track = [
          { widget = 'W', property = 'rotation', end = <n>, keys = [{ time = 0, value = <n>, ease = <way> }, { time = <n>, value = 9 }] },
          { widget = 'W', property = 'custom.Lit', keys = [{ time = 0, value = <on> }, { time = 1, value = { resting = true } }] },
        ]";
    let all = || tokens.iter().chain(&tables);
    let theme: String = all().map(|(name, value)| format!("token.{name} = {value}\n")).collect();
    let [by_token, written_out] = [true, false].map(|by_token| {
        let fill = |body: String, (name, value): &(&str, &str)| {
            body.replace(
                &format!("<{name}>"),
                &if by_token { format!("{{ token = '{name}' }}") } else { value.to_string() },
            )
        };
        let class = themed(&theme, &all().fold(body.to_owned(), fill)).load(MAIN).unwrap();
        let mut instance = instance(&class);
        instance.play(class.variable("A").unwrap().anim(), wbp::Play::once()).unwrap();
        wbp::host::set_param(&mut instance, "P", 1).unwrap();
        wbp::host::set_state(&mut instance, "S", true).unwrap();
        [(); 4].map(|()| {
            instance.tick(std::time::Duration::from_millis(200));
            (instance.properties(class.widget("W").unwrap()).unwrap(), instance.drain_events().len())
        })
    });
    assert_eq!(by_token, written_out);
}

#[test]
fn a_style_lies_beneath_a_widgets_own_values() {
    let instance = instance(&themed(THEME, &label("font_size = 30, style = 'Body'")).load(MAIN).unwrap());
    let sizes: Vec<_> = Tree::of(&instance).roots().map(|it| it.settings().number(Setting::FontSize)).collect();
    assert_eq!((value(&instance, Property::Opacity), sizes), (0.5.into(), vec![Some(30.0)]));
}

#[test]
fn a_byte_order_mark_and_returns_change_nothing() {
    let text = "format = 1\n[token]\nverse = \"\"\"\none\ntwo\"\"\"\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for text in [text.into(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), windows.into_bytes()] {
        let files = themed("", &label("text = { token = 'verse' }")).file("a.theme.toml", text);
        let mut instance = instance(&files.load(MAIN).unwrap());
        assert_eq!(value(&instance, Property::Text), "one\ntwo".into());
        Theme::load(files.path("a.theme.toml")).unwrap().apply(&mut instance).unwrap();
        assert_eq!(value(&instance, Property::Text), "one\ntwo".into());
    }
    let lines = themed("", "").file("a.theme.toml", b"format = 1\ntoken.a = '\xe9'").compile(MAIN).lines();
    assert!(matches!(&lines[..], [line] if line.contains("a.theme.toml:2") && line.contains("UTF-8")), "{lines:#?}");
}

#[test]
fn a_themes_name_may_have_any_letter_case() {
    let main = format!("theme = 'A.Theme.TOML'\n{}", label("opacity = { token = 'a' }"));
    Files::new().file("A.Theme.TOML", "format = 1\ntoken.a = 1").blueprint("main", &main).compile(MAIN).assert(&[]);
}

#[test]
fn a_child_inherits_a_theme_from_another_folder() {
    let base = "theme = 'a.theme.toml'";
    let child = |keys| {
        let main = format!("extends = 'kit/base.wbp.toml'\n{}", label(keys));
        Files::new().theme("kit/a", THEME).blueprint("kit/base", base).blueprint("main", &main)
    };
    let instance = instance(&child("style = 'Body', rotation = { token = 'half' }").load(MAIN).unwrap());
    assert_eq!([Property::Opacity, Property::Rotation].map(|it| value(&instance, it)), [0.5.into(), 0.5.into()]);
    child("color = { token = »'acent' }").compile(MAIN).assert(&["error unknown_token"]).also("kit/a.theme.toml:3:");
}

#[test]
fn the_outermost_theme_applies_and_must_have_all_that_is_used() {
    for outer in ["extends = 'inner.wbp.toml'", "widget = [{ name = 'In', blueprint = 'inner.wbp.toml' }]"] {
        let files = |theme, keys| {
            let inner = format!("theme = 'b.theme.toml'\n{}", label(keys));
            themed(theme, outer).theme("b", THEME).blueprint("inner", &inner)
        };
        let class = files("token.half = 3", "rotation = { token = 'half' }").load(MAIN).unwrap();
        let instance = instance(&class);
        let holder = class.widget("In").map_or(&instance as &AnyInstance, |it| instance.child_ref(it).unwrap());
        assert_eq!(value(holder, Property::Rotation), 3.0.into());

        files("token.hlaf = 3", "rotation = { token = »'half' }")
            .compile(MAIN)
            .assert(&["error unknown_token: `half`"])
            .also("a.theme.toml:2: the nearest token is `hlaf`");
        files("token.half = 'a'", "rotation = { token = »'half' }").compile(MAIN).assert(&["error wrong_type"]);
        files("", "style = »'Body'").compile(MAIN).assert(&["error unknown_style"]).also("a.theme.toml:1:");
    }
}

#[test]
fn a_table_that_the_outermost_theme_lacks_is_one_error() {
    let inner = "theme = 'b.theme.toml'\nwidget = [{ name = 'W', kind = 'Image', scale = { token = »'big' } }]";
    let files = themed("", "extends = 'inner.wbp.toml'").theme("b", "token.big = { x = 2, y = 2 }");
    files.blueprint("inner", inner).compile(MAIN).assert(&["error unknown_token: `big."]);
}
