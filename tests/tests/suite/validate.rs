//! What a class from elsewhere is checked against.

use wbp_model::*;

const BODY: &str = "widget = [{ name = 'A', kind = 'Image' }]
    animation = [{ name = 'B', track = [{ property = 'opacity', keys = [{ time = 0, value = 0 }] }] }]";

#[test]
fn each_kind_of_damage_is_named() {
    fn curve(bundle: &mut Bundle) -> &mut Curve {
        &mut bundle.root.animations[0].tracks[0].curves[0]
    }
    let cases: [(fn(&mut Bundle), _); 7] = [
        (|bundle| bundle.root.widgets[0].parent = Some(WidgetIndex(0)), "holds itself"),
        (|bundle| bundle.root.widgets[0].nested = Some(ClassIndex(0)), "a nested class is missing"),
        (|bundle| bundle.root.animations[0].tracks[0].component = Some(1), "does not fit its property"),
        (|bundle| bundle.nested = vec![Class::default(); limits::CLASSES + 1], "past the limits"),
        (|bundle| curve(bundle).keys = vec![(Time::ZERO, Segment::constant(0.0)); limits::KEYS + 1], "past the limits"),
        // Either would reach infinity beyond the keys.
        (|bundle| curve(bundle).keys[0].1 = Segment::constant(1e29), "a curve is out of range"),
        (|bundle| curve(bundle).after = Extrapolation::Slope(1e30), "a curve is out of range"),
    ];
    let sound = wbp_tests::compile(BODY).bundle();
    assert_eq!(sound.validate(), Ok(()));
    for (damage, expected) in cases {
        let mut bundle = sound.clone();
        damage(&mut bundle);
        assert!(bundle.validate().is_err_and(|Damaged(cause)| cause.contains(expected)), "{expected}");
    }
}

#[test]
fn each_kind_of_damage_to_inputs_is_named() {
    let cases: [(fn(&mut Class), _); 9] = [
        (|class| class.params[1].name = "LEVEL".into(), "two parameters share a name"),
        (|class| class.states[1].name = "hovered".into(), "two states share a name"),
        (|class| class.params[0].name = "Other".into(), "does not fit"),
        (|class| class.states[0].set[0].operand = Operand::Resting, "does not fit its property"),
        (|class| class.states[0].of = Some(WidgetIndex(99)), "aims at no widget"),
        (|class| class.states[1].exit = Some(2), "plays no animation"),
        (|class| class.animations[1].length = Time::ZERO, "a loop has no length"),
        (|class| class.widgets[1].style.named = Some(("Title".into(), 99)), "a style lacks values"),
        (|class| class.params[0].transition.as_mut().unwrap().time.value = Time(-1), "a transition is out of range"),
    ];
    let sound = wbp_tests::Compiled::new(env!("CARGO_MANIFEST_DIR").as_ref(), "ui/inputs.wbp.toml").bundle();
    assert_eq!((sound.validate(), Bundle::decode(&sound.encode()).as_ref()), (Ok(()), Ok(&sound)));
    for (damage, expected) in cases {
        let mut bundle = sound.clone();
        damage(&mut bundle.root);
        assert!(bundle.validate().is_err_and(|Damaged(cause)| cause.contains(expected)), "{expected}");
    }
}

#[test]
fn each_kind_of_damage_to_controls_and_spans_is_named() {
    fn interaction(class: &mut Class) -> &mut Interaction {
        class.widgets[0].interaction.get_or_insert_default()
    }
    fn font(class: &mut Class, bytes: usize, count: usize) {
        let font = Assignment::Setting(Setting::Font, SettingValue::Text("f".repeat(bytes)).into());
        class.markup = Some(Markup { required: Vec::new(), styles: vec![("a".into(), vec![font; count])] });
    }
    let cases: [(fn(&mut Class), _); 6] = [
        (|class| interaction(class).members = vec![WidgetIndex(1)], "names no widget"),
        (|class| interaction(class).members = vec![WidgetIndex(0); 2], "in radio groups twice"),
        (|class| interaction(class).options = vec!["a".into(); limits::OPTIONS + 1], "past the limits"),
        (|class| class.screen.enter = Some(1), "names what is not there"),
        (|class| font(class, limits::NAME_BYTES + 1, 1), "past the limits"),
        (|class| font(class, 1, limits::STYLE_VALUES + 1), "past the limits"),
    ];
    let sound = wbp_tests::compile(BODY).bundle();
    for (damage, expected) in cases {
        let mut bundle = sound.clone();
        damage(&mut bundle.root);
        assert!(bundle.validate().is_err_and(|Damaged(cause)| cause.contains(expected)), "{expected}");
    }
}
