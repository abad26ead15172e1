//! The saved and replicated views.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{json, to_value};
use wbp::{Anim, Instance, Widget, WidgetRef, kind};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/menu.wbp.toml", serde)]
struct Settings {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
    #[bind_widget]
    title: WidgetRef<kind::TextBlock>,
    player: String,
    #[widget(rep_skip)]
    volume: u8,
    #[widget(transient)]
    cursor: u8,
    #[widget(transient, rep_skip)]
    cache: NotSerde,
}

#[derive(Debug, Default, PartialEq)]
struct NotSerde(u8);

fn settings() -> Instance<Settings> {
    Instance::new(Settings { player: "Ada".into(), volume: 7, cursor: 2, cache: NotSerde(9), ..Settings::default() })
}

fn state(settings: &Settings) -> (&str, u8, u8, u8) {
    (&settings.player, settings.volume, settings.cursor, settings.cache.0)
}

#[test]
fn each_view_leaves_out_its_flag_and_every_handle() {
    assert_eq!(to_value(settings().saved()).unwrap(), json!({ "player": "Ada", "volume": 7 }));
    assert_eq!(to_value(settings().replicated()).unwrap(), json!({ "player": "Ada", "cursor": 2 }));
}

#[test]
fn applying_a_view_sets_its_fields_alone_and_keeps_the_bindings() {
    let mut settings = settings();
    let handles = (settings.fade_in, settings.title);
    settings.apply_saved(json!({ "player": "Bo", "volume": 1, "cursor": 5, "fade_in": 0 })).unwrap();
    assert_eq!(state(&settings), ("Bo", 1, 2, 9));
    settings.apply_replicated(json!({ "player": "Cy", "volume": 3, "cursor": 4 })).unwrap();
    assert_eq!(state(&settings), ("Cy", 1, 4, 9));
    assert_eq!((settings.fade_in, settings.title), handles);
}

#[test]
fn views_go_through_a_format_that_has_no_field_names() {
    let saved = postcard::to_allocvec(&settings().saved()).unwrap();
    let replicated = postcard::to_allocvec(&settings().replicated()).unwrap();
    assert_eq!(saved, b"\x03Ada\x07");

    let mut other = Instance::new(Settings::default());
    other.apply_saved(&mut postcard::Deserializer::from_bytes(&saved)).unwrap();
    assert_eq!(state(&other), ("Ada", 7, 0, 0));
    other.apply_replicated(&mut postcard::Deserializer::from_bytes(&replicated)).unwrap();
    assert_eq!(state(&other), ("Ada", 7, 2, 0));
}

#[test]
fn a_failed_apply_changes_nothing() {
    let mut settings = settings();
    assert!(settings.apply_saved(json!({ "player": "Bo", "volume": "loud" })).is_err());
    assert!(settings.apply_replicated(json!({ "player": "Bo" })).is_err());
    assert!(settings.apply_saved(&mut postcard::Deserializer::from_bytes(b"\x02Bo")).is_err());
    assert_eq!(state(&settings), ("Ada", 7, 2, 9));
}

#[test]
fn a_struct_with_nothing_to_save_has_empty_views() {
    #[derive(Widget)]
    #[widget(blueprint = "ui/menu.wbp.toml", serde)]
    struct Empty;
    assert_eq!(to_value(Instance::new(Empty).saved()).unwrap(), json!({}));
    assert!(Instance::new(Empty).apply_replicated(json!({})).is_ok());
}

#[test]
fn only_the_parameters_in_a_view_need_serde() {
    #[derive(Widget)]
    #[widget(blueprint = "ui/menu.wbp.toml", serde)]
    struct List<'a, T: Clone, C = NotSerde, const N: usize = 2> {
        items: Vec<T>,
        slots: [u8; N],
        note: std::borrow::Cow<'a, str>,
        #[widget(transient, rep_skip)]
        context: &'a C,
    }
    let context = NotSerde(1);
    let mut list = Instance::new(List { items: vec!['a'], slots: [1, 2], note: "old".into(), context: &context });
    let new = json!({ "items": ["b"], "slots": [3, 4], "note": "new" });
    list.apply_saved(&new).unwrap();
    assert_eq!((to_value(list.saved()).unwrap(), list.context), (new, &context));
}

