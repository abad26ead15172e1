//! Code that was written against a release, with the weakest bounds that it allowed. It must go on compiling.

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::rc::Rc;
use std::time::Duration;

use wbp::*;

const QUARTER: Duration = Duration::from_millis(250);

#[derive(Widget, Default)]
#[widget(blueprint = "frozen/format-1/button.wbp.toml")]
struct Button {
    #[bind_widget_anim]
    #[widget(transient)]
    hover: Anim,
}

/// Is neither `'static` nor `Send`.
#[derive(Widget)]
#[widget(blueprint = "frozen/format-1/button.wbp.toml")]
struct Borrowing<'a, T> {
    shared: &'a Rc<T>,
}

/// Calls each method that asks nothing of the struct.
fn steer<T: ?Sized>(instance: &mut Instance<T>) -> Result<Vec<Event>, Error> {
    let (anim, itself) = (instance.variable("Hover").ok_or(Error::Unbound)?.anim(), instance.itself());
    instance.trace(|_| {});
    instance.untrace();
    instance.set_reduced_motion(false);
    instance.play_with(|_| anim, Play::once())?;
    instance.pause(anim)?;
    instance.seek(anim, instance.length(anim)? / 2)?;
    instance.resume(anim)?;
    instance.turn_round(anim)?;
    instance.set_speed(anim, 2.0)?;
    assert_eq!((instance.state(anim)?, instance.position(anim)?), (PlayState::Playing, instance.length(anim)? / 2));
    instance.stop(anim)?;
    instance.play(anim, Play::once())?;
    instance.stop_all();
    instance.set(itself, Property::Rotation, 90.0)?;
    instance.set_with(|_| itself, Property::Pivot, [0.0, 1.0])?;
    assert!(instance.properties(itself)?.contains(&(Property::Rotation, instance.get(itself, Property::Rotation)?)));
    assert!(instance.changes().any(|change| change.widget() == itself));
    assert_eq!((instance.variables().len(), instance.nested().count()), (instance.class().variables().len(), 0));
    assert!(instance.child_ref(itself).is_err() && instance.child(itself).is_err());
    Ok(instance.next_event().into_iter().chain(instance.drain_events()).collect())
}

#[test]
fn an_instance_is_steered_with_no_bound_on_its_struct() {
    let mut button = Instance::new(Button::default());
    let expected = [Event::Started(button.hover), Event::Stopped(button.hover)];
    assert_eq!(steer(&mut button).unwrap(), [expected.clone(), expected].concat());
    assert_eq!(steer(&mut button as &mut AnyInstance).unwrap().len(), 4);
}

#[test]
fn a_struct_may_borrow_and_need_not_be_sent() {
    fn run<T: Widget>(fields: T) -> T {
        let mut instance = Instance::with_class(fields, &T::class()).expect("its own class");
        steer(&mut instance).expect("it has `Hover`");
        instance.tick(QUARTER);
        instance.swap_class(&T::class()).expect("its own class");
        instance.into_inner()
    }
    let shared = Rc::new(7);
    assert_eq!(**run(Borrowing { shared: &shared }).shared, 7);
}

#[test]
fn an_instance_coerces_behind_any_pointer_and_is_covariant() {
    fn shorten<'a>(instance: Instance<Borrowing<'static, u8>>) -> Instance<Borrowing<'a, u8>> {
        instance
    }
    assert_eq!(**shorten(Instance::new(Borrowing { shared: Box::leak(Box::new(Rc::new(7))) })).shared, 7);

    let mut boxed: Box<AnyInstance> = Box::new(Instance::new(Button::default()));
    boxed.tick(QUARTER);
    assert!(boxed.downcast_ref::<Button>().is_some_and(|button| button.hover.is_bound()));
}

#[test]
fn a_service_takes_a_struct_that_is_not_known_to_be_a_widget() {
    fn run<T: Send + Sync + 'static>(instance: Instance<T>) -> Result<Instance<T>, Error> {
        let mut service = Service::new();
        let id = service.insert(instance);
        steer(service.get_mut::<T>(id)?)?;
        service.tick(QUARTER, QUARTER);
        service.get::<T>(id)?;
        service.take(id)
    }
    assert!(run(Instance::new(Button::default())).is_ok());
}

#[test]
fn a_trait_that_extends_widget_keeps_its_own_names() {
    trait Screen: Widget {
        type Action: Default;
        type Fields: Default;
    }
    impl Screen for Button {
        type Action = u8;
        type Fields = bool;
    }
    fn defaults<T: Screen>() -> (T::Action, T::Fields) {
        Default::default()
    }
    assert_eq!(defaults::<Button>(), (0, false));
}

/// Fails to compile if one of the types has lost one of the traits.
macro_rules! keep {
    ($($ty:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn has<T: ?Sized + $($bounds)+>() {}
            $(has::<$ty>();)+
        };
    };
}

keep!(Anim, WidgetRef, WidgetRef<Button>, InstanceId, PlayState, Visibility: Copy + Eq + Hash);
keep!(Property, CustomName, Text: Eq + Hash);
keep!(Class, Error, Event, EventName: Eq);
keep!(Play, Value: PartialEq);
keep!(Anim, WidgetRef, Text, Pace, Service, Instance<Button>: Default);
keep!(InstanceId: Ord);
keep!(Property: Display);
keep!(Error, Faults: StdError + miette::Diagnostic + Send + Sync);
keep!(Instance<Button>, Service, Delivery: Debug + Send + Sync + Unpin);
keep!(AnyInstance: Debug + Send + Sync);
keep!(
    Anim, WidgetRef<Button>, Class, CustomName, Error, Event, EventName, Flags, InstanceId, Pace, Play, PlayState, Property,
    Text, Value, Variable<'_>, Visibility:
    Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
);
