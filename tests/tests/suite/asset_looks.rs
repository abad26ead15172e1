//! The looks that an asset's widgets keep, and the report of what they lose.

use wbp_model::{self as model, Property, Setting, SettingValue};
use wbp_tests::Compiled;
use wbp_tests::asset::{animation, bytes, compile, hud, ramp, track, widget};
use wbp_unreal::asset::write::{Engine, write};
use wbp_unreal::asset::{Asset, Interp, ObjectPath, Properties, Track, Value, Widget, WidgetBlueprint};

/// Stored values, each at a dotted path.
fn stored(values: &[(&str, Value)]) -> Properties {
    fn insert(properties: &mut Properties, path: &str, value: &Value) {
        let Some((name, rest)) = path.split_once('.') else {
            return properties.0.extend(Properties::from([(path, value.clone())]).0);
        };
        if properties.get(name).is_none() {
            insert(properties, name, &Value::Struct(Properties::default()));
        }
        let found = properties.0.iter_mut().find(|each| each.name == name).map(|each| &mut each.value);
        let Some(Value::Struct(fields)) = found else { panic!("{name} is no struct") };
        insert(fields, rest, value);
    }
    let mut properties = Properties::default();
    values.iter().for_each(|(path, value)| insert(&mut properties, path, value));
    properties
}

fn logo(class: &str, values: &[(&str, Value)], tracks: Vec<Track>) -> WidgetBlueprint {
    let widgets = vec![Widget { properties: stored(values), ..widget("Logo", class) }];
    WidgetBlueprint { widgets, ..hud(vec![animation("Fire", tracks)]) }
}

/// One widget, compiled with no diagnostic.
struct Look(Compiled);

impl Look {
    #[track_caller]
    fn of(class: &str, values: &[(&str, Value)]) -> Self {
        Self::from(bytes(logo(class, values, Vec::new())))
    }

    #[track_caller]
    fn from(bytes: Vec<u8>) -> Self {
        let compiled = compile(bytes);
        assert_eq!(compiled.assert(&[]).bundle().validate(), Ok(()));
        Self(compiled)
    }

    fn numbers(&self, property: Property) -> Vec<f32> {
        self.0.unit.widgets[0].style.property(&property).as_ref().map_or(&[][..], model::Value::numbers).to_vec()
    }

    fn setting(&self, setting: Setting) -> Option<SettingValue> {
        self.0.unit.widgets[0].style.settings().find(|(each, _)| *each == setting).map(|(_, value)| value)
    }

    fn left_out(&self) -> &[String] {
        &self.0.unit.widgets[0].widget.left_out
    }

    fn tracks(&self) -> Vec<String> {
        self.0.unit.animations[0].tracks.iter().map(|track| track.property.path(track.component)).collect()
    }
}

fn name(name: &str) -> Value {
    Value::Name(name.into())
}

fn list<const N: usize>(numbers: [f64; N]) -> Value {
    Value::Numbers(numbers.into())
}

fn picture() -> Value {
    Value::Object(Some(ObjectPath::new("/Game/Frame", "Frame")))
}

fn parameter(brush: &str, parameter: &str) -> Track {
    let mut track = track("", "ParameterCurve", ramp(Interp::Linear));
    track.sections[0].channels[0].parameter = Some(parameter.into());
    Track { property_path: None, brush_path: vec![brush.into()], ..track }
}

#[test]
fn the_margins_of_a_box_or_border_brush_become_a_slice() {
    let drawn = |how| {
        let (size, left, top) = (list([64.0, 16.0]), Value::Number(0.25), Value::Number(0.5));
        let brush = [("Brush.ImageSize", size), ("Brush.Margin.Left", left), ("Brush.Margin.Top", top)];
        Look::of("Image", &[&brush[..], &[("Brush.DrawAs", name(how)), ("Brush.ResourceObject", picture())]].concat())
    };
    for (how, folds) in [("ESlateBrushDrawType::Box", 1), ("ESlateBrushDrawType::Border", 2)] {
        assert_eq!(drawn(how).setting(Setting::Slice), Some(SettingValue::Numbers(vec![16.0, 8.0, 0.0, 0.0])));
        assert_eq!(drawn(how).left_out().len(), folds);
    }
    let plain = drawn("ESlateBrushDrawType::Image");
    assert_eq!((plain.setting(Setting::Slice), plain.left_out()), (None, &[][..]));
    assert_eq!(plain.numbers(Property::Size), [64.0, 16.0]);
}

