//! Small Unreal assets, for what no public file shows.

use std::ops::Bound;

use wbp_unreal::asset::write::{Engine, write};
use wbp_unreal::asset::*;

use crate::{Compiled, Files};

/// Ticks in a second, unless an animation says otherwise.
pub const SECOND: f64 = 60_000.0;

/// The file that Unreal 5.7 would save.
pub fn bytes(blueprint: WidgetBlueprint) -> Vec<u8> {
    write(&Asset::WidgetBlueprint(blueprint), Engine::V5_7)
}

/// Compiles `bytes` as `Hud.uasset`.
pub fn compile(bytes: Vec<u8>) -> Compiled {
    Files::new().file("Hud.uasset", bytes).compile("Hud.uasset")
}

/// A blueprint `Hud`, whose one widget is the image `Logo`.
pub fn hud(animations: Vec<Animation>) -> WidgetBlueprint {
    let parent_class = Some(ObjectPath::new("/Script/UMG", "UserWidget"));
    let widgets = vec![widget("Logo", "Image")];
    WidgetBlueprint { name: "Hud".into(), parent_class, widgets, animations, ..WidgetBlueprint::default() }
}

/// A root widget of one of the engine's classes.
pub fn widget(name: &str, class: &str) -> Widget {
    Widget { name: name.into(), class: ObjectPath::new("/Script/UMG", class), ..Widget::default() }
}

/// An animation of one second, with the editor's pad, whose one binding is `Logo`.
pub fn animation(name: &str, tracks: Vec<Track>) -> Animation {
    Animation {
        name: name.into(),
        movie_scene: Some(name.into()),
        range: Range { lower: Bound::Included(0.0), upper: Bound::Excluded(SECOND + 1.0) },
        bindings: vec![Binding { widget: "Logo".into(), ..Binding::default() }],
        tracks,
        ..Animation::default()
    }
}

/// A track on the first binding, with one section and one channel.
pub fn track(property: &str, channel: &str, data: ChannelData) -> Track {
    let channels = vec![Channel { name: channel.into(), data, ..Channel::default() }];
    Track {
        class: "MovieSceneTrack".into(),
        target: Target::Binding(0),
        property_path: Some(property.into()),
        sections: vec![Section { class: "MovieSceneSection".into(), channels, ..Section::default() }],
        ..Track::default()
    }
}

/// A curve from 0 to 1 over a second, with flat tangents.
pub fn ramp(interp: Interp) -> ChannelData {
    let keys = [0.0, 1.0].map(|value| Key { time: value * SECOND, value, interp, ..Key::default() });
    ChannelData::Curve(Curve { keys: keys.into(), ..Curve::default() })
}
