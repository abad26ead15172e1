//! Where formats and languages differ. A reader supplies these, so that no pass asks which one it checks.

use std::fmt::Debug;

use wbp_model::name::Rule;

use crate::Severity;

/// How a blueprint's file format is checked.
#[derive(Debug)]
pub struct FileRules {
    /// The severity of a fault that Unreal lets pass, such as a track whose widget is gone.
    pub tolerated: Severity,
    /// Whether a widget may have no more children than its kind holds.
    pub checks_children: bool,
    /// Whether a property that is set or animated must be one that its widget has.
    pub checks_properties: bool,
    /// Whether a tree of its own takes the place of an inherited one, and does not add to it.
    pub replaces_tree: bool,
}

impl FileRules {
    /// wbp's own rules, under which every check applies.
    pub const STRICT: Self =
        Self { tolerated: Severity::Error, checks_children: true, checks_properties: true, replaces_tree: false };
}

/// How the fields of a programming language's classes bind.
#[derive(Debug)]
pub struct BindingRules {
    /// Whether a field takes the first name that it matches, and may share it with another field.
    pub first_match_wins: bool,
    /// Whether a marked field that can hold no handle binds nothing.
    pub skips_plain_fields: bool,
    /// Whether a field may bind a widget of an inherited tree that the blueprint's own replaces.
    pub binds_replaced_tree: bool,
    /// Whether a handle without a binding attribute draws a warning.
    pub warns_unbound: bool,
    /// The severity of a required animation whose movie scene has another name.
    pub wrong_movie_scene: Severity,
    /// Whether a class may have many blueprints, so that a diagnostic must say which one is broken.
    pub names_blueprint: bool,
    /// Whether each animation and event gets a getter.
    pub has_getters: bool,
    /// The remedies, in the language's own terms.
    pub help: &'static dyn Help,
}

/// What a field binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// An animation.
    Animation,
    /// A widget.
    Widget,
    /// A parameter.
    Param,
    /// A state.
    State,
    /// The rows of a list.
    List,
}

/// Words the remedies that depend on the programming language.
pub trait Help: Debug + Sync {
    /// For a field whose animation has the movie scene `scene`.
    fn wrong_movie_scene(&self, scene: &str) -> String;

    /// For a field that nearly matches `name`, and must match by `rule`.
    fn misspelt(&self, name: &str, rule: Rule) -> String;

    /// For a required field whose target is absent.
    fn absent(&self, target: Target) -> String;

    /// For an animation's field that is not transient.
    fn make_transient(&self) -> String;

    /// For a field that lacks its binding attribute.
    fn mark(&self, target: Target, optional: bool, needs_transient: bool) -> String;
}

impl Target {
    /// Every sort.
    pub const ALL: [Self; 5] = [Self::Animation, Self::Widget, Self::Param, Self::State, Self::List];

    /// Whether its field holds a handle, and not a value of the game's.
    pub const fn has_handle(self) -> bool {
        matches!(self, Self::Animation | Self::Widget)
    }

    /// The word for it.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Animation => "animation",
            Self::Widget => "widget",
            Self::Param => "parameter",
            Self::State => "state",
            Self::List => "list",
        }
    }

    /// The `meta` specifier that binds one in C++, which has only animations and widgets.
    pub const fn meta(self, optional: bool) -> &'static str {
        match (self, optional) {
            (Self::Animation, false) => "BindWidgetAnim",
            (Self::Animation, true) => "BindWidgetAnimOptional",
            (_, false) => "BindWidget",
            (_, true) => "BindWidgetOptional",
        }
    }

    /// The attribute that binds one in Rust.
    pub const fn attribute(self, optional: bool) -> &'static str {
        match (self, optional) {
            (Self::Animation, false) => "bind_widget_anim",
            (Self::Animation, true) => "bind_widget_anim_optional",
            (Self::Widget, false) => "bind_widget",
            (Self::Widget, true) => "bind_widget_optional",
            (Self::Param, false) => "bind_param",
            (Self::Param, true) => "bind_param_optional",
            (Self::State, false) => "bind_state",
            (Self::State, true) => "bind_state_optional",
            (Self::List, false) => "bind_list",
            (Self::List, true) => "bind_list_optional",
        }
    }
}
