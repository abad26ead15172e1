//! Borders, shadows and the other looks, rich text, and named slots.

use std::time::Duration;

use wbp::host::{self, Setting, Tree};
use wbp::{Instance, Play, Property, Text, Theme, Value};
use wbp_tests::{Files, compile, load};

fn instance(class: &wbp::Class) -> Instance<()> {
    Instance::with_class((), class).expect("it binds")
}

fn numbers(instance: &wbp::AnyInstance, widget: &str, property: Property) -> Vec<f32> {
    let widget = instance.class().widget(widget).expect("the widget");
    instance.get(widget, property).expect("the property").numbers().to_vec()
}

#[test]
fn a_group_is_a_table_or_dotted_keys_or_a_token() {
    let files = Files::new().file("a.theme.toml", "format = 1\ntoken.soft = { offset = [1, 2], blur = 3 }");
    let files = files.blueprint(
        "main",
        "theme = 'a.theme.toml'
        widget = [{ name = 'A', kind = 'Border', shadow = { offset = [1, 2], blur = 3 } },
            { name = 'B', kind = 'Border', shadow.offset = { x = 1, y = 2 }, 'shadow.blur' = 3 },
            { name = 'C', kind = 'Border', shadow = { token = 'soft' } }]",
    );
    let main = instance(&files.load("main.wbp.toml").unwrap());
    for widget in ["A", "B", "C"] {
        assert_eq!(numbers(&main, widget, Property::ShadowOffset), [1.0, 2.0]);
        assert_eq!(numbers(&main, widget, Property::ShadowBlur), [3.0]);
    }
}

#[test]
fn a_mistake_in_a_look_is_one_error() {
    let widget = |keys: &str| compile(&format!("widget = [{{ name = 'A', kind = 'Border', {keys} }}]"));
    widget("shadow = { »blurr = 3 }").assert(&["error unknown_key: did you mean `blur`?"]);
    widget("»shadow = 3").assert(&["error unknown_key: `offset`"]);
    widget("»'shadow.offset.z' = 3").assert(&["error unknown_key: components of `shadow.offset`"]);
    widget("»gap = 3").assert(&["error wrong_property: `VerticalBox`"]);
    widget("corner_radius = »[1, 2]").assert(&["error bad_value: one number or four"]);
    widget("slice = »-1").assert(&["error bad_value: negative"]);
    widget("atlas = [4, »0]").assert(&["error bad_value: whole number from 1"]);
    compile("resolution = »1080").assert(&["error bad_value: `[width, height]`"]);
}

#[test]
fn looks_animate_and_one_number_stands_for_all_sides() {
    let class = load(
        "widget = [{ name = 'A', kind = 'VerticalBox', corner_radius = [1, 2, 3, 4] }]
        [[animation]]
        name = 'Go'
        track = [{ widget = 'A', property = 'gap', keys = [{ time = 0, value = 0 }, { time = 1, value = [4, 8] }] },
            { widget = 'A', property = 'shadow.color.a', keys = [{ time = 0, value = 0 }, { time = 1, value = 1 }] }]",
    );
    let mut main = instance(&class);
    main.play(class.variable("Go").unwrap().anim(), Play::once()).unwrap();
    main.tick(Duration::from_millis(250));
    assert_eq!(numbers(&main, "A", Property::Gap), [1.0, 2.0]);
    assert_eq!(numbers(&main, "A", Property::ShadowColor), [0.0, 0.0, 0.0, 0.25]);

    let tree = Tree::of(&main);
    assert_eq!(tree.roots().next().unwrap().settings().number(Setting::CornerRadius), Some(1.0));
    let a = class.widget("A").unwrap();
    main.set(a, Property::Border, 2).unwrap();
    assert_eq!(numbers(&main, "A", Property::Border), [2.0; 4]);
    assert!(main.set(a, Property::BorderColor, 2).is_err());
}

