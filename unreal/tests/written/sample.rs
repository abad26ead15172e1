//! A blueprint that uses everything the writer can store.

use std::ops::Bound;

use wbp_unreal::asset::*;

pub fn assets() -> [Asset; 3] {
    [
        Asset::WidgetBlueprint(menu()),
        Asset::Redirector { destination: ObjectPath::new("/Game/UI/Menu", "Menu") },
        Asset::Other { class: "Texture2D".into() },
    ]
}

pub fn menu() -> WidgetBlueprint {
    let padding = Value::Struct([("Left", Value::Number(4.0))].into());
    let named = |slot: &str, widget| Widget { named_slot: Some(slot.into()), slot_class: None, ..widget };
    WidgetBlueprint {
        name: "Menu".into(),
        parent_class: Some(ObjectPath::new("/Script/Game", "MenuBase")),
        newer_than_known: false,
        before_ue5: false,
        defaults: [("DesignTimeSize", Value::Numbers(vec![1280.0, 720.0]))].into(),
        widgets: vec![
            widget("Overlay_0", None),
            Widget {
                properties: properties(),
                slot_properties: [("Padding", padding)].into(),
                ..widget("Título 題", Some(0))
            },
            Widget { class: ObjectPath::new("/Game/Frame", "Frame_C"), ..widget("Frame", Some(0)) },
            named("Inside", widget("Row_007", Some(2))),
            named("Footer", widget("Hint", None)),
            widget("Spare", None),
            widget("SpareChild", Some(5)),
        ],
        animations: vec![animation()],
    }
}

pub fn widget(name: &str, parent: Option<usize>) -> Widget {
    Widget {
        name: name.into(),
        class: ObjectPath::new("/Script/UMG", "Overlay"),
        parent,
        slot_class: parent.map(|_| "OverlaySlot".into()),
        ..Widget::default()
    }
}

fn properties() -> Properties {
    let text = |key: Option<&str>, table: Option<&str>, source: &str| Value::Text {
        key: key.map(Into::into),
        table: table.map(Into::into),
        source: source.into(),
    };
    let tint = Value::Struct([("SpecifiedColor", Value::Numbers(vec![1.0, 0.5, 0.0, 1.0]))].into());
    let image = Value::Object(Some(ObjectPath::new("/Game/Art/Logo", "Logo")));
    let brush = Value::Struct([("TintColor", tint), ("ResourceObject", image)].into());
    let mut properties = Properties::from([
        ("Text", text(Some("title"), None, "Grüße")),
        ("Shared", text(Some("quit"), Some("/Game/Strings"), "")),
        ("Plain", text(None, None, "v1")),
        ("Brush", brush.clone()),
        ("Brushes", Value::Array(vec![brush.clone(), brush])),
        ("Flags", Value::Array(vec![Value::Bool(true), Value::Bool(false)])),
        ("Empty", Value::Array(Vec::new())),
        ("Pivot", Value::Numbers(vec![0.25, 0.75])),
        ("Visibility", Value::Name("ESlateVisibility::Hidden".into())),
        ("OnClicked", Value::Opaque),
        ("Style", Value::Object(None)),
        ("bIsEnabled", Value::Bool(false)),
    ]);
    properties.0.push(Property { name: "Tag".into(), index: 2, value: Value::String("a".into()) });
    properties
}

pub fn animation() -> Animation {
    let steps = |default, last| ChannelData::Steps { default, keys: vec![(0.0, 0.0), (9.0, last)] };
    let of = |name: &str, channel| Channel { parameter: Some(name.into()), ..channel };
    let events = vec![(0.0, "Shown".into()), (0.0, String::new()), (600.0, "Done".into())];
    let strings = ChannelData::Unsupported { type_name: "MovieSceneStringChannel".into() };
    let transform = Section {
        range: Range { lower: Bound::Included(-10.0), upper: Bound::Unbounded },
        active: false,
        restores_state: true,
        blend: Some("Additive".into()),
        eased: true,
        transform_mask: Some(3),
        ..section(vec![Channel { index: 1, ..channel("Translation", curve(0.5)) }])
    };
    let material = vec![
        of("Glow", channel("ParameterCurve", curve(1.0))),
        of("Tint", channel("RedCurve", curve(2.0))),
        of("Tint", channel("AlphaCurve", curve(3.0))),
        of("Lit", channel("ParameterCurve", steps(None, 1.0))),
    ];
    let stepped = vec![
        channel("BoolCurve", steps(Some(1.0), 1.0)),
        channel("ByteCurve", steps(Some(2.0), 200.0)),
        channel("IntegerCurve", steps(None, -70_000.0)),
    ];
    Animation {
        name: "FadeIn".into(),
        label: Some("Fade in".into()),
        movie_scene: Some("FadeIn".into()),
        time_base: TimeBase::Ticks { per_second: 24_000.0 },
        range: Range { lower: Bound::Included(0.0), upper: Bound::Excluded(24_001.0) },
        bindings: vec![
            Binding { widget: "Menu_C_3".into(), slot: None, is_root: true },
            Binding { widget: "Frame".into(), slot: Some("OverlaySlot_2".into()), is_root: false },
        ],
        tracks: vec![
            Track {
                property_path: Some("RenderTransform".into()),
                muted: true,
                sections: vec![transform, section(Vec::new())],
                ..track(Target::Binding(1), Vec::new())
            },
            Track { brush_path: vec!["Brush".into()], ..track(Target::Binding(0), material) },
            track(Target::Binding(0), stepped),
            track(Target::Orphan, vec![channel("StringCurve", strings)]),
            track(Target::Scene, vec![channel("EventChannel", ChannelData::Events(events))]),
        ],
    }
}

pub fn track(target: Target, channels: Vec<Channel>) -> Track {
    Track { class: "Track".into(), target, sections: vec![section(channels)], ..Track::default() }
}

fn section(channels: Vec<Channel>) -> Section {
    Section { class: "Section".into(), channels, ..Section::default() }
}

pub fn channel(name: &str, data: ChannelData) -> Channel {
    Channel { name: name.into(), data, ..Channel::default() }
}

/// A constant key, then a weighted cubic one.
pub fn curve(value: f64) -> ChannelData {
    let held = Key { time: -10.0, value, interp: Interp::Constant, ..Key::default() };
    let weighted = Key {
        time: 24_000.0,
        value: -value,
        interp: Interp::Cubic,
        tangent_mode: 2,
        arrive: 0.25,
        leave: -0.5,
        weight_mode: WeightMode::Leave,
        arrive_weight: 0.125,
        leave_weight: 2.0,
    };
    let (pre, post) = (Extrapolation::Cycle, Extrapolation::Linear);
    ChannelData::Curve(Curve { pre, post, default: Some(value), keys: vec![held, weighted] })
}
