//! The values that a blueprint gives to widgets.

use std::collections::{HashMap, HashSet};

use crate::{Property, Scope, Setting, SettingValue, Shape, Themed, Value, WidgetIndex};

/// The values that a blueprint gives one widget. Of two for one key, the later wins.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    /// The theme's style that it starts from, and how many of `assignments` are that one's.
    pub named: Option<(String, u32)>,
    /// The values, in order.
    pub assignments: Vec<Assignment>,
}

/// A value given to one key of a widget.
#[derive(Clone, Debug, PartialEq)]
pub enum Assignment {
    /// The resting value of a property, or of one component of it.
    Property(Property, Option<u8>, Operand),
    /// A setting.
    Setting(Setting, Themed<SettingValue>),
}

/// What stands for the value of a property, a key or a nested blueprint's parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// A value.
    Value(Themed<Value>),
    /// The parameter of this name.
    Param(String),
    /// A text, and the named arguments that fill it in.
    Format(Themed<Value>, Vec<(String, Argument)>),
    /// The property's resting value.
    Resting,
}

/// What fills in a text.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A value.
    Value(Themed<Value>),
    /// The parameter of this name.
    Param(String),
}

/// A value for one widget inside a nested blueprint.
#[derive(Clone, Debug, PartialEq)]
pub struct Override {
    /// The widget, after the nested widgets that lead to it.
    pub path: Vec<WidgetIndex>,
    /// Its new value.
    pub assignment: Assignment,
}

impl Style {
    /// The resting value that this style gives `property`. What a parameter gives is left out.
    pub fn property(&self, property: &Property) -> Option<Value> {
        self.operands().filter(|(key, ..)| *key == property).fold(None, overlay)
    }

    /// What stands for the whole of `property`, beneath any components.
    pub fn operand(&self, property: &Property) -> Option<&Operand> {
        let mut wholes = self.operands().filter(|(key, component, _)| *key == property && component.is_none());
        wholes.next_back().map(|(.., operand)| operand)
    }

    /// The value that it gives a setting.
    pub fn setting(&self, setting: Setting) -> Option<&SettingValue> {
        self.assignments.iter().rev().find_map(|assignment| match assignment {
            Assignment::Setting(key, given) if *key == setting => Some(&given.value),
            _ => None,
        })
    }

    /// The properties that it gives a value, each once.
    pub fn properties(&self) -> Vec<&Property> {
        let mut seen = HashSet::new();
        self.operands().map(|(property, ..)| property).filter(|property| seen.insert(*property)).collect()
    }

    /// Each of those with its [resting value](Self::property), if that does not come from a parameter.
    pub fn values(&self) -> Vec<(Property, Value)> {
        let mut values = HashMap::new();
        for given @ (property, ..) in self.operands() {
            let value: &mut Option<_> = values.entry(property).or_default();
            *value = overlay(value.take(), given);
        }
        self.operands().filter_map(|(property, ..)| Some((property.clone(), values.remove(property)??))).collect()
    }

    /// Its settings in order, and then those that [are properties too](Setting::property).
    pub fn settings(&self) -> impl Iterator<Item = (Setting, SettingValue)> {
        let settings = self.assignments.iter().filter_map(|assignment| match assignment {
            Assignment::Setting(setting, given) => Some((*setting, given.value.clone())),
            Assignment::Property(..) => None,
        });
        let of_property = |setting: &Setting| {
            let value = self.property(&setting.property()?)?;
            let first = value.numbers().first().filter(|_| setting.shape() == Shape::Amount).copied();
            Some((*setting, first.map_or(value, Value::Number).into()))
        };
        settings.chain(Setting::ALL.iter().filter_map(of_property))
    }

    fn operands(&self) -> impl DoubleEndedIterator<Item = (&Property, Option<u8>, &Operand)> {
        self.assignments.iter().filter_map(|assignment| match assignment {
            Assignment::Property(property, component, operand) => Some((property, *component, operand)),
            Assignment::Setting(..) => None,
        })
    }
}

/// The value of a property once one more assignment lies on what is `beneath`.
fn overlay(beneath: Option<Value>, (property, component, operand): (&Property, Option<u8>, &Operand)) -> Option<Value> {
    match (component, operand.value()) {
        (None, value) => value.cloned(),
        (Some(at), Some(value)) => Some(beneath.unwrap_or_else(|| property.initial()).with_lanes(1 << at, value)),
        (Some(_), None) => beneath,
    }
}

impl Assignment {
    /// Gives a whole property a value.
    pub fn property(property: Property, value: Value) -> Self {
        Self::Property(property, None, value.into())
    }

    /// The name of the key's row, and which widgets have it.
    pub fn key(&self) -> (&'static str, Scope) {
        match self {
            Self::Property(property, ..) => (property.word(), property.scope()),
            Self::Setting(setting, _) => (setting.name(), setting.scope()),
        }
    }
}

impl Operand {
    /// The value, or the text to be filled in. A parameter and the resting value have none until an instance plays.
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Value(given) | Self::Format(given, _) => Some(&given.value),
            Self::Param(_) | Self::Resting => None,
        }
    }

    /// Whether it is the same in every instance.
    pub fn is_constant(&self) -> bool {
        matches!(self, Self::Value(_))
    }

    /// The names of the parameters in it, each with the shape of its place if that of the whole is `shape`.
    pub fn params(&self, shape: Shape) -> impl Iterator<Item = (&str, Shape)> {
        let whole = if let Self::Param(name) = self { Some((name.as_str(), shape)) } else { None };
        let arguments = if let Self::Format(_, arguments) = self { &arguments[..] } else { &[] };
        whole.into_iter().chain(arguments.iter().filter_map(|(_, argument)| match argument {
            Argument::Param(name) => Some((name.as_str(), Shape::Argument)),
            Argument::Value(_) => None,
        }))
    }
}

impl From<Value> for Operand {
    fn from(value: Value) -> Self {
        Self::Value(value.into())
    }
}
