//! A node's gaps, border widths and round corners.

use bevy::prelude::*;

/// What wbp last wrote. Each goes to the `Node` only when it changes, so until then the game may set its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Edges {
    pub gap: [f32; 2],
    /// Left, top, right and bottom.
    pub border: [f32; 4],
    /// Clockwise from the top left.
    pub radii: [f32; 4],
}

impl Edges {
    /// Writes those that differ from `before`.
    pub fn write(&self, before: &Self, node: &mut Node) {
        if self.gap != before.gap {
            [node.column_gap, node.row_gap] = self.gap.map(length);
        }
        if self.border != before.border {
            let [left, top, right, bottom] = self.border.map(length);
            node.border = UiRect { left, top, right, bottom };
        }
        if self.radii != before.radii {
            node.border_radius = corners(self.radii);
        }
    }

    /// The corners of what lies just inside the border.
    pub fn inner_corners(&self) -> BorderRadius {
        let inset = |corner: usize| self.border[corner].min(self.border[(corner + 1) % 4]).max(0.0);
        corners(std::array::from_fn(|corner| self.radii[corner] - inset(corner)))
    }
}

/// An ease may overshoot below zero.
fn length(pixels: f32) -> Val {
    px(pixels.max(0.0))
}

fn corners(radii: [f32; 4]) -> BorderRadius {
    let [top_left, top_right, bottom_right, bottom_left] = radii.map(length);
    BorderRadius { top_left, top_right, bottom_right, bottom_left }
}
