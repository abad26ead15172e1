//! Every key that gives a widget a value: the properties, which animate, and the settings, which do not.
//!
//! The reader, the schema, the passes, the byte form and the hosts all go by these rows, so a new key is one row here
//! and its drawing in each host. A row gives the variant, the name in a blueprint, the [`Shape`] and the [`Scope`].
//! Add rows at the end of their list. A new property changes a class's bytes, so it also raises the link's `VERSION`.
//! A released setting becomes a property by a second row of the same name, since hosts still ask for the setting.
//! The three hidden settings were never released to hosts, which know them only as properties.
//! Properties whose names share a first word, as in `shadow.blur`, are a *group*, which a file may write as one table.
//! No further row may have a `custom` name, since games may already use that name for their own ends.

mod generate;
mod scope;
mod shape;

pub use generate::KeyInfo;
use generate::{key_info, table};
pub use scope::Scope;
use scope::Scope::{Any, Kinds, SlotOf};
pub use shape::Shape;

use crate::Kind::*;
use crate::{CustomName, Value};

const TEXT: Scope = Kinds(&[TextLayoutWidget, EditableText, EditableTextBox]);
const LETTERED: Scope = Kinds(&[TextLayoutWidget, EditableText, EditableTextBox, ComboBoxString]);
const EDITABLE: Scope = Kinds(&[EditableText, EditableTextBox, MultiLineEditableText, MultiLineEditableTextBox]);
const TINTED: Scope = Kinds(&[
    TextLayoutWidget,
    EditableText,
    EditableTextBox,
    Image,
    ProgressBar,
    Button,
    Border,
    UserWidget,
    Slider,
    CheckBox,
    ComboBoxString,
]);
const FILLED: Scope = Kinds(&[
    PanelWidget,
    ProgressBar,
    EditableTextBox,
    UserWidget,
    MultiLineEditableTextBox,
    Slider,
    ComboBoxString,
    ListViewBase,
]);
const SPACED: Scope =
    Kinds(&[VerticalBox, HorizontalBox, StackBox, WrapBox, ScrollBox, GridPanel, UniformGridPanel, ListViewBase]);
const SLIDER: Scope = Kinds(&[Slider]);
const SHADE: [f32; 4] = [0.0, 0.0, 0.0, 0.5];
const PICTURED: Scope = Kinds(&[Image, Border, Button]);
const CANVAS: Scope = SlotOf(&[CanvasPanel]);
const GRID: Scope = SlotOf(&[GridPanel, UniformGridPanel]);
const BOXES: Scope = SlotOf(&[VerticalBox, HorizontalBox, StackBox, ScrollBox]);
const SIZE_BOX: Scope = Kinds(&[SizeBox]);

