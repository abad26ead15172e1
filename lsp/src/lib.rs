//! The language server that `wbp lsp` runs. It turns what a [`Workspace`](wbp_project::workspace::Workspace) knows into
//! the protocol's terms, and holds no rule of its own.
//!
//! This package is internal to [wbp](https://docs.rs/wbp) and changes without notice.

mod answer;
mod diagnostics;
mod lines;
mod server;
mod session;
mod toml;
mod transport;
mod uri;
mod watch;

pub use server::{Command, Ending, serve};
