//! The types of the values that keys take.

use crate::Value;

/// The type of a property or setting. It decides how a value is read, checked and described in the schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// On or off.
    Flag,
    /// One number.
    Number,
    /// A number that is not negative.
    Amount,
    /// A whole number from this one up.
    Whole(i16),
    /// One number, or a flag.
    NumberOrFlag,
    /// `x` and `y`.
    Vector,
    /// As [`Self::Vector`], or one number for both.
    VectorOrNumber,
    /// `[columns, rows]`, each a whole number from 1.
    Cells,
    /// `r`, `g`, `b` and `a`.
    Color,
    /// `left`, `top`, `right` and `bottom`.
    Sides,
    /// As [`Self::Sides`], or one number for all four.
    SidesOrNumber,
    /// As [`Self::SidesOrNumber`], and not negative.
    Margins,
    /// Four numbers that are not negative, clockwise from the top left, or one for all four.
    Corners,
    /// `[min x, min y, max x, max y]`, or one point.
    Anchors,
    /// Any count of numbers that are not negative. No [`Value`] holds these, so only a setting can have this type.
    Amounts,
    /// A [`Visibility`](crate::Visibility).
    Visibility,
    /// A [`Text`](crate::Text).
    Text,
    /// One of these words.
    Word(&'static [&'static str]),
    /// A path for the host's asset system.
    Path,
    /// A whole number that is kept as one.
    Integer,
    /// What can fill in a text: a number, a flag or another text.
    Argument,
}

impl Shape {
    /// The names of the components that can be animated apart.
    pub const fn components(self) -> &'static [&'static str] {
        match self {
            Self::Vector | Self::VectorOrNumber => &["x", "y"],
            Self::Corners => &["top_left", "top_right", "bottom_right", "bottom_left"],
            Self::Color => &["r", "g", "b", "a"],
            Self::Sides | Self::SidesOrNumber => &["left", "top", "right", "bottom"],
            _ => &[],
        }
    }

    /// Whether `value` has this shape. The range of a number is not checked, since an ease may overshoot it.
    pub fn fits(self, value: &Value) -> bool {
        match (self, value) {
            (Self::Word(words), Value::Text(text)) => words.contains(&text.as_str()),
            (Self::Number | Self::Amount | Self::Whole(_) | Self::NumberOrFlag, Value::Number(_))
            | (Self::Flag | Self::NumberOrFlag, Value::Flag(_))
            | (Self::Vector | Self::VectorOrNumber | Self::Cells, Value::Vec2(_))
            | (Self::Margins | Self::Corners, Value::Vec4(_))
            | (Self::Color | Self::Sides | Self::SidesOrNumber | Self::Anchors, Value::Vec4(_))
            | (Self::Visibility, Value::Visibility(_))
            | (Self::Integer, Value::Integer(_))
            | (Self::Argument, Value::Number(_) | Value::Integer(_) | Value::Flag(_))
            | (Self::Text | Self::Path | Self::Argument, Value::Text(_)) => true,
            _ => false,
        }
    }

    /// The shape that a place keeps once it has held `value`: a custom property stays a number, or stays a flag.
    pub fn narrowed(self, value: &Value) -> Self {
        match (self, value) {
            (Self::NumberOrFlag, Value::Flag(_)) => Self::Flag,
            (Self::NumberOrFlag, _) => Self::Number,
            _ => self,
        }
    }
}
