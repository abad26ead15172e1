//! An animation, its bindings and its movie scene.

use std::collections::BTreeMap;

use super::error::Result;
use super::event::Endpoints;
use super::field::Field;
use super::package::Package;
use super::tag::{Tag, Tags};
use super::{Animation, Binding, Depth, Target, TimeBase, range, track};

pub fn read(package: &Package, export: usize, depth: Depth, endpoints: &mut Endpoints) -> Result<Animation> {
    let [label, scene, bindings] =
        Tags::of_export(package, export)?.pick(["DisplayLabel", "MovieScene", "AnimationBindings"])?;
    let mut animation = Animation {
        name: package.exports[export].name.decode(),
        label: label.string()?,
        time_base: time_base(package, None)?,
        ..Animation::default()
    };

    let mut targets = BTreeMap::new();
    for mut binding in bindings.structs()? {
        let [widget, slot, guid, is_root] =
            binding.pick(["WidgetName", "SlotWidgetName", "AnimationGuid", "bIsRootWidget"])?;
        if depth == Depth::Full {
            let target = Target::Binding(animation.bindings.len());
            targets.entry(guid.map(Tag::guid).transpose()?).or_insert(target);
        }
        animation.bindings.push(Binding {
            widget: widget.string()?.unwrap_or_default(),
            slot: slot.string()?,
            is_root: is_root.is_true(),
        });
    }

    let Some(scene) = scene.export()? else { return Ok(animation) };
    let [resolution, playback, objects, unbound, old_unbound] = Tags::of_export(package, scene)?.pick([
        "TickResolution",
        "PlaybackRange",
        "ObjectBindings",
        "Tracks",
        "MasterTracks",
    ])?;
    animation.movie_scene = Some(package.exports[scene].name.decode());
    animation.time_base = time_base(package, resolution)?;
    animation.range = range::read(playback)?;
    if depth == Depth::Outline {
        return Ok(animation);
    }

    let mut lists = Vec::new();
    for mut object in objects.structs()? {
        let [guid, tracks] = object.pick(["ObjectGuid", "Tracks"])?;
        let target = targets.get(&guid.map(Tag::guid).transpose()?);
        lists.push((target.copied().unwrap_or(Target::Orphan), tracks));
    }
    lists.push((Target::Scene, unbound.or(old_unbound)));
    for (target, tracks) in lists {
        for export in tracks.exports()? {
            animation.tracks.push(track::read(package, export, target, endpoints)?);
        }
    }
    Ok(animation)
}

fn time_base(package: &Package, resolution: Option<Tag>) -> Result<TimeBase> {
    if !package.version.has_ticks() {
        return Ok(TimeBase::Seconds);
    }
    let Some(tag) = resolution else { return Ok(TimeBase::default()) };
    let [ticks, seconds] = resolution.pick(["Numerator", "Denominator"])?;
    let per_second = ticks.number_or(TimeBase::DEFAULT_TICKS)? / seconds.number_or(1.0)?;
    if per_second > 0.0 && per_second.is_finite() {
        Ok(TimeBase::Ticks { per_second })
    } else {
        Err(tag.value.corrupt("the tick rate is not positive"))
    }
}
