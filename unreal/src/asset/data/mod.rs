//! What an asset holds, as plain data.

mod animation;
mod channel;
mod property;

use std::fmt;

pub use animation::*;
pub use channel::*;
pub use property::*;

/// The main object of a `.uasset` file.
#[derive(Clone, Debug, PartialEq)]
pub enum Asset {
    /// A Widget Blueprint, or a subclass such as an Editor Utility Widget.
    WidgetBlueprint(WidgetBlueprint),
    /// What a moved or renamed asset leaves at its old path.
    Redirector {
        /// Where the asset went.
        destination: ObjectPath,
    },
    /// Any other asset.
    Other {
        /// Its class, such as `DataTable`; empty if the file has no main object.
        class: String,
    },
}

/// A widget tree and its animations.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WidgetBlueprint {
    /// The asset's name.
    pub name: String,
    /// The C++ or blueprint class that it extends; `None` if that was deleted.
    pub parent_class: Option<ObjectPath>,
    /// The file is newer than Unreal 5.8's, and was read like one of those.
    pub newer_than_known: bool,
    /// The file was saved by Unreal 4, in which some widgets have other defaults.
    pub before_ue5: bool,
    /// What its class's default object stores of its design size and its look.
    pub defaults: Properties,
    /// Subtrees, each in pre-order: the root's, those that fill inherited named slots, and then
    /// those that no slot leads to, which a project's own widget may still show.
    pub widgets: Vec<Widget>,
    /// The animations, in the blueprint's order.
    pub animations: Vec<Animation>,
}

/// One widget of a tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Widget {
    /// The object's name, which is what binds.
    pub name: String,
    /// Its C++ or blueprint class.
    pub class: ObjectPath,
    /// Its parent's index in [`WidgetBlueprint::widgets`], always less than its own.
    pub parent: Option<usize>,
    /// The named slot that it fills: its parent's, or the inherited tree's if it has no parent.
    pub named_slot: Option<String>,
    /// The class of its panel slot, such as `CanvasPanelSlot`.
    pub slot_class: Option<String>,
    /// Its properties that differ from the class's defaults, less those that form the tree.
    pub properties: Properties,
    /// The same for its panel slot.
    pub slot_properties: Properties,
}

impl Widget {
    /// Those of a blueprint's `widgets` that the root or an inherited slot leads to. Unreal compiles no others.
    pub fn placed(widgets: &[Self]) -> &[Self] {
        let is_loose = |widget: &Self| widget.parent.is_none() && widget.named_slot.is_none();
        widgets.iter().skip(1).position(is_loose).map_or(widgets, |loose| &widgets[..=loose])
    }
}

/// An identifier that stays the same when its owner is renamed.
pub type Guid = [u8; 16];

/// Where an object lives. It displays as `package.name`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ObjectPath {
    /// Such as `/Script/UMG` or `/Game/UI/Menu`. It is empty for an object of the file itself,
    /// unless the file records its own path.
    pub package: String,
    /// Such as `Image` or `Menu_C`. A subobject follows its owners, after dots.
    pub name: String,
}

impl ObjectPath {
    /// The object `name` in `package`.
    pub fn new(package: &str, name: &str) -> Self {
        Self { package: package.to_owned(), name: name.to_owned() }
    }

    /// The C++ module that declares it, unless it is in an asset.
    pub fn module(&self) -> Option<&str> {
        self.package.strip_prefix(crate::NATIVE_PREFIX)
    }
}

impl fmt::Display for ObjectPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.package, self.name)
    }
}
