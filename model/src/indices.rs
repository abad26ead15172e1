//! How one part of a compiled blueprint refers to another.

/// An index into [`Class::widgets`](crate::Class::widgets).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WidgetIndex(pub u32);

/// An index into [`Bundle::nested`](crate::Bundle::nested).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassIndex(pub u32);
