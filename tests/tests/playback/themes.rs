//! Switching themes while an instance plays.

use wbp::host::{self, Setting, Tree};
use wbp::{AnyInstance, Class, Play, Property, Theme};
use wbp_tests::Files;

use crate::screen::Screen;
use crate::stage::*;

const DARK: &str =
    "token = { turn = 10, time = 1, way = 'linear', word = 'dark' }\nstyle.Body = { font_size = 10, opacity = 0.5 }";
const LIGHT: &str = "token = { turn = 20, time = 2, way = 'quad-in', word = 'light' }\nstyle.Body = { clip = true }";

const BUTTON: &str = "
param = [
    { name = 'P', type = 'number', default = { token = 'turn' }, transition = { time = { token = 'time' } } },
    { name = 'Label', type = 'text' },
]
widget = [{ name = 'W', kind = 'TextBlock', style = 'Body', scale = [{ token = 'turn' }, 1], pivot.x = { param = 'P' }, text = { param = 'Label' } }]
state = [{ name = 'S', set = { 'W.shear.x' = { token = 'turn' } } }]
[[animation]]
name = 'Spin'
event = [{ name = 'end', time = { token = 'time' } }]
[[animation.track]]
widget = 'W'
property = 'rotation'
keys = [{ time = 0, value = 0, ease = { token = 'way' } }, { time = { token = 'time' }, value = { token = 'turn' } }]";

const MENU: &str = "widget = [
    { name = 'Button', blueprint = 'button.wbp.toml', params = { Label = { token = 'word' } }, set = { 'W.scale.y' = 3 } },
]";

/// The menu's class, whose files name this theme.
fn menu(theme: &str) -> Class {
    let themed = |body| format!("theme = 'a.theme.toml'\n{body}");
    let files = Files::new().theme("a", theme);
    files.blueprint("button", &themed(BUTTON)).blueprint("menu", &themed(MENU)).load("menu.wbp.toml").expect("it loads")
}

fn theme(body: &str) -> Theme {
    Theme::load_with("b.theme.toml", |_| Ok(format!("format = 1\n{body}").into())).expect("it loads")
}

fn play(menu: &mut AnyInstance) {
    menu.inside("Button").turn("S", true).start("Spin", Play::once());
    menu.after(500);
}

fn shown(menu: &mut AnyInstance) -> impl PartialEq + std::fmt::Debug + use<> {
    let tree = Tree::of(menu);
    let settings = tree.roots().flat_map(|root| root.nested()).flat_map(Tree::roots).map(|widget| widget.settings());
    let settings: Vec<_> = settings.map(|it| (it.number(Setting::FontSize), it.flag(Setting::Clip))).collect();
    let button = menu.inside("Button");
    (button.properties(button.w()), button.log(), settings)
}

#[test]
fn an_instance_that_switches_is_one_that_always_had_the_theme() {
    let (mut switched, mut always) = (Stage::of(&menu(DARK)), Stage::of(&menu(LIGHT)));
    [&mut switched, &mut always].into_iter().for_each(|menu| play(menu));
    theme(LIGHT).apply(&mut *switched).unwrap();
    assert_eq!(switched.inside("Button").rotation(), 1.25);
    assert_eq!(switched.inside("Button").value(Property::Scale), [20.0, 3.0].into());
    for _ in 0..3 {
        assert_eq!(shown(&mut switched), shown(&mut always));
        [&mut switched, &mut always].into_iter().for_each(|menu| _ = menu.after(800).inside("Button").give("P", 1));
    }
}

#[test]
fn handles_and_values_from_code_stay_and_the_host_rebuilds_once() {
    let (mut menu, light) = (Stage::of(&menu(DARK)), theme(LIGHT));
    let widget = menu.inside("Button").w();
    menu.inside("Button").put(Property::Opacity, 0.25);
    for needs_rebuild in [true, false] {
        host::mark_built(&mut *menu);
        light.apply(&mut *menu).unwrap();
        assert_eq!(host::needs_rebuild(&*menu), needs_rebuild);
        assert_eq!(menu.inside("Button").get(widget, Property::Opacity), Ok(0.25.into()));
    }
}

#[test]
fn a_theme_that_lacks_or_mistypes_anything_is_refused_whole() {
    let mut menu = Stage::of(&menu(DARK));
    let before = Screen::read(&menu, &["W"]);
    let faults = theme("token = { turn = 'far', time = 1, way = 'linear' }").apply(&mut *menu).unwrap_err();
    let codes: Vec<_> = faults.iter().map(|fault| fault.code()).collect();
    assert_eq!(codes, ["wbp::wrong_type", "wbp::unknown_style", "wbp::unknown_token"], "{faults}");
    assert!(
        faults.to_string().contains("`b.theme.toml` does not fit `menu`: the theme has no token named `word`"),
        "{faults}"
    );

    let faults = theme(&LIGHT.replace("time = 2", "time = -1")).apply(&mut *menu).unwrap_err();
    assert!(faults.iter().any(|fault| fault.code() == "wbp::key_order"), "{faults}");
    assert_eq!(Screen::read(&menu, &["W"]), before);
}

#[test]
fn a_swap_keeps_the_theme_and_instances_share_its_classes() {
    let (class, light) = (menu(DARK), theme(LIGHT));
    let [mut one, other] = [(); 2].map(|()| {
        let mut menu = instance(&class);
        light.apply(&mut menu).unwrap();
        menu
    });
    assert_eq!(one.class(), other.class());
    drop(light);
    one.swap_class(&menu(DARK)).unwrap();
    assert_eq!((&mut one as &mut AnyInstance).inside("Button").text(), "light");
}

#[test]
fn a_nested_instance_that_switches_alone_keeps_what_it_was_given() {
    let mut menu = Stage::of(&menu(DARK));
    let button = menu.inside("Button");
    theme(LIGHT).apply(button).unwrap();
    assert_eq!((button.value(Property::Scale), button.text()), ([20.0, 3.0].into(), "dark".into()));
}

#[test]
fn a_transition_that_is_a_token_gains_and_loses_its_ease() {
    let (linear, eased) = ("token.slow = { time = 1 }", "token.slow = { time = 1, ease = 'quad-in' }");
    let param = "theme = 'a.theme.toml'\nparam = [{ name = 'P', type = 'number', transition = { token = 'slow' } }]\n";
    for (own, other, expected) in [(linear, eased, 2.0), (eased, linear, 4.0)] {
        let files =
            Files::new().theme("a", own).blueprint("main", &(param.to_owned() + &widget("rotation = { param = 'P' }")));
        let mut stage = Stage::of(&files.load("main.wbp.toml").unwrap());
        theme(other).apply(&mut *stage).unwrap();
        assert_eq!(stage.give("P", 8).after(500).rotation(), expected);
    }
}

#[test]
fn a_theme_that_leaves_a_loop_no_length_is_refused() {
    let body = "theme = 'a.theme.toml'
        state = [{ name = 'S', loop = 'A' }]
        animation = [{ name = 'A', length = { token = 'beat' } }]";
    let class = Files::new().theme("a", "token.beat = 1").blueprint("main", body).load("main.wbp.toml").unwrap();
    let faults = theme("token.beat = 0").apply(&mut instance(&class)).unwrap_err();
    assert!(faults.to_string().contains("leaves `A` no length"), "{faults}");
}
