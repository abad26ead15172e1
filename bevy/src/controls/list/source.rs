//! What a list shows: the field that binds it, or in the preview some placeholders.

use bevy::prelude::*;
use wbp::AnyInstance;
use wbp::host::{self, Rows};

use crate::UiNode;
use crate::controls::{any_ui, entry};

/// Has the lists that no field binds show some rows.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct PlaceholderRows;

/// Calls `read` with the rows of `list`. `None` if it has none, or if its instance is about to be built again.
pub fn with_rows<R>(world: &mut World, list: Entity, read: impl FnOnce(&mut dyn Rows) -> R) -> Option<R> {
    let (node, mut placeholders) =
        (world.get::<UiNode>(list)?.clone(), world.get_resource::<PlaceholderRows>().copied());
    let mut ui = any_ui::write(world, node.instance).filter(|ui| !host::needs_rebuild(ui.instance()))?;
    match entry::rows_in(ui.bypass_change_detection(), &node) {
        Some(rows) => Some(read(rows)),
        None => placeholders.as_mut().map(|rows| read(rows)),
    }
}

impl Rows for PlaceholderRows {
    fn count(&self) -> usize {
        24
    }

    fn id(&self, index: usize) -> Option<u64> {
        (index < self.count()).then_some(index as u64)
    }

    fn revision(&self) -> u64 {
        self.count() as u64
    }

    fn show(&mut self, index: usize, instance: &mut AnyInstance) {
        let is_empty = |name: &String| host::param(instance, name).is_some_and(|value| value.as_str() == Some(""));
        if let Some(name) = entry::text_param(instance.class()).filter(is_empty) {
            _ = host::set_param(instance, &name, format!("Item {}", index + 1).as_str());
        }
    }

    fn read_back(&mut self, _: usize, _: &mut AnyInstance) {}
}
