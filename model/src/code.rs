//! The stable codes of diagnostics.

use std::fmt;

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// What a diagnostic is about. It displays as `wbp::<name>`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Code {
            $($(#[$doc])* $variant,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The code with its `wbp::` prefix.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!("wbp::", $name),)*
                }
            }

            /// The code without its prefix.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    /// Two things have one name, or two fields bind one thing.
    NameClash = "name_clash",
    /// What a field must bind is absent.
    MissingBinding = "missing_binding",
    /// An animation field is not transient.
    NotTransient = "not_transient",
    /// The type of a field, a parameter or a token does not fit its use.
    WrongType = "wrong_type",
    /// What a field may bind is absent.
    OptionalAbsent = "optional_absent",
    /// A handle field has no attribute.
    UnboundField = "unbound_field",
    /// An attribute is misused.
    BadAttribute = "bad_attribute",
    /// Two getters would have one name.
    GetterClash = "getter_clash",
    /// An animation's movie scene is missing or named differently.
    MovieSceneName = "movie_scene_name",
    /// A track aims at no widget.
    UnknownTarget = "unknown_target",
    /// The parent class was not found.
    UnknownParent = "unknown_parent",
    /// A C++ class was not found, so a binding's type went unchecked.
    UnknownType = "unknown_type",
    /// A `parent` or `set` names no widget.
    UnknownWidget = "unknown_widget",
    /// A widget's kind is unknown.
    UnknownKind = "unknown_kind",
    /// A track's property is unknown.
    UnknownProperty = "unknown_property",
    /// A value names no parameter.
    UnknownParam = "unknown_param",
    /// A value names no token of the theme.
    UnknownToken = "unknown_token",
    /// A widget names no style of the theme.
    UnknownStyle = "unknown_style",
    /// A state names no animation.
    UnknownAnimation = "unknown_animation",
    /// Nothing in a blueprint uses one of its parameters.
    UnusedParam = "unused_param",
    /// A table has a key that means nothing.
    UnknownKey = "unknown_key",
    /// A table lacks a key that it needs.
    MissingKey = "missing_key",
    /// A value has the wrong shape or is out of range.
    BadValue = "bad_value",
    /// A widget's kind lacks a property.
    WrongProperty = "wrong_property",
    /// A layout key means nothing under the widget's parent.
    IgnoredLayout = "ignored_layout",
    /// A track's keys are out of order.
    KeyOrder = "key_order",
    /// An event lies outside its animation.
    UnreachableEvent = "unreachable_event",
    /// A widget has more children than its kind holds.
    TooManyChildren = "too_many_children",
    /// Widgets, files or tokens contain themselves.
    Cycle = "cycle",
    /// Input is past a stated limit.
    TooLarge = "too_large",
    /// A file is not valid TOML.
    Syntax = "syntax",
    /// A file is missing, damaged or too old.
    Unreadable = "unreadable",
    /// A file is in a later format than this version reads.
    NewerFormat = "newer_format",
    /// A file is a Git LFS pointer.
    LfsPointer = "lfs_pointer",
    /// An asset is cooked.
    CookedAsset = "cooked_asset",
    /// An asset is not a widget blueprint.
    NotABlueprint = "not_a_blueprint",
    /// An asset comes from a newer engine than wbp knows.
    NewerEngine = "newer_engine",
    /// Part of an asset's animation has no equivalent in wbp.
    NotImported = "not_imported",
    /// The parent class is gone from the project.
    MissingParent = "missing_parent",
    /// A widget's class is gone from the project.
    MissingWidgetClass = "missing_widget_class",
    /// A node uses a property or function that is gone.
    MissingMember = "missing_member",
    /// A node uses a C++ member in a way that its specifiers do not allow.
    NotExposed = "not_exposed",
    /// A wire leads to a parameter or field that is gone.
    MissingPin = "missing_pin",
    /// An event handler or an override will never run.
    UnreachableHandler = "unreachable_handler",
    /// A property binding or a view's binding names something that is gone.
    BrokenPropertyBinding = "broken_property_binding",
    /// A list has no entry class, or one that cannot be an entry.
    BadEntryClass = "bad_entry_class",
    /// A C++ type that an asset needs is gone from the project.
    MissingType = "missing_type",
    /// An asset that another needs is gone from the project.
    MissingAsset = "missing_asset",
    /// The editor showed an error or a warning on a node when the asset was saved.
    EditorMessage = "editor_message",
    /// A named slot is filled twice.
    SlotFilledTwice = "slot_filled_twice",
    /// A graph could not be read, and so went unchecked.
    UnreadGraph = "unread_graph",
    /// Nothing plays an animation.
    UnusedAnimation = "unused_animation",
    /// A property binding is evaluated on every frame.
    PolledBinding = "polled_binding",
    /// A widget's `Tick` event runs nodes.
    WiredTick = "wired_tick",
    /// A blueprint that others nest has a canvas as its root.
    NestedCanvas = "nested_canvas",
}

impl Code {
    /// Those that are given only to someone who asks for them.
    pub const OPT_IN: [Self; 4] = [Self::UnusedAnimation, Self::PolledBinding, Self::WiredTick, Self::NestedCanvas];

    /// Finds a code by name, with or without its prefix.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.strip_prefix("wbp::").unwrap_or(name);
        Self::ALL.iter().copied().find(|code| code.name() == name)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
