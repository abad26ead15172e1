//! A widget's stored properties, and its slot's, as resting values and settings.
//!
//! Unreal stores only what differs from its defaults, so those that differ from wbp's are filled in here.

use wbp_model::{CustomName, Kind, Property, Setting, SettingValue, Shape, Text, Value, Visibility, WidgetType};
use wbp_unreal::asset::{self, Properties, Widget};

use super::narrow;
use crate::blueprint::Assignment;

/// These mean something only in the editor.
const EDITOR_ONLY: [&str; 7] = [
    "DisplayLabel",
    "bIsVariable",
    "bExpandedInDesigner",
    "bLockedInDesigner",
    "bHiddenInDesigner",
    "CategoryName",
    "SlotGuid",
];

/// What the widget's values become, and the names of those that become nothing.
pub fn translate(widget: &Widget, ty: &WidgetType, animated: &[&CustomName]) -> (Vec<Assignment>, Vec<String>) {
    let mut own = Stored { properties: &widget.properties, used: EDITOR_ONLY.map(str::to_owned).into() };
    let mut slot = Stored { properties: &widget.slot_properties, used: Vec::new() };
    let mut out = Output { ty, assignments: Vec::new() };
    out.slot(&mut slot, widget.slot_class.as_deref().unwrap_or_default());
    out.common(&mut own);
    out.text(&mut own);
    out.by_kind(&mut own);
    for custom in animated {
        let resting = match own.get(custom.as_str()).or_else(|| slot.get(custom.as_str())) {
            Some(asset::Value::Number(number)) => narrow(*number).map(Value::Number),
            Some(asset::Value::Bool(flag)) => Some(Value::Flag(*flag)),
            _ if custom.as_str() == "bIsEnabled" => Some(Value::Flag(true)),
            _ => (custom.as_str() == "UserSpecifiedScale").then_some(Value::Number(1.0)),
        };
        let assignment = resting.map(|value| Assignment::property(Property::custom(custom.as_str()), value));
        out.assignments.extend(assignment.filter(|assignment| !out.assignments.contains(assignment)));
    }
    let left_out = own.unused().map(str::to_owned).chain(slot.unused().map(|name| format!("Slot.{name}")));
    (out.assignments, left_out.collect())
}

/// Stored properties, and which of them have been read.
struct Stored<'a> {
    properties: &'a Properties,
    used: Vec<String>,
}

impl<'a> Stored<'a> {
    fn get(&mut self, path: &str) -> Option<&'a asset::Value> {
        let value = self.properties.path(path).filter(|value| **value != asset::Value::Opaque)?;
        self.used.extend(path.split('.').next().map(str::to_owned));
        Some(value)
    }

    fn number(&mut self, path: &str) -> Option<f32> {
        narrow(self.get(path)?.as_number()?)
    }

    fn numbers<const N: usize>(&mut self, path: &str) -> Option<[f32; N]> {
        let asset::Value::Numbers(numbers) = self.get(path)? else { return None };
        numbers.iter().map(|number| narrow(*number)).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn is_set(&mut self, path: &str) -> bool {
        self.get(path).and_then(asset::Value::as_bool).unwrap_or_default()
    }

    /// An enumerator, without `EType::` or `HAlign_`.
    fn variant(&mut self, path: &str) -> Option<&'a str> {
        self.get(path)?.as_variant()?.rsplit('_').next()
    }

    /// A colour, bare or wrapped.
    fn color(&mut self, path: &str) -> Option<[f32; 4]> {
        self.numbers(&format!("{path}.SpecifiedColor")).or_else(|| self.numbers(path))
    }

    fn sides(&mut self, path: &str, defaults: [f32; 4]) -> [f32; 4] {
        let sides = ["Left", "Top", "Right", "Bottom"];
        std::array::from_fn(|side| self.number(&format!("{path}.{}", sides[side])).unwrap_or(defaults[side]))
    }

    fn unused(&self) -> impl Iterator<Item = &'a str> {
        let names = self.properties.0.iter().map(|property| property.name.as_str());
        names.filter(|name| !self.used.iter().any(|used| used.eq_ignore_ascii_case(name)))
    }
}

struct Output<'a> {
    ty: &'a WidgetType,
    assignments: Vec<Assignment>,
}

