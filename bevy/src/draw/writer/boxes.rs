//! Writes the properties that go into a `Node`.

use bevy::prelude::*;

use super::Writer;
use crate::draw::edges::Edges;
use crate::draw::layout::Layout;
use crate::draw::look::{Look, Role};
use crate::draw::{Slot, picture};

impl Writer<'_, '_> {
    pub(super) fn lay_out(&mut self, entity: Entity, change: impl FnOnce(&mut Layout)) {
        let (Ok(mut layout), Ok(mut node)) = (self.layouts.get_mut(entity), self.nodes.get_mut(entity)) else { return };
        change(&mut layout);
        node.set_if_neq(layout.node(&node));
        let (alignment_shift, is_scaled) = (layout.alignment_shift(), layout.slot == Slot::Scaled);
        self.note_change();
        let Ok((pose, _)) = self.poses.get(entity) else { return };
        let wanted = (alignment_shift, pose.fit.filter(|_| is_scaled));
        if (pose.alignment_shift, pose.fit) != wanted {
            self.pose(entity, |pose| (pose.alignment_shift, pose.fit) = wanted);
        }
    }

    pub(super) fn resize(&mut self, entity: Entity, size: [f32; 2]) {
        let Some(had_size) = self.layouts.get(entity).ok().filter(|it| it.size != size).map(Layout::has_size) else {
            return;
        };
        self.lay_out(entity, |layout| layout.size = size);
        if let (Ok(layout), Ok(mut image)) = (self.layouts.get(entity), self.images.get_mut(entity))
            && layout.has_size() != had_size
            && self.pictures.contains(entity)
        {
            image.image_mode = picture::mode(layout.kind, &layout.settings, layout.has_size());
        }
    }

    pub(super) fn change_edges(&mut self, entity: Entity, change: impl FnOnce(&mut Edges)) {
        let (Ok(mut layout), Ok(mut node)) = (self.layouts.get_mut(entity), self.nodes.get_mut(entity)) else { return };
        let mut edges = layout.edges;
        change(&mut edges);
        if edges != layout.edges {
            edges.write(&layout.edges, &mut node);
            layout.edges = edges;
        }
        if let Some(fill) = self.bar_fill(entity) {
            fill.map_unchanged(|node| &mut node.border_radius).set_if_neq(edges.inner_corners());
        }
    }

    pub fn fill(&mut self, entity: Entity, share: f32) {
        if let Some(fill) = self.bar_fill(entity) {
            fill.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share.clamp(0.0, 1.0)));
        }
    }

    fn bar_fill(&mut self, entity: Entity) -> Option<Mut<'_, Node>> {
        let (Look { role: Role::Bar(fill), .. }, ..) = self.looks.get(entity).ok()? else { return None };
        self.nodes.get_mut(*fill).ok()
    }
}
