//! Decodes a tag of any type, and loses nothing of it.

mod structure;
mod ty;

use super::undecoded::Digester;
use super::{Data, Fields};
use crate::asset::cursor::{Cursor, RawStr};
use crate::asset::error::Result;
use crate::asset::name::Name;
use crate::asset::package::Package;
use crate::asset::table::Ref;
use crate::asset::tag::{Tag, Tags};
use crate::asset::value::{self, DEEPEST_STRUCT, REFERENCES, TEXT_INVARIANT, TEXT_SOURCE, TEXT_TABLE, UNKNOWN};
use crate::asset::{soft_path, text};
use ty::Type;

pub struct Reader<'a> {
    pub package: &'a Package<'a>,
    pub digester: Digester,
}

impl<'a> Reader<'a> {
    /// A list of tags that lies within `depth` structs.
    pub fn fields(&self, cursor: &mut Cursor<'a>, depth: usize) -> Result<Fields> {
        if depth > DEEPEST_STRUCT {
            return Err(cursor.corrupt("structs nest too deeply"));
        }
        let (mut tags, mut fields) = (Tags::new(self.package, *cursor), Vec::new());
        while let (header, Some(tag)) = (tags.cursor(), tags.next()?) {
            let name = if tag.index == 0 { tag.name.decode() } else { format!("{}[{}]", tag.name.decode(), tag.index) };
            fields.push((name, self.tag(tag, header, depth).or_else(|_| self.digester.undecoded(tag.value))?));
        }
        *cursor = tags.cursor();
        Ok(fields)
    }

    fn tag(&self, tag: Tag<'a>, header: Cursor, depth: usize) -> Result<Data> {
        let (mut ty, mut cursor) = (Type::of(&tag, header)?, tag.value);
        let data = if ty.name.is("BoolProperty") {
            Data::Bool(tag.flag)
        } else if ty.name.is("ByteProperty") && cursor.remaining() == 1 {
            Data::Integer(cursor.u8()?.into())
        } else if ty.name.is("ArrayProperty") {
            let elements = tag.elements()?;
            cursor = elements.cursor;
            if elements.count == 0 {
                // An old tag still names the struct of an empty array.
                return Ok(Data::List(Vec::new()));
            }
            // A byte that belongs to an enum is stored as a name, which only the size reveals.
            if elements.kind.is("ByteProperty") && cursor.remaining() == elements.count {
                let bytes = cursor.take(elements.count)?;
                return Ok(Data::Name(bytes.iter().map(|byte| byte.to_string()).collect::<Vec<_>>().join(", ")));
            }
            self.list(elements.count, &Type::new(elements.kind, &[elements.struct_name]), &mut cursor, depth)?
        } else {
            if ty.name.is("MapProperty") && tag.name.is_any(&MAPS_TO_GUIDS) {
                let guid = Name { base: RawStr::new(b"Guid", false), number: 0 };
                ty.parameters.iter_mut().skip(1).for_each(|values| *values = Type::new(values.name, &[guid]));
            }
            self.value(&ty, &mut cursor, depth)?
        };
        // Bytes left over mean that the layout was not the one assumed.
        if cursor.remaining() == 0 { Ok(data) } else { Err(cursor.corrupt(UNKNOWN)) }
    }

    fn value(&self, ty: &Type<'a>, cursor: &mut Cursor<'a>, depth: usize) -> Result<Data> {
        let (package, kind) = (self.package, ty.name);
        Ok(match &ty.parameters[..] {
            _ if kind.is("StructProperty") => structure::read(self, ty.detail(), cursor, depth)?,
            _ if kind.is_any(&["NameProperty", "EnumProperty", "ByteProperty"]) => self.name(cursor)?,
            _ if kind.is("BoolProperty") => Data::Bool(cursor.u8()? != 0),
            _ if kind.is("StrProperty") => Data::String(cursor.string()?.decode()),
            _ if kind.is("TextProperty") => self.text(cursor)?,
            _ if kind.is_any(&REFERENCES) => self.reference(cursor)?,
            _ if kind.is_any(&["SoftObjectProperty", "SoftClassProperty"]) => self.soft_path(cursor)?,
            _ if kind.is("DelegateProperty") => self.delegate(cursor)?,
            _ if kind.ends_with("DelegateProperty") => {
                Data::List((0..cursor.count(12)?).map(|_| self.delegate(cursor)).collect::<Result<_>>()?)
            }
            _ if kind.is("FieldPathProperty") => {
                let mut path = (0..cursor.count(8)?).map(|_| self.name(cursor)).collect::<Result<Vec<_>>>()?;
                path.push(self.reference(cursor)?);
                Data::List(path)
            }
            [inner] if kind.is("OptionalProperty") => match cursor.u32()? {
                0 => Data::Null,
                _ => self.value(inner, cursor, depth)?,
            },
            [element] if kind.is("SetProperty") => {
                self.with_removed(element, cursor, depth, |cursor| self.list(cursor.count(1)?, element, cursor, depth))?
            }
            [key, value] if kind.is("MapProperty") => self.with_removed(key, cursor, depth, |cursor| {
                let count = cursor.count(2)?;
                package.hold(count.saturating_mul(size_of::<(Data, Data)>()))?;
                let entry = |_| Ok((self.value(key, cursor, depth)?, self.value(value, cursor, depth)?));
                (0..count).map(entry).collect::<Result<_>>().map(Data::Map)
            })?,
            _ => match value::integer(kind, cursor) {
                Some(integer) => Data::Integer(integer?),
                None => Data::Real(value::number(kind, cursor)?),
            },
        })
    }

