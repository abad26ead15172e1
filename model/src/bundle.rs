//! A class with those it nests, and the bytes that the derive embeds.

use std::fmt;

use crate::Class;
use crate::wire::Wire;

/// A compiled blueprint and every blueprint nested in it, each once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bundle {
    /// The nested classes. Each comes after those that it nests.
    pub nested: Vec<Class>,
    /// The blueprint's own class.
    pub root: Class,
}

/// What is wrong with a bundle, or with its bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct Damaged(pub &'static str);

impl fmt::Display for Damaged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the compiled class is damaged: {}", self.0)
    }
}

impl std::error::Error for Damaged {}

impl Bundle {
    /// The bundle as bytes, which only this version of wbp reads.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.put(&mut bytes);
        bytes
    }

    /// Reads what [`Self::encode`] wrote. Unless the compiler made it, [validate](Self::validate) it too.
    pub fn decode(mut bytes: &[u8]) -> Result<Self, Damaged> {
        Self::take(&mut bytes).filter(|_| bytes.is_empty()).ok_or(Damaged("its bytes do not decode"))
    }
}
