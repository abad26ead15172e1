//! All that an author can change in a node's pins.

use super::value::Reader;
use super::{Data, Pin, pin_type};
use crate::asset::cursor::Cursor;
use crate::asset::error::Result;
use crate::asset::pin::{Parameter, StoredPin};
use crate::asset::value::UNKNOWN;

pub fn read_all<'a>(reader: &Reader<'a>, cursor: &mut Cursor<'a>) -> Result<Vec<Pin>> {
    let mut pins = Vec::new();
    for _ in 0..cursor.count(4)? {
        if let Some(stored) = StoredPin::read(reader.package, cursor)? {
            pins.push(decode(reader, stored, cursor.offset())?);
        }
    }
    Ok(pins)
}

/// The parameters that the author gave to a function or an event, with which such a node ends.
pub fn read_declared<'a>(reader: &Reader<'a>, cursor: &mut Cursor<'a>) -> Result<Data> {
    let mut pins = Vec::new();
    for _ in 0..cursor.count(8)? {
        let Parameter { name, ty, is_output, default } = Parameter::read(reader.package, cursor)?;
        let (name, ty) = (name.decode(), pin_type::spell(reader.package, &ty, cursor.offset())?);
        let direction = if is_output { "out" } else { "in" };
        let default = Some(default.decode()).filter(|default| !default.is_empty());
        let default = default.map(|default| format!(" = {default:?}")).unwrap_or_default();
        pins.push(Data::Name(format!("{direction} {name}: {ty}{default}")));
    }
    if cursor.remaining() == 0 { Ok(Data::List(pins)) } else { Err(cursor.corrupt(UNKNOWN)) }
}

/// How a pin was split follows from the pins' names, so it is left out. An error is placed at `offset`.
fn decode<'a>(reader: &Reader<'a>, mut stored: StoredPin<'a>, offset: usize) -> Result<Pin> {
    let default = stored.default.decode();
    let is_automatic = default == stored.automatic_default.decode();
    let (object, text) = (reader.object(stored.default_object, offset)?, reader.text(&mut stored.default_text)?);
    let mut defaults = vec![Data::String(default), object, text];
    defaults.retain(|each| match each {
        Data::String(text) => !text.is_empty(),
        Data::Text { source, key } => !source.is_empty() || !key.is_empty(),
        other => *other != Data::Null,
    });
    Ok(Pin {
        id: stored.id,
        name: stored.name.decode(),
        is_output: stored.is_output,
        ty: pin_type::spell(reader.package, &stored.ty, offset)?,
        is_orphan: stored.is_orphan,
        is_untouched: is_automatic && matches!(defaults[..], [Data::String(_)]),
        defaults,
        wires: stored.wires(reader.package).collect(),
    })
}
