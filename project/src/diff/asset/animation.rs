//! Animations, and their tracks by what they drive.

use std::collections::BTreeMap;

use wbp_unreal::asset::TimeBase;
use wbp_unreal::asset::dump::{Data, Fields, Object};

use super::blueprint::Guids;
use super::lookup::{class_name, list, objects, word};
use super::text;
use super::writer::Writer;
use crate::diff::Part;
use crate::diff::sheet::{Clue, Item};
use crate::diff::value::Value;

/// The lists of a scene that become tracks.
const TRACK_LISTS: [&str; 4] = ["Possessables", "ObjectBindings", "Tracks", "MasterTracks"];

/// The fields that only join a track to its widget, or repeat that widget's name. One track can drive several
/// widgets, so the first two are left out only for the widget that names it.
const LINK_FIELDS: [&str; 9] = [
    "WidgetName",
    "SlotWidgetName",
    "AnimationGuid",
    "Guid",
    "ParentGuid",
    "Name",
    "ObjectGuid",
    "BindingName",
    "Tracks",
];

/// What three lists say of one thing that is animated.
#[derive(Default)]
struct Target<'a> {
    widget: &'a str,
    /// Empty, unless it is that widget's slot.
    suffix: &'a str,
    entries: Vec<&'a Fields>,
    tracks: Vec<usize>,
}

pub fn claim(writer: &mut Writer) -> Vec<usize> {
    let mut animations: Vec<_> = objects(&writer.dump.objects[writer.dump.blueprint], "Animations").collect();
    animations.retain(|&animation| writer.take(animation));
    animations.iter().for_each(|&animation| writer.claim_by_name(animation));
    animations
}

pub fn write(writer: &mut Writer, object: usize, guids: &Guids) {
    let animation = &writer.dump.objects[object];
    let scene = animation.get("MovieScene").and_then(Data::own).filter(|&scene| writer.take(scene));
    let mut item = writer.named_item(Part::Animation, &animation.name);
    let has_plain_label = animation.get("DisplayLabel").and_then(Data::word) == Some(&animation.name);
    let label = if has_plain_label { "DisplayLabel" } else { "" };
    let Some(scene_index) = scene else {
        writer.object(&mut item, object, &[label]);
        return writer.items.push(item);
    };
    let scene = &writer.dump.objects[scene_index];
    writer.ticks_per_second = ticks_per_second(scene);
    writer.object(&mut item, object, &[label, "MovieScene", "AnimationBindings"]);
    if scene.name != animation.name {
        item.add("MovieScene", Value::plain(&*scene.name));
    }
    writer.properties(&mut item, "", scene_index, &TRACK_LISTS);
    item.mark_obvious(&["PlaybackRange"]);

    let targets = targets(animation, scene);
    item.clues = vec![
        (Clue::Guid, guids.get(&*animation.name).cloned().unwrap_or_default()),
        (Clue::Contents, targets.keys().cloned().collect()),
    ];
    let mut targets: Vec<_> = targets.into_values().collect();
    targets.sort_by_cached_key(|target| (writer.renames.original(target.widget), target.suffix));
    let tracks: Vec<_> = targets.iter().flat_map(|target| write_target(writer, &item, target)).collect();
    writer.items.push(item);
    writer.items.extend(tracks);
    writer.ticks_per_second = TimeBase::DEFAULT_TICKS;
}

fn ticks_per_second(scene: &Object) -> f64 {
    let number = |name, default| match scene.get("TickResolution").and_then(|rate| rate.get(name)) {
        Some(&Data::Integer(number)) if number > 0 => number as f64,
        _ => default,
    };
    number("Numerator", TimeBase::DEFAULT_TICKS) / number("Denominator", 1.0)
}

