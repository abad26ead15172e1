//! The looks that an instance takes on while something holds.

use crate::{Operand, Property, Transition, WidgetIndex};

/// Values and animations that apply while it is active. Of several, the later wins.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Its name.
    pub name: String,
    /// What makes it active, other than code.
    pub when: Option<Condition>,
    /// The widget of which that must hold. With none, any will do, or the instance itself.
    pub of: Option<WidgetIndex>,
    /// Its values, in order.
    pub set: Vec<StateValue>,
    /// How they come and go.
    pub transition: Option<Transition>,
    /// The index of the animation that plays when it becomes active.
    pub enter: Option<u32>,
    /// The index of the one that then repeats.
    pub repeat: Option<u32>,
    /// The index of the one that plays when it stops being active.
    pub exit: Option<u32>,
}

/// What a state gives one property.
#[derive(Clone, Debug, PartialEq)]
pub struct StateValue {
    /// The widget, or `None` for the whole instance.
    pub widget: Option<WidgetIndex>,
    /// The property.
    pub property: Property,
    /// The one component that it sets, if not all.
    pub component: Option<u8>,
    /// The value.
    pub operand: Operand,
}

/// Something that a host knows of a widget, and that a state's `when` can wait for.
///
/// ```
/// # use wbp_model::Condition;
/// assert_eq!(Condition::Hovered.name(), "hovered");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Condition {
    /// The pointer is over it.
    Hovered,
    /// It has the focus of the keyboard or the gamepad.
    Focused,
    /// It is being held down.
    Pressed,
    /// It takes no input.
    Disabled,
    /// It is ticked, or switched on.
    Checked,
    /// It is the chosen one of several.
    Selected,
}

impl Condition {
    /// Every condition.
    #[doc(hidden)]
    pub const ALL: &[Self] =
        &[Self::Hovered, Self::Focused, Self::Pressed, Self::Disabled, Self::Checked, Self::Selected];

    /// The name, as a blueprint spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hovered => "hovered",
            Self::Focused => "focused",
            Self::Pressed => "pressed",
            Self::Disabled => "disabled",
            Self::Checked => "checked",
            Self::Selected => "selected",
        }
    }
}