#[test]
fn a_rounded_box_keeps_each_corner_and_an_outline_inside_it() {
    let drawn = |how, rounding| {
        let brush = [
            ("Background.DrawAs", name(how)),
            ("Background.OutlineSettings.RoundingType", name(rounding)),
            ("Background.OutlineSettings.CornerRadii", list([1.0, 2.0, 3.0, 4.0])),
            ("Background.OutlineSettings.Width", Value::Number(2.0)),
            ("Background.OutlineSettings.Color.SpecifiedColor", list([1.0, 0.0, 0.0, 0.5])),
        ];
        Look::of("Border", &brush)
    };
    let look = drawn("RoundedBox", "FixedRadius");
    assert_eq!(look.numbers(Property::CornerRadius), [1.0, 2.0, 3.0, 4.0]);
    let outline = [Property::OutlineWidth, Property::OutlineOffset, Property::OutlineColor];
    assert_eq!(outline.map(|each| look.numbers(each)).concat(), [2.0, -2.0, 1.0, 0.0, 0.0, 0.5]);
    assert!(look.left_out().is_empty());
    assert_eq!(drawn("RoundedBox", "HalfHeightRadius").numbers(Property::CornerRadius), [10_000.0; 4]);
    assert!(drawn("Image", "FixedRadius").numbers(Property::CornerRadius).is_empty());
}

#[test]
fn a_buttons_default_brush_is_that_of_its_engine() {
    let values = [("WidgetStyle.Normal.ResourceObject", picture()), ("BackgroundColor", list([1.0, 1.0, 1.0, 0.25]))];
    let asset = Asset::WidgetBlueprint(logo("Button", &values, Vec::new()));
    let [old, new] = [Engine::V4_27, Engine::V5_3].map(|engine| Look::from(write(&asset, engine)));
    assert_eq!(old.setting(Setting::Slice), Some(SettingValue::Numbers(vec![8.0; 4])));
    assert!(old.numbers(Property::CornerRadius).is_empty());
    assert_eq!((new.setting(Setting::Slice), new.numbers(Property::CornerRadius)), (None, vec![4.0; 4]));
    assert_eq!(new.numbers(Property::OutlineColor)[3], 0.25);
}

#[test]
fn text_has_a_shadow_only_if_that_shows_or_is_animated() {
    let red = Look::of("TextBlock", &[("ShadowColorAndOpacity", list([1.0, 0.0, 0.0, 1.0]))]);
    assert_eq!(red.numbers(Property::TextShadowOffset), [1.0, 1.0]);
    assert_eq!(red.numbers(Property::TextShadowColor), [1.0, 0.0, 0.0, 1.0]);
    let offset = [("ShadowOffset", list([3.0, 4.0]))];
    assert!(Look::of("TextBlock", &offset).numbers(Property::TextShadowOffset).is_empty());

    let fade = track("ShadowColorAndOpacity", "AlphaCurve", ramp(Interp::Linear));
    let faded = Look::from(bytes(logo("TextBlock", &offset, vec![fade])));
    assert_eq!(faded.numbers(Property::TextShadowOffset), [3.0, 4.0]);
    assert_eq!(faded.numbers(Property::TextShadowColor), [0.0; 4]);
}

