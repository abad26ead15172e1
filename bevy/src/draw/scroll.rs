//! The wheel over a scroll box.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

use super::look::Look;

/// The pixels in one line of the wheel.
const LINE: f32 = 32.0;

/// A node's scroll position before the wheel event in hand. Only a node that may scroll has it.
///
/// Bevy's `ScrollArea` moves the real one in an observer that may run before or after this module's. Starting from
/// this one, and writing when all observers have run, scrolls such a box once.
#[derive(Component, Default)]
pub struct ScrollStart(pub Vec2);

pub fn note_scroll_positions(mut nodes: Query<(&ScrollPosition, &mut ScrollStart), Changed<ScrollPosition>>) {
    nodes.iter_mut().for_each(|(position, mut start)| start.0 = position.0);
}

type Scrolled<'a> = (&'a Node, &'a ComputedNode, &'a ScrollPosition, Option<&'a ScrollStart>, Has<Look>);

/// Scrolls the innermost box that can move in the wheel's direction.
pub fn scroll(
    mut wheel: On<Pointer<Scroll>>,
    nodes: Query<Scrolled>,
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
        let Ok((node, computed, position, start, is_widget)) = nodes.get(entity) else { continue };
        let Some(distance) = distance(node) else { continue };
        // The game scrolls its own nodes. A combo box's list is wbp's, though it is no widget.
        if !is_widget && start.is_none() {
            return;
        }
        let start = start.map_or(position.0, |start| start.0);
        let room = (computed.content_size() - computed.size()).max(Vec2::ZERO) * computed.inverse_scale_factor();
        let bounded = |position: Vec2| position.min(room).max(Vec2::ZERO);
        let end = bounded(bounded(start) - distance);
        if end != bounded(start) {
            commands.entity(entity).try_insert((ScrollPosition(end), ScrollStart(end)));
            return wheel.propagate(false);
        }
    }
}
