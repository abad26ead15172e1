//! Fields that bind parameters and states: their faults, other classes, and the views.

use std::time::Duration;

use serde_json::{json, to_value};
use wbp::{Class, Instance, Property, Text, Value, Widget, host};
use wbp_tests::{Compiled, Files, compile, load};

fn hud(fields: &str) -> Compiled {
    let body = "param = [{ name = 'MaxHealth', type = 'number' }]
        state = [{ name = 'Low', set = { opacity = { param = 'MaxHealth' } } }, { name = 'Hovered', when = 'hovered' }]";
    compile(body).against(fields)
}

#[test]
fn a_misspelt_field_gets_a_suggestion_and_the_blueprints_line() {
    hud("#[bind_param] max_helth: f32")
        .assert(&["error missing_binding: rename the field to `max_health`"])
        .also("main.wbp.toml:2: the nearest parameter is `MaxHealth`");
    hud("#[bind_state] loww: bool")
        .assert(&["error missing_binding: rename the field to `low`"])
        .also("main.wbp.toml:3: the nearest state is `Low`");
    hud("#[bind_param] low: bool").assert(&["error missing_binding: no parameter named `low`"]);
}

#[test]
fn a_given_name_may_differ_only_in_case() {
    hud("#[bind_param(name = \"maxhealth\")] a: f32, #[bind_state_optional(name = \"LOW\")] b: bool").assert(&[]);
    hud("#[bind_param(name = \"max_health\")] a: f32").assert(&["error missing_binding: MaxHealth"]);
    hud("#[bind_state] low: bool, #[bind_state(name = \"Low\")] b: bool").assert(&["error name_clash: the same state"]);
}

#[test]
fn an_absent_optional_is_only_a_note_unless_a_free_name_is_near() {
    hud("#[bind_param_optional] mana: f32").assert(&["note optional_absent: `mana`"]);
    hud("#[bind_state_optional] stunned: bool").assert(&["note optional_absent: `stunned`"]);
    hud("#[bind_param_optional] max_helth: f32").assert(&["warning optional_absent: `max_health`"]);
}

#[test]
fn a_field_of_the_wrong_type_shows_the_parameters() {
    for ty in ["u32", "bool", "String", "&'static str", "[f32; 2]", "Option<i8>", "Anim", "(f32, f32)"] {
        hud(&format!("#[bind_param] max_health: {ty}"))
            .assert(&["error wrong_type: `f32` or `f64`"])
            .also("main.wbp.toml:2: the type of `MaxHealth`");
    }
    hud("#[bind_state] low: u8").assert(&["error wrong_type: `bool`"]);
    hud("#[bind_param] max_health: Option<f64>, #[bind_state] low: Option<bool>").assert(&[]);
}

