//! Writes a widget tree.

use super::file::File;
use super::tags::Body;
use super::{int, native_class, value};
use crate::asset::Widget;

/// Parents are written as given, so a test can make a cycle.
pub fn write(file: &File, blueprint: i32, widgets: &[Widget]) -> i32 {
    let tree = file.export(&native_class("UMG", "WidgetTree"), blueprint, "WidgetTree");
    let exports: Vec<_> = widgets.iter().map(|w| file.export(&w.class, tree, &w.name)).collect();
    let mut bodies: Vec<_> = widgets.iter().map(|w| value::write(file, &w.properties)).collect();
    let mut slots = vec![Vec::new(); widgets.len()];
    let mut named_slots = vec![Vec::new(); widgets.len()];
    let (mut root, mut inherited) = (None, Vec::new());

    for (index, (widget, &export)) in widgets.iter().zip(&exports).enumerate() {
        match (widget.parent, &widget.named_slot) {
            (None, None) => root = root.or(Some(export)),
            (None, Some(name)) => {
                inherited.push([file.name(name), export.to_le_bytes().into()].concat());
            }
            (Some(parent), Some(name)) => {
                let mut binding = Body::new(file);
                binding.name("Name", name);
                binding.object("Content", export);
                named_slots[parent].push(binding.end());
            }
            (Some(parent), None) => {
                let class = widget.slot_class.as_deref().unwrap_or("PanelSlot");
                let name = format!("{class}_{index}");
                let slot = file.export(&native_class("UMG", class), exports[parent], &name);
                let mut body = value::write(file, &widget.slot_properties);
                body.object("Parent", exports[parent]);
                body.object("Content", export);
                slots[parent].push(body.save(slot));
                bodies[index].object("Slot", slot);
            }
        }
    }
    for (index, mut body) in bodies.into_iter().enumerate() {
        if !slots[index].is_empty() {
            body.objects("Slots", &slots[index]);
        }
        if !named_slots[index].is_empty() {
            body.structs("NamedSlotBindings", "NamedSlotBinding", &named_slots[index]);
        }
        body.save(exports[index]);
    }

    let mut body = Body::new(file);
    if let Some(root) = root {
        body.object("RootWidget", root);
    }
    if !inherited.is_empty() {
        let map = [&int(0), &int(inherited.len()), &inherited.concat()[..]].concat();
        body.tag("NamedSlotBindings", 0, &["MapProperty", "NameProperty", "ObjectProperty"], &map);
    }
    body.save(tree)
}
