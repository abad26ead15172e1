//! A class with those it nests, and the bytes that the derive embeds.

use serde::{Deserialize, Serialize};

use crate::Class;

/// A compiled blueprint and every blueprint nested in it, each once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bundle {
    /// The nested classes. Each comes after those that it nests.
    pub nested: Vec<Class>,
    /// The blueprint's own class.
    pub root: Class,
}

/// A position in [`Bundle::nested`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassIndex(pub u32);

/// A bundle could not be turned into bytes, or read back from them.
#[derive(Debug, thiserror::Error)]
#[error("the compiled class is damaged: {0}")]
pub struct CodecError(postcard::Error);

impl Bundle {
    /// The bundle as bytes, which only this version of wbp reads.
    pub fn encode(&self) -> Result<Vec<u8>, CodecError> {
        postcard::to_allocvec(self).map_err(CodecError)
    }

    /// Reads what [`Self::encode`] wrote.
    pub fn decode(bytes: &[u8]) -> Result<Self, CodecError> {
        postcard::from_bytes(bytes).map_err(CodecError)
    }
}