#[test]
fn a_widget_named_shadow_keeps_its_color() {
    let files = Files::new()
        .blueprint("card", "widget = [{ name = 'Shadow', kind = 'Image' }]")
        .blueprint("plain", "widget = [{ name = 'Card', blueprint = 'card.wbp.toml' }]")
        .blueprint(
            "main",
            "extends = 'plain.wbp.toml'
            set = { 'Card.shadow.color' = [1, 0, 0], 'Card.outline.color' = [0, 1, 0] }
            widget = [{ name = 'Outline', kind = 'Image' }]
            state = [{ name = 'On', set = { 'Outline.color.a' = 0.5, 'shadow.color.a' = 0.25 } }]",
        );
    let mut main = instance(&files.load("main.wbp.toml").unwrap());
    host::set_state(&mut main, "On", true).unwrap();
    let card = main.child_ref(main.class().widget("Card").unwrap()).unwrap();
    assert_eq!(numbers(card, "Shadow", Property::Color), [1.0, 0.0, 0.0, 1.0]);
    assert_eq!(numbers(&main, "Card", Property::OutlineColor), [0.0, 1.0, 0.0, 1.0]);
    assert_eq!(numbers(&main, "Outline", Property::Color), [1.0, 1.0, 1.0, 0.5]);
    assert_eq!(main.get(main.itself(), Property::ShadowColor), Ok(Value::Vec4([0.0, 0.0, 0.0, 0.25])));
}

#[test]
fn the_resolution_is_inherited() {
    let files =
        Files::new().blueprint("base", "resolution = [1280, 720]").blueprint("main", "extends = 'base.wbp.toml'");
    assert_eq!(Tree::of(&instance(&files.load("main.wbp.toml").unwrap())).resolution(), Some([1280.0, 720.0]));
    assert_eq!(Tree::of(&instance(&load(""))).resolution(), None);
}

fn in_window(widgets: &str) -> Files {
    let window = "widget = [{ name = 'Box', kind = 'VerticalBox' },
        { name = 'Body', kind = 'NamedSlot', parent = 'Box' }, { name = 'Footer', kind = 'NamedSlot', parent = 'Box' }]";
    let main = format!("widget = [{{ name = 'Window', blueprint = 'window.wbp.toml' }}, {widgets}]");
    Files::new().blueprint("window", window).blueprint("bare", "").blueprint("main", &main)
}

#[test]
fn a_child_of_a_nested_blueprint_fills_a_slot() {
    let files = in_window(
        "{ name = 'A', kind = 'Image', parent = 'Window', slot = 'footer' }, { name = 'B', kind = 'Image', parent = 'Window' }",
    );
    files.compile("main.wbp.toml").assert(&[]);
    let tree = Tree::of(&instance(&files.load("main.wbp.toml").unwrap()));
    let slots: Vec<_> = tree.widgets().map(|widget| widget.slot().map(|slot| slot.name())).collect();
    assert_eq!(slots, [None, Some("Footer"), Some("Body")]);
}

#[test]
fn a_slot_must_exist_and_be_free() {
    for (widgets, expected) in [
        (
            "{ name = 'A', kind = 'Image', parent = 'Window', slot = »'Foter' }",
            "unknown_widget: did you mean `Footer`?",
        ),
        ("{ name = 'A', kind = 'Image', parent = 'Window', slot = »'Box' }", "unknown_widget: no `NamedSlot`"),
        (
            "{ name = 'A', kind = 'Image', parent = 'Window', part = 'tooltip', slot = »'Body' }",
            "bad_value: fills no `slot`",
        ),
        ("{ name = 'A', kind = 'Image', slot = »'Body' }", "bad_value: needs a `parent`"),
        (
            "{ name = 'A', kind = 'Image', parent = 'Window' }, { name = 'B', kind = 'Image', parent = 'Window', slot = »'Body' }",
            "too_many_children: `Body`",
        ),
        (
            "{ name = 'Bare', blueprint = 'bare.wbp.toml' }, { name = 'A', kind = 'Image', parent = »'Bare' }",
            "too_many_children: give its blueprint a `NamedSlot`",
        ),
    ] {
        in_window(widgets).compile("main.wbp.toml").assert(&[&format!("error {expected}")]);
    }
}

