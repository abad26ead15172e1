//! The structs that have a layout of their own.

use super::Reader;
use crate::asset::cursor::{Cursor, RawStr};
use crate::asset::dump::{Data, pin_type};
use crate::asset::error::Result;
use crate::asset::name::Name;
use crate::asset::pin::PinType;
use crate::asset::tag::{Tag, Tags};
use crate::asset::version::Custom;
use crate::asset::{curve, range, value};

/// A struct of any type, which lies within `depth` others.
pub fn read<'a>(reader: &Reader<'a>, name: Name<'a>, cursor: &mut Cursor<'a>, depth: usize) -> Result<Data> {
    let package = reader.package;
    if let Some(components) = value::vector(package, name, cursor) {
        return components.map(Data::Reals);
    }
    let as_tag = |value| {
        let kind = Name { base: RawStr::new(b"StructProperty", false), number: 0 };
        Tag { package, name, index: 0, types: [kind, name, Name::default()], flag: false, value }
    };
    let double = name.is("MovieSceneDoubleChannel");
    Ok(if name.is("Guid") {
        Data::Guid(cursor.array()?)
    } else if name.is("FrameNumber") {
        Data::Integer(cursor.i32()?.into())
    } else if name.is_any(&["DateTime", "Timespan"]) {
        Data::Integer(i64::from_le_bytes(cursor.array()?).into())
    } else if name.is("Color") {
        let [b, g, r, a] = cursor.array()?;
        Data::Name(format!("#{r:02X}{g:02X}{b:02X}{a:02X}"))
    } else if name.is_any(&["Box2D", "Box2f"]) && Tags::new(package, *cursor).pick([]).is_err() {
        let double = name.is("Box2D") && package.version.ue5 >= 1004;
        let mut corners = (0..4).map(|_| cursor.real(double)).collect::<Result<Vec<_>>>()?;
        corners.push(cursor.u8()?.into());
        Data::Reals(corners)
    } else if name.is_any(&["SoftObjectPath", "SoftClassPath", "StringAssetReference", "StringClassReference"]) {
        reader.soft_path(cursor)?
    } else if name.is("GameplayTagContainer") {
        let tags = (0..cursor.count(8)?).map(|_| reader.name(cursor));
        Data::List(tags.collect::<Result<_>>()?)
    } else if name.is("EdGraphPinType") {
        Data::Name(pin_type::spell(package, &PinType::read(package, cursor)?, cursor.offset())?)
    } else if name.is("MovieSceneFrameRange") {
        Data::Range(range::read(Some(as_tag(cursor.region(10)?)))?)
    } else if double || name.is("MovieSceneFloatChannel") {
        let is_tagged = !double && (0..12).contains(&package.version.of(Custom::Sequencer));
        let region = if is_tagged { tagged(reader, cursor)? } else { channel(reader, cursor, double)? };
        Data::Channel(curve::read(as_tag(region), double)?)
    } else if name.is("RichCurve") {
        Data::Curve(curve::read_seconds(as_tag(tagged(reader, cursor)?))?)
    } else {
        Data::Struct(reader.fields(cursor, depth + 1)?)
    })
}

/// Splits off a list of tags.
fn tagged<'a>(reader: &Reader<'a>, cursor: &mut Cursor<'a>) -> Result<Cursor<'a>> {
    let mut tags = Tags::new(reader.package, *cursor);
    tags.pick([])?;
    cursor.region(tags.cursor().offset() - cursor.offset())
}

/// Splits off a channel that is a copy of memory.
fn channel<'a>(reader: &Reader<'a>, cursor: &mut Cursor<'a>, double: bool) -> Result<Cursor<'a>> {
    let mut end = *cursor;
    end.skip(2)?; // its extrapolations
    for _times_then_keys in 0..2 {
        let size = end.size()?;
        end.count(size).and_then(|count| end.skip(count * size))?;
    }
    end.skip(if double { 20 } else { 16 })?; // its default, and a copy of the scene's tick rate
    end.skip(if reader.package.version.of(Custom::FortniteMain) >= 53 { 4 } else { 0 })?; // whether the editor draws it
    cursor.region(end.offset() - cursor.offset())
}
