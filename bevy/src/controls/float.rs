//! Nodes that hang from a widget but lie above everything, where nothing clips them.

use bevy::prelude::*;
use bevy_ui_widgets::popover::{Popover, PopoverAlign, PopoverPlacement, PopoverSide};

use super::control::bounds;

/// The room that a float leaves to its widget, and to the edge of the screen.
pub const MARGIN: f32 = 4.0;

/// On a root node that covers a widget, and goes when that does.
#[derive(Component)]
#[relationship(relationship_target = Floats)]
pub struct FloatsOver(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = FloatsOver, linked_spawn)]
pub struct Floats(Vec<Entity>);

pub fn root(widget: Entity, z_index: i32) -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, ..default() };
    (FloatsOver(widget), node, GlobalZIndex(z_index), Pickable::IGNORE)
}

/// Has Bevy put a child of a [`root`] beside the widget, at the first place that is on the screen.
pub fn popover(aligns: [PopoverAlign; 3]) -> Popover {
    let sides = [PopoverSide::Bottom, PopoverSide::Top, PopoverSide::Right, PopoverSide::Left];
    let positions =
        sides.into_iter().flat_map(|side| aligns.map(|align| PopoverPlacement { side, align, gap: MARGIN }));
    Popover { positions: positions.collect(), window_margin: 0.0 }
}

type Float = (Entity, &'static FloatsOver, &'static Visibility, &'static mut Node, Option<&'static UiTargetCamera>);

pub fn follow(
    mut floats: Query<Float>,
    widgets: Query<((&ComputedNode, &UiGlobalTransform), &ComputedUiTargetCamera)>,
    mut commands: Commands,
) {
    for (entity, over, _, mut node, camera) in floats.iter_mut().filter(|float| float.2 != Visibility::Hidden) {
        let Ok((place, target)) = widgets.get(over.0) else { continue };
        let rect = bounds(place);
        let [left, top, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()].map(px);
        node.set_if_neq(Node { left, top, width, height, ..node.clone() });
        if let Some(target) = target.get().filter(|target| camera.is_none_or(|camera| camera.0 != *target)) {
            commands.entity(entity).try_insert(UiTargetCamera(target));
        }
    }
}
