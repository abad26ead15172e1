//! What a control does to its own look, and to the widgets that are its parts.

use bevy::prelude::*;

use super::Writer;
use crate::draw::layout::Pin;

impl Writer<'_, '_> {
    /// Takes a part out of its slot, and gives it those sides of a `size` that are given.
    pub fn pin(&mut self, part: Entity, pin: Pin, size: [Option<f32>; 2]) {
        let Ok(layout) = self.layouts.get(part) else { return };
        let overrides = [0, 1].map(|axis| size[axis].or(layout.overrides[axis]));
        if (layout.pin, layout.overrides) != (Some(pin), overrides) {
            self.lay_out(part, |layout| (layout.pin, layout.overrides) = (Some(pin), overrides));
        }
    }

    /// Hides a part, or leaves that to its `visibility` again.
    pub fn withhold(&mut self, part: Entity, is_withheld: bool) {
        use wbp::Visibility::{Collapsed, Hidden};
        let Ok(mut visibility) = self.visibilities.get_mut(part) else { return };
        let is_hidden =
            is_withheld || self.looks.get(part).is_ok_and(|(look, ..)| matches!(look.visibility, Hidden | Collapsed));
        visibility.set_if_neq(if is_hidden { Visibility::Hidden } else { Visibility::Inherited });
    }

    /// `faint` gives the opacity for the control's `color`.
    pub fn dim(&mut self, control: Entity, faint: Option<fn(Vec4) -> f32>) {
        let Ok((look, ..)) = self.looks.get(control) else { return };
        let dimming = faint.map_or(1.0, |faint| faint(look.color));
        if look.dimming != dimming {
            self.change_look(control, false, |look| look.dimming = dimming);
        }
    }
}

impl Pin {
    /// Inside the parent, at a `share` of the way from its top left to its bottom right.
    pub fn along(share: Vec2) -> Self {
        Self { anchor: share, alignment: share, offset: Vec2::ZERO }
    }
}
