//! Playback from end to end, a module a topic. Expected values come from the rules, never from a run.

mod changes;
mod control;
mod corpus;
mod curves;
mod errors;
mod events;
mod host_api;
mod hosting;
mod input_properties;
mod mixing;
mod pace;
mod params;
mod properties;
mod random;
mod reduced_motion;
mod scenarios;
mod screen;
mod service;
mod stage;
mod states;
mod swap;
mod text_host;
mod themes;
mod trace;
