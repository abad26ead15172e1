//! Strict readings of a tag, for the fields that give a blueprint its structure.

use super::cursor::Cursor;
use super::error::Result;
use super::name::Name;
use super::table::Ref;
use super::tag::{Elements, Tag, Tags};
use super::value;
use super::{Guid, ObjectPath, Value};

impl<'a> Tag<'a> {
    pub fn reference(mut self) -> Result<Ref> {
        self.expect(self.value.remaining() == 4)?;
        self.package.reference(&mut self.value)
    }

    pub fn as_name(mut self) -> Result<Name<'a>> {
        self.expect(self.types[0].is_any(&["NameProperty", "EnumProperty", "ByteProperty"]))?;
        self.package.name(&mut self.value)
    }

    /// A name or a string, as engines differ in which they use; `None` if null or empty.
    pub fn string(mut self) -> Result<Option<String>> {
        if self.types[0].is("StrProperty") {
            return Ok(Some(self.value.string()?.decode()).filter(|text| !text.is_empty()));
        }
        Ok(self.as_name()?.non_null())
    }

    /// Any number, or a flag as 0 or 1.
    pub fn number(self) -> Result<f64> {
        as_number(&value::decode(self, 0)?).ok_or(self.value.corrupt(WRONG_TYPE))
    }

    pub fn guid(mut self) -> Result<Guid> {
        self.value.array()
    }

    pub fn fields(self) -> Result<Tags<'a>> {
        self.expect(self.types[0].is("StructProperty"))?;
        Ok(Tags::new(self.package, self.value))
    }

    pub fn elements(mut self) -> Result<Elements<'a>> {
        self.expect(self.types[0].is("ArrayProperty"))?;
        let [_, kind, mut struct_name] = self.types;
        let count = self.value.count(1)?;
        let mut cursor = self.value;
        // An old tag has no room for the struct's name, so another tag wraps the elements.
        if kind.is("StructProperty") && self.package.version.ue5 < 1012 && count > 0 {
            let inner = Tags::new(self.package, cursor).next()?;
            let inner = inner.ok_or(cursor.corrupt("an array does not name its struct"))?;
            (struct_name, cursor) = (inner.types[1], inner.value);
        }
        Ok(Elements { count, kind, struct_name, cursor })
    }

    /// The count and the entries of a map from names to values of `value_size` bytes.
    pub fn entries_by_name(mut self, value_size: usize) -> Result<(usize, Cursor<'a>)> {
        // Keys removed from the class's default come first; -1 stands for all of them.
        let removed = usize::try_from(self.value.i32()?).unwrap_or(0);
        self.value.skip(removed.saturating_mul(8))?;
        Ok((self.value.count(8 + value_size)?, self.value))
    }

    fn expect(&self, holds: bool) -> Result<()> {
        if holds { Ok(()) } else { Err(self.value.corrupt(WRONG_TYPE)) }
    }
}

const WRONG_TYPE: &str = "a field has the wrong type";

/// Readings of a field that may not be stored, which then is null, zero or empty.
pub trait Field<'a> {
    /// The export that it refers to.
    fn export(self) -> Result<Option<usize>>;
    /// The path of the object that it refers to.
    fn path(self) -> Result<Option<ObjectPath>>;
    /// A guid, unless it is all zeros.
    fn guid(self) -> Result<Option<Guid>>;
    /// The exports in an array of references, less the nulls.
    fn exports(self) -> Result<Vec<usize>>;
    /// The elements of an array of tagged structs.
    fn structs(self) -> Result<Vec<Tags<'a>>>;
    /// The elements of an array of numbers, flags or ticks.
    fn numbers(self) -> Result<Vec<f64>>;
    fn number_or(self, default: f64) -> Result<f64>;
    fn string(self) -> Result<Option<String>>;
    fn is_true(&self) -> bool;
    /// Fields of a tagged struct, by name.
    fn pick<const N: usize>(self, names: [&str; N]) -> Result<[Option<Tag<'a>>; N]>;
}

impl<'a> Field<'a> for Option<Tag<'a>> {
    fn export(self) -> Result<Option<usize>> {
        self.map_or(Ok(None), |tag| Ok(tag.reference()?.export()))
    }

    fn path(self) -> Result<Option<ObjectPath>> {
        self.map_or(Ok(None), |tag| tag.package.path(tag.reference()?, tag.value.offset()))
    }

    fn guid(self) -> Result<Option<Guid>> {
        Ok(self.map(Tag::guid).transpose()?.filter(|guid| *guid != [0; 16]))
    }

    fn exports(self) -> Result<Vec<usize>> {
        let Some(tag) = self else { return Ok(Vec::new()) };
        let Elements { count, mut cursor, .. } = tag.elements()?;
        let mut exports = Vec::new();
        for _ in 0..count {
            exports.extend(tag.package.reference(&mut cursor)?.export());
        }
        Ok(exports)
    }

    fn structs(self) -> Result<Vec<Tags<'a>>> {
        let Some(tag) = self else { return Ok(Vec::new()) };
        let Elements { count, cursor, .. } = tag.elements()?;
        let mut tags = Tags::new(tag.package, cursor);
        let mut structs = Vec::new();
        for _ in 0..count {
            structs.push(tags);
            while tags.next()?.is_some() {}
        }
        Ok(structs)
    }

    fn numbers(self) -> Result<Vec<f64>> {
        let Some(tag) = self else { return Ok(Vec::new()) };
        let numbers = match value::decode(tag, 0)? {
            Value::Array(values) => values.iter().map(as_number).collect(),
            _ => None,
        };
        numbers.ok_or(tag.value.corrupt(WRONG_TYPE))
    }

    fn number_or(self, default: f64) -> Result<f64> {
        self.map_or(Ok(default), Tag::number)
    }

    fn string(self) -> Result<Option<String>> {
        self.map_or(Ok(None), Tag::string)
    }

    fn is_true(&self) -> bool {
        self.is_some_and(|tag| tag.flag)
    }

    fn pick<const N: usize>(self, names: [&str; N]) -> Result<[Option<Tag<'a>>; N]> {
        self.map_or_else(|| Ok([const { None }; N]), |tag| tag.fields()?.pick(names))
    }
}

fn as_number(value: &Value) -> Option<f64> {
    value.as_number().or(value.as_bool().map(f64::from))
}
