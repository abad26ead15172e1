//! `wbp copy`, `rename`, `new` and `schema`, run as a user runs them in temporary folders.

mod cargo;
mod choosing;
mod concurrency;
mod corpus;
mod folder;
#[cfg(windows)]
mod in_use;
mod inputs;
mod keys;
mod new;
mod pasting;
#[expect(dead_code, reason = "the tests of `check` use the rest")]
#[path = "../check/project.rs"]
mod project;
mod properties;
mod renaming;
#[expect(dead_code, reason = "the tests of `check` use the rest")]
#[path = "../check/run.rs"]
mod run;
mod safety;
mod schema;
mod structs;
mod themes;
