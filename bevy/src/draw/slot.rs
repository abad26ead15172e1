//! The kinds of place that a widget can have in its parent.

use wbp::host::{Kind, Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// All of the screen, or of a parent that is not wbp's.
    Whole,
    /// The game has placed it with a `Node` of its own.
    Own,
    /// A root, in its instance. It is placed as on a canvas if it has anchors or offsets, and else as in a cell.
    Root,
    Canvas,
    /// One of a row or column: `axis` is 0 or 1.
    Line {
        axis: usize,
    },
    Grid {
        /// Whether a child that names no cell takes the next free one, and not the first.
        flows: bool,
    },
    /// The middle of a `ScaleBox`, at the size that it asks for. It is scaled after layout.
    Scaled,
    /// The one cell that all its siblings share.
    Cell {
        centres: bool,
    },
}

impl Slot {
    /// The slot that a widget of `kind` gives its children.
    pub fn inside(kind: Kind, settings: &Settings) -> Self {
        let is = |other| kind.is_a(other);
        let along = |default| match settings.text(Setting::Orientation) {
            Some(orientation) => Self::Line { axis: usize::from(orientation == "vertical") },
            None => Self::Line { axis: default },
        };
        let flows = settings.contains(Setting::Columns);
        if is(Kind::CanvasPanel) {
            Self::Canvas
        } else if is(Kind::GridPanel) || is(Kind::UniformGridPanel) || (is(Kind::TileView) && flows) {
            Self::Grid { flows }
        } else if is(Kind::HorizontalBox) || is(Kind::StackBox) || is(Kind::WrapBox) || is(Kind::TileView) {
            along(0)
        } else if is(Kind::VerticalBox) || is(Kind::ScrollBox) || is(Kind::ListViewBase) {
            along(1)
        } else if is(Kind::ScaleBox) {
            Self::Scaled
        } else {
            Self::Cell { centres: is(Kind::Button) }
        }
    }
}
