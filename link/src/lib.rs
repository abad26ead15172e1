//! Sends saved widget blueprints and glTF meshes to a game that runs elsewhere.
//!
//! `wbp link DIR` serves a folder. The game makes a [`Client`], subscribes to entries of its [`Outline`], and takes
//! [`Update`]s once a frame. In Bevy, the feature `link` of `wbp-bevy` does all that.
//!
//! ```no_run
//! use wbp_link::{Client, DEFAULT_ADDRESS, Update};
//!
//! let mut client = Client::connect(DEFAULT_ADDRESS, None)?;
//! // Once a frame:
//! for update in client.poll() {
//!     match update {
//!         Update::Added(id) => client.subscribe(id),
//!         Update::Blueprint { class, .. } => println!("a new {}", class.name()),
//!         Update::Broken { diagnostics, .. } => eprintln!("{diagnostics}"),
//!         _ => {}
//!     }
//! }
//! # Ok::<(), wbp_link::Error>(())
//! ```

/// Opens a doc example in which `client` has the outline of a folder that holds `toast.wbp.toml`.
macro_rules! example {
    () => {
        r#"```
# use wbp_link::*;
# let folder = tempfile::tempdir()?;
# std::fs::write(folder.path().join("toast.wbp.toml"), "format = 1\nanimation = [{ name = 'Show' }]")?;
# let server = Server::start(folder.path(), "127.0.0.1:0".parse()?, None, |_| {})?;
# let mut client = Client::connect(server.address().to_string(), None)?;
# while client.poll().is_empty() { std::thread::yield_now() }"#
    };
}

mod client;
mod error;
#[cfg(all(fuzzing, feature = "server"))]
#[doc(hidden)]
pub mod fuzzing;
mod limits;
mod outline;
mod primitive;
mod protocol;
#[cfg(feature = "server")]
mod server;
mod token;
mod update;

pub use client::Client;
pub use error::Error;
pub use outline::{Entry, EntryId, EntryKind, Outline};
pub use primitive::{Primitive, Topology};
#[cfg(feature = "server")]
pub use server::Server;
pub use token::Token;
pub use update::Update;

/// Where `wbp link` listens unless told otherwise.
pub const DEFAULT_ADDRESS: &str = "127.0.0.1:7427";