/// By guid. The scene's own tracks have none.
fn targets<'a>(animation: &'a Object, scene: &'a Object) -> BTreeMap<String, Target<'a>> {
    let mut targets = BTreeMap::<_, Target>::new();
    let lists = [
        (animation, "AnimationBindings", "AnimationGuid"),
        (scene, "Possessables", "Guid"),
        (scene, "ObjectBindings", "ObjectGuid"),
    ];
    for (owner, field, guid) in lists {
        for entry in list(owner, field) {
            let Data::Struct(fields) = entry else { continue };
            let guid = entry.get(guid).and_then(text::scalar).map_or("0".to_owned(), |guid| guid.shown);
            let target = targets.entry(guid).or_insert_with(|| Target { widget: "(unbound)", ..Target::default() });
            if field == "AnimationBindings" && target.entries.is_empty() {
                // The root's name is a stale one of some instance.
                let is_root = entry.get("bIsRootWidget") == Some(&Data::Bool(true));
                target.widget = if is_root { "(self)" } else { word(entry, "WidgetName") };
                target.suffix = if word(entry, "SlotWidgetName").is_empty() { "" } else { ".Slot" };
            }
            target.entries.push(fields);
            target.tracks.extend(entry.get("Tracks").into_iter().flat_map(Data::elements).filter_map(Data::own));
        }
    }
    let tracks: Vec<_> = objects(scene, "Tracks").chain(objects(scene, "MasterTracks")).collect();
    if !tracks.is_empty() {
        targets.insert(String::new(), Target { widget: "(scene)", tracks, ..Target::default() });
    }
    targets
}

/// A part for each track, or one for a target that has none.
fn write_target<'a>(writer: &mut Writer<'a>, animation: &Item, target: &Target<'a>) -> Vec<Item> {
    let mut tracks: Vec<_> = target.tracks.iter().copied().filter(|&track| writer.take(track)).map(Some).collect();
    if tracks.is_empty() {
        tracks.push(None);
    }
    let mut items = Vec::new();
    for track in tracks {
        if writer.budget.is_spent() {
            break;
        }
        let property = track.map(|track| format!(".{}", property(&writer.dump.objects[track])));
        let rest = format!("{}{}", target.suffix, property.unwrap_or_default());
        let identity = format!("{} {}{rest}", animation.key, writer.renames.original(target.widget));
        let mut item = writer.item(Part::Track, &identity, &format!("{}{rest}", target.widget));
        (item.owner, item.place.within) = (Some(animation.key.clone()), Some(animation.place.name.clone()));
        for (index, fields) in target.entries.iter().enumerate() {
            writer.budget.spend(fields.len());
            writer.fields(&mut item, "Target", *fields, if index == 0 { &LINK_FIELDS } else { &LINK_FIELDS[2..] });
        }
        track.into_iter().for_each(|track| write_track(writer, &mut item, track));
        // Its keys say the most. A sound has none.
        let notable = if item.fields.iter().any(|field| field.name.contains(" at ")) { " at " } else { "Section" };
        item.fields.iter_mut().for_each(|field| field.is_obvious |= !field.name.contains(notable));
        items.push(item);
    }
    items
}

fn write_track(writer: &mut Writer, item: &mut Item, track: usize) {
    writer.object(item, track, &["Sections"]);
    for (number, section) in (1..).zip(list(&writer.dump.objects[track], "Sections")) {
        writer.data(item, &if number == 1 { "Section".to_owned() } else { format!("Section{number}") }, section);
    }
}

/// Newer engines moved the path into a struct.
fn property(track: &Object) -> String {
    let bound = track.get("PropertyBinding").and_then(|binding| binding.get("PropertyPath"));
    let brush: Vec<_> = list(track, "BrushPropertyNamePath").iter().filter_map(Data::word).collect();
    match bound.or(track.get("PropertyPath")).and_then(Data::word) {
        Some(path) => path.to_owned(),
        None if brush.is_empty() => class_name(track).trim_start_matches("MovieScene").to_owned(),
        None => brush.join("."),
    }
}
