//! Binding a struct to its own class and to others.

use miette::{Diagnostic, NarratableReportHandler};
use wbp::{Anim, Class, Error, Faults, Flags, Instance, Widget, WidgetRef};
use wbp_tests::{Files, asset, load};

use crate::menu::{Button, Menu};

const ANIMATIONS: &str = r#"animation = [{ name = "FadeIn" }, { name = "SlideOut" }]"#;
const WIDGETS: &str = r#"widget = [
    { name = "Title", kind = "TextBlock" },
    { name = "Play", blueprint = "button.wbp.toml" },
    { name = "Quit", blueprint = "button.wbp.toml" },
]"#;

#[test]
fn new_fills_every_field_and_generated_variable() {
    let menu = Instance::new(Menu::default());
    assert_eq!(menu.fade_in, menu.anims().fade_in());
    assert!(menu.fade_in.is_bound() && menu.anims().slide_out().is_bound());
    assert_ne!(menu.fade_in, menu.anims().slide_out());
    assert_eq!(Some(menu.title.untyped()), menu.class().widget("title"));
    assert_eq!((menu.pulse, menu.logo), (None, None));
}

#[test]
fn instances_share_one_class_across_threads() {
    let (one, other) = (Instance::<Menu>::default(), std::thread::spawn(Instance::<Menu>::default).join().unwrap());
    assert_eq!((one.class(), one.fade_in), (other.class(), other.fade_in));
    assert_eq!(*one.class(), Menu::class());
    assert_ne!(Menu::class(), Button::class());
}

#[test]
fn variables_are_listed_and_read_by_name() {
    let menu = Instance::new(Menu::default());
    let listed: Vec<_> = menu.variables().map(|each| (each.name(), each.display_name(), each.anim())).collect();
    assert_eq!(listed, [("FadeIn", "FadeIn", menu.fade_in), ("SlideOut", "Slide out", menu.anims().slide_out())]);
    assert!(menu.variables().all(|each| each.flags() == Flags::ANIMATION && each.category() == "Animations"));
    assert_eq!(menu.variable("FADEIN").map(wbp::Variable::anim), Some(menu.fade_in));
    assert!(menu.variable("Slide out").is_none());
}

