//! Hashes of names and of content, the same on every platform.

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

/// Stands for an entry's present name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key([u8; 8]);

impl Key {
    pub fn of_file(path: &str) -> Self {
        Self(Digest::of(path.as_bytes()).0)
    }

    pub fn child(self, name: &str) -> Self {
        Self(XxHash3_64::oneshot_with_seed(self.number(), name.as_bytes()).to_le_bytes())
    }

    pub fn number(self) -> u64 {
        u64::from_le_bytes(self.0)
    }
}

/// Stands for some content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest([u8; 8]);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(XxHash3_64::oneshot(bytes).to_le_bytes())
    }

    pub fn of_all(digests: impl IntoIterator<Item = Self>) -> Self {
        Self::of(&digests.into_iter().flat_map(|digest| digest.0).collect::<Vec<_>>())
    }
}
