//! Stored property values.

use super::ObjectPath;

/// The stored properties of an object or struct, in file order. One that equals its default is
/// usually not stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(pub Vec<Property>);

impl Properties {
    /// The value of `name`, ignoring case. Of a fixed-size array, this is element 0.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let found = self.0.iter().find(|p| p.index == 0 && p.name.eq_ignore_ascii_case(name));
        found.map(|property| &property.value)
    }

    /// The value at a dotted path through structs, such as `Brush.TintColor.SpecifiedColor`.
    pub fn path(&self, path: &str) -> Option<&Value> {
        let mut names = path.split('.');
        let first = self.get(names.next()?)?;
        names.try_fold(first, |value, name| match value {
            Value::Struct(fields) => fields.get(name),
            _ => None,
        })
    }
}

impl<const N: usize> From<[(&str, Value); N]> for Properties {
    fn from(values: [(&str, Value); N]) -> Self {
        Self(values.map(|(name, value)| Property { name: name.into(), index: 0, value }).into())
    }
}

/// One stored value.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    /// The name of the field.
    pub name: String,
    /// The element, if the field is a fixed-size array; otherwise 0.
    pub index: u32,
    /// What is stored.
    pub value: Value,
}

/// The value of a property.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A flag.
    Bool(bool),
    /// Any integer or float.
    Number(f64),
    /// A name, or an enum's value as stored: `HAlign_Fill`, `ESlateVisibility::Hidden`.
    Name(String),
    /// A string that is not translated.
    String(String),
    /// Text that can be translated.
    Text {
        /// Its key for translation, or in `table`.
        key: Option<String>,
        /// The string table that holds it.
        table: Option<String>,
        /// The untranslated text; empty if a table holds it.
        source: String,
    },
    /// A hard or soft reference, which may be null.
    Object(Option<ObjectPath>),
    /// The components of a vector, rotator or `LinearColor`.
    Numbers(Vec<f64>),
    /// A struct. An 8-bit `Color` has the fields `B`, `G`, `R` and `A`.
    Struct(Properties),
    /// An array.
    Array(Vec<Value>),
    /// A value that was skipped: a map, set, guid or delegate, or one in an unknown layout.
    Opaque,
}

impl Value {
    /// The flag, if this is one.
    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(flag) = self { Some(*flag) } else { None }
    }

    /// The number, if this is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// An enum's value without its type: `Hidden` for `ESlateVisibility::Hidden`.
    pub fn as_variant(&self) -> Option<&str> {
        if let Self::Name(name) = self { name.rsplit("::").next() } else { None }
    }
}
