//! Parameters and states by name, and the conditions that states wait for.

use wbp_model::{Condition, ParamType, Value, WidgetIndex};

use crate::player::{Moment, Origin};
use crate::{Class, Error, Fields, Instance, WidgetRef};

/// The name and the type of each of a class's parameters.
///
#[doc = hud!()]
/// assert_eq!(host::params(hud.class()).next(), Some(("Health", host::ParamType::Number)));
/// ```
pub fn params(class: &Class) -> impl ExactSizeIterator<Item = (&str, ParamType)> {
    class.model().params.iter().map(|param| (param.name.as_str(), param.ty))
}

/// The value that a parameter was last given, which the screen may still be easing to.
///
/// A write to its field counts from the next tick. [`set_param`] has an example.
pub fn param<'a, T: ?Sized>(instance: &'a Instance<T>, name: &str) -> Option<&'a Value> {
    instance.player.inputs()?.params.target(instance.class().0.param_names.first(name)?)
}

/// Gives a parameter a value, as a write to its field would. If a field binds it, that gets the value too.
///
/// # Errors
///
/// There is no such parameter, or the value is of another type or is not a number.
///
#[doc = hud!()]
/// host::set_param(&mut hud, "Health", 0.25)?;
/// assert_eq!((hud.health, host::param(&hud, "Health")), (0.25, Some(&Value::Number(0.25))));
/// assert!(host::set_param(&mut hud, "Health", "full").is_err());
/// # Ok::<(), Error>(())
/// ```
pub fn set_param<T: Fields + ?Sized>(
    instance: &mut Instance<T>,
    name: &str,
    value: impl Into<Value>,
) -> Result<(), Error> {
    let index = instance.class().0.param_names.first(name).ok_or_else(|| Error::NoSuchParam(name.to_owned()))?;
    let value = instance.class().model().params[index].ty.shape().convert(&value.into()).and_then(Value::clamped);
    let (value, moment) = (value.ok_or_else(|| Error::BadParam(name.to_owned()))?, Moment::BetweenTicks);
    instance.change_inputs(moment, |player| player.set_param(index, value, Origin::Code, None, moment));
    Ok(())
}

/// The names of a class's states, in order.
///
#[doc = hud!()]
/// assert_eq!(host::states(hud.class()).collect::<Vec<_>>(), ["Hovered", "Low"]);
/// ```
pub fn states(class: &Class) -> impl ExactSizeIterator<Item = &str> {
    class.model().states.iter().map(|state| state.name.as_str())
}

/// Whether the instance has such a state, and it is active. [`set_state`] has an example.
pub fn is_active<T: ?Sized>(instance: &Instance<T>, name: &str) -> bool {
    let state = instance.player.inputs().zip(instance.class().0.state_names.first(name));
    state.is_some_and(|(inputs, index)| inputs.states.all[index].is_active)
}

/// Turns a state on or off, as a write to its field would. One that has a `when` stays active while that holds.
///
/// # Errors
///
/// There is no such state.
///
#[doc = hud!()]
/// host::set_state(&mut hud, "Low", true)?;
/// assert!(hud.low && host::is_active(&hud, "Low"));
/// # Ok::<(), Error>(())
/// ```
pub fn set_state<T: Fields + ?Sized>(instance: &mut Instance<T>, name: &str, on: bool) -> Result<(), Error> {
    let index = instance.class().0.state_names.first(name).ok_or_else(|| Error::NoSuchState(name.to_owned()))?;
    instance.change_inputs(Moment::BetweenTicks, |player| {
        player.inputs_mut().into_iter().for_each(|inputs| inputs.states.all[index].is_set = on);
        player.update_states(Moment::BetweenTicks);
    });
    Ok(())
}

/// What a class's states wait for, and so all that a host must report with [`set_condition`].
///
/// A state that names no widget waits for any of them, or for the [instance itself](Instance::itself).
///
#[doc = hud!()]
/// assert_eq!(host::conditions(hud.class()), [(hud.bar, host::Condition::Hovered)]);
/// ```
pub fn conditions(class: &Class) -> Vec<(WidgetRef, Condition)> {
    let mut waits: Vec<_> = class.model().states.iter().filter_map(|state| Some((state.when?, state.of))).collect();
    waits.sort_unstable();
    waits.dedup_by(|later, earlier| later == earlier || *earlier == (later.0, None));
    let widgets =
        |of: Option<WidgetIndex>| of.map_or(0..=class.model().widgets.len(), |it| it.0 as usize..=it.0 as usize);
    waits
        .into_iter()
        .flat_map(|(when, of)| widgets(of).map(move |index| (WidgetRef::new(class.raw(index)), when)))
        .collect()
}

/// Says whether a condition holds of a widget. The states that wait for it follow at once.
///
/// What holds of a widget that nests a blueprint holds of that instance itself too. For a widget inside it, pass the
/// [nested instance](Instance::child).
///
/// # Errors
///
/// The handle is not one of this instance's.
///
#[doc = hud!()]
/// let bar = hud.bar;
/// host::set_condition(&mut hud, bar, host::Condition::Hovered, true)?;
/// assert!(host::is_active(&hud, "Hovered"));
/// # Ok::<(), Error>(())
/// ```
pub fn set_condition<T: ?Sized, K>(
    instance: &mut Instance<T>,
    widget: WidgetRef<K>,
    condition: Condition,
    holds: bool,
) -> Result<(), Error> {
    let index = instance.class().index(widget.0)?;
    instance.player.set_condition(index, condition, holds, true);
    Ok(())
}

/// Like [`set_condition`], for the first report after a build. Its states skip their transition, `enter` and `exit`.
///
/// # Errors
///
/// The handle is not one of this instance's.
///
#[doc = hud!()]
/// let bar = hud.bar;
/// host::set_initial_condition(&mut hud, bar, host::Condition::Hovered, true)?;
/// assert!(host::is_active(&hud, "Hovered"));
/// # Ok::<(), Error>(())
/// ```
pub fn set_initial_condition<T: ?Sized, K>(
    instance: &mut Instance<T>,
    widget: WidgetRef<K>,
    condition: Condition,
    holds: bool,
) -> Result<(), Error> {
    let index = instance.class().index(widget.0)?;
    instance.player.set_condition(index, condition, holds, false);
    Ok(())
}
