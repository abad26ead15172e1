//! Structs that must derive, however awkwardly they are written. What must not is in `ui-tests/`.

use std::fmt::Debug;
use std::marker::PhantomData;

use wbp::{Anim, Instance, Widget, WidgetKind, WidgetRef, kind};

use crate::menu::{Button, Menu};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/names.wbp.toml")]
struct Names {
    #[bind_widget_anim]
    #[widget(transient)]
    new_anim: Anim,
    #[bind_widget_anim]
    #[widget(transient)]
    淡入: Anim,
    #[bind_widget_anim]
    #[widget(transient)]
    r#loop: Anim,
}

impl Names {
    fn class(&self) -> &'static str {
        "mine"
    }
}

#[test]
fn scenario_02_names_with_spaces_or_in_other_scripts_bind() {
    let names = Instance::new(Names::default());
    assert_eq!([names.new_anim, names.淡入], ["New Anim", "淡入"].map(|name| names.variable(name).unwrap().anim()));
}

#[test]
fn scenario_14_keywords_and_digits_bind_and_get_getters() {
    let names = Instance::new(Names::default());
    let anims = names.anims();
    assert_eq!(
        [names.r#loop, anims.self_(), anims._2x(), anims.r#move(), anims.clone()],
        ["Loop", "Self", "2X", "Move", "Clone"].map(|name| names.variable(name).unwrap().anim()),
    );
}

#[test]
fn events_get_constants() {
    assert_eq!([Names::EVENTS.r#type.as_str(), Names::EVENTS._1st__step_.as_str()], ["type", "1st \"step\""]);
    assert_eq!(Menu::EVENTS.shown.as_str(), "Shown");
}

#[test]
fn scenario_12_a_field_counts_only_when_compiled_in() {
    #[derive(Widget, Default)]
    #[widget(blueprint = "ui/menu.wbp.toml")]
    struct Conditional {
        #[cfg(false)]
        #[bind_widget]
        absent: WidgetRef,
        #[cfg(true)]
        #[cfg_attr(true, bind_widget_anim, widget(transient))]
        fade_in: Anim,
    }
    assert!(Instance::new(Conditional::default()).fade_in.is_bound());
}

#[test]
fn scenario_13_generics_derive_with_no_added_bounds() {
    #[derive(Widget)]
    #[widget(blueprint = "ui/menu.wbp.toml")]
    struct Generic<'a, T: ?Sized, U = u8, const N: usize = 2>
    where
        U: Debug,
    {
        #[bind_widget_anim]
        #[widget(transient)]
        fade_in: Anim,
        borrowed: &'a T,
        items: [U; N],
        neither_send_nor_sync: PhantomData<*const T>,
    }
    let text = String::from("local");
    let (fade_in, borrowed) = (Anim::default(), text.as_str());
    let menu = Instance::new(Generic { fade_in, borrowed, items: [1, 2], neither_send_nor_sync: PhantomData });
    assert_eq!((menu.fade_in.is_bound(), menu.borrowed, menu.items), (true, "local", [1, 2]));
}

#[test]
fn a_widget_type_may_be_a_parameter() {
    #[derive(Widget)]
    #[widget(blueprint = "ui/menu.wbp.toml")]
    struct Generic<K: WidgetKind> {
        #[bind_widget]
        quit: WidgetRef<K>,
    }
    let menu = Instance::new(Generic::<Button> { quit: WidgetRef::default() });
    assert!(menu.child_ref(menu.quit).unwrap().hover.is_bound());
    assert!(Instance::new(Generic::<kind::UserWidget> { quit: WidgetRef::default() }).quit.is_bound());
}

#[test]
fn a_struct_may_come_from_a_macro() {
    macro_rules! menu {
        ($path:literal, $field:ident: $ty:ty) => {
            #[derive(Widget, Default)]
            #[widget(blueprint = $path, serde)]
            struct Made {
                #[bind_widget]
                $field: $ty,
                volume: u8,
            }
        };
    }
    menu!("ui/menu.wbp.toml", title: WidgetRef<kind::TextBlock>);
    assert!(Instance::new(Made::default()).title.is_bound());
}

#[test]
fn generated_code_needs_no_prelude_and_trips_over_no_name() {
    #[expect(dead_code, non_camel_case_types, reason = "these are here to be tripped over")]
    #[no_implicit_prelude]
    mod hostile {
        struct Option;
        struct Result;
        struct Class;
        struct Warning;
        struct found;
        struct u8;

        #[derive(::wbp::Widget, ::core::default::Default)]
        #[widget(blueprint = "ui/menu.wbp.toml")]
        pub struct Menu {
            #[bind_widget]
            pub quit: ::wbp::WidgetRef<super::Button>,
        }
    }
    assert!(Instance::new(hostile::Menu::default()).quit.is_bound());
}

#[test]
fn a_method_that_the_instance_shadows_stays_reachable() {
    let names = Instance::new(Names::default());
    assert_eq!((names.class().name(), (*names).class()), ("names", "mine"));
}

#[test]
fn a_trait_that_extends_widget_may_have_an_action_of_its_own() {
    trait Screen: Widget {
        type Action;
        const FIRST: Self::Action;
    }
    impl Screen for Names {
        type Action = u8;
        const FIRST: Self::Action = 7;
    }
    assert_eq!(Names::FIRST, 7);
}
