//! What screen readers are told of `accessible_label` and `tooltip`.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::language::translated;
use crate::TextResolver;
use crate::draw::ControlValues;

/// Beside an `AccessibleLabel` that wbp has inserted.
#[derive(Component)]
pub struct Labelled;

type Described = (Entity, &'static ControlValues, Option<&'static mut AccessibilityNode>, Labels);
type Labels = (Option<&'static AccessibleLabel>, Has<Labelled>);

pub fn describe(
    mut widgets: Query<Described, Changed<ControlValues>>,
    resolver: Option<Res<TextResolver>>,
    mut commands: Commands,
) {
    for (entity, values, node, (current, is_labelled)) in &mut widgets {
        let [label, tooltip] = [&values.label, &values.tooltip].map(|text| translated(text, resolver.as_deref()));
        let mut entity = commands.entity(entity);
        match node {
            Some(mut node) if !tooltip.is_empty() => node.set_description(tooltip),
            Some(mut node) => node.clear_description(),
            None if label.is_empty() => {}
            None => _ = entity.try_insert(AccessibilityNode(accesskit::Node::new(Role::Group))),
        }
        if label.is_empty() && is_labelled {
            entity.try_remove::<(AccessibleLabel, Labelled)>();
        } else if !label.is_empty() && current.is_none_or(|current| current.0 != label) {
            entity.try_insert((AccessibleLabel(label), Labelled));
        }
    }
}