fn with_styles(body: &str) -> Files {
    let theme = "format = 1\nstyle = { Rare = { color = [1, 0, 0], font_size = 30 }, Big = { font_size = 50 } }";
    Files::new().file("a.theme.toml", theme).blueprint("main", &format!("theme = 'a.theme.toml'\n{body}"))
}

fn spans(class: &wbp::Class, text: Text) -> Vec<String> {
    let spans = host::spans(class, &text, |_, _| Some("<Big>{n}</>!".to_owned())).into_iter();
    let size = |span: &host::Span| span.settings().number(Setting::FontSize).unwrap_or(0.0);
    spans.map(|span| format!("{}|{}|{}", span.text(), span.color().map_or(0.0, |it| it[0]), size(&span))).collect()
}

#[test]
fn tags_nest_and_arguments_are_not_read_for_them() {
    let class = with_styles("widget = [{ name = 'A', kind = 'RichTextBlock' }]").load("main.wbp.toml").unwrap();
    assert_eq!(spans(&class, "a<rare>b<Big>c</>d</>e".into()), ["a|0|0", "b|1|30", "c|1|50", "d|1|30", "e|0|0"]);
    assert_eq!(spans(&class, "<<Big> <Nope></> <Big>open".into()), ["<Big> <Nope></> |0|0", "open|0|50"]);
    assert_eq!(spans(&class, Text::keyed("k", "").with_arg("n", "<Rare>")), ["<Rare>|0|50", "!|0|0"]);

    let plain = load("widget = [{ name = 'A', kind = 'RichTextBlock', text = '<Big>a</>' }]");
    assert_eq!(spans(&plain, "<Big>a</><<".into()), ["<Big>a</><<|0|0"]);
}

#[test]
fn a_tag_in_a_blueprint_must_name_a_style() {
    for body in [
        "widget = [{ name = 'A', kind = 'RichTextBlock', »text = '<Rair>a</>' }]",
        "widget = [{ name = 'A', kind = 'RichTextBlock' }]\nstate = [{ name = 'S', set = { »'A.text' = '<Rair>' } }]",
        "widget = [{ name = 'A', kind = 'RichTextBlock' }]
        animation = [{ name = 'Go', track = [{ widget = 'A', property = 'text', keys = [{ time = »0, value = '<Rair>' }] }] }]",
    ] {
        with_styles(body).compile("main.wbp.toml").assert(&["error unknown_style: `Rare`"]);
    }
    with_styles("widget = [{ name = 'A', kind = 'TextBlock', text = '<Rair>' }]").compile("main.wbp.toml").assert(&[]);
    let tooltip = "widget = [{ name = 'A', kind = 'RichTextBlock' }]
        animation = [{ name = 'Go', track = [{ widget = 'A', property = 'tooltip', keys = [{ time = 0, value = '<Esc>' }] }] }]";
    with_styles(tooltip).compile("main.wbp.toml").assert(&[]);
}

#[test]
fn another_theme_restyles_spans_and_must_have_the_tags() {
    let files = with_styles("widget = [{ name = 'A', kind = 'RichTextBlock', text = '<Rare>a</>' }]")
        .file("b.theme.toml", "format = 1\nstyle.Rare = { font_size = 9 }")
        .file("c.theme.toml", "format = 1\nstyle.Big = { font_size = 9 }");
    let mut main = instance(&files.load("main.wbp.toml").unwrap());
    let refusal = Theme::load(files.path("c.theme.toml")).unwrap().apply(&mut main).unwrap_err();
    assert!(refusal.to_string().contains("no style named `Rare`"), "{refusal}");
    Theme::load(files.path("b.theme.toml")).unwrap().apply(&mut main).unwrap();
    assert_eq!(spans(main.class(), "<Rare>a".into()), ["a|0|9"]);
}
