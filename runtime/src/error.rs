//! Why a call on an instance was refused.

use std::fmt;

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
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unbound => "the handle is unbound; take it from a struct that is inside an `Instance`",
            Self::OtherClass => "the handle belongs to another class; take it from this instance",
            Self::NotNested => "the widget is not a nested blueprint of that type",
        })
    }
}

impl std::error::Error for Error {}

impl miette::Diagnostic for Error {}
