//! Why a call on an instance was refused.

use std::fmt;

use wbp_model::Property;
use wbp_model::name::Quoted;

/// Why a call on an instance was refused. A refused call changes nothing.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// assert_eq!(menu.child(WidgetRef::<Button>::default()).err(), Some(Error::Unbound));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The handle refers to nothing.
    Unbound,
    /// The handle belongs to another class.
    OtherClass,
    /// The widget is no nested blueprint, or was not bound to the struct asked for.
    NotNested,
    /// The animation has no play to change.
    NotPlaying,
    /// A speed is negative, above a million or not a number.
    BadSpeed,
    /// A range ends before it starts.
    BadRange,
    /// A play has zero passes.
    NoPasses,
    /// An endless play would cover no time.
    EndlessWithoutLength,
    /// The widget's kind lacks the property, or it is a custom one that nothing has set or animates.
    NoSuchProperty(Property),
    /// The value does not have the property's shape, or is not finite.
    BadValue(Property),
    /// The instance has left the service, or was never in it.
    NoSuchInstance,
    /// The instance is of another struct.
    OtherStruct,
    /// The class has no parameter of this name.
    NoSuchParam(String),
    /// The value is not of this parameter's type, or is not a number.
    BadParam(String),
    /// The class has no state of this name.
    NoSuchState(String),
    /// The widget is nothing that the player operates.
    NotAControl,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unbound => "the handle is unbound; take it from a struct that is inside an `Instance`",
            Self::OtherClass => "the handle belongs to another class; take it from this instance",
            Self::NotNested => "the widget is not a nested blueprint of that type",
            Self::NotPlaying => {
                "the animation is not playing; start it with `Play::once().paused()` to move it by hand"
            }
            Self::BadSpeed => "a speed must be from 0 to a million; to run backwards, use `Play::reverse`",
            Self::BadRange => "the range ends before it starts",
            Self::NoPasses => "a play needs at least one pass; for no end, use `Play::endless`",
            Self::EndlessWithoutLength => "an animation or range of no length cannot play endlessly",
            Self::NoSuchProperty(property) => return write!(f, "the widget has no {}", Quoted(&property.to_string())),
            Self::BadValue(property) => {
                return write!(
                    f,
                    "the value has the wrong shape for {}, or is out of range",
                    Quoted(&property.to_string())
                );
            }
            Self::NoSuchParam(name) => return write!(f, "there is no parameter named {}", Quoted(name)),
            Self::BadParam(name) => return write!(f, "the value does not fit the parameter {}", Quoted(name)),
            Self::NoSuchState(name) => return write!(f, "there is no state named {}", Quoted(name)),
            Self::NotAControl => "the widget is not a control",
            Self::NoSuchInstance => "the instance is not in this service",
            Self::OtherStruct => "the instance is of another struct",
        })
    }
}

impl std::error::Error for Error {}

#[cfg(feature = "miette")]
impl miette::Diagnostic for Error {}
