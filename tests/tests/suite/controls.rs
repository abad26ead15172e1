//! The keys of controls, lists and screens. Each fault gives one diagnostic, at the `»`.

use wbp::host::{self, Neighbor, Tree};
use wbp::{Instance, Play, Property};
use wbp_tests::{Compiled, Files};

fn files(body: &str) -> Files {
    Files::new()
        .blueprint("button", "widget = [{ name = 'Frame', kind = 'Button' }]")
        .blueprint("list", "widget = [{ name = 'Rows', kind = 'ListView', entry = 'button.wbp.toml' }]")
        .blueprint("main", body)
}

fn widgets(widgets: &str) -> Compiled {
    files(&format!("widget = [{widgets}]")).compile("main.wbp.toml")
}

#[test]
fn a_control_whose_keys_disagree_is_an_error() {
    for (written, expected) in [
        ("kind = 'Slider', min = 2, »max = 2", "bad_value: not above its `min`"),
        ("kind = 'Slider', »value = 5", "bad_value: 5 is not from 0 to 1"),
        ("kind = 'Button', »step = 1", "wrong_property: `Slider`"),
        ("kind = 'Overlay', »value = 1", "wrong_property: `radio = true`"),
        ("kind = 'CheckBox', »value = 1", "wrong_property: `checked`"),
        ("kind = 'Button', »radio = true", "wrong_property: a panel around the check boxes"),
        ("kind = 'Slider', min = 2, max = »'ten', value = 5", "bad_value: number"),
        ("kind = 'Overlay', radio = »'yes', value = 1", "bad_value"),
        ("kind = 'Button', options = »['a']", "wrong_property: `ComboBoxString`"),
        ("kind = 'ComboBoxString', options = ['a', »'A']", "name_clash: two options"),
        ("kind = 'ComboBoxString', options = ['a'], »value = 1", "bad_value: from 0 to 0"),
        ("kind = 'ComboBoxString', options = »'a'", "bad_value: a list of texts"),
        ("kind = 'ComboBoxString', entry = »'button.wbp.toml'", "missing_binding: of the type `text`"),
        ("kind = 'Border', entry = »'button.wbp.toml'", "wrong_property: `ListView`"),
        ("kind = 'ListView', entry = »'list.wbp.toml'", "bad_value: holds a list"),
        ("kind = 'ListView', entry = »'buton.wbp.toml'", "unreadable: button.wbp.toml"),
        ("kind = 'ListView', entry = »'main.wbp.toml'", "cycle"),
        ("kind = 'Button', navigation = { up = »true }", "bad_value: `false` to stop"),
        ("kind = 'Button', navigation = { »dwon = 'A' }", "unknown_key: `down`"),
    ] {
        widgets(&format!("{{ name = 'A', {written} }}")).assert(&[&format!("error {expected}")]);
    }
}

#[test]
fn a_part_lies_in_a_control_that_has_it() {
    widgets(
        "{ name = 'A', kind = 'Slider' }, { name = 'Knob', kind = 'Image', parent = 'A', part = 'thumb' },
        { name = 'Level', kind = 'ProgressBar', parent = 'A', part = 'fill' },
        { name = 'B', blueprint = 'button.wbp.toml' }, { name = 'Tip', kind = 'Image', parent = 'B', part = 'tooltip' },
        { name = 'C', kind = 'CheckBox' }, { name = 'Tick', kind = 'Image', parent = 'C', part = 'mark' },
        { name = 'Words', kind = 'TextBlock', parent = 'C' }",
    )
    .assert(&[]);
    let in_slider = |children| widgets(&format!("{{ name = 'A', kind = 'Slider' }}, {children}"));
    in_slider("{ name = 'B', kind = 'Image', parent = 'A', »part = 'mark' }")
        .assert(&["error wrong_property: `CheckBox`"]);
    in_slider("{ name = 'B', kind = 'Image', parent = 'A', »part = 'fill' }")
        .assert(&["error wrong_type: `ProgressBar`"]);
    in_slider(
        "{ name = 'B', kind = 'Image', parent = 'A', part = 'thumb' }, { name = 'C', kind = 'Image', parent = 'A', »part = 'thumb' }",
    )
    .assert(&["error name_clash: two of the part `thumb`"]);
}

