//! Tracks and keys.

use wbp_compiler::blueprint::{Ease, Event, ExtrapolationMode, Key, Track};
use wbp_model::Shape;

use super::{Table, ease, list, number, operand, string, themed, time, value};

pub fn track(track: &Track) -> Table {
    let mut table = Table::new("animation.track");
    if let Some(widget) = &track.widget {
        table.entry("widget", string(widget));
    }
    table.entry("property", string(&track.property.path(track.component)));
    for (key, is_set) in [("additive", track.additive), ("muted", track.muted), ("restore", track.section.restore)] {
        if is_set {
            table.entry(key, "true");
        }
    }
    let bounds = [("start", track.section.start), ("end", track.section.end)];
    for ((key, bound), written) in bounds.into_iter().zip(&track.written_bounds) {
        bound.into_iter().for_each(|bound| table.entry(key, time(bound, written)));
    }
    for (key, mode) in [("before", track.before), ("after", track.after)] {
        let named =
            ExtrapolationMode::NAMED.iter().filter(|(_, each)| *each == mode && mode != ExtrapolationMode::Constant);
        named.for_each(|(name, _)| table.entry(key, string(name)));
    }
    // An asset's keys may be out of order.
    let mut keys: Vec<_> = track.keys.iter().collect();
    keys.sort_by_key(|key| *key.time);
    let lines: Vec<_> = keys.into_iter().map(|each| key(each, track.property.shape())).collect();
    match &lines[..] {
        [] | [_] => table.entry("keys", format!("[{}]", lines.concat())),
        lines => table.entry("keys", format!("[\n  {},\n]", lines.join(",\n  "))),
    }
    table
}

/// Whether a theme says when a key comes. A length that is written out would not follow it.
pub fn has_themed_keys(track: &Track) -> bool {
    track.keys.iter().any(|key| key.written_time.is_some())
}

pub fn event(event: &Event) -> Table {
    let mut table = Table::new("animation.event");
    table.entry("name", string(&event.name));
    table.entry("time", time(*event.time, &event.written_time));
    table
}

fn key(key: &Key, shape: Shape) -> String {
    let mut table = Table::new("");
    table.entry("time", time(*key.time, &key.written_time));
    table.entry("value", key.operand.as_ref().map_or_else(|| value(&key.value, shape), |given| operand(given, shape)));
    let width = key.value.numbers().len();
    let goes_without_saying = key.ease == Ease::Linear || (key.ease == Ease::Constant && width == 0);
    if key.written_ease.is_some() || !goes_without_saying {
        table.entry("ease", themed(&key.written_ease, || string(&ease(key.ease))));
    }
    let (arrive, leave) = (key.arrive, key.leave);
    let tangents = [
        ("arrive", arrive.slope),
        ("arrive_weight", arrive.weight),
        ("leave", leave.slope),
        ("leave_weight", leave.weight),
    ];
    for (name, numbers) in tangents.into_iter().filter_map(|(name, numbers)| Some((name, numbers?))) {
        let is_one = numbers[..width].iter().all(|each| *each == numbers[0]);
        table.entry(name, if is_one { number(numbers[0]) } else { list(&numbers[..width]) });
    }
    table.inline()
}
