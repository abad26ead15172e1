//! Parameters, and the fields that bind them.

use wbp::{AnyInstance, Error, Instance, Play, Property, Service, Text, Value, Visibility, Widget, WidgetRef, host};
use wbp_tests::Files;

use crate::stage::*;

const LEVEL: &str = "param = [{ name = 'P', type = 'number', transition = { time = 1 } }]\n";

#[derive(Widget, Default)]
#[widget(blueprint = "ui/meter.wbp.toml")]
struct Meter {
    #[bind_param]
    level: f32,
    #[bind_param]
    label: Option<String>,
    #[bind_state]
    dim: bool,
    #[bind_param_optional]
    absent: u8,
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/meters.wbp.toml")]
struct Meters {
    #[bind_param]
    level: f64,
    #[bind_widget]
    inner: WidgetRef<Meter>,
}

fn any<T: Send + Sync + 'static>(instance: &mut Instance<T>) -> &mut AnyInstance {
    instance
}

#[test]
fn a_first_value_applies_at_once_and_none_stands_for_the_default() {
    let mut meter = Instance::new(Meter { level: 2.0, dim: true, absent: 9, ..Meter::default() });
    let shown = any(&mut meter);
    assert_eq!((shown.rotation(), shown.text(), shown.opacity()), (2.0, "none".to_owned(), 0.0));
    assert_eq!((shown.changes().count(), host::is_idle(shown), meter.absent), (0, true, 9));
    assert_eq!(Stage::of(&Meter::class()).rotation(), 7.0);
}

#[test]
fn a_write_eases_from_what_is_on_screen_and_then_settles() {
    let mut meter = Instance::new(Meter::default());
    meter.level = 8.0;
    assert!(!host::is_idle(&meter));
    assert_eq!(any(&mut meter).after(500).rotation(), 4.0);
    meter.level = 0.0;
    assert_eq!(any(&mut meter).after(0).rotation(), 4.0);
    assert_eq!(any(&mut meter).after(500).rotation(), 2.0);
    assert_eq!(any(&mut meter).after(500).rotation(), 0.0);
    assert!(host::is_idle(any(&mut meter).after(1)));
}

#[test]
fn a_field_that_is_not_a_number_is_ignored_and_a_huge_one_is_limited() {
    let mut meter = Instance::new(Meter { level: 3.0, ..Meter::default() });
    meter.level = f32::NAN;
    assert_eq!(any(&mut meter).after(2000).rotation(), 3.0);
    meter.level = f32::INFINITY;
    assert_eq!(any(&mut meter).after(2000).rotation(), 1e12);
    assert!(host::is_idle(any(&mut meter).after(1)));
}

#[test]
fn the_later_of_a_field_and_a_host_wins_and_the_field_follows() {
    let mut meter = Instance::new(Meter::default());
    meter.level = 1.0;
    any(&mut meter).give("level", 2).give("Label", "host").turn("Dim", true);
    assert_eq!((meter.level, meter.label.as_deref(), meter.dim), (2.0, Some("host"), true));
    (meter.level, meter.label, meter.dim) = (1.0, None, false);
    let shown = any(&mut meter).after(1000);
    assert_eq!((shown.rotation(), shown.text(), shown.opacity()), (1.0, "none".to_owned(), 1.0));

    assert_eq!(host::set_param(&mut meter, "Lvel", 1), Err(Error::NoSuchParam("Lvel".into())));
    assert_eq!(host::set_param(&mut meter, "Level", f32::NAN), Err(Error::BadParam("Level".into())));
    assert_eq!(host::set_state(&mut meter, "Level", true), Err(Error::NoSuchState("Level".into())));
}

#[test]
fn a_service_reads_the_fields_of_nested_structs_and_then_sleeps() {
    let mut service = Service::new();
    let id = service.insert(Instance::new(Meters::default()));
    service.tick(ms(1), ms(1));
    assert_eq!(service.awake(), 0);
    let meters = service.get_mut::<Meters>(id).unwrap();
    meters.child(meters.inner).unwrap().dim = true;
    service.tick(ms(250), ms(250));
    assert_eq!(service.get_any_mut(id).unwrap().inside("Inner").opacity(), 0.75);
    (0..2).for_each(|_| service.tick(ms(1000), ms(1000)));
    assert_eq!(service.awake(), 0);
}

#[test]
fn a_passed_value_beats_a_first_value_and_eases_by_the_nested_transition() {
    let mut meters = Instance::new(Meters { level: 4.0, ..Meters::default() });
    let inner = meters.child(meters.inner).unwrap();
    assert_eq!((inner.level, inner.label.as_deref()), (4.0, Some("passed")));
    assert_eq!(any(inner).rotation(), 4.0);
    meters.level = 8.0;
    assert_eq!(any(&mut meters).after(500).inside("Inner").rotation(), 6.0);
    assert_eq!(meters.child(meters.inner).unwrap().level, 8.0);
}

