//! Names, borrowed from the file and decoded only on demand.

use super::cursor::{Cursor, RawStr};
use super::error::Result;
use super::summary::Summary;

/// The engine's limit of 1,024 characters. It also bounds what one reference to a name can cost.
const LONGEST_NAME: usize = 1024;

/// An entry of the name table, with the number that a reference adds to it.
#[derive(Clone, Copy, Default)]
pub struct Name<'a> {
    pub base: RawStr<'a>,
    pub number: u32,
}

impl<'a> Name<'a> {
    #[inline]
    pub fn read(cursor: &mut Cursor, table: &[RawStr<'a>]) -> Result<Self> {
        let Some(&base) = table.get(cursor.u32()? as usize) else {
            return Err(cursor.corrupt("a name is not in the name table"));
        };
        Ok(Self { base, number: cursor.u32()? })
    }

    /// Compares as the engine does, ignoring case. `other` must not end in a number.
    #[inline]
    pub fn is(self, other: &str) -> bool {
        self.base.bytes.eq_ignore_ascii_case(other.as_bytes()) && self.number == 0
    }

    pub fn is_any(self, others: &[&str]) -> bool {
        others.iter().any(|other| self.is(other))
    }

    pub fn ends_with(self, suffix: &str) -> bool {
        let bytes = self.base.bytes;
        let start = bytes.len().saturating_sub(suffix.len());
        bytes[start..].eq_ignore_ascii_case(suffix.as_bytes()) && self.number == 0
    }

    pub fn decode(self) -> String {
        let mut text = self.base.decode();
        if let Some(number) = self.number.checked_sub(1) {
            text.push('_');
            text.push_str(&number.to_string());
        }
        text
    }

    /// The text, unless this is the engine's null name.
    pub fn non_null(self) -> Option<String> {
        (!self.is("None")).then(|| self.decode())
    }
}

pub fn read_table<'a>(file: &'a [u8], summary: &Summary) -> Result<Vec<RawStr<'a>>> {
    let hashes = if summary.version.ue4 >= 504 { 4 } else { 0 };
    let mut cursor = Cursor::new(file, summary.names.offset, summary.header_size);
    cursor.require_rows(summary.names.count, 4 + hashes)?;
    let mut names = Vec::with_capacity(summary.names.count);
    for _ in 0..summary.names.count {
        let name = cursor.string()?;
        if name.units() > LONGEST_NAME {
            return Err(cursor.corrupt("a name is too long"));
        }
        names.push(name);
        cursor.skip(hashes)?;
    }
    Ok(names)
}
