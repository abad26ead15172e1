//! Messages as a stream of bytes, with no I/O.

use serde::{Deserialize, Serialize};

use super::VERSION;
use crate::Error;

const MAGIC: &[u8; 8] = b"wbp-link";

/// Bytes that have arrived, and are not yet whole frames.
pub struct Inbox {
    bytes: Vec<u8>,
    is_greeted: bool,
    limit: usize,
}

impl Inbox {
    pub fn new(limit: usize) -> Self {
        Self { bytes: Vec::new(), is_greeted: false, limit }
    }

    /// Takes more bytes, and hands over each frame that they complete. Memory follows what arrives, not what is claimed.
    pub fn push(&mut self, bytes: &[u8], mut handle: impl FnMut(&[u8]) -> Result<(), Error>) -> Result<(), Error> {
        self.bytes.extend_from_slice(bytes);
        let mut rest = &self.bytes[..];
        if !self.is_greeted {
            if !rest.iter().zip(MAGIC).all(|(theirs, ours)| theirs == ours) {
                return Err(Error::NotALink);
            }
            match rest.get(MAGIC.len()..).and_then(number) {
                None => return Ok(()),
                Some((VERSION, after)) => (rest, self.is_greeted) = (after, true),
                Some((theirs, _)) => return Err(Error::WrongVersion { ours: VERSION, theirs }),
            }
        }
        while let Some((length, after)) = number(rest) {
            let length = within(length as usize, self.limit)?;
            let Some((frame, after)) = after.split_at_checked(length) else { break };
            handle(frame)?;
            rest = after;
        }
        let used = self.bytes.len() - rest.len();
        consume(&mut self.bytes, used);
        Ok(())
    }

    pub fn is_inside_a_frame(&self) -> bool {
        !self.bytes.is_empty()
    }
}

/// Bytes that wait to be sent.
pub struct Outbox {
    bytes: Vec<u8>,
    sent: usize,
    limit: usize,
}

impl Outbox {
    pub fn new(limit: usize) -> Self {
        Self { bytes: [&MAGIC[..], &VERSION.to_le_bytes()].concat(), sent: 0, limit }
    }

    pub fn push(&mut self, message: &impl Serialize) -> Result<(), Error> {
        let frame = encode(message);
        let length = within(frame.len(), self.limit)? as u32;
        consume(&mut self.bytes, std::mem::take(&mut self.sent));
        self.bytes.extend_from_slice(&length.to_le_bytes());
        self.bytes.extend_from_slice(&frame);
        Ok(())
    }

    pub fn waiting(&self) -> &[u8] {
        &self.bytes[self.sent..]
    }

    /// Drops the first `count` of the waiting bytes.
    pub fn advance(&mut self, count: usize) {
        self.sent += count;
        if self.sent == self.bytes.len() {
            consume(&mut self.bytes, std::mem::take(&mut self.sent));
        }
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("only a list of unknown length fails, and no message has one")
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Error> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Error::Invalid("its bytes do not decode")),
    }
}

fn number(bytes: &[u8]) -> Option<(u32, &[u8])> {
    bytes.split_first_chunk().map(|(number, rest)| (u32::from_le_bytes(*number), rest))
}

pub fn within(length: usize, limit: usize) -> Result<usize, Error> {
    if length <= limit { Ok(length) } else { Err(Error::Oversized { length, limit }) }
}

/// Drops leading bytes, and the room that a large frame took.
fn consume(bytes: &mut Vec<u8>, count: usize) {
    if count > 0 {
        bytes.drain(..count);
        bytes.shrink_to(1 << 20);
    }
}
