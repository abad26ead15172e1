//! What a tree says of how its widgets take input.

use wbp_model::{Control, Interaction, Way};

use super::WidgetInfo;
use crate::{Class, Text, WidgetRef};

/// Where the focus goes from a widget in one direction. [`WidgetInfo::neighbors`] gives these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Neighbor {
    /// To the nearest control.
    Automatic,
    /// Nowhere.
    Stop,
    /// To this widget of the same instance, or to the first control in it.
    Widget(WidgetRef),
}

/// # Controls
///
#[doc = bag!()]
/// use host::{Control, Neighbor};
///
/// let tree = host::Tree::of(&bag);
/// let order = tree.widgets().find(|widget| widget.control() == Some(Control::ComboBox)).unwrap();
/// assert_eq!(order.options(), ["Name".into(), "Weight".into()]);
/// assert_eq!(order.neighbors()[..2], [Neighbor::Stop, Neighbor::Automatic]);
/// assert!(order.entry().is_none() && order.radio_buttons().next().is_none());
/// ```
impl<'a> WidgetInfo<'a> {
    /// What it does when the player operates it. Tell the instance of that with [`operate`](super::operate).
    pub fn control(self) -> Option<Control> {
        self.model().control()
    }

    /// What a combo box offers, in order.
    pub fn options(self) -> &'a [Text] {
        self.interaction().map_or(&[], |interaction| &interaction.options)
    }

    /// A radio group's check boxes in order, or the nested blueprints that each hold one.
    ///
    /// Show the one whose position is the group's `value` as ticked, whatever its own `checked`.
    pub fn radio_buttons(self) -> impl Iterator<Item = Self> {
        let members = self.interaction().into_iter().flat_map(|interaction| &interaction.members);
        members.map(move |index| Self { index: index.0 as usize, ..self })
    }

    /// The class of a list's [rows](super::rows), or of a combo box's options. An option goes to its first `text` parameter.
    pub fn entry(self) -> Option<&'a Class> {
        self.tree.class().entry(self.index)
    }

    /// Where the focus goes from it, or from any control in it: left, up, right and down.
    pub fn neighbors(self) -> [Neighbor; 4] {
        self.interaction().map(|interaction| interaction.neighbors).unwrap_or_default().map(|way| match way {
            Way::Automatic => Neighbor::Automatic,
            Way::Stop => Neighbor::Stop,
            Way::To(index) => Neighbor::Widget(Self { index: index.0 as usize, ..self }.handle()),
        })
    }

    fn interaction(self) -> Option<&'a Interaction> {
        self.model().interaction.as_deref()
    }
}
