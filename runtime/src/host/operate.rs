//! What the player does to a control, and the action that the game hears of it.

use wbp_model::name;
use wbp_model::{Control, ParamType, WidgetIndex};

use crate::player::{Moment, Origin};
use crate::{ActionOf, AnyInstance, Class, Error, Property, Value, Widget, WidgetRef};

/// Something that the player has done. [`operate`] gives one, and has an example.
///
/// It holds names and no handles, so it means the same under any class that has those names.
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    /// The widgets that its action is named for.
    names: Vec<String>,
    /// Every widget on the way to its control.
    route: Vec<String>,
    /// Whether its class has no other action.
    is_sole: bool,
    row: Option<usize>,
    value: Option<Value>,
    /// The name of the option that was chosen.
    choice: Option<String>,
}

/// Tells an instance that the player has operated a control, which `path` leads to through nested blueprints.
///
/// A button has no `value`. A slider's is its number, a check box's a flag, a text box's its text and a combo box's the
/// index of an option. The control's property takes the value, or if that is tied to a parameter, the parameter and its
/// field do. For a check box in a radio group, it is the group that takes the index of that check box.
///
/// # Errors
///
/// A handle is not of its instance, the widget is no control, or the value does not fit it. Nothing has changed then.
///
#[doc = bag!()]
/// // The slider `Zoom` has `value = { param = "Zoom" }`.
/// let slider = bag.class().widget("Zoom").unwrap();
/// let operation = host::operate(&mut bag, &[], slider, Some(0.5.into()))?;
/// assert_eq!(operation.action::<Bag>(), Some(BagAction::Zoom(0.5)));
/// assert_eq!(bag.zoom, 0.5);
/// # Ok::<(), Error>(())
/// ```
pub fn operate(
    instance: &mut AnyInstance,
    path: &[WidgetRef],
    control: WidgetRef,
    value: Option<Value>,
) -> Result<Operation, Error> {
    let mut steps = steps(instance, path, control)?;
    let (value, choice) = match radio_group(&steps) {
        Some((depth, group, position)) => {
            steps.truncate(depth + 1);
            let choice = widget(&steps[depth]).map(|member| member.name.clone());
            steps[depth].1 = group;
            (Some(Value::Number(position as f32)), choice)
        }
        None => checked(steps.last().and_then(widget), value)?,
    };
    let kind = steps.last().and_then(widget).and_then(wbp_model::Widget::control);
    if let Some((property, value)) = kind.and_then(property).zip(value.clone()) {
        write(instance, &steps.iter().map(|(_, index)| *index).collect::<Vec<_>>(), property, value)?;
    }
    let is_sole = instance.class().model().has_one_action;
    Ok(Operation { names: names(&steps), route: route(&steps), is_sole, row: None, value, choice })
}

/// Each class on the way to a widget, with the index of the next widget in it.
type Steps = Vec<(Class, usize)>;

fn steps(mut instance: &AnyInstance, path: &[WidgetRef], last: WidgetRef) -> Result<Steps, Error> {
    let mut steps = Vec::new();
    for step in path {
        steps.push((instance.class().clone(), instance.class().index(step.0)?));
        instance = instance.child_ref(*step)?;
    }
    steps.push((instance.class().clone(), instance.class().index(last.0)?));
    Ok(steps)
}

fn widget((class, index): &(Class, usize)) -> Option<&wbp_model::Widget> {
    class.model().widgets.get(*index)
}

fn route(steps: &Steps) -> Vec<String> {
    steps.iter().filter_map(|step| Some(widget(step)?.name.clone())).collect()
}

/// The action of a blueprint that has only one is named for the widget that nests it.
fn names(steps: &Steps) -> Vec<String> {
    let counted = steps.iter().enumerate().filter(|(depth, (class, _))| *depth == 0 || !class.model().has_one_action);
    counted.filter_map(|(_, step)| Some(widget(step)?.name.clone())).collect()
}

/// The radio group that one of the steps is a member of: that step, the group's index, and the member's position.
fn radio_group(steps: &Steps) -> Option<(usize, usize, usize)> {
    widget(steps.last()?)?.control().filter(|control| *control == Control::CheckBox)?;
    steps.iter().enumerate().find_map(|(depth, (class, index))| {
        class.model().widgets.iter().enumerate().find_map(|(group, widget)| {
            let position = widget.interaction.as_ref()?.members.iter().position(|it| *it == WidgetIndex(*index as u32));
            Some((depth, group, position?))
        })
    })
}

fn property(control: Control) -> Option<Property> {
    match control {
        Control::Button => None,
        Control::CheckBox => Some(Property::Checked),
        Control::TextBox => Some(Property::Text),
        _ => Some(Property::Value),
    }
}

