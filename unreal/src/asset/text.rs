//! Passes over a text that has no size before it.

use super::cursor::Cursor;
use super::error::Result;
use super::package::Package;
use super::value::{TEXT_INVARIANT, TEXT_SOURCE, TEXT_TABLE};
use super::version::Custom;

/// The kinds of text that are made from other texts and values.
const NAMED_FORMAT: u8 = 1;
const ORDERED_FORMAT: u8 = 2;
const ARGUMENT_FORMAT: u8 = 3;
const NUMBER: u8 = 4;
const PERCENTAGE: u8 = 5;
const CHANGED_CASE: u8 = 10;

/// Two flags, a way of rounding, and four counts of digits.
const NUMBER_OPTIONS_SIZE: usize = 25;

/// The label of a pin that was split again and again nests once for each time.
const DEEPEST_TEXT: usize = 32;

pub fn skip(package: &Package, cursor: &mut Cursor) -> Result<()> {
    skip_within(package, cursor, 0)
}

fn skip_within(package: &Package, cursor: &mut Cursor, depth: usize) -> Result<()> {
    if depth > DEEPEST_TEXT {
        return Err(cursor.corrupt("texts nest too deeply"));
    }
    let strings = |cursor: &mut Cursor, count: usize| (0..count).try_for_each(|_| cursor.string().map(drop));
    cursor.skip(4)?; // flags
    match cursor.u8()? {
        TEXT_INVARIANT => {
            let has_string = package.version.of(Custom::Editor) >= 32 && cursor.u32()? != 0;
            strings(cursor, has_string.into())
        }
        TEXT_SOURCE => strings(cursor, 3 + usize::from(package.version.has_text_notes())),
        TEXT_TABLE => cursor.skip(8).and_then(|()| strings(cursor, 1)),
        CHANGED_CASE => skip_within(package, cursor, depth + 1).and_then(|()| cursor.skip(1)),
        kind @ (NAMED_FORMAT | ORDERED_FORMAT | ARGUMENT_FORMAT) => {
            skip_within(package, cursor, depth + 1)?;
            (0..cursor.count(2)?).try_for_each(|_| {
                strings(cursor, (kind != ORDERED_FORMAT).into()).and_then(|()| skip_value(package, cursor, depth))
            })
        }
        NUMBER | PERCENTAGE => {
            skip_value(package, cursor, depth)?;
            let has_options = cursor.u32()? != 0;
            cursor.skip(if has_options { NUMBER_OPTIONS_SIZE } else { 0 })?;
            strings(cursor, 1) // its culture
        }
        _ => Err(cursor.corrupt("a text is of an unknown kind")),
    }
}

fn skip_value(package: &Package, cursor: &mut Cursor, depth: usize) -> Result<()> {
    match cursor.u8()? {
        0 | 1 | 3 => cursor.skip(8),
        2 => cursor.skip(4),
        4 => skip_within(package, cursor, depth + 1),
        5 => cursor.skip(1),
        _ => Err(cursor.corrupt("a text has an argument of an unknown kind")),
    }
}
