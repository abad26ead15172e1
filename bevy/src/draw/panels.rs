//! What switchers and scroll boxes do.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

use super::layout::Layout;

/// Which child a `WidgetSwitcher` shows.
#[derive(Component, PartialEq)]
pub struct Switcher(pub usize);

type Switched = Or<(Changed<Switcher>, Changed<Children>)>;

pub fn switch(switchers: Query<(&Switcher, &Children), Switched>, mut nodes: Query<(&mut Layout, &mut Node)>) {
    for (Switcher(active), children) in &switchers {
        for (position, child) in children.iter().enumerate() {
            if let Ok((mut layout, mut node)) = nodes.get_mut(child) {
                layout.is_inactive = position != (*active).min(children.len() - 1);
                node.set_if_neq(layout.node(&node));
            }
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
