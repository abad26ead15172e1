//! What a header declares.

use std::ops::Range;

/// A class marked `UCLASS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// The name as written, with its prefix: `UCrosshair`.
    pub name: String,
    /// Where the name is.
    pub name_range: Range<usize>,
    /// The last path segment of each base, in order, without template arguments.
    pub bases: Vec<String>,
    /// Whether the class, or its first base, depends on an `#if` that the header alone does not decide.
    pub conditional: bool,
    /// The class's own `UPROPERTY` members, in order.
    pub properties: Vec<Property>,
}

/// A member marked `UPROPERTY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    /// The name as written.
    pub name: String,
    /// Where the name is.
    pub name_range: Range<usize>,
    /// What the member holds.
    pub ty: Type,
    /// Where the type is, with its `class` and `const` but without `mutable` or attributes.
    pub type_range: Range<usize>,
    /// The specifiers outside `meta`.
    pub specifiers: Vec<Specifier>,
    /// The entries of every `meta` list, in order.
    pub meta: Vec<Specifier>,
    /// The offset of the `(` after `UPROPERTY`.
    pub open_paren: usize,
    /// Whether any of it depends on an `#if` that the header alone does not decide.
    pub conditional: bool,
}

/// `Key` or `Key=Value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Specifier {
    /// The key in the letter case it was written in, which Unreal ignores.
    pub key: String,
    /// The value, without quotes.
    pub value: Option<String>,
}

/// As much of a property's type as says whether it points at one object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A raw, `TObjectPtr`, weak, soft or lazy pointer to the class of this name.
    Object(String),
    /// Certainly no object pointer: a value, a container, `TSubclassOf` or a static array.
    Other,
    /// Could not be made out.
    Unknown,
}
