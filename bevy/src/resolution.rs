//! Scales the UI from the screen that a blueprint was designed for to the real one.

use bevy::prelude::*;

use crate::UiNode;
use crate::warnings::warn_once;

const MOST_SCALE: f32 = 16.0;

/// The `resolution` of an instance's blueprint.
#[derive(Component)]
pub struct Resolution(pub Vec2);

/// Writes `UiScale` only when the fitting scale changes, so that a game can adjust it in between.
pub fn scale_to_screen(
    instances: Query<(Entity, &Resolution)>,
    (parents, widgets): (Query<&ChildOf>, Query<(), With<UiNode>>),
    (cameras, targets, default_camera): (Query<&Camera>, Query<&UiTargetCamera>, DefaultUiCamera),
    (scale, mut last): (Option<ResMut<UiScale>>, Local<Option<[f32; 2]>>),
    mut commands: Commands,
) {
    let fitting = |(entity, Resolution(designed)): (Entity, &Resolution)| {
        if parents.iter_ancestors(entity).any(|ancestor| widgets.contains(ancestor)) {
            return None;
        }
        let target = targets.get(parents.root_ancestor(entity)).ok().map(UiTargetCamera::entity);
        let screen = cameras.get(target.or_else(|| default_camera.get())?).ok()?.logical_viewport_size()?;
        // A minimised window has no size, and a glyph must fit in a texture.
        Some((screen / *designed).min_element()).filter(|scale| *scale > 0.0).map(|scale| scale.min(MOST_SCALE))
    };
    let range =
        instances.iter().filter_map(fitting).map(|scale| [scale; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
    if std::mem::replace(&mut *last, range) != range
        && let (Some([least, most]), Some(mut scale)) = (range, scale)
    {
        scale.0 = least;
        if least != most {
            let message =
                "blueprints on screen differ in `resolution`, and Bevy has one scale, so the smallest is used";
            commands.queue(|world: &mut World| warn_once(world, message.to_owned()));
        }
    }
}