impl Output<'_> {
    fn slot(&mut self, slot: &mut Stored<'_>, class: &str) {
        if class == "CanvasPanelSlot" {
            self.property(Property::Offsets, Some(slot.sides("LayoutData.Offsets", [0.0, 0.0, 100.0, 30.0])));
            let [min, max] = ["Minimum", "Maximum"].map(|end| slot.numbers::<2>(&format!("LayoutData.Anchors.{end}")));
            self.numbers(Setting::Anchors, min.or(max).map(|_| [min, max].map(Option::unwrap_or_default).concat()));
            self.numbers(Setting::Alignment, slot.numbers::<2>("LayoutData.Alignment"));
            self.flag(Setting::AutoSize, slot.is_set("bAutoSize"));
        }
        let padding = if matches!(class, "BorderSlot" | "ButtonSlot") { [4.0, 2.0, 4.0, 2.0] } else { [0.0; 4] };
        self.property(Property::Padding, Some(slot.sides("Padding", padding)));
        let (across, down) = match class {
            "OverlaySlot" | "UniformGridSlot" => (Some("left"), Some("top")),
            // Scaled to fit, anything else comes out nearer to filling the box than to its own size.
            "ScaleBoxSlot" if self.ty.kind.is_a(Kind::TextLayoutWidget) => (Some("center"), Some("center")),
            // wbp fills by default too, but stretches a widget that has a size only if told to.
            "" | "CanvasPanelSlot" | "ButtonSlot" => (None, None),
            _ if [Kind::SizeBox, Kind::Image, Kind::ProgressBar].iter().any(|kind| self.ty.kind.is_a(*kind)) => {
                (Some("fill"), Some("fill"))
            }
            _ => (None, None),
        };
        self.word(Setting::HorizontalAlignment, slot.variant("HorizontalAlignment").or(across));
        self.word(Setting::VerticalAlignment, slot.variant("VerticalAlignment").or(down));
        let share = slot.number("Size.Value").unwrap_or(1.0);
        self.number(Setting::Fill, (slot.variant("Size.SizeRule") == Some("Fill")).then_some(share));
        self.number(Setting::ZOrder, slot.number("ZOrder").or_else(|| slot.number("Layer")));
        for (setting, name) in [
            (Setting::Row, "Row"),
            (Setting::Column, "Column"),
            (Setting::RowSpan, "RowSpan"),
            (Setting::ColumnSpan, "ColumnSpan"),
        ] {
            self.number(setting, slot.number(name));
        }
    }

    fn common(&mut self, own: &mut Stored<'_>) {
        self.property(Property::Opacity, own.number("RenderOpacity"));
        self.property(Property::Rotation, own.number("RenderTransform.Angle"));
        self.property(Property::Translation, own.numbers::<2>("RenderTransform.Translation"));
        self.property(Property::Scale, own.numbers::<2>("RenderTransform.Scale"));
        self.property(Property::Shear, own.numbers::<2>("RenderTransform.Shear"));
        self.property(Property::Pivot, own.numbers::<2>("RenderTransformPivot"));
        let stored = own.variant("Visibility").map(wbp_model::name::squash);
        let visibility = Visibility::ALL.iter().find(|each| Some(wbp_model::name::squash(each.name())) == stored);
        self.property(Property::Visibility, visibility.copied());
        self.flag(Setting::Clip, own.variant("Clipping").is_some_and(|clipping| clipping != "Inherit"));
    }

    fn text(&mut self, own: &mut Stored<'_>) {
        if !self.ty.has(Property::Text.scope()) {
            return;
        }
        if let Some(asset::Value::Text { key, source, .. }) = own.get("Text") {
            // The editor gives every text a random key, which is of no use to another translation system.
            let text = match key.as_deref().filter(|key| key.len() != 32 || !key.chars().all(|c| c.is_ascii_hexdigit()))
            {
                Some(key) => Text::keyed(key, if source.is_empty() { key } else { source }),
                None => source.as_str().into(),
            };
            self.property(Property::Text, Some(text));
        }
        // Unreal's sizes are points, at 96 pixels to the inch.
        let points = own.number("Font.Size").or((self.ty.kind == Kind::TextBlock).then_some(24.0));
        self.number(Setting::FontSize, points.map(|points| points * 4.0 / 3.0));
        self.setting(Setting::Font, path(own.get("Font.FontObject")).map(SettingValue::Text));
        self.word(Setting::Justification, own.variant("Justification"));
        self.flag(Setting::AutoWrap, own.is_set("AutoWrapText"));
    }

    fn by_kind(&mut self, own: &mut Stored<'_>) {
        let is = |kind| self.ty.kind.is_a(kind);
        let (is_border, is_button, is_image) = (is(Kind::Border), is(Kind::Button), is(Kind::Image));
        let mut color = ["ColorAndOpacity", "ContentColorAndOpacity", "FillColorAndOpacity"]
            .iter()
            .find_map(|name| own.color(name));
        if is_border {
            let background = tinted(own.color("BrushColor"), self.brush(own, "Background", [1.0; 4]));
            self.property(Property::Background, Some(background));
            // A border keeps a copy of these for its child's slot.
            own.used.extend(["Padding", "HorizontalAlignment", "VerticalAlignment"].map(str::to_owned));
        } else if is_button {
            let background =
                tinted(own.color("BackgroundColor"), self.brush(own, "WidgetStyle.Normal", [0.5, 0.5, 0.5, 1.0]));
            self.property(Property::Background, Some(background));
        } else if is_image || own.properties.path("Brush.ResourceObject").is_some() {
            color = Some(tinted(color, self.brush(own, "Brush", [1.0; 4])));
            self.numbers(Setting::Size, own.numbers("Brush.ImageSize").or(Some([32.0; 2])));
        }
        if self.ty.kind.is_a(Kind::ProgressBar) {
            color = color.or(Some([0.0, 0.5, 1.0, 1.0]));
            self.property(
                Property::Background,
                Some(own.color("WidgetStyle.BackgroundImage.TintColor").unwrap_or([0.2, 0.2, 0.2, 1.0])),
            );
        }
        self.property(Property::Color, color);
        self.property(Property::Percent, own.number("Percent"));
        self.numbers(Setting::Size, own.numbers::<2>("Size"));
        self.number(Setting::ActiveIndex, own.number("ActiveWidgetIndex"));
        self.word(Setting::Orientation, own.variant("Orientation"));
        for (setting, name) in [(Setting::RowFill, "RowFill"), (Setting::ColumnFill, "ColumnFill")] {
            if let Some(asset::Value::Array(shares)) = own.get(name) {
                let shares = shares.iter().map(|share| narrow(share.as_number()?.max(0.0)));
                self.numbers(setting, shares.collect::<Option<Vec<_>>>());
            }
        }
        for (setting, name) in [
            (Setting::WidthOverride, "WidthOverride"),
            (Setting::HeightOverride, "HeightOverride"),
            (Setting::MinDesiredWidth, "MinDesiredWidth"),
            (Setting::MinDesiredHeight, "MinDesiredHeight"),
            (Setting::MaxDesiredWidth, "MaxDesiredWidth"),
            (Setting::MaxDesiredHeight, "MaxDesiredHeight"),
        ] {
            if self.ty.has(setting.scope()) {
                let size = own.number(name).unwrap_or_default();
                self.number(setting, own.is_set(&format!("bOverride_{name}")).then_some(size));
            }
        }
    }

    /// Takes a brush's picture and corners, and returns its tint.
    fn brush(&mut self, own: &mut Stored<'_>, brush: &str, default: [f32; 4]) -> [f32; 4] {
        let has_picture = self.assignments.iter().any(|each| matches!(each, Assignment::Property(Property::Image, ..)));
        self.property(Property::Image, path(own.get(&format!("{brush}.ResourceObject"))).filter(|_| !has_picture));
        let radii = own.numbers::<4>(&format!("{brush}.OutlineSettings.CornerRadii"));
        self.number(Setting::CornerRadius, radii.map(|radii| radii[0]));
        match own.variant(&format!("{brush}.DrawAs")) {
            Some("NoDrawType") => [1.0, 1.0, 1.0, 0.0],
            _ => own.color(&format!("{brush}.TintColor")).unwrap_or(default),
        }
    }

    fn property(&mut self, property: Property, value: Option<impl Into<Value>>) {
        let value = value.map(Into::into).filter(|value| *value != property.initial() && self.ty.has(property.scope()));
        self.assignments.extend(value.map(|value| Assignment::property(property, value)));
    }

    fn setting(&mut self, setting: Setting, value: Option<SettingValue>) {
        let is_new =
            !self.assignments.iter().any(|each| matches!(each, Assignment::Setting(other, _) if *other == setting));
        let value = value.filter(|_| is_new && self.ty.has(setting.scope()));
        self.assignments.extend(value.map(|value| Assignment::Setting(setting, value.into())));
    }

    fn flag(&mut self, setting: Setting, set: bool) {
        self.setting(setting, set.then_some(SettingValue::Flag(true)));
    }

    fn number(&mut self, setting: Setting, number: Option<f32>) {
        let within = |number: f32| match setting.shape() {
            Shape::Whole(least) => number.round().clamp(least.into(), i16::MAX.into()),
            _ => number.max(0.0),
        };
        self.setting(setting, number.map(within).map(SettingValue::Number));
    }

    fn numbers(&mut self, setting: Setting, numbers: Option<impl Into<Vec<f32>>>) {
        self.setting(setting, numbers.map(|numbers| SettingValue::Numbers(numbers.into())));
    }

    fn word(&mut self, setting: Setting, stored: Option<&str>) {
        let (Shape::Word(words), Some(stored)) = (setting.shape(), stored) else { return };
        let word = words.iter().find(|word| word.eq_ignore_ascii_case(stored.trim_start_matches("Invariant")));
        self.setting(setting, word.map(|word| SettingValue::Text((*word).to_owned())));
    }
}

fn path(stored: Option<&asset::Value>) -> Option<String> {
    let Some(asset::Value::Object(Some(object))) = stored else { return None };
    Some(object.package.clone()).filter(|path| !path.is_empty())
}

fn tinted(color: Option<[f32; 4]>, tint: [f32; 4]) -> [f32; 4] {
    let color = color.unwrap_or([1.0; 4]);
    std::array::from_fn(|channel| narrow(f64::from(color[channel] * tint[channel])).unwrap_or(1.0))
}
