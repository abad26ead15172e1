//! Digests of bytes that are not understood.
//!
//! Such bytes may hold indices of names, objects and soft paths, so the same bytes can mean something else in another
//! file. Any four of them could be an index. So the digest also covers what each four would stand for in each table.

use super::{Data, Digest};
use crate::asset::cursor::{Cursor, RawStr};
use crate::asset::error::Result;
use crate::asset::package::Package;
use crate::asset::soft_path;
use crate::asset::table::Ref;

/// Bounds the memory that a long run of indices takes.
const CHUNK: usize = 1 << 16;

/// The digest of each row in a file's tables.
pub struct Digester {
    digest: Digest,
    /// The versions that decide layouts.
    layout: u128,
    names: Vec<u128>,
    soft_paths: Vec<u128>,
    exports: Vec<u128>,
    imports: Vec<u128>,
}

impl Digester {
    pub fn new(package: &Package, names: &[RawStr], digest: Digest) -> Result<Self> {
        let of = |text: String| digest(text.as_bytes());
        let path = |object| Ok(of(package.path(object, 0)?.unwrap_or_default().to_string()));
        let soft_path = |index: usize| {
            let index = (index as u32).to_le_bytes();
            soft_path::read(package, &mut Cursor::new(&index, 0, index.len())).ok()
        };
        let soft_paths = (0..package.soft_path_list().0).map_while(soft_path);
        Ok(Self {
            digest,
            layout: of(format!("{} {}", package.version.ue4, package.version.ue5)),
            names: names.iter().map(|name| of(name.decode())).collect(),
            soft_paths: soft_paths.map(|path| of(path.unwrap_or_default().to_string())).collect(),
            exports: (0..package.exports.len()).map(Ref::Export).map(path).collect::<Result<_>>()?,
            imports: (0..package.imports.len()).map(Ref::Import).map(path).collect::<Result<_>>()?,
        })
    }

    /// Stands for all that is left of `cursor`.
    pub fn undecoded(&self, cursor: Cursor) -> Result<Data> {
        self.undecoded_unless(cursor, |_| false)
    }

    /// The same, where some bytes are known to hold no index.
    pub fn undecoded_unless(&self, mut cursor: Cursor, has_no_index: fn(&[u8]) -> bool) -> Result<Data> {
        let bytes = cursor.take(cursor.remaining())?;
        if has_no_index(bytes) {
            return Ok(Data::Undecoded((self.digest)(bytes)));
        }
        let mut meaning = [(self.digest)(bytes), self.layout].map(u128::to_le_bytes).concat();
        for (at, window) in bytes.windows(4).enumerate() {
            let index = i32::from_le_bytes([window[0], window[1], window[2], window[3]]);
            let (row, objects) = (index.unsigned_abs() as usize, if index < 0 { &self.imports } else { &self.exports });
            let meanings = [
                // A name's number follows its index.
                self.names.get(row).filter(|_| index >= 0 && at + 8 <= bytes.len()),
                self.soft_paths.get(row).filter(|_| index >= 0),
                row.checked_sub(1).and_then(|row| objects.get(row)),
            ];
            meaning.extend(meanings.into_iter().flatten().flat_map(|each| each.to_le_bytes()));
            if meaning.len() > CHUNK {
                meaning = (self.digest)(&meaning).to_le_bytes().into();
            }
        }
        Ok(Data::Undecoded((self.digest)(&meaning)))
    }
}
