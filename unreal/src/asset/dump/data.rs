//! All that a blueprint stores, as plain data.

use crate::asset::{Curve, Guid, ObjectPath, Range};

/// The name of the field that holds what follows an object's tags, if that has no other name.
pub const REST: &str = "(native data)";

/// The objects of a file, which refer to each other by their indices.
#[derive(Clone, Debug, PartialEq)]
pub struct Dump {
    /// In file order.
    pub objects: Vec<Object>,
    /// The blueprint itself.
    pub blueprint: usize,
    /// The class that is generated from it.
    pub class: Option<usize>,
    /// That class's default object.
    pub defaults: Option<usize>,
}

/// One export.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Unique within its owner.
    pub name: String,
    /// A reference to its class.
    pub class: Data,
    /// Its owner. In a damaged file, owners can form a ring.
    pub outer: Option<usize>,
    /// A compile or a save makes it anew, so it was not read.
    pub is_generated: bool,
    /// Its tags, and then any [`REST`].
    pub fields: Fields,
    /// Its pins, if it is a node.
    pub pins: Vec<Pin>,
}

/// Names and values. An element of a fixed-size array, after the first, is named as in `Scale[1]`.
pub type Fields = Vec<(String, Data)>;

/// A stored value.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    /// A reference to nothing.
    Null,
    /// A flag.
    Bool(bool),
    /// An integer of any width.
    Integer(i128),
    /// A float of either width.
    Real(f64),
    /// The components of a vector or a colour.
    Reals(Vec<f64>),
    /// A name, an enum's value, or a type as it would be written.
    Name(String),
    /// A string that is not translated.
    String(String),
    /// Text that can be translated.
    Text {
        /// The untranslated text, or nothing if a table holds it.
        source: String,
        /// Its namespace or table and its key, and any notes for translators.
        key: String,
    },
    /// A guid.
    Guid(Guid),
    /// An object of this file.
    Own(usize),
    /// An object of another file.
    Path(ObjectPath),
    /// A struct.
    Struct(Fields),
    /// An array or a set.
    List(Vec<Data>),
    /// A map.
    Map(Vec<(Data, Data)>),
    /// A span of ticks.
    Range(Range),
    /// A curve whose times are ticks.
    Channel(Curve),
    /// A curve whose times are seconds.
    Curve(Curve),
    /// The digest of some bytes, and of all that any index among them could stand for. So equal ones mean the same.
    Undecoded(u128),
}

/// A pin of a node, less its label and tooltip, which the node makes anew.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    /// What wires know it by.
    pub id: Guid,
    /// Its name.
    pub name: String,
    /// Whether it gives a value.
    pub is_output: bool,
    /// As in `exec` or `array of object /Script/UMG.Image`.
    pub ty: String,
    /// Its node no longer has it.
    pub is_orphan: bool,
    /// Those of its default string, object and text that are set.
    pub defaults: Vec<Data>,
    /// Its default is the one that its node gave it.
    pub is_untouched: bool,
    /// The node and the pin at the far end of each wire.
    pub wires: Vec<(usize, Guid)>,
}

impl Object {
    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&Data> {
        find(&self.fields, name)
    }
}

impl Data {
    /// A field, if this is a struct.
    pub fn get(&self, name: &str) -> Option<&Self> {
        if let Self::Struct(fields) = self { find(fields, name) } else { None }
    }

    /// The elements, if this is a list.
    pub fn elements(&self) -> &[Self] {
        if let Self::List(elements) = self { elements } else { &[] }
    }

    /// The index of the object, if it is one of this file.
    pub fn own(&self) -> Option<usize> {
        if let Self::Own(index) = self { Some(*index) } else { None }
    }

    /// The name or string, unless it is null or empty.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Name(word) | Self::String(word) if !word.is_empty() && word != "None" => Some(word),
            _ => None,
        }
    }
}

fn find<'a>(fields: &'a Fields, name: &str) -> Option<&'a Data> {
    fields.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, data)| data)
}
