//! Source files as text, and edits to them that leave every other byte alone.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use wbp_compiler::limits::SOURCE_BYTES;
use wbp_compiler::{Edit, Source};

use crate::paths;

/// A file's text, if that holds `word`. What a legacy code page leaves in comments becomes U+FFFD.
pub fn read_if_it_holds(path: &Path, word: &str) -> io::Result<Option<Arc<Source>>> {
    let bytes = read_start(path)?;
    let source = Some(decode(path, &bytes)).filter(|source| source.text().is_some_and(|text| text.contains(word)));
    source.map(|source| wbp_compiler::within_limit(bytes.len() as u64, SOURCE_BYTES).map(|()| source)).transpose()
}

/// A file's bytes, up to one past the limit. A generated table may be far larger, and is no fault.
pub fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(SOURCE_BYTES + 1) as usize);
    file.take(SOURCE_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub fn decode(path: &Path, bytes: &[u8]) -> Arc<Source> {
    Source::new(paths::shown(path), Some(UTF_8.decode(bytes).0.into_owned()))
}

/// A file's `bytes` with insertions made, or `None` if they are no longer the text that the edits were made for.
///
/// Decoding moves offsets. But each insertion follows an ASCII bracket, and those decode one for one.
pub fn insert(bytes: &[u8], edits: &[&Edit]) -> Option<Vec<u8>> {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let encode = |text: &str| -> Vec<u8> {
        match encoding {
            _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into(),
        }
    };
    let (text, ..) = UTF_8.decode(bytes);
    let mut insertions = Vec::new();
    for edit in edits {
        let before = edit.span.source.text().filter(|read| *read == text)?.get(..edit.span.range.start)?;
        let bracket = before.chars().next_back().filter(char::is_ascii)?;
        let unit = encode(&bracket.to_string());
        let brackets = bytes.chunks_exact(unit.len()).enumerate().filter(|(_, each)| *each == unit);
        let position = brackets.map(|(position, _)| position).nth(before.matches(bracket).count() - 1)?;
        insertions.push(((position + 1) * unit.len(), encode(&edit.text)));
    }
    insertions.sort();
    insertions.dedup();
    let mut edited = bytes.to_vec();
    for (offset, insertion) in insertions.into_iter().rev() {
        edited.splice(offset..offset, insertion);
    }
    Some(edited)
}
