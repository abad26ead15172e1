//! The nodes that the focus can stop at: those with a `TabIndex` that the player can use.

use bevy::prelude::*;
use bevy_input_focus::InputFocus;
use bevy_input_focus::tab_navigation::TabIndex;

use crate::controls::control::{admits_input, bounds_of, children, is_within, scrolls, with_ancestors};

/// On a list: the row by which the focus comes in.
#[derive(Component, Default, PartialEq)]
pub struct FirstRow(pub Option<Entity>);

/// Which stops to find.
#[derive(Clone, Copy)]
pub enum Walk {
    /// Those that Tab visits, which are in one row of each list.
    Ordered,
    /// Those that can be seen from this node: none that a box which it is not in has scrolled out of view.
    SeenFrom(Entity),
}

/// Whether the focus may go to `entity` or into it, as far as that node itself decides.
pub fn admits_focus(world: &World, entity: Entity) -> bool {
    admits_input(world, entity) && world.get::<TabIndex>(entity).is_none_or(|index| index.0 >= 0)
}

/// The stops in `root`, which may be one itself, in the order of the tree.
pub fn stops(world: &World, root: Entity, walk: Walk) -> Vec<Entity> {
    let mut found = Vec::new();
    if with_ancestors(world, root).skip(1).all(|ancestor| admits_focus(world, ancestor)) {
        collect(world, root, walk, &mut found);
    }
    found
}

pub fn first_stop(world: &World, root: Entity) -> Option<Entity> {
    stops(world, root, Walk::Ordered).first().copied()
}

fn collect(world: &World, entity: Entity, walk: Walk, found: &mut Vec<Entity>) {
    if !admits_focus(world, entity) {
        return;
    }
    found.extend(world.get::<TabIndex>(entity).map(|_| entity));
    let (start, children) = (found.len(), children(world, entity));
    if let (Walk::Ordered, Some(FirstRow(first))) = (walk, world.get(entity)) {
        let focus = world.resource::<InputFocus>().get();
        let focused = focus.and_then(|focus| with_ancestors(world, focus).find(|each| children.contains(each)));
        for row in focused.iter().chain(first).chain(children) {
            if found.len() == start {
                collect(world, *row, walk, found);
            }
        }
        return;
    }
    children.iter().for_each(|child| collect(world, *child, walk, found));
    if matches!(walk, Walk::SeenFrom(origin) if scrolls(world, entity) && !is_within(world, origin, entity)) {
        let view = bounds_of(world, entity);
        let is_seen = |stop: &Entity| !view.intersect(bounds_of(world, *stop)).is_empty();
        if found[start..].iter().any(is_seen) {
            found.extract_if(start.., |stop| !is_seen(stop)).for_each(drop);
        }
    }
}