#[test]
fn the_focus_goes_only_to_what_can_take_it() {
    let menu = |top: &str, keys: &str| {
        let widgets = format!(
            "widget = [{{ name = 'Column', kind = 'VerticalBox' }}, {{ name = 'Logo', kind = 'Image' }},
            {{ name = 'Play', blueprint = 'button.wbp.toml', parent = 'Column', {keys} }}]"
        );
        files(&format!("{top}\n{widgets}\nanimation = [{{ name = 'Show' }}]")).compile("main.wbp.toml")
    };
    menu("enter = 'Show'\nscreen = { focus = 'Column', back = 'Play' }", "navigation.up = 'Play'").assert(&[]);
    menu("", "navigation.up = »'Ploy'").assert(&["error unknown_widget: did you mean `Play`?"]);
    menu("", "navigation.up = »'Logo'").assert(&["error wrong_type: can take the focus"]);
    menu("screen.focus = »'Logo'", "opacity = 1").assert(&["error wrong_type: can take the focus"]);
    menu("screen.back = »'Column'", "opacity = 1").assert(&["error wrong_type: can be pressed"]);
    menu("exit = »'Shoe'", "opacity = 1").assert(&["error unknown_animation: `Show`"]);
}

#[test]
fn a_screen_inherits_each_key_and_leaves_as_it_came() {
    let class = files("extends = 'base.wbp.toml'\nscreen.focus = 'B'\nwidget = [{ name = 'B', kind = 'Button', navigation = { left = false, down = 'A' } }]")
        .blueprint("base", "enter = 'Show'\nscreen = { modal = true, focus = 'A' }\nwidget = [{ name = 'A', kind = 'Button' }]\nanimation = [{ name = 'Show' }]")
        .load("main.wbp.toml")
        .unwrap();
    let (screen, show) = (host::screen(&class), class.variable("Show").unwrap().anim());
    assert_eq!((screen.is_modal, screen.focus, screen.back), (true, class.widget("B"), None));
    assert_eq!((screen.enter, screen.exit), (Some((show, Play::once())), Some((show, Play::reverse()))));

    let tree = Tree::of(&Instance::with_class((), &class).unwrap());
    let below = Neighbor::Widget(class.widget("A").unwrap());
    assert_eq!(
        tree.widgets().last().unwrap().neighbors(),
        [Neighbor::Stop, Neighbor::Automatic, Neighbor::Automatic, below]
    );
}

#[test]
fn a_widget_named_like_a_text_property_is_still_set_as_a_table() {
    let class =
        files("extends = 'base.wbp.toml'\nset = { hint = { text = 'a', tooltip = { key = 'k', default = 'b' } } }")
            .blueprint("base", "widget = [{ name = 'hint', kind = 'TextBlock' }]")
            .load("main.wbp.toml")
            .unwrap();
    let main = Instance::with_class((), &class).unwrap();
    let texts = [Property::Text, Property::Tooltip].map(|key| main.get(class.widget("hint").unwrap(), key).unwrap());
    assert_eq!(texts.each_ref().map(|text| text.as_str().unwrap()), ["a", "b"]);
}

#[test]
fn a_list_field_needs_a_list_with_an_entry() {
    let against = |widget: &str, field| widgets(&format!("{{ name = 'Rows', {widget} }}")).against(field);
    let list = "kind = 'TileView', entry = 'button.wbp.toml'";
    against(list, "#[bind_list] rows: List<Row>").assert(&[]);
    against(list, "#[bind_list] rows: Vec<Row>").assert(&["error wrong_type: `List<T>`"]);
    against(list, "#[bind_list] rose: List<Row>").assert(&["error missing_binding: no list named `rose`"]);
    against(list, "rows: List<Row>").assert(&["warning unbound_field: `#[bind_list]`"]);
    against("kind = 'ListView'", "#[bind_list] rows: List<Row>").assert(&["error wrong_type: has no `entry`"]);
    against("kind = 'Border'", "#[bind_list] rows: List<Row>").assert(&["error missing_binding"]);
}

