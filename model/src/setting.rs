//! The keys of a widget that do not animate: its layout, and its looks.

use crate::Kind::*;
use crate::Scope::{self, Any, Kinds, SlotOf};

/// What a setting's value looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingShape {
    /// On or off.
    Flag,
    /// A number that is not negative.
    Amount,
    /// A whole number from this one up.
    Whole(i16),
    /// `[x, y]`.
    Pair,
    /// `[min x, min y, max x, max y]`, or one point.
    Anchors,
    /// Any count of numbers that are not negative.
    Amounts,
    /// One of these words.
    Word(&'static [&'static str]),
    /// A path for the host's asset system.
    Path,
}

/// The value of a setting.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingValue {
    /// On or off.
    Flag(bool),
    /// One number.
    Number(f32),
    /// Several numbers.
    Numbers(Vec<f32>),
    /// A word or a path.
    Text(String),
}

macro_rules! settings {
    ($(#[doc = $doc:literal] $variant:ident = $name:literal, $shape:expr, $scope:expr;)*) => {
        /// A key of a widget that does not animate.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Setting {
            $(#[doc = $doc] $variant,)*
        }

        impl Setting {
            /// Every setting.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name, as a blueprint spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// What it means.
            pub const fn about(self) -> &'static str {
                match self {
                    $(Self::$variant => $doc,)*
                }
            }

            /// What its value looks like.
            pub const fn shape(self) -> SettingShape {
                use SettingShape::*;
                match self {
                    $(Self::$variant => $shape,)*
                }
            }

            /// Which widgets it means something on.
            pub const fn scope(self) -> Scope {
                match self {
                    $(Self::$variant => $scope,)*
                }
            }
        }
    };
}

const CANVAS: Scope = SlotOf(&[CanvasPanel]);
const GRID: Scope = SlotOf(&[GridPanel, UniformGridPanel]);
const BOXES: Scope = SlotOf(&[VerticalBox, HorizontalBox, StackBox, ScrollBox]);
const SIZE_BOX: Scope = Kinds(&[SizeBox]);

settings! {
    /// Where the widget is pinned in its canvas, as fractions of it.
    Anchors = "anchors", Anchors, CANVAS;
    /// The point of the widget that its offsets place, as fractions of it.
    Alignment = "alignment", Pair, CANVAS;
    /// Whether the widget takes the size of its content, not that of its offsets.
    AutoSize = "auto_size", Flag, CANVAS;
    /// Higher is drawn in front.
    ZOrder = "z_order", Whole(i16::MIN), SlotOf(&[CanvasPanel, GridPanel]);
    /// Where the widget sits across its slot.
    HorizontalAlignment = "horizontal_alignment", Word(&["fill", "left", "center", "right"]), Any;
    /// Where the widget sits down its slot.
    VerticalAlignment = "vertical_alignment", Word(&["fill", "top", "center", "bottom"]), Any;
    /// The widget's share of its box's spare room.
    Fill = "fill", Amount, BOXES;
    /// The grid row, from 0.
    Row = "row", Whole(0), GRID;
    /// The grid column, from 0.
    Column = "column", Whole(0), GRID;
    /// How many rows the widget covers.
    RowSpan = "row_span", Whole(1), GRID;
    /// How many columns the widget covers.
    ColumnSpan = "column_span", Whole(1), GRID;
    /// Each row's share of the grid's spare room.
    RowFill = "row_fill", Amounts, Kinds(&[GridPanel]);
    /// Each column's share of the grid's spare room.
    ColumnFill = "column_fill", Amounts, Kinds(&[GridPanel]);
    /// The width, whatever the content's.
    WidthOverride = "width_override", Amount, SIZE_BOX;
    /// The height, whatever the content's.
    HeightOverride = "height_override", Amount, SIZE_BOX;
    /// The least width.
    MinDesiredWidth = "min_desired_width", Amount, SIZE_BOX;
    /// The least height.
    MinDesiredHeight = "min_desired_height", Amount, SIZE_BOX;
    /// The greatest width.
    MaxDesiredWidth = "max_desired_width", Amount, SIZE_BOX;
    /// The greatest height.
    MaxDesiredHeight = "max_desired_height", Amount, SIZE_BOX;
    /// The size that the widget asks for.
    Size = "size", Pair, Kinds(&[Spacer, Image, ProgressBar]);
    /// The picture to draw.
    Image = "image", Path, Kinds(&[Image, Border, Button]);
    /// The radius of the corners, in pixels.
    CornerRadius = "corner_radius", Amount, Kinds(&[PanelWidget, Image, ProgressBar]);
    /// The font file.
    Font = "font", Path, Scope::TEXT;
    /// The font's size, in pixels.
    FontSize = "font_size", Amount, Scope::TEXT;
    /// How lines of text line up.
    Justification = "justification", Word(&["left", "center", "right"]), Scope::TEXT;
    /// Whether long lines wrap.
    AutoWrap = "auto_wrap", Flag, Scope::TEXT;
    /// Which child is shown, from 0.
    ActiveIndex = "active_index", Whole(0), Kinds(&[WidgetSwitcher]);
    /// The direction in which children follow each other.
    Orientation = "orientation", Word(&["horizontal", "vertical"]), Kinds(&[ScrollBox, StackBox, WrapBox]);
    /// Whether content is cut at the widget's bounds.
    Clip = "clip", Flag, Any;
}
