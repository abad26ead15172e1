//! Refused calls, which change nothing.

use wbp::{Anim, Error, Play, PlayState, Property, Value, WidgetRef};

use crate::stage::*;

#[test]
fn every_call_refuses_an_unbound_or_foreign_animation() {
    let (mut stage, other) = (Stage::new(&[fade(&[])]), Stage::new(&[fade(&[])]));
    for (anim, error) in [(Anim::default(), Error::Unbound), (other.only(), Error::OtherClass)] {
        let outcomes = [
            stage.play(anim, Play::once()),
            stage.play_with(|_| anim, Play::once()),
            stage.pause(anim),
            stage.resume(anim),
            stage.seek(anim, ms(0)),
            stage.turn_round(anim),
            stage.set_speed(anim, 1.0),
            stage.stop(anim),
            stage.state(anim).map(drop),
            stage.position(anim).map(drop),
            stage.length(anim).map(drop),
        ];
        assert_eq!(outcomes.to_vec(), vec![Err(error); 11]);
    }
    assert_eq!(stage.log(), "");
}

#[test]
fn every_call_refuses_an_unbound_or_foreign_widget() {
    let (mut stage, other) = (Stage::new(&[]), Stage::new(&[]));
    for (widget, error) in [(WidgetRef::default(), Error::Unbound), (other.w(), Error::OtherClass)] {
        let outcomes = [
            stage.get(widget, Property::Opacity).map(drop),
            stage.set(widget, Property::Opacity, 0.5),
            stage.child(widget).map(drop),
            stage.child_ref(widget).map(drop),
        ];
        assert_eq!(outcomes.to_vec(), vec![Err(error); 4]);
    }
    assert_eq!(stage.child_ref(stage.w()).err(), Some(Error::NotNested));
}

#[test]
fn a_refused_play_leaves_the_running_one_alone() {
    let mut stage = Stage::playing(fade(&[]), Play::once());
    let anim = stage.only();
    for speed in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 1.1e6] {
        assert_eq!(stage.play(anim, Play::once().speed(speed)), Err(Error::BadSpeed));
        assert_eq!(stage.set_speed(anim, speed), Err(Error::BadSpeed));
    }
    for (play, error) in [
        (Play::once().range(ms(2)..=ms(1)), Error::BadRange),
        (Play::times(0), Error::NoPasses),
        (Play::endless().range(ms(5)..=ms(5)), Error::EndlessWithoutLength),
        (Play::endless().range(ms(2_000)..=ms(3_000)), Error::EndlessWithoutLength),
    ] {
        assert_eq!(stage.after(100).play(anim, play), Err(error));
    }
    assert_eq!((stage.position(anim), stage.log()), (Ok(ms(400)), "Started".into()));
}

#[test]
fn an_idle_animation_cannot_be_steered() {
    let mut stage = Stage::playing(fade(&[]), Play::once());
    let anim = stage.after(1_000).only();
    let outcomes = [stage.seek(anim, ms(1)), stage.turn_round(anim), stage.set_speed(anim, 2.0)];
    assert_eq!(outcomes.to_vec(), vec![Err(Error::NotPlaying); 3]);
    assert_eq!((stage.state(anim), stage.opacity()), (Ok(PlayState::Idle), 1.0));
}

#[test]
fn a_property_that_the_widget_lacks_is_named() {
    let mut stage = Stage::new(&[]);
    let (itself, glow) = (stage.itself(), Property::custom("Glow"));
    assert_eq!(stage.set(itself, Property::Percent, 0.5), Err(Error::NoSuchProperty(Property::Percent)));
    assert_eq!(stage.get(itself, glow.clone()).unwrap_err().to_string(), "the widget has no `custom.Glow`");
    stage.set(itself, glow, true).unwrap();
    assert_eq!(stage.get(itself, Property::custom("GLOW")), Ok(true.into()));
}

#[test]
fn a_value_of_the_wrong_shape_or_not_finite_is_refused() {
    let mut stage = Stage::new(&[fade(&[]), animation("Glow", &[ramp("custom.Glow", 0.0, 1.0, 1.0)], &[])]);
    let widget = stage.w();
    for (property, value) in [
        (Property::Opacity, Value::from("text")),
        (Property::Opacity, f32::NAN.into()),
        (Property::Scale, 2.0.into()),
        (Property::Scale, [1.0, f32::INFINITY].into()),
        (Property::Text, true.into()),
        (Property::custom("Glow"), true.into()),
    ] {
        assert_eq!(stage.set(widget, property.clone(), value), Err(Error::BadValue(property)));
    }
    assert_eq!(stage.changes().count(), 0);
}