const BASE: &str = "widget = [{ name = 'S', kind = 'Slider', max = 10, value = 4 }, { name = 'P', kind = 'Overlay' },
    { name = 'C', kind = 'ComboBoxString', options = ['a'] }]";

#[test]
fn a_set_is_held_to_the_rules_of_its_control() {
    for (set, expected) in [
        ("'S.min' = 2, 'S.max' = 20, 'S.value' = 15", None),
        ("»'S.min' = 10", Some("error bad_value: not above its `min`")),
        ("»'S.max' = 3", Some("error bad_value: 4 is not from 0 to 3")),
        ("»'S.value' = 11", Some("error bad_value: 11 is not from 0 to 10")),
        ("»'C.value' = 1", Some("error bad_value: has no option 1")),
        ("»'P.value' = 1", Some("error wrong_property: `radio = true`")),
        ("»'P.radio' = true", Some("error wrong_property: `set` cannot change `radio`")),
        ("»'P.part' = 'thumb'", Some("error wrong_property: `set` cannot change `part`")),
    ] {
        let inherits = format!("extends = 'base.wbp.toml'\nset = {{ {set} }}");
        let nests = format!("widget = [{{ name = 'A', blueprint = 'base.wbp.toml', set = {{ {set} }} }}]");
        for body in [inherits, nests] {
            files(&body).blueprint("base", BASE).compile("main.wbp.toml").assert(expected.as_slice());
        }
    }
}

#[test]
fn a_range_is_what_every_set_on_the_way_makes_it() {
    files("widget = [{ name = 'M', blueprint = 'middle.wbp.toml', set = { »'A.S.value' = 30 } }]")
        .blueprint("middle", "widget = [{ name = 'A', blueprint = 'base.wbp.toml', set = { 'S.max' = 20 } }]")
        .blueprint("base", BASE)
        .compile("main.wbp.toml")
        .assert(&["error bad_value: 30 is not from 0 to 20"]);
}

#[test]
fn a_state_gives_no_value_to_a_plain_panel() {
    files("extends = 'base.wbp.toml'\nstate = [{ name = 'On', set = { »'P.value' = 1 } }]")
        .blueprint("base", BASE)
        .compile("main.wbp.toml")
        .assert(&["error wrong_property: `radio = true`"]);
}

#[test]
fn a_misspelt_parent_is_not_also_a_fault_of_parts_and_focus() {
    widgets("{ name = 'Volume', kind = 'Slider' }, { name = 'B', kind = 'Image', parent = »'Volme', part = 'thumb' }")
        .assert(&["error unknown_widget"]);
    files("screen.focus = 'Column'\nwidget = [{ name = 'Column', kind = 'Overlay' }, { name = 'B', kind = 'Button', parent = »'Colum' }]")
        .compile("main.wbp.toml")
        .assert(&["error unknown_widget"]);
    files("screen = { focus = 'A', back = 'A' }\nwidget = [{ name = 'A', blueprint = 'broken.wbp.toml' }]")
        .blueprint("broken", "widget = [{ name = 'Frame', kind = »'Buton' }]")
        .compile("main.wbp.toml")
        .assert(&["error unknown_kind"]);
}

#[test]
fn a_nested_list_takes_the_focus_as_an_own_one_does() {
    files("screen.focus = 'A'\nwidget = [{ name = 'A', blueprint = 'log.wbp.toml' }]")
        .blueprint("log", "widget = [{ name = 'Lines', kind = 'ListView', entry = 'line.wbp.toml' }]")
        .blueprint("line", "widget = [{ name = 'Words', kind = 'TextBlock' }]")
        .compile("main.wbp.toml")
        .assert(&[]);
}