#[test]
fn an_outer_parameter_reaches_nested_values_and_parameters_by_its_own_transition() {
    let inner = "param = [{ name = 'Q', type = 'number' }, { name = 'T', type = 'text' }]\n".to_owned()
        + &widget("opacity = { param = 'Q' }, text = { param = 'T' }, scale = [2, 3]");
    let nested = "params = { Q = { param = 'P' }, T = { param = 'P' } }, set = { 'W.scale.y' = { param = 'P' } }";
    let outer = format!("{LEVEL}widget = [{{ name = 'In', blueprint = 'inner.wbp.toml', {nested} }}]");
    let mut stage =
        Stage::of(&Files::new().blueprint("inner", &inner).blueprint("outer", &outer).load("outer.wbp.toml").unwrap());
    let inner = stage.give("P", 1).after(250).inside("In");
    assert_eq!(
        (inner.opacity(), inner.text(), inner.value(Property::Scale)),
        (0.25, "0.25".into(), [2.0, 0.25].into())
    );
}

#[test]
fn each_type_stands_where_it_fits() {
    let types = ["integer", "flag", "color", "vector", "image"].map(|ty| format!("{{ name = '{ty}', type = '{ty}' }}"));
    let keys = "padding = { param = 'integer' }, visibility = { param = 'flag' }, custom.On = { param = 'flag' }, \
        color = { param = 'color' }, 'color.a' = 0.5, scale = { param = 'vector' }, image = { param = 'image' }";
    let mut stage = Stage::load(&format!("param = [{}]\n{}", types.join(", "), widget(keys)));
    assert_eq!(stage.value(Property::Visibility), Visibility::Collapsed.into());
    stage
        .give("integer", 3)
        .give("flag", true)
        .give("color", [0.0; 4])
        .give("vector", [1.0, 2.0])
        .give("image", "a.png");
    let properties = [
        Property::Padding,
        Property::Visibility,
        Property::custom("On"),
        Property::Color,
        Property::Scale,
        Property::Image,
    ];
    let expected: [Value; 6] = [
        [3.0; 4].into(),
        Visibility::Visible.into(),
        true.into(),
        [0.0, 0.0, 0.0, 0.5].into(),
        [1.0, 2.0].into(),
        "a.png".into(),
    ];
    assert_eq!(properties.map(|property| stage.value(property)), expected);
}

#[test]
fn a_count_is_filled_into_a_translation_and_counts_up() {
    let text = "text = { key = 'bag.count', default = '{n} items', args = { n = { param = 'Count' } } }";
    let mut stage = Stage::load(&format!(
        "param = [{{ name = 'Count', type = 'integer', transition = {{ time = 1 }} }}]\n{}",
        widget(text)
    ));
    assert_eq!(stage.give("Count", 60).after(255).text(), "15 items");
    let Value::Text(text) = stage.after(1000).value(Property::Text) else { panic!("not a text") };
    assert_eq!(text.translate(|key, _| (key == "bag.count").then(|| "Предметов: {n}".into())), "Предметов: 60");
    assert_eq!(text, Text::keyed("bag.count", "{n} items").with_arg("n", 60));
}

#[test]
fn a_key_follows_its_parameter_while_it_plays_and_after() {
    let keys = "keys = [{ time = 0, value = { resting = true } }, { time = 1, value = { param = 'P' } }]";
    let rise = animation("Rise", &[track("rotation", keys)], &[]);
    let mut stage =
        Stage::load(&format!("param = [{{ name = 'P', type = 'number' }}]\n{}{rise}", widget("rotation = 10")));
    stage.give("P", 20).start("Rise", Play::once());
    assert_eq!(stage.after(500).rotation(), 15.0);
    assert_eq!(stage.give("P", 30).rotation(), 20.0);
    assert_eq!(stage.after(500).rotation(), 30.0);
    assert_eq!(stage.give("P", 40).rotation(), 40.0);
}

#[test]
fn a_curve_through_parameters_is_the_curve_through_their_values() {
    let shapes = [
        "ease = 'back-out'",
        "ease = 'ease'",
        "ease = 'constant'",
        "leave = 3, arrive = -2",
        "leave = 3, arrive = 1, leave_weight = 2",
    ];
    for shape in shapes {
        let stage = |value: &str| {
            let key = |time, value| format!("{{ time = {time}, value = {value}, {shape} }}");
            let keys =
                format!("after = 'cycle-with-offset', keys = [{}, {}, {}]", key(0, "1"), key(1, value), key(2, "-4"));
            let param = "param = [{ name = 'P', type = 'number', default = 5 }]\n";
            let body = widget("opacity = { param = 'P' }") + &animation("A", &[track("rotation", &keys)], &[]);
            let mut stage = Stage::load(&format!("{param}{body}length = 5"));
            stage.start("A", Play::once());
            stage
        };
        let (mut varied, mut fixed) = (stage("{ param = 'P' }"), stage("5"));
        (0..40).for_each(|_| {
            assert!((varied.after(123).rotation() - fixed.after(123).rotation()).abs() < 1e-5, "{shape}")
        });
    }
}