table! {
    /// A property of a widget. It displays as a blueprint spells it.
    ///
    /// ```
    /// # use wbp_model::Property;
    /// assert_eq!(Property::Opacity.to_string(), "opacity");
    /// assert_eq!(Property::custom("Radius").to_string(), "custom.Radius");
    /// ```
    enum Property {
        /// From 0 to 1; it multiplies down the tree.
        Opacity = "opacity", Number, Any, default = 1.0;
        /// `[x, y]` in pixels, applied after layout.
        Translation = "translation", Vector, Any, default = [0.0; 2];
        /// `[x, y]` about the pivot.
        Scale = "scale", Vector, Any, default = [1.0; 2];
        /// `[x, y]` in degrees.
        Shear = "shear", Vector, Any, default = [0.0; 2];
        /// Degrees clockwise about the pivot.
        Rotation = "rotation", Number, Any, default = 0.0;
        /// `[x, y]` as fractions of the widget's size.
        Pivot = "pivot", Vector, Any, default = [0.5; 2];
        /// The colour of text, or a tint, as linear `[r, g, b, a]`.
        Color = "color", Color, TINTED, default = [1.0; 4];
        /// The colour behind the content, as linear `[r, g, b, a]`.
        Background = "background", Color, FILLED, default = [0.0; 4];
        /// Whether the widget is drawn, takes room and takes clicks.
        Visibility = "visibility", Visibility, Any, default = crate::Visibility::Visible;
        /// `[left, top, right, bottom]`: the room around the widget in its slot.
        Padding = "padding", SidesOrNumber, Any, default = [0.0; 4];
        /// `[left, top, right, bottom]` from the anchors of a canvas slot.
        Offsets = "offsets", Sides, CANVAS, default = [0.0; 4];
        /// How full a progress bar is, from 0 to 1.
        Percent = "percent", Number, Kinds(&[ProgressBar]), default = 0.0;
        /// The text that the widget shows.
        Text = "text", Text, TEXT, default = "";
        /// The picture to draw, as a path for the host's asset system. If it is empty, there is none.
        Image = "image", Path, PICTURED, default = "";
        /// Which cell of the picture's `atlas` to draw, from 0. A fraction is rounded down.
        Frame = "frame", Number, PICTURED, default = 0.0;
        /// `[x, y]`: the size that the widget asks for. Where that is 0, it takes the size of its content.
        Size = "size", Vector, Any, default = [0.0; 2];
        /// `[x, y]`: the room between children.
        Gap = "gap", VectorOrNumber, SPACED, default = [0.0; 2];
        /// `[left, top, right, bottom]`: the width of the border, which lies inside the widget and around its content.
        Border = "border", SidesOrNumber, Any, default = [0.0; 4];
        /// The colour of the border.
        BorderColor = "border_color", Color, Any, default = [1.0; 4];
        /// `[top left, top right, bottom right, bottom left]`: the radius of each corner.
        CornerRadius = "corner_radius", Corners, Any, default = [0.0; 4];
        /// `[x, y]`: how far the widget's shadow lies from it.
        ShadowOffset = "shadow.offset", VectorOrNumber, Any, default = [0.0; 2];
        /// How soft the shadow's edge is, in pixels.
        ShadowBlur = "shadow.blur", Number, Any, default = 0.0;
        /// How much larger than the widget the shadow is on each side.
        ShadowSpread = "shadow.spread", Number, Any, default = 0.0;
        /// The colour of the shadow, which is drawn if it has an offset, a blur or a spread.
        ShadowColor = "shadow.color", Color, Any, default = SHADE;
        /// `[x, y]`: how far the shadow of the letters lies from them.
        TextShadowOffset = "text_shadow.offset", VectorOrNumber, TEXT, default = [0.0; 2];
        /// The colour of the letters' shadow, which is drawn if it has an offset.
        TextShadowColor = "text_shadow.color", Color, TEXT, default = SHADE;
        /// The width of a line around the widget, which takes no room.
        OutlineWidth = "outline.width", Number, Any, default = 0.0;
        /// How far outside the widget that line lies.
        OutlineOffset = "outline.offset", Number, Any, default = 0.0;
        /// The colour of that line.
        OutlineColor = "outline.color", Color, Any, default = [1.0; 4];
        /// The direction of a gradient over the background, in degrees clockwise from upwards.
        GradientAngle = "gradient.angle", Number, FILLED, default = 180.0;
        /// The colour that the gradient starts with.
        GradientFrom = "gradient.from", Color, FILLED, default = [0.0; 4];
        /// The colour half way along the gradient. If it is `[0, 0, 0, 0]`, the gradient has only two.
        GradientVia = "gradient.via", Color, FILLED, default = [0.0; 4];
        /// The colour that the gradient ends with.
        GradientTo = "gradient.to", Color, FILLED, default = [0.0; 4];
        /// Where a slider stands, or the index of the option that is chosen in a combo box or a radio group.
        Value = "value", Number, Kinds(&[Slider, ComboBoxString, PanelWidget]), default = 0.0;
        /// Whether a check box is ticked.
        Checked = "checked", Flag, Kinds(&[CheckBox]), default = false;
        /// Whether the widget, and all that is inside it, takes no input.
        Disabled = "disabled", Flag, Any, default = false;
        /// What a text box shows while it is empty.
        Hint = "hint", Text, EDITABLE, default = "";
        /// What is shown beside the widget while the pointer or the focus rests on it.
        Tooltip = "tooltip", Text, Any, default = "";
        /// What a screen reader calls the widget, if not the text that it shows.
        AccessibleLabel = "accessible_label", Text, Any, default = "";
    }

    /// A key of a widget that does not animate, such as its font or its row in a grid.
    ///
    /// ```
    /// # use wbp_model::Setting;
    /// assert_eq!(Setting::FontSize.name(), "font_size");
    /// ```
    enum Setting {
        /// Where the widget is pinned in its canvas, as fractions of it.
        Anchors = "anchors", Anchors, CANVAS;
        /// The point of the widget that its offsets place, as fractions of it.
        Alignment = "alignment", Vector, CANVAS;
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
        WidthOverride = "width_override", Amount, SIZE_BOX, custom = "WidthOverride";
        /// The height, whatever the content's.
        HeightOverride = "height_override", Amount, SIZE_BOX, custom = "HeightOverride";
        /// The least width.
        MinDesiredWidth = "min_desired_width", Amount, SIZE_BOX;
        /// The least height.
        MinDesiredHeight = "min_desired_height", Amount, SIZE_BOX;
        /// The greatest width.
        MaxDesiredWidth = "max_desired_width", Amount, SIZE_BOX;
        /// The greatest height.
        MaxDesiredHeight = "max_desired_height", Amount, SIZE_BOX;
        /// The size that the widget asks for.
        #[doc(hidden)]
        Size = "size", Vector, Any;
        /// The picture to draw.
        #[doc(hidden)]
        Image = "image", Path, PICTURED;
        /// The radius of the corners, in pixels. Where they differ, it is that of the top left one.
        #[doc(hidden)]
        CornerRadius = "corner_radius", Amount, Any;
        /// The font file.
        Font = "font", Path, LETTERED;
        /// The font's size, in pixels.
        FontSize = "font_size", Amount, LETTERED;
        /// How lines of text line up.
        Justification = "justification", Word(&["left", "center", "right"]), TEXT;
        /// Whether long lines wrap.
        AutoWrap = "auto_wrap", Flag, TEXT;
        /// Which child is shown, from 0.
        ActiveIndex = "active_index", Whole(0), Kinds(&[WidgetSwitcher]), custom = "ActiveWidgetIndex";
        /// The direction in which children follow each other.
        Orientation = "orientation", Word(&["horizontal", "vertical"]), Kinds(&[ScrollBox, StackBox, WrapBox]);
        /// Whether content is cut at the widget's bounds.
        Clip = "clip", Flag, Any;
        /// How many cells a row has. A child that gives no row or column takes the next free one.
        Columns = "columns", Whole(1), Kinds(&[GridPanel, UniformGridPanel, TileView]);
        /// The margins of the picture, in its own pixels, that keep their size while the rest stretches.
        Slice = "slice", Margins, PICTURED;
        /// `[columns, rows]`: how many cells of one size the picture is cut into. `frame` chooses one.
        Atlas = "atlas", Cells, PICTURED;
        /// How the child is scaled to the room that there is.
        Stretch = "stretch", Word(&["fit", "cover", "width", "height", "fill", "none"]), Kinds(&[ScaleBox]);
        /// A slider's least value.
        Min = "min", Number, SLIDER;
        /// A slider's greatest value.
        Max = "max", Number, SLIDER;
        /// The distance between the values that a slider can have, from its least.
        Step = "step", Amount, SLIDER;
        /// How many characters a text box holds.
        MaxLength = "max_length", Whole(1), EDITABLE;
        /// Whether the check boxes inside the panel are a radio group, of which one is ticked.
        Radio = "radio", Flag, Kinds(&[PanelWidget]);
        /// Which part the widget is of the control around it.
        Part = "part", Word(&["thumb", "fill", "mark", "label", "tooltip"]), Any;
        /// Whether the focus comes in at the other end, where it would leave.
        WrapFocus = "wrap_focus", Flag, Kinds(&[PanelWidget, ListViewBase]);
        /// The seconds between the entrances of rows that a list gains together.
        Stagger = "stagger", Amount, Kinds(&[ListView]);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_default_has_the_shape_of_its_property() {
        for property in Property::BUILT_IN {
            assert!(property.info().shape.fits(&property.initial()), "{property:?}");
        }
    }

    #[test]
    fn no_two_rows_share_a_name() {
        let settings = Setting::ALL.iter().filter(|each| each.property().is_none());
        let rows = Property::BUILT_IN.iter().map(Property::info).chain(settings.map(|each| each.info()));
        let mut names = HashSet::from(["custom"]);
        for name in rows.flat_map(|row| [Some(row.name), row.custom_name]).flatten() {
            assert!(names.insert(name), "{name}");
        }
    }
}