    fn list(&self, count: usize, element: &Type<'a>, cursor: &mut Cursor<'a>, depth: usize) -> Result<Data> {
        self.package.hold(count.saturating_mul(size_of::<Data>()))?;
        (0..count).map(|_| self.value(element, cursor, depth)).collect::<Result<_>>().map(Data::List)
    }

    /// A set or a map starts with the keys that it removes from its default.
    fn with_removed(
        &self,
        key: &Type<'a>,
        cursor: &mut Cursor<'a>,
        depth: usize,
        read: impl FnOnce(&mut Cursor<'a>) -> Result<Data>,
    ) -> Result<Data> {
        let removed = self.list(cursor.count(1)?, key, cursor, depth)?;
        let added = read(cursor)?;
        Ok(match removed.elements() {
            [] => added,
            _ => Data::Struct(vec![("Removed".to_owned(), removed), ("Added".to_owned(), added)]),
        })
    }

    fn delegate(&self, cursor: &mut Cursor) -> Result<Data> {
        Ok(Data::List(vec![self.reference(cursor)?, self.name(cursor)?]))
    }

    fn name(&self, cursor: &mut Cursor) -> Result<Data> {
        self.package.hold(size_of::<Data>())?;
        Ok(Data::Name(self.package.name(cursor)?.decode()))
    }

    fn soft_path(&self, cursor: &mut Cursor) -> Result<Data> {
        Ok(soft_path::read(self.package, cursor)?.map_or(Data::Null, Data::Path))
    }

    fn reference(&self, cursor: &mut Cursor) -> Result<Data> {
        self.object(self.package.reference(cursor)?, cursor.offset())
    }

    pub fn object(&self, object: Ref, offset: usize) -> Result<Data> {
        match object {
            Ref::Export(export) => Ok(Data::Own(export)),
            _ => Ok(self.package.path(object, offset)?.map_or(Data::Null, Data::Path)),
        }
    }

    pub fn text(&self, cursor: &mut Cursor<'a>) -> Result<Data> {
        let mut start = *cursor;
        text::skip(self.package, cursor)?;
        let whole = start.region(cursor.offset() - start.offset())?;
        let mut text = whole;
        let remark = if text.u32()? & NOT_TRANSLATED == 0 { "" } else { " not translated" };
        let (source, key) = match text.u8()? {
            TEXT_SOURCE => {
                let (namespace, key, source) = (text.string()?.decode(), text.string()?.decode(), text.string()?);
                let notes = if text.remaining() > 0 { text.string()?.decode() } else { String::new() };
                // The editor adds the package's own id, which no translation is looked up by.
                let own = namespace.rsplit_once('[').filter(|(_, id)| id.len() == 33 && id.ends_with(']'));
                let namespace = own.map_or(&*namespace, |(own, _)| own.trim_end());
                (source.decode(), format!("{namespace}/{key}{remark} {notes}").trim_end().to_owned())
            }
            TEXT_TABLE => {
                let table = self.package.name(&mut text)?.decode();
                (String::new(), format!("{table}/{}", text.string()?.decode()))
            }
            TEXT_INVARIANT if text.remaining() > 0 && text.u32()? != 0 => (text.string()?.decode(), String::new()),
            TEXT_INVARIANT => Default::default(),
            // A text that is made from others holds a name only if one of them is from a table.
            _ => return self.digester.undecoded_unless(whole, |bytes| !bytes.contains(&TEXT_TABLE)),
        };
        Ok(Data::Text { source, key })
    }
}

/// The one flag of a text that its author sets.
const NOT_TRANSLATED: u32 = 2;

/// Before 5.4, a map does not name the struct of its values.
const MAPS_TO_GUIDS: [&str; 2] = ["WidgetVariableNameToGuidMap", "PropertyGuids"];
