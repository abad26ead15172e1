//! Keeps the texts of controls in the game's language.

use bevy::prelude::*;

use crate::TextResolver;
use crate::draw::ControlValues;

pub fn translated(text: &wbp::Text, resolver: Option<&TextResolver>) -> String {
    text.translate(|key, text| resolver?.look_up(key, text))
}

/// Has every control show its texts again when the resolver changes, comes or goes.
pub fn follow(resolver: Option<Res<TextResolver>>, mut had_one: Local<bool>, mut all: Query<&mut ControlValues>) {
    let had_one = std::mem::replace(&mut *had_one, resolver.is_some());
    if resolver.map_or(had_one, |resolver| resolver.is_changed()) {
        all.iter_mut().for_each(|mut values| values.set_changed());
    }
}
