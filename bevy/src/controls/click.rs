//! Counts a press on one widget of a control, and a release on another, as a click.
//!
//! To Bevy that is none, yet it happens whenever the pointer drifts off a button's text, or a state moves the button.

use std::collections::HashMap;

use bevy::picking::events::PointerState;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use super::control::{Behavior, with_ancestors};
use super::operate;

/// The node on which each pointer's primary button went down.
#[derive(Resource, Default)]
struct Presses(HashMap<PointerId, Entity>);

pub fn add_to(app: &mut App) {
    app.init_resource::<Presses>().add_observer(note).add_observer(complete).add_systems(First, forget);
}

fn note(press: On<Pointer<Press>>, mut presses: ResMut<Presses>) {
    if press.button == PointerButton::Primary {
        presses.0.insert(press.pointer_id, press.original_event_target());
    }
}

fn complete(release: On<Pointer<Release>>, mut presses: ResMut<Presses>, mut commands: Commands) {
    if release.button != PointerButton::Primary {
        return;
    }
    let end = release.original_event_target();
    let Some(start) = presses.0.remove(&release.pointer_id).filter(|start| *start != end) else { return };
    commands.queue(move |world: &mut World| {
        let control_of = |node| with_ancestors(world, node).find(|each| world.get::<Behavior>(*each).is_some());
        if let Some(control) = control_of(start).filter(|control| control_of(end) == Some(*control)) {
            operate::press(world, control);
        }
    });
}

/// A release over nothing gives no event.
fn forget(mut presses: ResMut<Presses>, pointers: Option<Res<PointerState>>) {
    let state = |id: PointerId| pointers.as_deref()?.get(id, PointerButton::Primary);
    presses.0.retain(|id, _| state(*id).is_some_and(|state| !state.pressing.is_empty()));
}
