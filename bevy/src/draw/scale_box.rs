//! Scales the child of a `ScaleBox` to the room that there is.

use bevy::prelude::*;
use wbp::host::{Setting, Settings};

use super::Slot;
use super::layout::Layout;
use super::pose::{Fit, Pose, carry};

#[derive(Component)]
pub struct ScaleBox;

/// Both sizes come from layout, so this corrects what that has placed, in the same frame.
pub fn fit_children(
    boxes: Query<(&Layout, &ComputedNode, &Children), With<ScaleBox>>,
    mut contents: Query<(&Layout, &ComputedNode, &mut Pose, &mut UiTransform)>,
    mut placed: Query<&mut UiGlobalTransform>,
    children: Query<&Children>,
) {
    for (outer, outer_node, inside) in &boxes {
        for child in inside.iter() {
            let Ok((layout, node, mut pose, mut transform)) = contents.get_mut(child) else { continue };
            let (unit, [left, top, right, bottom]) = (node.inverse_scale_factor(), layout.padding);
            let room = (outer_node.content_box().size() * unit - vec2(left + right, top + bottom)).max(Vec2::ZERO);
            let fit = (layout.slot == Slot::Scaled).then(|| fit(node.size() * unit, room, outer, &layout.settings));
            if pose.fit == fit {
                continue;
            }
            let local = |transform: &UiTransform| transform.compute_affine(unit.recip(), node.size(), Vec2::ZERO);
            let before = local(&transform);
            pose.fit = fit;
            *transform = pose.transform();
            let Ok(global) = placed.get(child).map(|global| **global) else { continue };
            // What was scaled to nothing cannot be scaled back, so it waits for the next frame.
            if global.matrix2.determinant().is_normal() && before.matrix2.determinant().is_normal() {
                carry(child, global * before.inverse() * local(&transform) * global.inverse(), &mut placed, &children);
            }
        }
    }
}

fn fit(size: Vec2, room: Vec2, scale_box: &Layout, child: &Settings) -> Fit {
    // A side that has no length decides nothing.
    let [x, y] = [0, 1].map(|axis| (size[axis] > 0.0).then(|| room[axis] / size[axis]));
    let even = |scale: Option<f32>| Vec2::splat(scale.unwrap_or(1.0));
    let scale = match scale_box.settings.text(Setting::Stretch) {
        Some("none") => Vec2::ONE,
        Some("fill") => vec2(x.unwrap_or(1.0), y.unwrap_or(1.0)),
        Some("width") => even(x),
        Some("height") => even(y),
        Some("cover") => even(x.into_iter().chain(y).reduce(f32::max)),
        _ => even(x.into_iter().chain(y).reduce(f32::min)),
    };
    let side = |setting| match child.text(setting) {
        Some("left" | "top") => -0.5,
        Some("right" | "bottom") => 0.5,
        _ => 0.0,
    };
    let sides = vec2(side(Setting::HorizontalAlignment), side(Setting::VerticalAlignment));
    Fit { scale, shift: sides * (room - size * scale) }
}
