//! `wbp lsp`, as a process that an editor talks to.

mod completion;
mod diagnostics;
mod disk;
mod edits;
mod game;
mod navigation;
mod protocol;
mod truncation;
mod unreal;
