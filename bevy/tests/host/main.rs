//! The host in a headless `App`, a module a topic. Expected values come from the format and Unreal's slot rules.

mod accessibility;
mod children;
mod clocks;
mod corpus;
mod custom;
mod despawning;
mod events;
mod fonts;
mod game;
mod grids;
mod handles;
mod interaction;
mod kept;
mod layout;
mod link;
mod logs;
mod looks;
mod paint;
mod paths;
mod picking;
mod preview;
mod reload;
mod screens;
mod writes;