#[test]
fn an_animation_with_no_movie_scene_binds_to_nothing() {
    let class = load(r#"animation = [{ name = "Empty", movie_scene = "" }]"#);
    assert_eq!(class.variable("Empty").unwrap().anim(), Anim::default());
}

#[test]
fn each_nested_widget_has_a_bound_struct_of_its_own() {
    let mut menu = Instance::new(Menu::default());
    menu.child(menu.quit).unwrap().clicks += 1;
    let [play, quit] = [menu.play, menu.quit].map(|button| menu.child_ref(button).unwrap());
    assert_eq!((play.clicks, quit.clicks), (0, 1));
    assert!(quit.hover.is_bound() && quit.label.is_bound());
    assert_eq!(play.class(), quit.class());
}

#[test]
fn a_nested_instance_is_reached_without_its_type() {
    let menu = Instance::new(Menu::default());
    let quit = menu.child_ref(menu.quit.untyped()).unwrap();
    assert_eq!(quit.variable("Hover").map(wbp::Variable::anim), quit.downcast_ref::<Button>().map(|each| each.hover));
}

#[test]
fn a_wrong_handle_reaches_no_child() {
    let menu = Instance::new(Menu::default());
    assert_eq!(menu.child_ref(WidgetRef::<Button>::default()).err(), Some(Error::Unbound));
    assert_eq!(menu.child_ref(menu.title).err(), Some(Error::NotNested));
    assert_eq!(menu.child_ref(Instance::new(Button::default()).label).err(), Some(Error::OtherClass));
}

#[test]
fn a_skin_binds_by_name_and_may_add_what_is_optional() {
    let skin = skin(
        r#"extends = "base.wbp.toml"
        widget = [{ name = "LOGO", kind = "CommonLazyImage" }]
        animation = [{ name = "idle pulse" }, { name = "FadeIn" }]"#,
    );
    let menu = Instance::with_class(Menu::default(), &skin).unwrap();
    let anim = |name| skin.variable(name).unwrap().anim();
    assert_eq!((menu.fade_in, menu.anims().slide_out()), (anim("FadeIn"), anim("SlideOut")));
    assert_eq!(menu.pulse, Some(anim("Idle Pulse")));
    assert_eq!(menu.logo.map(WidgetRef::untyped), skin.widget("Logo"));

    let plain = Instance::new(menu.into_inner());
    assert_eq!((plain.fade_in, plain.pulse, plain.logo), (plain.anims().fade_in(), None, None));
}

#[test]
fn a_getter_equals_its_field_under_a_skin_that_spells_the_name_otherwise() {
    let skin = skin(&format!("{WIDGETS}\n{}", ANIMATIONS.replace("FadeIn", "Fade In")));
    let menu = Instance::with_class(Menu::default(), &skin).unwrap();
    assert!(menu.fade_in.is_bound());
    assert_eq!(menu.anims().fade_in(), menu.fade_in);
}

#[test]
fn every_fault_of_a_class_comes_at_once() {
    let skin = skin(
        r#"animation = [{ name = "FadeInn" }]
        widget = [
            { name = "Title", kind = "Image" },
            { name = "Play", kind = "Button" },
            { name = "Quit", blueprint = "button.wbp.toml" },
        ]"#,
    );
    assert_faults(
        &Instance::with_class(Menu::default(), &skin).unwrap_err(),
        &[
            ("wbp::missing_binding", "`fade_in`", "the nearest animation is `FadeInn`"),
            ("wbp::wrong_type", "`Title` is `Image`", "the kind `TextBlock`"),
            ("wbp::wrong_type", "`Play` is `Button`", "a nested blueprint"),
            ("wbp::missing_binding", "`SlideOut`", "add the animation"),
        ],
    );
}

#[test]
fn a_name_that_matches_twice_is_a_clash() {
    let skin = skin("extends = 'base.wbp.toml'\nanimation = [{ name = 'Fade In' }]");
    let faults = Instance::with_class(Menu::default(), &skin).unwrap_err();
    assert_faults(&faults, &[("wbp::name_clash", "`FadeIn`, `Fade In`", "rename")]);
}

#[test]
fn a_class_binds_by_movie_scene_name() {
    let skin = skin("extends = 'base.wbp.toml'\nanimation = [{ name = 'FadeIn', movie_scene = 'Other' }]");
    let faults = Instance::with_class(Menu::default(), &skin).unwrap_err();
    assert_faults(&faults, &[("wbp::missing_binding", "`fade_in`", "movie scene")]);

    let class =
        load("widget = [{ name = 'Label', kind = 'TextBlock' }]\nanimation = [{ name = 'A', movie_scene = 'Hover' }]");
    assert_eq!(Instance::with_class(Button::default(), &class).unwrap().hover, class.variable("A").unwrap().anim());
}

#[test]
fn a_fault_in_a_blueprint_that_is_nested_twice_is_given_once() {
    let files = Files::new().blueprint("button", "").blueprint("skin", &format!("{WIDGETS}\n{ANIMATIONS}"));
    assert_faults(
        &Instance::with_class(Menu::default(), &files.load("skin.wbp.toml").unwrap()).unwrap_err(),
        &[("wbp::missing_binding", "`hover`", "add"), ("wbp::missing_binding", "`label`", "add")],
    );
}

#[test]
fn an_asset_serves_as_a_skin() {
    let mut blueprint = asset::hud(vec![asset::animation("Hover", Vec::new())]);
    blueprint.widgets.push(asset::widget("Label", "TextBlock"));
    let class = Files::new().file("Hud.uasset", asset::bytes(blueprint)).load("Hud.uasset").unwrap();
    let button = Instance::with_class(Button::default(), &class).unwrap();
    assert_eq!(button.hover, class.variable("Hover").unwrap().anim());
}

#[test]
fn a_file_that_fails_to_load_gives_each_error_with_its_snippet() {
    let files = Files::new().blueprint("skin", "[[widget]]\nname = 'A'\nkind = 'Imag'\nopacity = 'half'");
    let faults = files.load("skin.wbp.toml").unwrap_err();
    let codes: Vec<_> = faults.related().unwrap().map(|fault| fault.code().unwrap().to_string()).collect();
    assert_eq!(codes, ["wbp::unknown_kind", "wbp::bad_value"]);
    assert!(faults.to_string().contains("skin.wbp.toml:4:8: wbp::unknown_kind"), "{faults}");

    let mut text = String::new();
    NarratableReportHandler::new().render_report(&mut text, &faults).unwrap();
    assert!(text.contains("snippet line 4: kind = 'Imag'") && text.contains("did you mean `Image`?"), "{text}");
}

/// A class that may nest the real button, and extend a `base` that fits `Menu`.
fn skin(body: &str) -> Class {
    let files = Files::new().file("button.wbp.toml", include_str!("../../ui/button.wbp.toml"));
    files
        .blueprint("base", &format!("{WIDGETS}\n{ANIMATIONS}"))
        .blueprint("skin", body)
        .load("skin.wbp.toml")
        .expect("a sound skin")
}

/// Each fault is given as its code, words of its message and words of its help.
#[track_caller]
fn assert_faults(faults: &Faults, expected: &[(&str, &str, &str)]) {
    assert_eq!(faults.iter().len(), expected.len(), "{faults}");
    for (fault, (code, message, help)) in faults.iter().zip(expected) {
        assert_eq!(fault.code(), *code, "{faults}");
        assert!(fault.message().contains(message), "{faults}");
        assert!(fault.help().expect("help").contains(help), "{faults}");
    }
}
