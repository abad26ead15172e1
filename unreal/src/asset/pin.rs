//! The layout of the pins that follow a node's tags. They have no sizes, so all of each must be understood.
//!
//! Nothing is decoded here, so that a check pays only for the few fields that it looks at.

use super::cursor::{Cursor, RawStr};
use super::error::Result;
use super::name::Name;
use super::package::Package;
use super::table::Ref;
use super::value::UNKNOWN;
use super::version::Custom;
use super::{Guid, text};

/// The flag of a pin that its node no longer has.
const ORPHAN: u32 = 32;

/// One pin, as the file stores it.
pub struct StoredPin<'a> {
    pub id: Guid,
    pub name: Name<'a>,
    pub is_output: bool,
    pub ty: PinType<'a>,
    pub default: RawStr<'a>,
    /// The default that its node gave it.
    pub automatic_default: RawStr<'a>,
    pub default_object: Ref,
    /// Where its default text starts.
    pub default_text: Cursor<'a>,
    /// Where its wires start, and how many they are.
    wires: (Cursor<'a>, usize),
    /// The id of the struct pin that it was split from.
    pub parent: Option<Guid>,
    /// The guid of the blueprint's variable that it stands for, or zeros.
    pub variable: Guid,
    pub is_orphan: bool,
}

pub struct PinType<'a> {
    /// That of the value itself, of a list's elements or of a map's keys.
    pub element: ElementType<'a>,
    pub container: Container<'a>,
    pub is_reference: bool,
    pub is_weak: bool,
    pub is_const: bool,
    /// For a delegate, what declares its signature, and the name of that.
    pub signature: (Ref, Name<'a>),
}

pub struct ElementType<'a> {
    pub category: Name<'a>,
    pub subcategory: Name<'a>,
    /// The class, struct or enum.
    pub object: Ref,
}

pub enum Container<'a> {
    None,
    Array,
    Set,
    /// It holds the type of the values.
    Map(ElementType<'a>),
}

/// A parameter that the author gave to a function or an event.
pub struct Parameter<'a> {
    pub name: Name<'a>,
    pub ty: PinType<'a>,
    pub is_output: bool,
    pub default: RawStr<'a>,
}

impl<'a> StoredPin<'a> {
    /// The next entry in a node's list of pins, unless that is null.
    #[inline]
    pub fn read(package: &Package<'a>, cursor: &mut Cursor<'a>) -> Result<Option<Self>> {
        let Some((node, id)) = link(package, cursor)? else { return Ok(None) };
        if (package.reference(cursor)?, cursor.array()?) != (node, id) {
            return Err(cursor.corrupt("a pin is not where it should be"));
        }
        let name = word(package, cursor)?;
        text::skip(package, cursor)?; // its label
        skip_from(package, cursor, Custom::Ue5Main, 50)?; // its source's index
        cursor.string()?; // its tooltip
        let (is_output, ty) = (cursor.u8()? != 0, PinType::read(package, cursor)?);
        let (default, automatic_default) = (cursor.string()?, cursor.string()?);
        let (default_object, default_text) = (package.reference(cursor)?, *cursor);
        text::skip(package, cursor)?;
        let wires = skip_links(package, cursor)?;
        skip_links(package, cursor)?; // the parts of its struct
        let parent = link(package, cursor)?.map(|(_, pin)| pin);
        link(package, cursor)?; // the pin that a reference passes through to
        let (variable, is_orphan) = (cursor.array()?, cursor.u32()? & ORPHAN != 0);
        Ok(Some(Self {
            id,
            name,
            is_output,
            ty,
            default,
            automatic_default,
            default_object,
            default_text,
            wires,
            parent,
            variable,
            is_orphan,
        }))
    }

    /// The node's export and the pin's id at the far end of each wire.
    #[inline]
    pub fn wires(&self, package: &Package) -> impl Iterator<Item = (usize, Guid)> {
        let (mut cursor, count) = self.wires;
        let links = (0..count).filter_map(move |_| link(package, &mut cursor).ok()?);
        links.filter_map(|(node, pin)| Some((node.export()?, pin)))
    }
}

impl<'a> PinType<'a> {
    #[inline]
    pub fn read(package: &Package<'a>, cursor: &mut Cursor<'a>) -> Result<Self> {
        let element = ElementType::read(package, cursor)?;
        let container = match cursor.u8()? {
            0 => Container::None,
            1 => Container::Array,
            2 => Container::Set,
            3 => {
                let values = ElementType::read(package, cursor)?;
                cursor.skip(8)?; // two flags that only C++ sets
                skip_from(package, cursor, Custom::Release, 31)?; // whether C++ wraps the values
                Container::Map(values)
            }
            _ => return Err(cursor.corrupt(UNKNOWN)),
        };
        let (is_reference, is_weak) = (cursor.u32()? != 0, cursor.u32()? != 0);
        let signature = (package.reference(cursor)?, package.name(cursor)?);
        cursor.skip(16)?; // the guid of that signature
        let is_const = cursor.u32()? != 0;
        skip_from(package, cursor, Custom::Release, 31)?; // whether C++ wraps it
        skip_from(package, cursor, Custom::Ue5Release, 36)?; // whether its default was saved as a float
        Ok(Self { element, container, is_reference, is_weak, is_const, signature })
    }
}

impl<'a> ElementType<'a> {
    #[inline]
    fn read(package: &Package<'a>, cursor: &mut Cursor<'a>) -> Result<Self> {
        let (category, subcategory) = (word(package, cursor)?, word(package, cursor)?);
        Ok(Self { category, subcategory, object: package.reference(cursor)? })
    }
}

impl<'a> Parameter<'a> {
    pub fn read(package: &Package<'a>, cursor: &mut Cursor<'a>) -> Result<Self> {
        let (name, ty) = (word(package, cursor)?, PinType::read(package, cursor)?);
        Ok(Self { name, ty, is_output: cursor.u8()? != 0, default: cursor.string()? })
    }
}

/// Passes over a list of links, and returns where they start and how many they are.
#[inline]
fn skip_links<'a>(package: &Package, cursor: &mut Cursor<'a>) -> Result<(Cursor<'a>, usize)> {
    let (count, start) = (cursor.count(4)?, *cursor);
    (0..count).try_for_each(|_| link(package, cursor).map(drop))?;
    Ok((start, count))
}

/// A node and the id of one of its pins, unless the link is null.
#[inline]
fn link(package: &Package, cursor: &mut Cursor) -> Result<Option<(Ref, Guid)>> {
    match cursor.u32()? {
        0 => Ok(Some((package.reference(cursor)?, cursor.array()?))),
        1 => Ok(None),
        _ => Err(cursor.corrupt("a flag is neither set nor clear")),
    }
}

/// What is a name from 4.19, and a string before it.
#[inline]
fn word<'a>(package: &Package<'a>, cursor: &mut Cursor<'a>) -> Result<Name<'a>> {
    match package.version.of(Custom::Framework) {
        31.. => package.name(cursor),
        _ => Ok(Name { base: cursor.string()?, number: 0 }),
    }
}

/// Skips four bytes that are stored from `version` on.
#[inline]
fn skip_from(package: &Package, cursor: &mut Cursor, custom: Custom, version: i32) -> Result<()> {
    cursor.skip(if package.version.of(custom) >= version { 4 } else { 0 })
}
