//! The values that code gives a blueprint.

use crate::{Operand, Shape, Text, Themed, Transition, Value, Visibility};

/// A value that code, or an enclosing blueprint, gives to each instance.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// Its name.
    pub name: String,
    /// What it holds.
    pub ty: ParamType,
    /// Its value until it is given another.
    pub default: Themed<Value>,
    /// How it moves to a new value.
    pub transition: Option<Transition>,
}

/// What a widget gives to a parameter of the blueprint that it nests.
#[derive(Clone, Debug, PartialEq)]
pub struct Passed {
    /// The parameter's index in the nested class.
    pub param: u32,
    /// The parameter's type.
    pub ty: ParamType,
    /// The value.
    pub operand: Operand,
}

/// The type of a parameter.
///
/// ```
/// # use wbp_model::ParamType;
/// assert_eq!(ParamType::Integer.name(), "integer");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParamType {
    /// A [`Value::Number`].
    Number,
    /// A [`Value::Integer`].
    Integer,
    /// A [`Value::Flag`].
    Flag,
    /// A [`Value::Text`].
    Text,
    /// A [`Value::Vec4`] that holds a linear colour.
    Color,
    /// A [`Value::Vec2`].
    Vector,
    /// A [`Value::Text`] that holds a picture's path.
    Image,
}

impl ParamType {
    /// The name, as a blueprint spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Integer => "integer",
            Self::Flag => "flag",
            Self::Text => "text",
            Self::Color => "color",
            Self::Vector => "vector",
            Self::Image => "image",
        }
    }
}

// `ParamType` is part of wbp's public surface; what only wbp's own packages need is hidden.
#[doc(hidden)]
impl ParamType {
    pub const ALL: &[Self] =
        &[Self::Number, Self::Integer, Self::Flag, Self::Text, Self::Color, Self::Vector, Self::Image];

    pub const fn shape(self) -> Shape {
        match self {
            Self::Number => Shape::Number,
            Self::Integer => Shape::Integer,
            Self::Flag => Shape::Flag,
            Self::Text => Shape::Text,
            Self::Color => Shape::Color,
            Self::Vector => Shape::Vector,
            Self::Image => Shape::Path,
        }
    }

    /// The default where the blueprint gives none.
    pub fn initial(self) -> Value {
        match self {
            Self::Number => Value::Number(0.0),
            Self::Integer => Value::Integer(0),
            Self::Flag => Value::Flag(false),
            Self::Text | Self::Image => "".into(),
            Self::Color => Value::Vec4([1.0; 4]),
            Self::Vector => Value::Vec2([0.0; 2]),
        }
    }

    /// Whether its values have others between them, so that it can have a transition.
    pub const fn eases(self) -> bool {
        matches!(self, Self::Number | Self::Integer | Self::Color | Self::Vector)
    }

    /// Whether such a parameter can stand where a value of this shape is wanted.
    pub fn fits(self, shape: Shape) -> bool {
        match (self, shape) {
            (Self::Text, Shape::Path) | (Self::Image, Shape::Text | Shape::Argument) => false,
            (Self::Color, _) => shape == Shape::Color,
            _ => shape.convert(&self.initial()).is_some(),
        }
    }
}

impl Shape {
    /// A parameter's value, as a place of this shape shows it.
    pub fn convert(self, value: &Value) -> Option<Value> {
        Some(match (self, value) {
            _ if self.fits(value) => value.clone(),
            (Self::Text, Value::Number(_) | Value::Integer(_)) => Text::of_number(value).into(),
            (_, Value::Integer(whole)) => return self.convert(&Value::Number(*whole as f32).clamped()?),
            (Self::SidesOrNumber | Self::Corners, Value::Number(number)) => Value::Vec4([*number; 4]),
            (Self::VectorOrNumber, Value::Number(number)) => Value::Vec2([*number; 2]),
            (Self::Visibility, Value::Flag(true)) => Visibility::Visible.into(),
            (Self::Visibility, Value::Flag(false)) => Visibility::Collapsed.into(),
            _ => return None,
        })
    }
}
