//! Writes an animation, its movie scene, its tracks and their sections.

use std::ops::Bound;

use super::file::File;
use super::tags::Body;
use super::{channel, native_class};
use crate::asset::{Animation, Range, Section, Target, TimeBase, Track};

pub fn write(file: &File, blueprint: i32, animation: &Animation) -> i32 {
    let export = file.export(&native_class("UMG", "WidgetAnimation"), blueprint, &animation.name);
    let mut body = Body::new(file);
    if let Some(name) = &animation.movie_scene {
        let scene = file.export(&native_class("MovieScene", "MovieScene"), export, name);
        body.object("MovieScene", write_scene(file, scene, animation));
    }
    let mut bindings = Vec::new();
    for (index, binding) in animation.bindings.iter().enumerate() {
        let mut fields = Body::new(file);
        fields.name("WidgetName", &binding.widget);
        fields.name("SlotWidgetName", binding.slot.as_deref().unwrap_or("None"));
        fields.native("AnimationGuid", "Guid", &guid(Target::Binding(index)));
        fields.flag("bIsRootWidget", binding.is_root);
        bindings.push(fields.end());
    }
    body.structs("AnimationBindings", "WidgetAnimationBinding", &bindings);
    if let Some(label) = &animation.label {
        body.string("DisplayLabel", label);
    }
    body.save(export)
}

fn write_scene(file: &File, scene: i32, animation: &Animation) -> i32 {
    let (mut objects, mut unbound) = (Vec::new(), Vec::new());
    for run in animation.tracks.chunk_by(|a, b| a.target == b.target) {
        let tracks: Vec<_> = run.iter().map(|track| write_track(file, scene, track)).collect();
        if run[0].target == Target::Scene {
            unbound.extend(tracks);
            continue;
        }
        let mut fields = Body::new(file);
        fields.native("ObjectGuid", "Guid", &guid(run[0].target));
        fields.objects("Tracks", &tracks);
        objects.push(fields.end());
    }
    let mut body = Body::new(file);
    body.structs("ObjectBindings", "MovieSceneBinding", &objects);
    body.objects(if file.version.ue5 >= 1009 { "Tracks" } else { "MasterTracks" }, &unbound);
    write_range(&mut body, "PlaybackRange", animation.range);
    let TimeBase::Ticks { per_second } = animation.time_base else {
        panic!("engines from 4.20 count ticks, not seconds");
    };
    if animation.time_base != TimeBase::default() {
        body.nested("TickResolution", "FrameRate", |rate| {
            rate.integer("Numerator", per_second as i32);
        });
    }
    body.save(scene)
}

fn write_track(file: &File, scene: i32, track: &Track) -> i32 {
    let export = file.export(&native_class("MovieSceneTracks", &track.class), scene, "Track");
    let mut body = Body::new(file);
    if let Some(path) = &track.property_path {
        body.nested("PropertyBinding", "MovieScenePropertyBinding", |binding| {
            binding.name("PropertyName", path.rsplit('.').next().unwrap_or(path));
            binding.name("PropertyPath", path);
        });
    }
    if !track.brush_path.is_empty() {
        let names: Vec<_> = track.brush_path.iter().map(|name| file.name(name)).collect();
        body.array("BrushPropertyNamePath", 0, &["NameProperty"], &names);
    }
    if track.muted {
        body.flag("bIsEvalDisabled", true);
    }
    let sections = track.sections.iter().map(|section| write_section(file, export, section));
    body.objects("Sections", &sections.collect::<Vec<_>>());
    body.save(export)
}

fn write_section(file: &File, track: i32, section: &Section) -> i32 {
    let export = file.export(&native_class("MovieSceneTracks", &section.class), track, "Section");
    let mut body = Body::new(file);
    channel::write_all(&mut body, export, &section.channels);
    write_range(&mut body, "SectionRange", section.range);
    if !section.active {
        body.flag("bIsActive", false);
    }
    if section.restores_state {
        body.nested("EvalOptions", "MovieSceneSectionEvalOptions", |options| {
            options.variant("CompletionMode", "EMovieSceneCompletionMode", "RestoreState");
        });
    }
    if let Some(blend) = &section.blend {
        body.nested("BlendType", "OptionalMovieSceneBlendType", |optional| {
            optional.variant("BlendType", "EMovieSceneBlendType", blend);
        });
    }
    if section.eased {
        body.nested("Easing", "MovieSceneEasingSettings", |easing| {
            easing.flag("bManualEaseIn", true);
            easing.integer("ManualEaseInDuration", 600);
        });
    }
    if let Some(mask) = section.transform_mask {
        body.nested("TransformMask", "MovieScene2DTransformMask", |fields| {
            fields.tag("Mask", 0, &["UInt32Property"], &mask.to_le_bytes());
        });
    }
    body.save(export)
}

fn write_range(body: &mut Body, name: &str, range: Range) {
    let bounds = [range.lower, range.upper].map(|bound| {
        let (kind, tick) = match bound {
            Bound::Excluded(tick) => (0, tick),
            Bound::Included(tick) => (1, tick),
            Bound::Unbounded => (2, 0.0),
        };
        [&[kind][..], &(tick as i32).to_le_bytes()].concat()
    });
    body.native(name, "MovieSceneFrameRange", &bounds.concat());
}

fn guid(target: Target) -> [u8; 16] {
    match target {
        Target::Binding(index) => (index as u128 + 1).to_le_bytes(),
        Target::Scene | Target::Orphan => [0xFF; 16],
    }
}
