//! The sizes and times past which a file or a peer is refused. `docs/link.md` states them for users.

use std::time::Duration;

/// Bytes in a frame from the server.
pub const REPLY_BYTES: usize = 129 << 20;
/// Bytes in a frame from a client.
pub const REQUEST_BYTES: usize = 512;
/// Bytes in a token.
pub const TOKEN_BYTES: usize = 256;
/// Bytes in the parts of one mesh.
pub const MESH_BYTES: usize = 128 << 20;
/// Bytes in the parts of one blueprint.
pub const BLUEPRINT_BYTES: usize = 8 << 20;
/// Bytes in a frame that lists files.
pub const OUTLINE_BYTES: usize = 16 << 20;
/// Parts of one entry. Their headers fit in what a frame has beyond `MESH_BYTES`.
pub const PARTS: usize = 50_000;
/// Entries in an outline.
pub const ENTRIES: usize = 200_000;
/// How long a greeting may take, or a frame stand unfinished.
pub const TIMEOUT: Duration = Duration::from_secs(5);

/// Bytes in a glTF file and its buffers, and in the meshes that they expand to.
#[cfg(feature = "server")]
pub const SCENE_BYTES: usize = 1 << 30;
/// Objects in the JSON of a glTF file. Any other value counts as an eighth of one.
#[cfg(feature = "server")]
pub const SCENE_ITEMS: usize = 500_000;
/// Connections to a server.
#[cfg(feature = "server")]
pub const CLIENTS: usize = 64;
/// Unsent bytes past which no further frame is made for a client.
#[cfg(feature = "server")]
pub const BACKLOG_BYTES: usize = 64 << 10;
