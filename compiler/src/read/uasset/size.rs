//! Refuses an asset that would grow too much in translation, which copies names and makes keys several times larger.

use wbp_unreal::asset::{ChannelData, Target, WidgetBlueprint};

use crate::limits::{KEYS, TEXT_BYTES, WIDGETS};

/// What is past a limit, in words.
pub fn excess(asset: &WidgetBlueprint) -> Option<String> {
    let parents = asset.widgets.iter().filter_map(|widget| asset.widgets.get(widget.parent?));
    let (mut keys, mut text) = (0, parents.map(|parent| parent.name.len()).sum::<usize>());
    for animation in &asset.animations {
        for track in &animation.tracks {
            let binding = if let Target::Binding(index) = track.target { animation.bindings.get(index) } else { None };
            let property = track.property_path.as_ref().unwrap_or(&track.class);
            let names = animation.name.len() + property.len() + binding.map_or(0, |binding| binding.widget.len());
            for channel in track.sections.iter().flat_map(|section| &section.channels) {
                text = text.saturating_add(names);
                keys += match &channel.data {
                    ChannelData::Curve(curve) => curve.keys.len().max(curve.default.iter().len()),
                    ChannelData::Steps { keys, default } => keys.len().max(default.iter().len()),
                    ChannelData::Events(events) => events.len(),
                    ChannelData::Unsupported { .. } => 0,
                };
            }
        }
    }
    let counts = [(asset.widgets.len(), "widgets", WIDGETS), (keys, "keys", KEYS), (text, "bytes of text", TEXT_BYTES)];
    let (count, what, limit) = counts.into_iter().find(|(count, _, limit)| count > limit)?;
    Some(format!("the asset has {count} {what}; the limit is {limit}"))
}
