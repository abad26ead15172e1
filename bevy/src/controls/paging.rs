//! Scrolls a box without moving the focus, for the page keys and the right stick.

use bevy::prelude::*;

use super::control::{children, with_ancestors};
use super::focus::{self, Scope, Walk};
use super::scroll_bar::ScrollBar;

/// How much of its view a box scrolls for one page, so that the last lines are seen again.
const PAGE: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
pub enum Distance {
    Pages(f32),
    Pixels(Vec2),
}

/// Prefers a box that holds no control, since moving the focus would never scroll that one.
pub fn scroll(world: &mut World, focus: Option<Entity>, distance: Distance) -> Option<()> {
    let root = world.resource::<Scope>().root(world).or_else(|| with_ancestors(world, focus?).last())?;
    let around_focus = || with_ancestors(world, focus?).find(|each| room(world, *each).is_some());
    let scrolled = first_without_controls(world, root).or_else(around_focus)?;
    let (room, node) = (room(world, scrolled)?, world.get::<ComputedNode>(scrolled)?);
    let pixels = match distance {
        Distance::Pages(pages) => pages * PAGE * node.size() * node.inverse_scale_factor(),
        Distance::Pixels(pixels) => pixels,
    };
    let mut position = world.get_mut::<ScrollPosition>(scrolled)?;
    position.0 = (position.0.min(room) + pixels).min(room).max(Vec2::ZERO);
    Some(())
}

fn first_without_controls(world: &World, entity: Entity) -> Option<Entity> {
    if !focus::admits_focus(world, entity) {
        return None;
    }
    if room(world, entity).is_some() && focus::stops(world, entity, Walk::Ordered).is_empty() {
        return Some(entity);
    }
    children(world, entity).iter().find_map(|child| first_without_controls(world, *child))
}

/// How far one of the plugin's boxes or lists can scroll, if it can at all.
fn room(world: &World, entity: Entity) -> Option<Vec2> {
    let entity = world.get_entity(entity).ok().filter(|entity| entity.contains::<ScrollBar>())?;
    let (node, computed) = entity.get_components::<(&Node, &ComputedNode)>().ok()?;
    let axes = BVec2::new(node.overflow.x == OverflowAxis::Scroll, node.overflow.y == OverflowAxis::Scroll);
    let room = (computed.content_size() - computed.size()).max(Vec2::ZERO) * computed.inverse_scale_factor();
    Some(Vec2::select(axes, room, Vec2::ZERO)).filter(|room| room.max_element() > 1.0)
}
