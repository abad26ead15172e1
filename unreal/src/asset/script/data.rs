//! What a blueprint declares and refers to, as plain data.

use std::sync::Arc;

use crate::asset::{Guid, ObjectPath, Widget};

/// A blueprint of any class, without what only playing it needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// What other blueprints can use of it.
    pub class: BlueprintClass,
    /// Its graphs. One that is part of another comes after that.
    pub graphs: Vec<Graph>,
    /// Its property bindings, then its view's.
    pub bindings: Vec<Binding>,
    /// The assets and C++ types that it needs in order to load.
    pub imports: Vec<Import>,
    /// The animations that its class's defaults point at.
    pub default_animations: Vec<String>,
    /// The engine that saved it.
    pub era: Era,
}

/// A range of Unreal's versions that compile blueprints alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Era {
    /// Unreal 4.
    Ue4,
    /// Unreal 5.0 to 5.4.
    EarlyUe5,
    /// Unreal 5.5 and later.
    #[default]
    Current,
}

/// The class that a blueprint defines.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlueprintClass {
    /// The asset's name.
    pub name: String,
    /// Whether it is a widget blueprint.
    pub is_widget: bool,
    /// The class that it extends; `None` if that was deleted.
    pub parent: Option<ObjectPath>,
    /// The interfaces that it implements itself.
    pub interfaces: Vec<ObjectPath>,
    /// Its variables, dispatchers, view models, components and timelines.
    pub variables: Vec<Declaration>,
    /// Its functions and events, those that override included.
    pub functions: Vec<Declaration>,
    /// Its widgets, with the properties of an outline.
    pub widgets: Vec<Widget>,
    /// The names of its animations.
    pub animations: Vec<String>,
    /// The guids of its widgets and animations, where the engine gives them any.
    pub widget_guids: Vec<Guid>,
    /// Whether it may have other members, since a part is unread or a plugin extends it.
    pub has_hidden_members: bool,
    /// Whether it may have other events, since a node is unread.
    pub has_hidden_events: bool,
}

/// A member that a blueprint declares.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declaration {
    /// Its name.
    pub name: String,
    /// Its guid.
    pub guid: Option<Guid>,
}

/// One graph.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// Its name.
    pub name: String,
    /// What it is for.
    pub kind: GraphKind,
    /// Its nodes that could be read.
    pub nodes: Vec<Node>,
    /// How many could not.
    pub unread: usize,
}

/// What a graph is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GraphKind {
    /// It holds events.
    #[default]
    Events,
    /// It is a function's body.
    Function,
    /// It is a macro's body.
    Macro,
    /// It is the inside of a node, such as a collapsed graph or a state.
    Inner {
        /// The index of the graph around it.
        graph: usize,
        /// The index of the node there, if that was read.
        node: Option<usize>,
    },
}

/// One node of a graph.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Its class, such as `K2Node_CallFunction`.
    pub class: String,
    /// Its guid.
    pub guid: Guid,
    /// Whether it is switched off, as the events of a new blueprint are.
    pub is_disabled: bool,
    /// What it names.
    pub subject: Subject,
    /// Its pins.
    pub pins: Vec<Pin>,
    /// The error or warning that the editor showed on it when the asset was saved.
    pub message: Option<String>,
}

/// What a node names. This goes by its fields, since projects subclass the engine's nodes.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    /// Nothing.
    #[default]
    None,
    /// A property that it gets or sets.
    Variable(MemberReference),
    /// A function that it calls, or whose entry or result it is.
    Function(MemberReference),
    /// A function that starts an action, whose delegates are the node's outputs.
    AsyncAction {
        /// The function.
        factory: MemberReference,
        /// The class of the action.
        proxy: Option<ObjectPath>,
    },
    /// An event that it overrides.
    Event(MemberReference),
    /// An event that it defines.
    CustomEvent(String),
    /// A delegate property that it binds, clears or calls.
    Delegate(MemberReference),
    /// A delegate that it handles.
    BoundEvent {
        /// The widget or component that has the delegate.
        component: String,
        /// The delegate.
        delegate: MemberReference,
    },
    /// An animation whose start or end it handles.
    AnimationEvent(String),
    /// A struct that it makes, breaks or sets fields of.
    Struct(ObjectPath),
}

/// How a node or a binding names a member of a class.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemberReference {
    /// The member's name.
    pub name: String,
    /// Where to look for it.
    pub owner: Owner,
    /// Its guid, if a blueprint declared it.
    pub guid: Option<Guid>,
}

/// Where a member is looked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Owner {
    /// In the blueprint's own class.
    #[default]
    Own,
    /// In another class.
    Class(ObjectPath),
    /// Among a function's local variables.
    Local,
    /// Nowhere: the class was already gone when the asset was saved.
    Lost,
}

/// One pin of a node.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pin {
    /// Its name.
    pub name: String,
    /// Whether it is an output.
    pub is_output: bool,
    /// Whether it carries execution, and no value.
    pub is_exec: bool,
    /// The class, struct or enum of its value. For a delegate, it is what declares the signature.
    pub ty: Option<Arc<ObjectPath>>,
    /// Its value while nothing is wired to it.
    pub default: String,
    /// The nodes that it is wired to, by their indices in the graph.
    pub wires: Vec<usize>,
    /// Whether it stands for a blueprint's variable, and follows that through a rename.
    pub has_guid: bool,
    /// The index of the struct pin that it was split from.
    pub parent: Option<usize>,
}

/// A widget's property or event that follows a member.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Binding {
    /// The widget; empty in a view's binding that names none.
    pub widget: String,
    /// Its property or event.
    pub property: String,
    /// Whether it belongs to the blueprint's MVVM view.
    pub is_in_view: bool,
    /// The members that it leads through.
    pub members: Vec<MemberReference>,
}

/// Something that must be loaded with an asset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    /// An object of another asset.
    Asset(ObjectPath),
    /// A C++ class or interface.
    Class(ObjectPath),
    /// A C++ struct.
    Struct(ObjectPath),
    /// A C++ enum.
    Enum(ObjectPath),
}
