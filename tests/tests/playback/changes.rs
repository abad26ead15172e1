//! What a host is told to redraw.

use wbp::{AnyInstance, Play, Property, Value};

use crate::screen::Screen;
use crate::stage::*;

fn changed(instance: &AnyInstance) -> Vec<String> {
    // A `for` loop and `for_each` read a pose in different ways.
    let (mut stepped, mut folded) = (Vec::new(), Vec::new());
    for change in instance.changes() {
        stepped.push((change.property().to_string(), change.numbers()));
    }
    instance.changes().for_each(|change| folded.push((change.property().to_string(), change.numbers())));
    assert_eq!(stepped, folded);
    stepped.into_iter().map(|(property, _)| property).collect()
}

#[test]
fn only_what_moved_in_the_tick_is_listed() {
    let tracks = [ramp("opacity", 0.0, 1.0, 1.0), ramp("scale.y", 0.0, 1.0, 0.25), ramp("rotation", 0.0, 0.0, 1.0)];
    let mut stage = Stage::playing(animation("In", &tracks, &[]), Play::once());
    assert_eq!(changed(&stage), ["opacity", "scale"]);
    for (step, expected) in [
        (100, &["opacity", "scale"][..]),
        (200, &["opacity", "scale"]),
        (100, &["opacity"]),
        (0, &[]),
        (900, &["opacity"]),
        (100, &[]),
    ] {
        assert_eq!(changed(stage.after(step)), expected, "after another {step} ms");
    }
}

#[test]
fn a_set_value_is_listed_once_through_the_next_tick() {
    let count = track("text", "keys = [{ time = 0, value = 'one' }]");
    // Animated properties live in the pose, and the others beside it.
    for animations in [vec![], vec![fade(&[]), animation("Count", &[count], &[])]] {
        let mut stage = Stage::new(&animations);
        for (property, value) in
            [(Property::Opacity, Value::from(0.5)), (Property::Text, "a".into()), (Property::Text, "b".into())]
        {
            stage.put(property.clone(), value.clone());
            let listed: Vec<_> = stage.after(16).changes().map(|change| change.value()).collect();
            assert_eq!(listed, std::slice::from_ref(&value));
            stage.after(16).put(property, value);
            assert_eq!(stage.changes().count(), 0, "the same value is no change");
        }
    }
}

#[test]
fn a_track_with_no_widget_changes_the_instance_itself() {
    let slide = format!("{{ property = 'translation.x', {} }}", line(0.0, 8.0, 1.0));
    let mut stage = Stage::playing(animation("Slide", &[slide], &[]), Play::once());
    stage.tick(ms(1_000));
    let change = stage.changes().next().unwrap();
    assert_eq!((change.widget(), change.numbers()), (stage.itself().untyped(), &[8.0, 0.0][..]));
}

#[test]
fn a_host_keeps_up_with_more_than_64_slots() {
    let names: Vec<_> = (0..40).map(|nth| format!("W{nth}")).collect();
    let widgets: String = names.iter().map(|name| format!("{{ name = '{name}', kind = 'Image' }},")).collect();
    let tracks = names.iter().zip(1..).flat_map(|(name, tenths)| {
        let ease = ["linear", "quad-out"][tenths % 2];
        let keys = format!("[{{ time = 0, value = 0, ease = '{ease}' }}, {{ time = {tenths}e-1, value = 2 }}]");
        ["opacity", "color.b"]
            .map(|property| format!("{{ widget = '{name}', property = '{property}', keys = {keys} }}"))
    });
    let wave = animation("Wave", &tracks.collect::<Vec<_>>(), &[]);
    let mut stage = Stage::of(&wbp_tests::load(&format!("widget = [{widgets}]\n{wave}")));
    let mut screen = Screen::read(&stage, &names);
    stage.start("Wave", Play::once());
    for moving in (1..=40).rev() {
        screen.apply_changes(stage.after(100));
        assert_eq!(screen, Screen::read(&stage, &names));
        assert_eq!(stage.changes().count(), 2 * moving);
    }
}

#[test]
fn overrides_are_resting_values_and_no_change() {
    let overrides = "'W.opacity' = 0.25, 'W.text' = 'middle', 'Inner.W.opacity' = 0.5";
    let mut stage = Stage::of(&nest(&[fade(&[])], overrides));
    let middle = stage.after(16).inside("Middle");
    assert_eq!((middle.opacity(), middle.value(Property::Text)), (0.25, "middle".into()));
    assert_eq!(middle.changes().count() + middle.inside("Inner").changes().count(), 0);

    middle.inside("Inner").start("Fade", Play::once().restore());
    let inner = stage.after(100).after(900).inside("Middle").inside("Inner");
    assert_eq!(inner.changes().map(|change| change.value()).collect::<Vec<_>>(), [0.5.into()]);
    assert_eq!((stage.opacity(), stage.changes().count(), stage.log()), (1.0, 0, String::new()));
}
