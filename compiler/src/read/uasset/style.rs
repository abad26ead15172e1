//! A widget's stored properties, and its slot's, as resting values and settings.
//!
//! Unreal stores only what differs from its defaults, so those that differ from wbp's are filled in here.

use wbp_model::{CustomName, Kind, Property, Setting, SettingValue, Text, Value, Visibility, WidgetType, name};
use wbp_unreal::asset::{self, Widget};

use super::brush::Brush;
use super::output::Output;
use super::stored::Stored;
use super::{layout, limit, narrow};
use crate::blueprint::Assignment;

/// These mean something only in the editor.
const EDITOR_ONLY: [&str; 8] = [
    "DisplayLabel",
    "bIsVariable",
    "bExpandedInDesigner",
    "bLockedInDesigner",
    "bHiddenInDesigner",
    "bStyleNoLongerNeedsConversion",
    "CategoryName",
    "SlotGuid",
];

/// What the widget's values become, and the names of those that become nothing or something else.
pub fn translate(
    widget: &Widget,
    ty: &WidgetType,
    animated: &[&CustomName],
    before_ue5: bool,
) -> (Vec<Assignment>, Vec<String>) {
    let (mut own, mut slot) = (Stored::new(&widget.properties), Stored::new(&widget.slot_properties));
    EDITOR_ONLY.iter().for_each(|name| own.pass_over(name));
    let mut out = Output { ty, assignments: Vec::new() };
    layout::slot(&mut slot, widget.slot_class.as_deref().unwrap_or_default(), &mut out);
    common(&mut own, &mut out);
    if out.has(&Property::Text) {
        text(&mut own, &mut out);
        text_shadow(&mut own, animated, &mut out);
    }
    let brush = Brush::read(&mut own, ty, before_ue5);
    colors(&mut own, brush, &mut out);
    layout::panel(&mut own, &mut out);
    for custom in animated {
        let resting = resting(&mut own, custom).or_else(|| resting(&mut slot, custom)).or(match custom.as_str() {
            "bIsEnabled" => Some(Value::Flag(true)),
            "UserSpecifiedScale" => Some(Value::Number(1.0)),
            _ => None,
        });
        resting.into_iter().for_each(|value| out.always(Property::custom(custom.as_str()), value));
    }
    let mut left_out = own.left_out();
    left_out.extend(slot.left_out().iter().map(|name| format!("Slot.{name}")));
    (out.assignments, left_out)
}

/// What is stored under the name of a custom property.
fn resting(stored: &mut Stored<'_>, custom: &CustomName) -> Option<Value> {
    let convert = |value: &asset::Value| match value {
        asset::Value::Number(number) => narrow(*number).map(Value::Number),
        other => other.as_bool().map(Value::Flag),
    };
    let path = custom.as_str();
    // The file chooses this path, so listing its struct field by field could repeat a long name without bound.
    if path.contains('.') { convert(stored.peek(path)?) } else { stored.take(path, convert) }
}

fn common(own: &mut Stored<'_>, out: &mut Output<'_>) {
    out.property(Property::Opacity, own.number("RenderOpacity"));
    out.property(Property::Rotation, own.number("RenderTransform.Angle"));
    out.property(Property::Translation, own.numbers::<2>("RenderTransform.Translation"));
    out.property(Property::Scale, own.numbers::<2>("RenderTransform.Scale"));
    out.property(Property::Shear, own.numbers::<2>("RenderTransform.Shear"));
    out.property(Property::Pivot, own.numbers::<2>("RenderTransformPivot"));
    let visibility = |stored| Visibility::ALL.iter().find(|each| name::squash(each.name()) == name::squash(stored));
    out.property(Property::Visibility, own.variant("Visibility", visibility).copied());
    let clipping = own.variant("Clipping", Some).filter(|clipping| *clipping != "Inherit");
    if clipping.is_some_and(|clipping| clipping != "ClipToBounds") {
        own.note_approximation("Clipping", "the nearest is `clip`");
    }
    out.flag(Setting::Clip, Some(clipping.is_some()));
}

fn text(own: &mut Stored<'_>, out: &mut Output<'_>) {
    if let Some(asset::Value::Text { key, table, source }) = own.peek("Text") {
        own.pass_over("Text");
        if table.is_some() {
            own.note_approximation("Text", "its key without its string table");
        }
        // The editor gives every text a random key, which is of no use to another translation system.
        let text = match key.as_deref().filter(|key| key.len() != 32 || !key.chars().all(|c| c.is_ascii_hexdigit())) {
            Some(key) => Text::keyed(key, if source.is_empty() { key } else { source }),
            None => source.as_str().into(),
        };
        out.property(Property::Text, Some(text));
    }
    // Unreal's sizes are points, at 96 pixels to the inch.
    let points = own.amount("Font.Size").or((out.ty.kind == Kind::TextBlock).then_some(24.0));
    out.setting(Setting::FontSize, points.map(|points| SettingValue::Number(limit(points * 4.0 / 3.0))));
    out.setting(Setting::Font, own.asset("Font.FontObject").map(SettingValue::Text));
    out.word(Setting::Justification, own, "Justification", None);
    out.flag(Setting::AutoWrap, own.flag("AutoWrapText"));
}

/// Every text has a shadow in Unreal, which is clear unless it is given a colour.
fn text_shadow(own: &mut Stored<'_>, animated: &[&CustomName], out: &mut Output<'_>) {
    let offset = own.numbers("ShadowOffset").unwrap_or([1.0; 2]);
    let color = own.color("ShadowColorAndOpacity").unwrap_or([0.0; 4]);
    let is_shadows = |custom: &&CustomName| {
        matches!(custom.as_str().split_once('.'), Some(("ShadowOffset" | "ShadowColorAndOpacity", _)))
    };
    if (color[3] > 0.0 && offset != [0.0; 2]) || animated.iter().any(is_shadows) {
        out.property(Property::TextShadowOffset, Some(offset));
        out.property(Property::TextShadowColor, Some(color));
    }
}

fn colors(own: &mut Stored<'_>, brush: Option<Brush>, out: &mut Output<'_>) {
    let names = ["ColorAndOpacity", "ContentColorAndOpacity", "FillColorAndOpacity"];
    let mut color = names.iter().filter(|_| out.has(&Property::Color)).find_map(|name| own.color(name));
    match brush {
        Some(brush) if out.is(Kind::Border) => {
            brush.paint(own.color("BrushColor"), out);
            // A border keeps a copy of these for its child's slot.
            ["Padding", "HorizontalAlignment", "VerticalAlignment"].iter().for_each(|name| own.pass_over(name));
        }
        Some(brush) if out.is(Kind::Button) => {
            brush.paint(own.color("BackgroundColor"), out);
            if own.peek("WidgetStyle.Normal.ImageSize").is_some() {
                own.note_approximation("WidgetStyle.Normal.ImageSize", "does not size an empty button");
            }
        }
        Some(brush) => brush.paint(color.take(), out),
        None => {}
    }
    if out.is(Kind::ProgressBar) {
        color = color.or(Some([0.0, 0.5, 1.0, 1.0]));
        let background = own.color("WidgetStyle.BackgroundImage.TintColor");
        out.property(Property::Background, background.or(Some([0.2, 0.2, 0.2, 1.0])));
    }
    out.property(Property::Color, color);
    if out.has(&Property::Percent) {
        out.property(Property::Percent, own.number("Percent"));
    }
    if !out.assignments.iter().any(|each| matches!(each, Assignment::Property(Property::Size, ..))) {
        out.property(Property::Size, own.numbers::<2>("Size"));
    }
}
