//! What the player can operate, and how a blueprint appears and takes the focus.

use crate::{Kind, WidgetIndex};

/// What a widget does when the player operates it.
///
/// ```
/// # use wbp_model::Control;
/// assert_ne!(Control::Button, Control::Slider);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// It is pressed, and has no value.
    Button,
    /// Its `value` is a number from `min` to `max`.
    Slider,
    /// It is `checked` or not.
    CheckBox,
    /// A panel whose `value` is the index of the one check box in it that is ticked.
    RadioGroup,
    /// Its `value` is the index of one of its options.
    ComboBox,
    /// The player edits its `text`.
    TextBox,
}

// `Control` is part of wbp's public surface; what only wbp's own packages need is hidden.
#[doc(hidden)]
impl Control {
    pub const ALL: &[Self] =
        &[Self::Button, Self::Slider, Self::CheckBox, Self::RadioGroup, Self::ComboBox, Self::TextBox];

    /// What every widget of a kind is. A radio group is made by a setting.
    pub fn of_kind(kind: Kind) -> Option<Self> {
        let kinds = [
            (Kind::Button, Self::Button),
            (Kind::Slider, Self::Slider),
            (Kind::CheckBox, Self::CheckBox),
            (Kind::ComboBoxString, Self::ComboBox),
            (Kind::EditableText, Self::TextBox),
            (Kind::EditableTextBox, Self::TextBox),
            (Kind::MultiLineEditableText, Self::TextBox),
            (Kind::MultiLineEditableTextBox, Self::TextBox),
        ];
        kinds.into_iter().find(|(base, _)| kind.is_a(*base)).map(|(_, control)| control)
    }
}

/// How a widget takes input, if it has any part in that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interaction {
    /// What it does itself.
    pub control: Option<Control>,
    /// A combo box's options.
    pub options: Vec<crate::Text>,
    /// A radio group's check boxes, or the nested blueprints that hold them.
    pub members: Vec<WidgetIndex>,
    /// Where the focus goes from it: left, up, right and down.
    pub neighbors: [Way; 4],
    /// The blueprint of a list's rows, or of a combo box's options.
    pub entry: Option<crate::ClassIndex>,
}

/// Where the focus goes in one direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way<W = WidgetIndex> {
    /// To the nearest control.
    #[default]
    Automatic,
    /// Nowhere.
    Stop,
    /// To this widget.
    To(W),
}

/// How an instance comes and goes, as a screen or as a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// The index of the animation that it appears with.
    pub enter: Option<u32>,
    /// The index of the one that it leaves with.
    pub exit: Option<u32>,
    /// The widget that has the focus first.
    pub focus: Option<WidgetIndex>,
    /// The widget that the back button presses.
    pub back: Option<WidgetIndex>,
    /// Whether what lies beneath stays visible.
    pub is_modal: bool,
}
