//! Whether a blueprint will still load and compile: its graphs, bindings, lists, types and assets.

mod advice;
mod baseline;
mod bindings;
mod compiled;
mod corpus;
mod frozen;
mod game;
mod handlers;
mod hostile_names;
mod imports;
mod lists;
mod members;
mod renames;
mod scope;
mod trees;
mod unjudged;
