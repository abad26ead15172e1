//! Turns the names in an animation or a state into indices.

use wbp_model::name::Index;
use wbp_model::{Animation, Assignment, KeyedTrack, State, StateValue, Themed, Timeline, WidgetIndex};

use crate::{Unit, blueprint};

pub fn animation(unit: &Unit, animation: &blueprint::Animation) -> Animation {
    let event = |event: &blueprint::Event| {
        (event.name.value.clone(), Themed { value: *event.time, written: event.written_time.clone() })
    };
    let timeline = Timeline {
        length: animation.length.clone(),
        tracks: animation.tracks.iter().map(|each| track(unit, each)).collect(),
        events: animation.events.iter().map(event).collect(),
    };
    timeline.bake(animation.name.value.clone(), animation.movie_scene.value.clone())
}

fn track(unit: &Unit, track: &blueprint::Track) -> KeyedTrack {
    let widget = track.widget.as_deref().map(|name| widget(unit, name));
    let mut keys: Vec<_> = track.keys.iter().map(blueprint::Key::keyframe).collect();
    // In an asset, keys that are out of order only warn.
    keys.sort_by_key(|key| key.time.value);
    let ([start, end], section) = (track.written_bounds.clone(), track.section);
    KeyedTrack {
        widget: widget.flatten(),
        property: track.property.value.clone(),
        component: track.component,
        width: track.keys.first().map_or(0, |key| key.value.numbers().len() as u8),
        additive: track.additive,
        muted: track.muted || widget == Some(None),
        bounds: [(section.start, start), (section.end, end)]
            .map(|(time, written)| Some(Themed { value: time?, written })),
        restore: section.restore,
        beyond: [track.before, track.after],
        keys,
    }
}

/// `animations` finds the unit's by name.
pub fn state(unit: &Unit, animations: &Index, state: &blueprint::State) -> State {
    let set = state.set.iter().filter_map(|change| {
        let Assignment::Property(property, component, operand) = change.assignment.value.clone() else { return None };
        let widget = if change.path.is_empty() { None } else { Some(widget(unit, &change.path)?) };
        Some(StateValue { widget, property, component, operand })
    });
    let [enter, repeat, exit] = state.plays.each_ref().map(|name| Some(animations.first(name.as_ref()?)? as u32));
    let (of, transition) = (state.of.as_ref().and_then(|name| widget(unit, name)), state.transition.clone());
    State { name: state.name.value.clone(), when: state.when, of, set: set.collect(), transition, enter, repeat, exit }
}

pub fn widget(unit: &Unit, name: &str) -> Option<WidgetIndex> {
    unit.widget_names.first(name).map(|index| WidgetIndex(index as u32))
}
