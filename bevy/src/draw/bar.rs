//! The filled part of a progress bar.

use bevy::prelude::*;

use crate::UiNode;

#[derive(Component)]
pub struct BarFill;

/// Spawns the fill of the bar on `entity`.
pub fn spawn_fill(entity: &mut EntityWorldMut<'_>) -> Entity {
    let node = Node { position_type: PositionType::Absolute, height: percent(100), ..default() };
    let parent = ChildOf(entity.id());
    entity.world_scope(|world| world.spawn((BarFill, node, Pickable::IGNORE, parent)).id())
}

/// Gives `fill` what it shares with the bar on `entity`.
pub fn update_fill(entity: &mut EntityWorldMut<'_>, fill: Entity) {
    let widget = entity.get::<UiNode>().cloned();
    entity.world_scope(|world| {
        if let (Ok(mut fill), Some(widget)) = (world.get_entity_mut(fill), widget) {
            fill.insert(widget);
        }
    });
}

/// Makes a fill that is narrower than its bar's round end short enough to lie inside that.
///
/// Bevy clips only to upright rectangles, and the height depends on sizes that only layout can tell.
pub fn fit_fills(
    mut fills: Query<(&mut ComputedNode, &ChildOf), With<BarFill>>,
    bars: Query<&ComputedNode, Without<BarFill>>,
) {
    for (mut fill, parent) in &mut fills {
        let Ok(bar) = bars.get(parent.parent()) else { continue };
        let (radii, border) = (bar.border_radius, bar.border);
        let excess = 2.0 * (radii.top_left.max(radii.bottom_left) - border.min_inset.x) - fill.size.x;
        if excess > 0.0 && fill.size.x > 0.0 {
            fill.size.y = fill.size.y.min(bar.size.y - border.min_inset.y - border.max_inset.y - excess).max(0.0);
        }
    }
}
