//! The wheel over a scroll box.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

/// The pixels in one line of the wheel.
const LINE: f32 = 32.0;

/// A node's scroll position before the wheel event in hand.
///
/// Bevy's `ScrollArea` moves the real one in an observer that may run before or after this module's. Starting from
/// this one, and writing when all observers have run, scrolls such a box once.
#[derive(Component, Default)]
pub struct ScrollStart(Vec2);

pub fn note_scroll_positions(mut nodes: Query<(&ScrollPosition, &mut ScrollStart), Changed<ScrollPosition>>) {
    nodes.iter_mut().for_each(|(position, mut start)| start.0 = position.0);
}

/// Scrolls the innermost box that can move in the wheel's direction.
pub fn scroll(
    mut wheel: On<Pointer<Scroll>>,
    mut nodes: Query<(&Node, &ComputedNode, Option<&mut ScrollStart>)>,
    parents: Query<&ChildOf>,
    mut commands: Commands,
) {
    let turn = vec2(wheel.x, wheel.y) * if wheel.unit == MouseScrollUnit::Line { LINE } else { 1.0 };
    let distance = |node: &Node| match node.overflow {
        Overflow { y: OverflowAxis::Scroll, .. } => Some(vec2(0.0, turn.y)),
        Overflow { x: OverflowAxis::Scroll, .. } => Some(vec2(turn.x + turn.y, 0.0)),
        _ => None,
    };
    if !nodes.get(wheel.entity).is_ok_and(|(node, ..)| distance(node).is_some()) {
        return;
    }
    // A `ScrollArea` stops the event even if it cannot move, so the outer boxes are tried from here.
    for entity in std::iter::once(wheel.entity).chain(parents.iter_ancestors(wheel.entity)) {
        let Ok((node, computed, start)) = nodes.get_mut(entity) else { continue };
        let Some(distance) = distance(node) else { continue };
        // The game scrolls its own nodes.
        let Some(mut start) = start else { return };
        let room = (computed.content_size() - computed.size()).max(Vec2::ZERO) * computed.inverse_scale_factor();
        let bounded = |position: Vec2| position.min(room).max(Vec2::ZERO);
        let end = bounded(bounded(start.0) - distance);
        if end != bounded(start.0) {
            start.0 = end;
            commands.entity(entity).try_insert(ScrollPosition(end));
            return wheel.propagate(false);
        }
    }
}
