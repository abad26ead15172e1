//! Why a call on an instance was refused.

/// Why a call on an instance was refused. A refused call changes nothing.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// assert_eq!(menu.child(WidgetRef::<Button>::default()).err(), Some(Error::Unbound));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The handle refers to nothing.
    #[error("the handle is unbound; take it from a struct that is inside an `Instance`")]
    Unbound,
    /// The handle belongs to another class.
    #[error("the handle belongs to another class; take it from this instance")]
    OtherClass,
    /// The widget is no nested blueprint, or was not bound to the struct asked for.
    #[error("the widget is not a nested blueprint of that type")]
    NotNested,
}

impl miette::Diagnostic for Error {}
