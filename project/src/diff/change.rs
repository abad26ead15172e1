//! One difference between two revisions.

/// One difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// What happened.
    pub kind: Kind,
    /// To what.
    pub place: Place,
    /// The field, unless the whole part was added, removed, renamed or moved.
    pub field: Option<String>,
    /// The value, name or parent before. A value is `None` where it is not stored, and so is the default.
    pub old: Option<String>,
    /// The same after.
    pub new: Option<String>,
    /// The fields and values that an added part came with.
    pub details: Vec<(String, String)>,
}

/// What happened to a part or a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The part is new.
    Added,
    /// The part is gone, with all that it owned.
    Removed,
    /// The part has another name. What refers to it has followed.
    Renamed,
    /// The widget has another parent.
    Moved,
    /// The field has another value.
    Changed,
    /// The field is not understood, and cannot be shown to be the same.
    Undecoded,
}

/// A part of a blueprint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// What it is.
    pub part: Part,
    /// What it is called, which is empty if a file has only one.
    pub name: String,
    /// The animation of a track or an event, or the graph of a node.
    pub within: Option<String>,
}

/// The kinds of part, in the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// A file that is compared by its bytes.
    File,
    /// The blueprint's own settings.
    Blueprint,
    /// A theme's own settings.
    Theme,
    /// A theme's token.
    Token,
    /// A theme's style.
    Style,
    /// A parameter.
    Param,
    /// The default values of its class.
    Defaults,
    /// A widget, with its slot.
    Widget,
    /// A state.
    State,
    /// A variable or an event dispatcher.
    Variable,
    /// A property binding.
    Binding,
    /// An animation.
    Animation,
    /// A track, with its sections and keys.
    Track,
    /// A graph.
    Graph,
    /// A node, with its pins and wires.
    Node,
    /// Anything else that the file holds.
    Object,
}

impl Part {
    /// The key of the part of this kind that has this name.
    pub(super) fn key(self, name: &str) -> String {
        format!("{self:?} {name}")
    }
}