#[test]
fn spacing_becomes_a_gap_only_where_that_is_exact() {
    let gap = |class, path, value| {
        let look = Look::of(class, &[(path, value)]);
        assert_eq!(look.left_out().is_empty(), !look.numbers(Property::Gap).is_empty(), "{class}");
        [Property::Gap, Property::Border, Property::BorderColor].map(|each| look.numbers(each)).concat()
    };
    assert_eq!(gap("WrapBox", "InnerSlotPadding", list([2.0, 3.0])), [2.0, 3.0]);
    assert_eq!(gap("ListView", "EntrySpacing", Value::Number(5.0)), [5.0, 5.0]);
    assert_eq!(gap("ListView", "VerticalEntrySpacing", Value::Number(5.0)), [0.0, 5.0]);
    let padding = Value::Struct(stored(&[("Left", Value::Number(1.0)), ("Right", Value::Number(2.0))]));
    assert_eq!(gap("UniformGridPanel", "SlotPadding", padding), [3.0, 0.0, 1.0, 0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert!(gap("TileView", "EntrySpacing", Value::Number(5.0)).is_empty());
    assert!(gap("WrapBox", "InnerSlotPadding", list([-2.0, 3.0])).is_empty());
}

#[test]
fn a_scale_box_keeps_its_stretch() {
    for (stretch, word, folds) in [
        ("None", "none", 0),
        ("ScaleToFitX", "width", 0),
        ("ScaleToFitY", "height", 0),
        ("ScaleToFill", "cover", 0),
        ("Fill", "fill", 1),
        ("UserSpecified", "none", 1),
    ] {
        let look = Look::of("ScaleBox", &[("Stretch", name(&format!("EStretch::{stretch}")))]);
        assert_eq!(look.setting(Setting::Stretch), Some(SettingValue::Text(word.into())));
        assert_eq!(look.left_out().len(), folds, "{stretch}");
    }
}

#[test]
fn what_is_stored_for_the_whole_instance_is_listed_but_for_the_editors_size() {
    let size = list([1920.0, 1080.0]);
    let values = [("DesignSizeMode", name("Custom")), ("DesignTimeSize", size), ("Clipping", name("OnDemand"))];
    let Look(compiled) = Look::from(bytes(WidgetBlueprint { defaults: stored(&values), ..hud(Vec::new()) }));
    assert_eq!(compiled.bundle().root.resolution, None);
    assert_eq!(compiled.unit.blueprint.left_out, ["of the instance as a whole: Clipping"]);
}

#[test]
fn a_track_on_a_look_plays_as_that_and_as_its_custom_property() {
    for (class, path, channel, look, part) in [
        ("TextBlock", "ShadowOffset", "Curves", "text_shadow.offset.x", "x"),
        ("TextBlock", "ShadowColorAndOpacity", "AlphaCurve", "text_shadow.color.a", "a"),
        ("WrapBox", "InnerSlotPadding", "Curves", "gap.x", "x"),
        ("Spacer", "Size", "Curves", "size.x", "x"),
        ("Image", "Brush.ImageSize", "Curves", "size.x", "x"),
        ("Button", "WidgetStyle.Normal.OutlineSettings.CornerRadii", "Curves", "corner_radius.top_left", "x"),
        ("Border", "Background.OutlineSettings.Color", "RedCurve", "outline.color.r", "r"),
    ] {
        let found = Look::from(bytes(logo(class, &[], vec![track(path, channel, ramp(Interp::Linear))])));
        assert_eq!(found.tracks(), [look, &format!("custom.{path}.{part}")]);
        assert!(found.0.unit.blueprint.left_out.is_empty());
    }
}

#[test]
fn every_value_that_is_dropped_or_changed_is_listed_by_its_path() {
    let size = ("Font.Size", Value::Number(9.0));
    for (class, values, expected) in [
        ("TextBlock", vec![size, ("Font.LetterSpacing", Value::Number(2.0))], "Font.LetterSpacing"),
        (
            "Image",
            vec![("Brush.TintColor.SpecifiedColor", list([0.5; 4]))],
            "Brush.TintColor (multiplied into `color`)",
        ),
        ("Image", vec![("Brush.TintColor.ColorUseRule", name("UseColor_Foreground"))], "Brush.TintColor"),
        ("Image", vec![("Brush.Tiling", name("Both"))], "Brush.Tiling"),
        ("Button", vec![("WidgetStyle.Hovered.ResourceObject", picture())], "WidgetStyle.Hovered"),
        ("Spacer", vec![("RenderOpacity", Value::Number(1e30))], "RenderOpacity"),
        ("Spacer", vec![("Visibility", name("Faint"))], "Visibility"),
        ("Spacer", vec![("Clipping", name("OnDemand"))], "Clipping (the nearest is `clip`)"),
        ("Slider", vec![("Orientation", name("Orient_Vertical"))], "Orientation"),
        ("Throbber", vec![("ColorAndOpacity", list([0.5; 4]))], "ColorAndOpacity"),
        ("WidgetSwitcher", vec![("ActiveWidgetIndex", Value::Number(-1.0))], "ActiveWidgetIndex (limited to 0)"),
    ] {
        assert_eq!(Look::of(class, &values).left_out(), [expected]);
    }
}

#[test]
fn a_track_that_shows_differently_is_listed_but_is_no_fault() {
    let tint = [("Brush.TintColor.SpecifiedColor", list([0.5, 1.0, 1.0, 1.0]))];
    for (class, path, channel, expected) in [
        ("Image", "ColorAndOpacity", "RedCurve", Some("`color` of `Logo` replaces the brush's tint")),
        ("Image", "ColorAndOpacity", "AlphaCurve", None),
        ("Button", "BackgroundColor", "AlphaCurve", Some("`background` of `Logo` does not fade the outline")),
        ("BackgroundBlur", "BlurStrength", "FloatCurve", Some("`custom.BlurStrength` of `Logo` plays, but only")),
        ("Image", "Brush.OutlineSettings.CornerRadii", "Curves", Some("plays, but only")),
        ("SizeBox", "WidthOverride", "FloatCurve", None),
    ] {
        let look = Look::from(bytes(logo(class, &tint, vec![track(path, channel, ramp(Interp::Linear))])));
        let listed = &look.0.unit.blueprint.left_out;
        assert_eq!(listed.len(), expected.iter().len(), "{listed:?}");
        assert!(expected.is_none_or(|words| listed[0].contains(words)), "{listed:?}");
    }
}

#[test]
fn two_channels_that_become_one_property_are_reported() {
    let number = |path| track(path, "FloatCurve", ramp(Interp::Linear));
    let play = |animations| compile(bytes(hud(animations)));
    for (tracks, cause) in [
        (vec![parameter("Normal", "Glow"), parameter("Hovered", "glow")], "also becomes `custom.glow`"),
        (vec![parameter("Brush", "Glow"), number("Glow")], "also becomes `custom.Glow`"),
        (vec![parameter("Brush", "WidthOverride")], "also becomes `custom.WidthOverride`"),
        (vec![number("RenderOpacity"), number("RenderOpacity")], "also sets `opacity`"),
    ] {
        play(vec![animation("Fire", tracks)]).assert(&[&format!("warning not_imported: {cause}")]);
    }
    let glow = |name, brush| animation(name, vec![parameter(brush, "Glow")]);
    play(vec![glow("In", "Normal"), glow("Out", "Hovered")]).assert(&["warning not_imported: in `Out`"]);
    play(vec![glow("In", "Normal"), glow("Out", "Normal")]).assert(&[]);
}
