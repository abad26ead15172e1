//! A server and its clients, over loopback. `cli/tests/link.rs` has them as separate processes.

mod blueprints;
mod confinement;
mod inputs;
mod long_paths;
mod outline;
mod protocol;
mod refusals;
mod scenes;
mod studio;
mod traffic;
