//! What a check needs of a node's pins.

use std::collections::HashMap;

use super::Pin;
use crate::asset::Guid;
use crate::asset::cursor::Cursor;
use crate::asset::error::Result;
use crate::asset::package::Package;
use crate::asset::pin::StoredPin;
use crate::asset::table::Ref;

/// Room is made at once for no more than these, since the count may be damaged.
const USUAL_PINS: usize = 32;

/// Their wires hold the indices of exports.
pub fn read_all<'a>(package: &Package<'a>, cursor: &mut Cursor<'a>) -> Result<Vec<Pin>> {
    let count = cursor.count(4)?;
    let room = count.min(USUAL_PINS);
    let (mut pins, mut ids, mut parents) = (Vec::with_capacity(room), Vec::with_capacity(room), Vec::new());
    for _ in 0..count {
        let Some(stored) = StoredPin::read(package, cursor)? else { continue };
        parents.extend(stored.parent.map(|parent| (pins.len(), parent)));
        ids.push(stored.id);
        pins.push(decode(package, &stored, cursor.offset())?);
    }
    if !parents.is_empty() {
        let indices: HashMap<_, _> = ids.into_iter().zip(0..).collect();
        parents.into_iter().for_each(|(pin, parent)| pins[pin].parent = indices.get(&parent).copied());
    }
    Ok(pins)
}

/// An error is placed at `offset`.
fn decode(package: &Package, stored: &StoredPin, offset: usize) -> Result<Pin> {
    let ty = match (stored.ty.element.object, stored.ty.signature.0) {
        (Ref::Import(import), _) | (_, Ref::Import(import)) => package.shared_path(import, offset)?,
        _ => None,
    };
    Ok(Pin {
        name: stored.name.decode(),
        is_output: stored.is_output,
        is_exec: stored.ty.element.category.is("exec"),
        ty,
        default: stored.default.decode(),
        wires: stored.wires(package).map(|(node, _)| node).collect(),
        has_guid: stored.variable != Guid::default(),
        parent: None,
    })
}
