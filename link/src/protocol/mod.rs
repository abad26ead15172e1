//! What travels between server and client.
//!
//! Each side opens with a magic word and a version, then sends frames: a length and a message. The server never
//! queues changes. It remembers what each client holds, and sends the difference from what is on disk now.

pub mod digest;
pub mod frames;
pub mod parts;
pub mod socket;

use serde::{Deserialize, Serialize};

use crate::{Error, limits};
use digest::{Digest, Key};

/// Raise it with any change to these messages, to `parts` or to the bytes of a compiled class.
pub const VERSION: u32 = 2;

/// What a client sends. It names entries by key, so no path of its choosing reaches the server.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Request<'a> {
    /// Comes first, and once.
    Hello {
        token: Option<&'a str>,
    },
    /// `held` is the content that the client has already.
    Subscribe {
        key: Key,
        subscription_id: SubscriptionId,
        held: Option<Digest>,
    },
    Unsubscribe {
        key: Key,
    },
}

/// What the server sends.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply<'a> {
    WrongToken,
    Full,
    /// The files that are new or listed differently; at first, all of them.
    /// `gone` has the last content hash of each file and child that has vanished.
    Outline {
        files: Vec<Listing>,
        gone: Vec<(Key, Digest)>,
    },
    Content {
        key: Key,
        subscription_id: SubscriptionId,
        content_hash: Digest,
        #[serde(borrow)]
        parts: Vec<(Digest, Option<Bytes<'a>>)>,
    },
}

/// The start of a [`Reply`], up to the length of its list.
#[derive(Deserialize)]
enum Head {
    WrongToken,
    Full,
    Outline,
    Content(#[expect(dead_code)] (Key, SubscriptionId, Digest), usize),
}

impl<'a> Reply<'a> {
    /// Decodes a frame. Short items take many times their bytes, so long lists are refused unread.
    pub fn decode(frame: &'a [u8]) -> Result<Self, Error> {
        match postcard::from_bytes(frame) {
            Ok(Head::Outline) => _ = frames::within(frame.len(), limits::OUTLINE_BYTES)?,
            Ok(Head::Content(_, parts)) if parts > limits::PARTS => return Err(Error::Invalid(PAST_THE_LIMIT)),
            _ => {}
        }
        frames::decode(frame)
    }
}

pub const PAST_THE_LIMIT: &str = "its content is past the limit";

/// Tells one subscription from an earlier one to the same key, whose content may still be on its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubscriptionId(pub u64);

/// The bytes of a part, which are left out if the client holds them.
#[derive(Debug, Deserialize)]
pub struct Bytes<'a>(pub &'a [u8]);

// The derive would write a slice byte by byte.
impl Serialize for Bytes<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// One file in the outline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// From the served folder, with `/`.
    pub path: String,
    pub is_scene: bool,
    /// A digest of the content less its name, by which a rename is told from a removal and an addition.
    pub content_hash: Digest,
    /// The name and content hash of each animation or mesh; `None` if the server has never seen the file whole.
    pub children: Option<Vec<(String, Digest)>>,
    pub diagnostics: Option<String>,
}

/// Whether a path stays inside the folder that it is joined to, on every system.
pub fn is_plain_path(path: &str) -> bool {
    !path.split(['/', '\\']).any(|part| matches!(part, "" | "." | "..") || part.contains(':'))
}

impl Listing {
    /// The key and content hash of the file, then of each child.
    pub fn entries(&self) -> impl Iterator<Item = (Key, Digest)> {
        let file = Key::of_file(&self.path);
        let children =
            self.children.iter().flatten().map(move |(name, content_hash)| (file.child(name), *content_hash));
        [(file, self.content_hash)].into_iter().chain(children)
    }
}
