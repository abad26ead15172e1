//! Which of wbp's properties a stored channel animates.

use wbp_model::name::Quoted;
use wbp_model::{Kind, Property, Shape, WidgetType};
use wbp_unreal::asset::{Channel, ChannelData, Section, Track};

use super::brush::Brush;

/// A stored track and what it aims at.
pub struct Subject<'a> {
    pub track: &'a Track,
    /// The widget's name, or `None` for the whole instance.
    pub widget: Option<&'a str>,
    /// Its type, if the widget is in this file.
    pub ty: Option<&'a WidgetType>,
    /// Whether the track aims at the widget's slot.
    pub is_slot: bool,
    /// The widget's brush, if wbp draws one for it.
    pub brush: Option<&'a Brush>,
}

impl Subject<'_> {
    /// The words that follow a property's name in a message.
    pub fn whose(&self) -> String {
        self.widget.map(|widget| format!(" of {}", Quoted(widget))).unwrap_or_default()
    }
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

/// The look that a channel animates besides its custom property, which games may already read.
pub fn look(subject: &Subject<'_>, channel: &Channel) -> Option<(Property, Option<u8>)> {
    let ty = subject.ty.filter(|_| !subject.is_slot && channel.parameter.is_none())?;
    let path = subject.track.property_path.as_deref()?;
    let path = path.strip_suffix(".SpecifiedColor").unwrap_or(path);
    let property = match (path, subject.brush.and_then(|brush| brush.field(path))) {
        ("ShadowOffset", _) => Property::TextShadowOffset,
        ("ShadowColorAndOpacity", _) => Property::TextShadowColor,
        ("InnerSlotPadding", _) if ty.kind.is_a(Kind::WrapBox) => Property::Gap,
        ("Size", _) if ty.kind.is_a(Kind::Spacer) => Property::Size,
        ("Brush.ImageSize", Some(_)) => Property::Size,
        (_, Some("OutlineSettings.CornerRadii")) if subject.brush?.has_fixed_radii => Property::CornerRadius,
        (_, Some("OutlineSettings.Color")) => Property::OutlineColor,
        _ => return None,
    };
    let components = if property == Property::CornerRadius { &AXES } else { property.shape().components() };
    let component = components.iter().position(|name| Some(*name) == part(channel))?;
    let is_curve = matches!(channel.data, ChannelData::Curve(_));
    (is_curve && ty.has(property.scope())).then_some((property, Some(component as u8)))
}

const AXES: [&str; 4] = ["x", "y", "z", "w"];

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
        "Translation" | "Scale" | "Shear" | "Curves" => AXES.get(channel.index as usize)?,
        _ => return None,
    })
}