#[test]
fn an_unmarked_namesake_warns_if_it_could_be_bound() {
    hud("max_health: f32").assert(&["warning unbound_field: `#[bind_param]`"]);
    hud("low: bool").assert(&["warning unbound_field: `#[bind_state]`"]);
    hud("max_health: String, low: u8, hovered: bool").assert(&[]);
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/inputs.wbp.toml", serde)]
struct Every {
    #[bind_param]
    level: f64,
    #[bind_param(name = "Count")]
    #[widget(rep_skip)]
    coins: u64,
    #[bind_param]
    #[widget(transient)]
    shown: bool,
    #[bind_param]
    #[serde(skip)]
    player: Text,
    #[bind_param]
    tint: Option<[f32; 4]>,
    #[bind_param]
    shift: [f32; 2],
    #[bind_param_optional]
    icon: String,
    #[bind_state(name = "Alert")]
    is_hurt: bool,
}

#[test]
fn each_type_of_field_gives_its_value() {
    let (player, icon) = (Text::keyed("you", "You"), "b.png".to_owned());
    let fields = Every {
        level: 0.25,
        coins: 9,
        shown: true,
        player: player.clone(),
        tint: None,
        shift: [1.0, 2.0],
        icon,
        is_hurt: true,
    };
    let every = Instance::new(fields);
    let values: Vec<_> =
        host::params(every.class()).filter_map(|(name, _)| host::param(&every, name).cloned()).collect();
    let expected: [Value; 7] =
        [0.25.into(), 9.into(), true.into(), player.into(), [1.0; 4].into(), [1.0, 2.0].into(), "b.png".into()];
    assert_eq!(values, expected);
    assert!(host::is_active(&every, "Alert"));
}

#[test]
fn the_views_hold_the_fields_and_applying_one_moves_the_instance() {
    let mut sender = Instance::new(Every { level: 0.25, coins: 9, shown: true, ..Every::default() });
    host::set_state(&mut sender, "Alert", true).unwrap();
    let (saved, replicated) = (to_value(sender.saved()).unwrap(), to_value(sender.replicated()).unwrap());
    assert_eq!(
        saved,
        json!({ "level": 0.25, "coins": 9, "tint": null, "shift": [0.0, 0.0], "icon": "", "is_hurt": true })
    );
    assert_eq!((replicated.get("coins"), replicated.get("shown")), (None, Some(&json!(true))));

    let mut receiver = Instance::new(Every::default());
    let inputs = |every: &mut Instance<Every>| {
        every.tick(Duration::ZERO);
        (
            ["Level", "Count", "Shown"].map(|name| host::param(every, name).unwrap().clone()),
            host::is_active(every, "Alert"),
        )
    };
    receiver.apply_replicated(replicated).unwrap();
    assert_eq!(inputs(&mut receiver), ([0.25.into(), 0.into(), true.into()], true));
    receiver.apply_saved(saved).unwrap();
    assert_eq!(inputs(&mut receiver), inputs(&mut sender));
}

#[derive(Widget, Debug, Default)]
#[widget(blueprint = "ui/meter.wbp.toml")]
struct Meter {
    #[bind_param]
    level: f32,
    #[bind_state]
    dim: bool,
    #[bind_param_optional]
    size: f32,
    #[bind_state_optional]
    hidden: bool,
}

/// Has what `Meter` may bind too, and all in another order.
fn skin() -> Class {
    load(
        "param = [{ name = 'Size', type = 'number' }, { name = 'Level', type = 'number' }]
        state = [{ name = 'Hidden', set = { 'W.shear.x' = 1 } }, { name = 'Dim', set = { 'W.shear.y' = 1 } }]
        widget = [{ name = 'W', kind = 'Image', scale = { x = { param = 'Level' }, y = { param = 'Size' } } }]",
    )
}

fn shown(meter: &Instance<Meter>, property: Property) -> Value {
    meter.get(meter.class().widget("W").expect("it has `W`"), property).expect("it has the property")
}

#[test]
fn a_swap_follows_names_and_binds_what_was_absent() {
    let mut meter = Instance::new(Meter { level: 2.0, size: 3.0, hidden: true, dim: false });
    meter.swap_class(&skin()).unwrap();
    let look = |meter: &Instance<Meter>| [Property::Scale, Property::Shear].map(|it| shown(meter, it));
    assert_eq!(look(&meter), [[2.0, 3.0].into(), [1.0, 0.0].into()]);
    *meter = Meter { level: 4.0, size: 5.0, hidden: false, dim: true };
    meter.tick(Duration::ZERO);
    assert_eq!(look(&meter), [[4.0, 5.0].into(), [0.0, 1.0].into()]);

    meter.swap_class(&Meter::class()).unwrap();
    assert_eq!([Property::Rotation, Property::Opacity].map(|it| shown(&meter, it)), [4.0.into(), 0.0.into()]);
}

#[test]
fn a_class_that_lacks_or_mistypes_an_input_is_refused() {
    let class = load("param = [{ name = 'Level', type = 'text' }]\nstate = [{ name = 'Dimm' }]");
    let mut meter = Instance::new(Meter::default());
    for faults in [Instance::with_class(Meter::default(), &class).unwrap_err(), meter.swap_class(&class).unwrap_err()] {
        let codes: Vec<_> = faults.iter().map(|fault| fault.code()).collect();
        assert_eq!(codes, ["wbp::wrong_type", "wbp::missing_binding"]);
        assert!(faults.to_string().contains("the nearest state is `Dimm`"), "{faults}");
    }
    meter.level = 2.0;
    meter.tick(Duration::from_secs(1));
    assert_eq!(shown(&meter, Property::Rotation), 2.0.into());
}

#[test]
fn a_swap_to_a_class_that_the_applied_theme_does_not_fit_is_refused() {
    let class = |token| {
        let widget = format!("widget = [{{ name = 'W', kind = 'Image', opacity = {{ token = '{token}' }} }}]");
        let files = Files::new().theme("a", "token = { old = 1, new = 1 }");
        files.blueprint("main", &format!("theme = 'a.theme.toml'\n{widget}")).load("main.wbp.toml").unwrap()
    };
    let mut instance = Instance::with_class((), &class("old")).unwrap();
    let theme = wbp::Theme::load_with("b.theme.toml", |_| Ok(b"format = 1\ntoken.old = 0".into())).unwrap();
    theme.apply(&mut instance).unwrap();
    let faults = instance.swap_class(&class("new")).unwrap_err();
    assert!(faults.to_string().contains("no token named `new`"), "{faults}");
}
