//! The programmer's side: a class whose fields may bind what a blueprint declares.

use std::collections::HashMap;

use wbp_model::code::Code;
use wbp_model::name::Rule;
use wbp_model::{Fingerprint, Kind, ParamType};

use crate::blueprint::Reference;
use crate::rules::BindingRules;
pub use crate::rules::Target;
use crate::{Diagnostic, Doubt, Edit, Node, Span, Spanned};

/// A struct or class that a blueprint is compiled against.
#[derive(Clone, Debug)]
pub struct NativeClass {
    /// Its name.
    pub name: Spanned<String>,
    /// How its fields bind.
    pub rules: &'static BindingRules,
    /// How their types are checked.
    pub types: TypeCheck,
    /// The base at which its chain of classes could not be followed.
    pub unknown_base: Option<Spanned<String>>,
    /// Its fields, inherited ones included.
    pub fields: Vec<Field>,
    /// The codes whose warnings and notes its author has silenced.
    pub allowed: Vec<Code>,
    /// The name of the enum of actions that it asks for.
    pub actions: Option<Spanned<String>>,
}

/// What the type of a widget's field is compared with.
#[derive(Clone, Debug)]
pub enum TypeCheck {
    /// The widget's kind, or the blueprint that it nests.
    Kinds,
    /// The widget's class and its bases. This holds them for each widget that a field names.
    Classes(HashMap<Reference, WidgetClass>),
}

/// The Unreal class of a widget, and its bases, named without the `U`.
#[derive(Clone, Debug, Default)]
pub struct WidgetClass {
    /// The classes, nearest first.
    pub names: Vec<String>,
    /// Whether they reach the root. If not, the last was not found.
    pub is_complete: bool,
    /// Why they may be other classes than these.
    pub doubt: Option<Doubt>,
    /// Whether a widget of the class has a variable where its asset does not say.
    pub variable: Variable,
}

/// Whether Unreal gives a widget a variable of its name.
#[derive(Clone, Debug, Default)]
pub enum Variable {
    /// It does not, as far as is known.
    #[default]
    No,
    /// It does.
    Yes,
    /// It does, but for this doubt.
    Probably(Doubt),
}

/// One field, marked or not.
#[derive(Clone, Debug)]
pub struct Field {
    /// All of it, with its attributes.
    pub span: Span,
    /// Its name.
    pub name: Spanned<String>,
    /// What its type looks like.
    pub ty: Spanned<FieldType>,
    /// Its binding attribute.
    pub binding: Option<Binding>,
    /// Whether it is left out of saved state.
    pub transient: bool,
    /// The edit that would make it so.
    pub make_transient: Option<Edit>,
    /// Whether its attributes were reported as faulty, so that nothing more should be said of it.
    pub has_bad_attribute: bool,
    /// Why it may not be compiled as it was read, as under `#[cfg]` or `#if`. Its faults then only warn.
    pub conditional: Option<Doubt>,
    /// How closely its own name must match.
    pub rule: Rule,
    /// The engine's class that declares it, if no file does. Its spans are then the blueprint's.
    pub engine_class: Option<&'static str>,
}

/// A field's binding attribute.
#[derive(Clone, Debug)]
pub struct Binding {
    /// What it binds.
    pub target: Target,
    /// Whether that may be absent.
    pub optional: bool,
    /// The name to bind, if it is not the field's.
    pub name: Option<Spanned<String>>,
    /// In Rust, the bracket that closes the attribute, or what follows it inside a `cfg_attr`.
    pub close: Option<Span>,
}

/// What can be told of a field's type from how it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldType {
    /// A handle.
    Handle {
        /// Which.
        handle: Handle,
        /// Whether it is inside an `Option`.
        optional: bool,
    },
    /// A value, which may hold a parameter of one of these types.
    Value(&'static [ParamType]),
    /// A `List`, whose rows are of this struct.
    List(Handle),
    /// Certainly no handle and no such value.
    Other,
    /// Perhaps an alias of a handle.
    Unknown,
}

/// A type that a binding can fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handle {
    /// An animation's.
    Animation,
    /// That of a widget of this kind.
    Kind(Kind),
    /// That of a widget whose type has this name: a nested blueprint's struct, an imported kind or an alias.
    Named(String),
    /// That of a nested blueprint, by a struct whose own blueprint is known.
    Blueprint(Fingerprint),
    /// A pointer to the Unreal class of this name, without the `U`.
    Class(String),
}

impl Handle {
    /// What such a handle refers to.
    pub fn target(&self) -> Target {
        if *self == Self::Animation { Target::Animation } else { Target::Widget }
    }
}

impl Field {
    /// The attribute that the field's type calls for, as its target and whether it is optional, if it has another.
    pub fn meant_attribute(&self) -> Option<(Target, bool)> {
        let (Some(binding), FieldType::Handle { handle, optional }) = (&self.binding, &*self.ty) else { return None };
        Some((handle.target(), *optional)).filter(|meant| *meant != (binding.target, binding.optional))
    }

    /// Whether `span` lies within the field.
    pub fn owns(&self, span: &Span) -> bool {
        span.source.name() == self.span.source.name() && self.span.range.contains(&span.range.start)
    }

    /// Whether `diagnostic` is about the field.
    pub fn is_subject_of(&self, diagnostic: &Diagnostic) -> bool {
        match self.engine_class {
            Some(_) => diagnostic.primary.span == self.span && diagnostic.name.as_ref() == Some(&self.name.value),
            None => diagnostic.labels().any(|label| self.owns(&label.span)),
        }
    }

    /// The name that the field looks for, and how closely it must match.
    pub fn wants(&self) -> (&Spanned<String>, Rule) {
        match self.binding.as_ref().and_then(|binding| binding.name.as_ref()) {
            Some(name) => (name, Rule::Exact),
            None => (&self.name, self.rule),
        }
    }
}

impl WidgetClass {
    /// Whether a widget of this class has a variable.
    pub fn variable_of(&self, node: &Node) -> &Variable {
        node.widget.is_variable.map_or(&self.variable, |stored| if stored { &Variable::Yes } else { &Variable::No })
    }
}
