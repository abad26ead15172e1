//! Which of wbp's properties a stored channel animates.

use wbp_model::{Property, Shape, WidgetType};
use wbp_unreal::asset::{Channel, ChannelData, Section, Track};

/// A stored track and what it aims at.
pub struct Subject<'a> {
    pub track: &'a Track,
    /// The widget's name, or `None` for the whole instance.
    pub widget: Option<&'a str>,
    /// Its type, if the widget is in this file.
    pub ty: Option<&'a WidgetType>,
    /// Whether the track aims at the widget's slot.
    pub is_slot: bool,
}

/// The property and component. Whatever has no equivalent on this widget is a custom property.
pub fn property(subject: &Subject<'_>, channel: &Channel) -> (Property, Option<u8>) {
    let path = channel.parameter.as_deref().or(subject.track.property_path.as_deref()).unwrap_or(&subject.track.class);
    let part = part(channel);
    let built_in = built_in(path, subject.is_slot, channel).filter(|property| {
        let components = property.shape().components();
        channel.parameter.is_none()
            && subject.ty.is_none_or(|ty| ty.has(property.scope()))
            && part.map_or(components.is_empty(), |part| components.contains(&part))
            && (property.shape() == Shape::Visibility) == matches!(channel.data, ChannelData::Steps { .. })
    });
    match (built_in, part) {
        (Some(property), _) => {
            let component = property.shape().components().iter().position(|name| Some(*name) == part);
            (property, component.map(|component| component as u8))
        }
        (None, part) => {
            let field = Some(channel.name.as_str()).filter(|name| TRANSFORM.iter().any(|(field, _)| field == name));
            let words: Vec<_> = [Some(path), field, part].into_iter().flatten().collect();
            (Property::custom(&words.join(".")), None)
        }
    }
}

/// The channels of a transform section, each with its first bit in the section's mask.
const TRANSFORM: [(&str, u32); 4] = [("Translation", 0), ("Rotation", 2), ("Scale", 3), ("Shear", 5)];

/// Whether the designer has switched the channel off.
pub fn is_masked(section: &Section, channel: &Channel) -> bool {
    let first = TRANSFORM.iter().find(|(name, _)| *name == channel.name);
    section.transform_mask.zip(first).is_some_and(|(mask, (_, bit))| mask >> (bit + channel.index.min(1)) & 1 == 0)
}

fn built_in(path: &str, is_slot: bool, channel: &Channel) -> Option<Property> {
    let path = path.strip_suffix(".SpecifiedColor").unwrap_or(path);
    let name = if path == "RenderTransform" { &channel.name } else { path.trim_start_matches("RenderTransform.") };
    let in_transform = path.starts_with("RenderTransform");
    Some(match (name, is_slot) {
        ("Padding", true) => Property::Padding,
        ("LayoutData.Offsets" | "Offsets", true) => Property::Offsets,
        (_, true) => return None,
        ("Translation", _) if in_transform => Property::Translation,
        ("Rotation" | "Angle", _) if in_transform => Property::Rotation,
        ("Scale", _) if in_transform => Property::Scale,
        ("Shear", _) if in_transform => Property::Shear,
        ("RenderTransformPivot", _) => Property::Pivot,
        ("RenderOpacity", _) => Property::Opacity,
        ("ColorAndOpacity" | "ContentColorAndOpacity" | "FillColorAndOpacity", _) => Property::Color,
        ("BrushColor" | "BackgroundColor", _) => Property::Background,
        ("Visibility", _) => Property::Visibility,
        ("Percent", _) => Property::Percent,
        _ => return None,
    })
}

/// The component that a channel's name stands for.
fn part(channel: &Channel) -> Option<&'static str> {
    Some(match channel.name.as_str() {
        "RedCurve" => "r",
        "GreenCurve" => "g",
        "BlueCurve" => "b",
        "AlphaCurve" => "a",
        "LeftCurve" => "left",
        "TopCurve" => "top",
        "RightCurve" => "right",
        "BottomCurve" => "bottom",
        "XCurve" => "x",
        "YCurve" => "y",
        "ZCurve" => "z",
        "Translation" | "Scale" | "Shear" | "Curves" => ["x", "y", "z", "w"].get(channel.index as usize)?,
        _ => return None,
    })
}
