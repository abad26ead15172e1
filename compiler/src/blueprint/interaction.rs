//! The keys that say how widgets take input, and how an instance behaves as a screen.

use wbp_model::{Text, Way};

use super::Reference;
use crate::Spanned;

/// The keys of a widget that say how it takes input, other than properties and settings.
#[derive(Debug, Default)]
pub struct Interaction {
    /// A combo box's options.
    pub options: Option<Spanned<Vec<Spanned<Text>>>>,
    /// The blueprint of a list's rows, or of a combo box's options.
    pub entry: Option<Spanned<Reference>>,
    /// Where the focus goes from it: left, up, right and down.
    pub neighbors: Option<Box<Spanned<Neighbors>>>,
}

/// A widget's `navigation`.
pub type Neighbors = [Way<Spanned<String>>; 4];

/// How an instance comes and goes. What is not given is inherited.
#[derive(Debug, Default)]
pub struct Screen {
    /// The name of the animation that it appears with.
    pub enter: Option<Spanned<String>>,
    /// The name of the one that it leaves with.
    pub exit: Option<Spanned<String>>,
    /// The name of the widget that has the focus first.
    pub focus: Option<Spanned<String>>,
    /// The name of the widget that the back button presses.
    pub back: Option<Spanned<String>>,
    /// Whether what lies beneath stays visible.
    pub is_modal: Option<bool>,
}

impl Interaction {
    /// The names of the widgets that its `navigation` leads to.
    pub fn named_neighbors(&self) -> impl Iterator<Item = &Spanned<String>> {
        let ways = self.neighbors.iter().flat_map(|ways| &ways.value);
        ways.filter_map(|way| if let Way::To(name) = way { Some(name) } else { None })
    }
}
