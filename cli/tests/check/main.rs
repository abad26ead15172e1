//! `wbp check`, `convert`, `explain` and `completions`, run as a user runs them on projects in temporary folders.

mod adoption;
mod assets;
mod baseline;
mod cargo;
mod command;
mod convert;
mod copies;
mod corpus;
mod diff;
mod discovery;
mod doubt;
mod engine;
mod fix;
mod formats;
mod frozen;
mod graph;
mod headers;
mod hooks;
mod junit;
mod licences;
#[cfg(unix)]
mod manual;
mod missing;
mod modules;
mod parents;
mod paths;
mod project;
mod redirects;
mod rules;
mod run;
mod settings;
mod specifiers;
mod themes;
mod unreadable;
mod variables;
#[cfg(windows)]
mod windows;