/// The value as its control's property holds it, and the name of the option that it stands for.
fn checked(widget: Option<&wbp_model::Widget>, value: Option<Value>) -> Result<(Option<Value>, Option<String>), Error> {
    let interaction = widget.and_then(|widget| widget.interaction.as_deref());
    let (interaction, control) = interaction.and_then(|it| Some((it, it.control?))).ok_or(Error::NotAControl)?;
    let Some(property) = property(control) else { return Ok((None, None)) };
    let value = value.and_then(|value| property.shape().convert(&value)?.clamped());
    let value = value.ok_or_else(|| Error::BadValue(property.clone()))?;
    let index = value.as_number().filter(|index| index.fract() == 0.0 && *index >= 0.0).map(|index| index as usize);
    match (control, index.and_then(|index| interaction.options.get(index))) {
        (Control::RadioGroup, _) => Err(Error::NotAControl),
        (Control::ComboBox, None) => Err(Error::BadValue(property)),
        (_, option) => Ok((Some(value), option.map(|option| option.as_str().to_owned()))),
    }
}

/// Gives the value to the parameter that the property of the widget at the end of `path` is tied to, or else to that.
fn write(instance: &mut AnyInstance, path: &[usize], property: Property, value: Value) -> Result<(), Error> {
    let Some((control, outer)) = path.split_last() else { return Ok(()) };
    let is_free = descend(instance, outer)?.player.is_set_by_code(*control, &property);
    if let Some((depth, index)) = instance.player.tied_param(path, &property).filter(|_| !is_free) {
        let owner = descend(instance, &path[..depth])?;
        if let Some(value) = for_param(owner.class().model().params[index].ty, &value) {
            let moment = Moment::BetweenTicks;
            owner.change_inputs(moment, |player| player.set_param(index, value, Origin::Code, None, moment));
        }
        return Ok(());
    }
    descend(instance, outer)?.player.set(*control, property, value)
}

/// A text box may be tied to a number, which stays as it is while the text is none.
fn for_param(ty: ParamType, value: &Value) -> Option<Value> {
    let number = || value.as_number().map(f64::from).or_else(|| value.as_str()?.trim().parse().ok());
    let number = || number().filter(|number: &f64| number.is_finite());
    match ty {
        ParamType::Number => Value::Number(number()? as f32).clamped(),
        ParamType::Integer => Some(Value::Integer(number()?.round() as i64)),
        _ => ty.shape().convert(value),
    }
}

fn descend<'a>(instance: &'a mut AnyInstance, path: &[usize]) -> Result<&'a mut AnyInstance, Error> {
    path.iter().try_fold(instance, |outer, index| outer.child(<WidgetRef>::new(outer.class().raw(*index))))
}

impl Operation {
    /// The variant of `T`'s [enum](ActionOf) that stands for it.
    ///
    /// `None` if `T` has no enum, or was built before a reload added this control or option.
    pub fn action<T: Widget>(&self) -> Option<ActionOf<T>> {
        T::__action(self)
    }

    /// What was done in a row's instance, as the `owner` of its `list` sees it. [`rows`](super::rows) has an example.
    ///
    /// # Errors
    ///
    /// A handle is not of its instance.
    pub fn in_row(self, owner: &AnyInstance, path: &[WidgetRef], list: WidgetRef, index: usize) -> Result<Self, Error> {
        let steps = steps(owner, path, list)?;
        let (mut names, route) = (names(&steps), [route(&steps), self.route].concat());
        names.extend(self.names.into_iter().filter(|_| !self.is_sole));
        Ok(Self { names, route, is_sole: owner.class().model().has_one_action, row: Some(index), ..self })
    }
}

// What the derive's code reads it by.
#[doc(hidden)]
impl Operation {
    /// A reload may rename the one control of a nested blueprint, or add another beside it, so either may match.
    pub fn __position(&self, routes: &[&[&str]], names: &[&[&str]]) -> Option<usize> {
        let find = |all: &[&[&str]], own: &[String]| {
            all.iter().position(|each| each.len() == own.len() && each.iter().zip(own).all(|(a, b)| name::same(a, b)))
        };
        find(routes, &self.route).or_else(|| find(names, &self.names))
    }

    pub fn __row(&self) -> Option<usize> {
        self.row
    }

    pub fn __value(&self) -> Option<&Value> {
        self.value.as_ref()
    }

    pub fn __choice<C: Copy>(&self, choices: &[(&str, C)]) -> Option<C> {
        let chosen = self.choice.as_ref()?;
        choices.iter().find(|(each, _)| name::same(each, chosen)).map(|(_, choice)| *choice)
    }
}
