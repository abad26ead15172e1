//! Which child a switcher shows.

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
