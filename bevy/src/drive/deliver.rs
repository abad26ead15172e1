//! Writes the changes, and triggers the events, of an instance that has done more than move.

use bevy::prelude::*;
use wbp::{AnyInstance, Widget, host};

use crate::activity::Need;
use crate::draw::Writer;
use crate::tree::Tree;
use crate::{Ui, UiEvent, spawn};

/// Returns what the instance needs in the next frame.
pub fn write_and_deliver<T: Widget + Send + Sync + 'static>(
    entity: Entity,
    ui: &mut Ui<T>,
    writer: &mut Writer,
    commands: &mut Commands,
) -> Need {
    let Some(tree) = ui.tree.as_ref().filter(|_| !host::needs_rebuild(&ui.instance)) else {
        commands.queue(move |world: &mut World| spawn::build::<T>(world, entity));
        return Need::Tick;
    };
    writer.changes(tree, &ui.instance);
    deliver(entity, tree, &mut ui.instance, commands);
    if ui.has_left() {
        commands.entity(entity).try_despawn();
    }
    if host::is_idle(&ui.instance) { Need::Nothing } else { Need::Tick }
}

fn deliver(entity: Entity, tree: &Tree, instance: &mut AnyInstance, commands: &mut Commands) {
    while let Some(event) = instance.next_event() {
        // The answer to an earlier event may have despawned it.
        commands.queue(move |world: &mut World| {
            if world.get_entity(entity).is_ok() {
                world.trigger(UiEvent { entity, event });
            }
        });
    }
    for (widget, nested_tree) in &tree.nested {
        if let (Some(entity), Ok(nested)) = (tree.entity(*widget), instance.child(*widget)) {
            deliver(entity, nested_tree, nested, commands);
        }
    }
}
