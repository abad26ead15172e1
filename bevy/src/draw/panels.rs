//! What switchers and scroll boxes do.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

use super::layout::Layout;

/// Which child a `WidgetSwitcher` shows.
#[derive(Component, PartialEq)]
pub struct Switcher(pub usize);

type Switched = (With<Switcher>, Or<(Changed<Switcher>, Changed<Children>)>);
type Moved = (Changed<ChildOf>, With<Layout>, Without<crate::UiNode>);

/// Hides all but the active child of each switcher, and shows again what has left one.
pub fn switch(
    (switched, moved): (Query<&Children, Switched>, Query<Entity, Moved>),
    (mut orphaned, mut unswitched): (RemovedComponents<ChildOf>, RemovedComponents<Switcher>),
    panels: Query<(Option<&Switcher>, &Children)>,
    mut nodes: Query<(&mut Layout, &mut Node, Option<&ChildOf>)>,
) {
    let former = unswitched.read().filter_map(|panel| Some(panels.get(panel).ok()?.1));
    for entity in switched.iter().chain(former).flatten().copied().chain(&moved).chain(orphaned.read()) {
        let Ok((mut layout, mut node, parent)) = nodes.get_mut(entity) else { continue };
        let is_inactive = match parent.and_then(|parent| panels.get(parent.parent()).ok()) {
            Some((Some(Switcher(active)), children)) => children.get(*active).or(children.last()) != Some(&entity),
            _ => false,
        };
        if std::mem::replace(&mut layout.is_inactive, is_inactive) != is_inactive {
            node.set_if_neq(layout.node(&node));
        }
    }
}

pub fn scroll(
    mut wheel: On<Pointer<Scroll>>,
    mut boxes: Query<(&Node, &ComputedNode, &mut ScrollPosition), With<Layout>>,
) {
    const LINE: f32 = 32.0;
    let Ok((node, computed, mut position)) = boxes.get_mut(wheel.entity) else { return };
    let step = if wheel.unit == MouseScrollUnit::Line { LINE } else { 1.0 };
    let by = match node.overflow {
        Overflow { y: OverflowAxis::Scroll, .. } => Vec2::new(0.0, wheel.y),
        Overflow { x: OverflowAxis::Scroll, .. } => Vec2::new(wheel.x + wheel.y, 0.0),
        _ => return,
    };
    let room = (computed.content_size() - computed.size()).max(Vec2::ZERO) * computed.inverse_scale_factor();
    position.0 = (position.0 - by * step).min(room).max(Vec2::ZERO);
    wheel.propagate(false);
}
