//! A widget's transform. Bevy turns a node about its centre, so any other pivot becomes a translation.

use bevy::math::Affine2;
use bevy::prelude::*;

#[derive(Component, Clone, Debug)]
pub struct Pose {
    pub translation: Vec2,
    pub scale: Vec2,
    pub degrees: f32,
    pub pivot: Vec2,
    /// See `Layout::alignment_shift`.
    pub alignment_shift: Vec2,
    /// What a `ScaleBox` around it does to it.
    pub fit: Option<Fit>,
    /// The node's size at its last layout, if it has [`FollowsSize`].
    size: Vec2,
}

/// On a node whose pose has depended on its size.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct FollowsSize;

/// A scale about a node's centre and then a shift, which follow the node's own transform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub scale: Vec2,
    pub shift: Vec2,
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            translation: Vec2::ZERO,
            scale: Vec2::ONE,
            degrees: 0.0,
            pivot: Vec2::splat(0.5),
            alignment_shift: Vec2::ZERO,
            fit: None,
            size: Vec2::ZERO,
        }
    }
}

impl Pose {
    pub fn transform(&self) -> UiTransform {
        let rotation = if self.degrees == 0.0 { Rot2::IDENTITY } else { Rot2::degrees(self.degrees) };
        let shift = self.shift(rotation);
        let scale = self.fit.map_or(self.scale, |fit| fit.scale * self.scale);
        UiTransform { translation: Val2::px(shift.x, shift.y), scale, rotation }
    }

    pub fn is_identity(&self) -> bool {
        self.translation == Vec2::ZERO
            && self.scale == Vec2::ONE
            && self.degrees == 0.0
            && self.pivot == Vec2::splat(0.5)
    }

    pub fn depends_on_size(&self) -> bool {
        self.pivot != Vec2::splat(0.5) || self.alignment_shift != Vec2::ZERO
    }

    fn shift(&self, rotation: Rot2) -> Vec2 {
        let pivot = (self.pivot - 0.5) * self.size;
        let own = self.translation - self.alignment_shift * self.size + pivot - rotation * (pivot * self.scale);
        self.fit.map_or(own, |fit| fit.shift + fit.scale * own)
    }
}

type Resized = (Entity, &'static ComputedNode, &'static mut Pose, &'static mut UiTransform, Option<&'static ChildOf>);
type Stale = (With<FollowsSize>, Or<(Changed<ComputedNode>, Added<FollowsSize>)>);

/// Corrects the translations that depend on a size which layout has just changed, so that no frame shows the old one.
pub fn follow_sizes(
    mut resized: Query<Resized, Stale>,
    mut placed: Query<&mut UiGlobalTransform>,
    children: Query<&Children>,
) {
    for (entity, node, mut pose, mut transform, parent) in &mut resized {
        let before = pose.shift(transform.rotation);
        pose.size = node.size() * node.inverse_scale_factor();
        let moved = pose.shift(transform.rotation) - before;
        if moved == Vec2::ZERO {
            continue;
        }
        *transform = pose.transform();
        let space =
            parent.and_then(|parent| placed.get(parent.parent()).ok()).map_or(Mat2::IDENTITY, |parent| parent.matrix2);
        let step = Affine2::from_translation(space * moved / node.inverse_scale_factor());
        carry(entity, step, &mut placed, &children);
    }
}

/// Moves a node that has been laid out, with all that is in it, by a `step` on the screen.
pub fn carry(root: Entity, step: Affine2, placed: &mut Query<&mut UiGlobalTransform>, children: &Query<&Children>) {
    for entity in std::iter::once(root).chain(children.iter_descendants(root)) {
        if let Ok(mut global) = placed.get_mut(entity) {
            *global = (step * **global).into();
        }
    }
}