#[test]
fn serde_options_on_fields_apply() {
    fn is_default<T: Default + PartialEq>(value: &T) -> bool {
        *value == T::default()
    }
    fn three() -> u8 {
        3
    }
    mod as_text {
        use serde::{Deserialize, Deserializer, Serializer, de::Error};
        pub fn serialize<T: Copy + Into<u32>, S: Serializer>(number: &T, to: S) -> Result<S::Ok, S::Error> {
            to.collect_str(&(*number).into())
        }
        pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
            String::deserialize(from)?.parse().map_err(Error::custom)
        }
    }
    #[derive(Widget, Default)]
    #[widget(blueprint = "ui/menu.wbp.toml", serde)]
    #[serde(rename_all = "camelCase")]
    struct Options {
        #[serde(rename = "kind", alias = "sort")]
        r#type: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        high_score: u8,
        #[serde(default = "three")]
        lives_left: u8,
        #[serde(with = "as_text")]
        level: u8,
        #[serde(skip)]
        cache: NotSerde,
        #[serde(skip_deserializing)]
        version: u8,
        #[serde(flatten)]
        rest: BTreeMap<String, u8>,
    }
    let mut options = Instance::new(Options { cache: NotSerde(9), version: 2, ..Options::default() });
    options.apply_saved(json!({ "sort": 1, "level": "4", "extra": 5 })).unwrap();
    let expected = json!({ "kind": 1, "livesLeft": 3, "level": "4", "version": 2, "extra": 5 });
    assert_eq!((to_value(options.saved()).unwrap(), &options.cache), (expected, &NotSerde(9)));
}

#[test]
fn a_default_on_the_struct_fills_what_is_missing() {
    #[derive(Widget, Default)]
    #[widget(blueprint = "ui/menu.wbp.toml", serde)]
    #[serde(default, deny_unknown_fields)]
    struct Plain {
        name: String,
    }
    let mut plain = Instance::new(Plain { name: "old".into() });
    assert!(plain.apply_saved(json!({ "nmae": "new" })).is_err());
    plain.apply_saved(json!({})).unwrap();
    assert_eq!(plain.name, "");
}

#[test]
fn a_default_function_on_the_struct_is_the_one_used() {
    #[derive(Widget, Default)]
    #[widget(blueprint = "ui/menu.wbp.toml", serde)]
    #[serde(default = "Audio::factory")]
    struct Audio {
        volume: u8,
    }
    impl Audio {
        fn factory() -> Self {
            Self { volume: 80 }
        }
    }
    let mut audio = Instance::new(Audio::default());
    audio.apply_saved(json!({})).unwrap();
    assert_eq!(audio.volume, 80);
}

#[test]
fn the_struct_may_also_derive_serde_and_hold_itself() {
    #[derive(Widget, Default, Serialize, Deserialize)]
    #[widget(blueprint = "ui/menu.wbp.toml", serde)]
    struct Page {
        #[bind_widget]
        #[serde(skip)]
        title: WidgetRef,
        #[widget(rep_skip)]
        number: u8,
        next: Option<Box<Self>>,
    }
    let mut page = Instance::new(Page::default());
    let new = json!({ "next": { "number": 2, "next": null } });
    page.apply_replicated(&new).unwrap();
    assert_eq!((to_value(page.replicated()).unwrap(), page.title.is_bound()), (new, true));
}

#[test]
fn a_type_of_the_games_that_is_spelt_like_a_handle_is_saved() {
    mod sprite {
        #[derive(Default, serde::Serialize, serde::Deserialize)]
        pub struct Anim(pub u8);
    }

    #[derive(Widget, Default)]
    #[widget(blueprint = "ui/empty.wbp.toml", serde, allow(unbound_field))]
    struct Hero {
        walk: sprite::Anim,
    }

    let hero = Instance::new(Hero { walk: sprite::Anim(7) });
    assert_eq!(serde_json::to_string(&hero.saved()).unwrap(), r#"{"walk":7}"#);
}
