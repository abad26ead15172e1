//! Which widgets have a key.

use crate::Kind;

/// Which widgets a property or setting means something on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every widget.
    Any,
    /// Widgets of these kinds.
    Kinds(&'static [Kind]),
    /// Children of panels of these kinds.
    SlotOf(&'static [Kind]),
}

impl Scope {
    /// Whether a widget of `kind` has what this is the scope of.
    pub const fn admits(self, kind: Kind) -> bool {
        match self {
            Self::Kinds([]) => false,
            Self::Kinds([first, rest @ ..]) => kind.is_a(*first) || Self::Kinds(rest).admits(kind),
            Self::Any | Self::SlotOf(_) => true,
        }
    }
}