#[test]
fn a_new_value_takes_its_property_back_from_an_ended_play_without_a_jump() {
    let spin = animation("Spin", &[ramp("rotation", 0.0, 100.0, 1.0)], &[]);
    let mut stage = Stage::load(&format!("{LEVEL}{}{spin}", widget("rotation = { param = 'P' }")));
    stage.start("Spin", Play::once());
    assert_eq!(stage.after(1000).give("P", 8).rotation(), 100.0);
    assert_eq!(stage.after(500).rotation(), 52.0);
    assert_eq!(stage.after(500).rotation(), 8.0);
}

#[test]
fn a_value_from_code_replaces_the_parameter() {
    let mut stage = Stage::load(&format!("{LEVEL}{}", widget("rotation = { param = 'P' }")));
    stage.put(Property::Rotation, 3);
    assert_eq!(stage.give("P", 8).after(1000).rotation(), 3.0);
}

#[test]
fn reduced_motion_ends_a_transition_and_skips_the_next() {
    let mut meter = Stage::of(&Meter::class());
    meter.give("Level", 1).turn("Dim", true).after(100).set_reduced_motion(true);
    assert_eq!((meter.rotation(), meter.opacity()), (1.0, 0.0));
    meter.give("Level", 2).turn("Dim", false);
    assert_eq!((meter.rotation(), meter.opacity()), (2.0, 1.0));
}

#[test]
fn a_swap_keeps_what_was_given_and_takes_the_new_defaults() {
    let class = |default| {
        let params =
            format!("param = [{{ name = 'D', type = 'number', default = {default} }}, {}", &LEVEL["param = [".len()..]);
        wbp_tests::load(&(params + &widget("opacity = { param = 'D' }, rotation = { param = 'P' }")))
    };
    let mut stage = instance(&class(1));
    any(&mut stage).give("P", 8).after(250);
    stage.swap_class(&class(2)).unwrap();
    let stage = any(&mut stage);
    assert_eq!((stage.opacity(), stage.rotation(), stage.after(250).rotation()), (2.0, 2.0, 4.0));
}

#[test]
fn a_field_that_is_not_a_number_still_follows_the_host() {
    let mut meter = Instance::new(Meter { level: f32::NAN, ..Meter::default() });
    any(&mut meter).give("Level", 2);
    assert_eq!(meter.level, 2.0);
}

#[test]
fn a_swap_leaves_a_field_that_is_more_exact_than_its_parameter() {
    let mut meters = Instance::new(Meters::default());
    for level in [0.1, 1e20] {
        meters.level = level;
        meters.swap_class(&Meters::class()).unwrap();
        assert_eq!(meters.level, level);
    }
}

#[test]
fn keys_may_spell_one_parameter_in_either_case() {
    let keys = "keys = [{ time = 0, value = { param = 'P' } }, { time = 1, value = { param = 'p' } }]";
    let mut stage =
        Stage::load(&format!("{LEVEL}{}{}", widget("opacity = 1"), animation("A", &[track("rotation", keys)], &[])));
    stage.give("P", 8).after(1000).start("A", Play::once());
    assert_eq!(stage.after(500).rotation(), 8.0);
}

#[test]
fn extreme_values_of_each_type_leave_the_pose_finite() {
    let mut stage = Stage::of(&wbp::Class::load("ui/inputs.wbp.toml").unwrap());
    stage.turn("Hovered", true).turn("Alert", true);
    for (number, whole) in [(f32::MAX, i64::MIN), (f32::NEG_INFINITY, i64::MAX)] {
        stage.give("Level", number).give("Count", whole).give("Tint", [number; 4]).give("Shift", [number, -number]);
        stage.give("Player", Text::keyed("key", "é{a}{").with_arg("a", number)).give("Icon", "");
        for _ in 0..12 {
            stage.after(100);
            let values = stage.class().widgets().flat_map(|widget| stage.properties(widget).unwrap());
            values.for_each(|(property, value)| assert!(value.numbers().iter().all(|it| it.is_finite()), "{property}"));
        }
        assert_eq!(host::param(&*stage, "Count"), Some(&whole.into()));
    }
}
