//! Says, once in an app's life, that something which was asked for is not done.

use std::collections::HashSet;

use bevy::prelude::*;

#[derive(Resource, Default)]
struct Logged(HashSet<String>);

/// Logs `message` unless it has been logged before. `warn_once!` would drop a second message from the same line.
pub fn warn_once(world: &mut World, message: String) {
    let mut logged = world.get_resource_or_init::<Logged>();
    if !logged.0.contains(&message) {
        warn!("{message}");
        logged.0.insert(message);
    }
}
