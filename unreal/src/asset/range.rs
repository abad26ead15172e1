//! Spans of time, in ticks or in seconds.

use std::ops::Bound;

use super::Range;
use super::cursor::Cursor;
use super::error::Result;
use super::field::Field;
use super::tag::Tag;

pub fn read(tag: Option<Tag>) -> Result<Range> {
    match tag {
        None => Ok(Range::default()),
        Some(Tag { types: [_, name, _], mut value, .. }) if name.is("MovieSceneFrameRange") => {
            Ok(Range { lower: tick_bound(&mut value)?, upper: tick_bound(&mut value)? })
        }
        Some(_) => {
            let [lower, upper] = tag.pick(["LowerBound", "UpperBound"])?;
            Ok(Range { lower: second_bound(lower)?, upper: second_bound(upper)? })
        }
    }
}

fn tick_bound(cursor: &mut Cursor) -> Result<Bound<f64>> {
    match (cursor.u8()?, f64::from(cursor.i32()?)) {
        (0, tick) => Ok(Bound::Excluded(tick)),
        (1, tick) => Ok(Bound::Included(tick)),
        (2, _) => Ok(Bound::Unbounded),
        _ => Err(cursor.corrupt("a range has an unknown kind of bound")),
    }
}

/// What is not stored is as in an empty range: exclusive, and zero.
fn second_bound(tag: Option<Tag>) -> Result<Bound<f64>> {
    let [kind, value] = tag.pick(["Type", "Value"])?;
    let seconds = value.number_or(0.0)?;
    Ok(match kind.map(Tag::as_name).transpose()? {
        Some(kind) if kind.ends_with("Inclusive") => Bound::Included(seconds),
        Some(kind) if kind.ends_with("Open") => Bound::Unbounded,
        _ => Bound::Excluded(seconds),
    })
}
