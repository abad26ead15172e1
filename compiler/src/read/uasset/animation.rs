//! Animations. Each channel of each section becomes a track.

use std::cell::OnceCell;
use std::ops::Bound;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::{Index, Quoted};
use wbp_model::{Section, Time, WidgetType};
use wbp_unreal::asset::{self, ChannelData, Target, WidgetBlueprint};

use super::approximations::{Approximations, Place};
use super::brush::Brush;
use super::channel::{self, Subject};
use super::curve::{self, Clock};
use super::stored::Stored;
use crate::blueprint::{Animation, Event, Track};
use crate::{Report, Span};

/// The animations, and what they lose that is no fault to report, in words.
pub fn translate_all(
    asset: &WidgetBlueprint,
    types: &[WidgetType],
    span: &Span,
    report: &mut Report,
) -> (Vec<Arc<Animation>>, Vec<String>) {
    let widgets = Index::new(asset.widgets.iter().map(|widget| widget.name.as_str()));
    let brushes: Vec<_> = types.iter().map(|_| OnceCell::new()).collect();
    let brush = |index: usize| {
        let read = || Brush::read(&mut Stored::new(&asset.widgets[index].properties), &types[index], asset.before_ue5);
        brushes[index].get_or_init(|| read().map(Box::new)).as_deref()
    };
    let (mut animations, mut approximations) = (Vec::new(), Approximations::default());
    for animation in &asset.animations {
        approximations.begin_animation();
        let (clock, approximations) = (Clock::of(animation), &mut approximations);
        let mut importer =
            Importer { animation, clock, span, report, approximations, tracks: Vec::new(), events: Vec::new() };
        for (at, track) in animation.tracks.iter().enumerate() {
            let binding = if let Target::Binding(index) = track.target { animation.bindings.get(index) } else { None };
            // The name that the instance is bound under is a stale one, and no widget's.
            let widget = binding.filter(|binding| !binding.is_root).map(|binding| binding.widget.as_str());
            let index = widget.and_then(|name| widgets.first(name));
            let ty = if widget.is_some() { index.map(|index| &types[index]) } else { Some(&WidgetType::BLUEPRINT) };
            let is_slot = binding.is_some_and(|binding| binding.slot.is_some());
            importer.track(&Subject { track, widget, ty, is_slot, brush: index.and_then(brush) }, at);
        }
        animations.push(Arc::new(importer.finish()));
    }
    (animations, approximations.left_out)
}

struct Importer<'a, 'b> {
    animation: &'a asset::Animation,
    clock: Clock,
    span: &'a Span,
    report: &'b mut Report,
    approximations: &'b mut Approximations<'a>,
    tracks: Vec<Track>,
    events: Vec<Event>,
}

impl<'a> Importer<'a, '_> {
    fn track(&mut self, subject: &Subject<'a>, at: usize) {
        if subject.track.target == Target::Orphan {
            let message = format!("{} has a track that is bound to no widget", Quoted(&self.animation.name));
            self.report
                .warning(Code::UnknownTarget, self.span, message)
                .about(&self.animation.name)
                .help("the track plays nothing, so delete it");
            return;
        }
        // Of two sections that meet, the later must win where they do.
        let mut sections: Vec<_> = subject.track.sections.iter().collect();
        sections.sort_by_key(|section| self.bound(section.range.lower));
        let absolute =
            sections.iter().filter(|each| each.active && each.blend.as_deref().is_none_or(|blend| blend == "Absolute"));
        let ranges: Vec<_> =
            absolute.map(|each| (self.bound(each.range.lower), self.bound(each.range.upper))).collect();
        let overlap = |[(_, end), (start, _)]: &[(_, Option<Time>); 2]| end.is_none() || *start < *end;
        if subject.track.property_path.is_some() && ranges.array_windows().any(overlap) {
            self.not_imported(subject, "its sections overlap; Unreal averages them, and here the later wins");
        }
        for (index, section) in sections.into_iter().enumerate() {
            self.section(subject, section, (at, index));
        }
    }

    fn section(&mut self, subject: &Subject<'a>, section: &asset::Section, place: Place) {
        let muted = subject.track.muted || !section.active;
        let additive = match section.blend.as_deref() {
            None | Some("Absolute" | "Override") => false,
            Some("Additive" | "Relative") => true,
            Some(blend) => return self.not_imported(subject, &format!("it blends as {}", Quoted(blend))),
        };
        if section.eased {
            self.not_imported(subject, "its section eases in or out, and plays at full weight instead");
        }
        if section.channels.is_empty() && subject.track.property_path.is_none() && subject.track.brush_path.is_empty() {
            self.not_imported(subject, "it animates no property");
        }
        let (start, end) = (self.bound(section.range.lower), self.bound(section.range.upper));
        let range = Section { start, end: end.max(end.and(start)), restore: section.restores_state };
        for stored in &section.channels {
            match &stored.data {
                ChannelData::Events(events) => self.events(subject, events.iter().filter(|_| !muted)),
                _ if subject.track.target == Target::Scene => self.not_imported(subject, "it animates no widget"),
                ChannelData::Unsupported { type_name } => {
                    self.not_imported(subject, &format!("its values are of the type {}", Quoted(type_name)));
                }
                data => {
                    let (property, component) = channel::property(subject, stored);
                    let is_flag = stored.name == "BoolCurve" || stored.parameter.is_some();
                    let Some((keys, [before, after])) = curve::keys(data, &property, is_flag, self.clock, self.span)
                    else {
                        self.not_imported(subject, "it holds a time or value that is out of range");
                        continue;
                    };
                    let Some(first) = keys.first() else { continue };
                    let track = Track {
                        written_bounds: [None, None],
                        widget: subject.widget.map(str::to_owned),
                        property: self.span.with(property),
                        component,
                        additive: additive && !first.value.numbers().is_empty(),
                        muted: muted || channel::is_masked(section, stored),
                        section: range,
                        before,
                        after,
                        keys,
                    };
                    self.add(subject, stored, track, place);
                }
            }
        }
    }

    fn add(&mut self, subject: &Subject<'a>, stored: &asset::Channel, track: Track, place: Place) {
        let look = channel::look(subject, stored).map(|(property, component)| Track {
            property: self.span.with(property),
            component,
            ..track.clone()
        });
        if !track.muted {
            let place = Some(place).filter(|_| !track.additive);
            let clash = self.approximations.clash(subject, stored, (&track.property, track.component), place);
            if let Some(why) = clash.filter(|why| self.approximations.is_new(&format!("{why}{}", subject.whose()))) {
                self.not_imported(subject, &why);
            }
            let shown = look.as_ref().unwrap_or(&track);
            self.approximations.note(&self.animation.name, subject, &shown.property, shown.component);
        }
        self.tracks.extend(look.into_iter().chain([track]));
    }

    fn events<'e>(&mut self, subject: &Subject<'_>, events: impl Iterator<Item = &'e (f64, String)>) {
        for (time, name) in events {
            let name = if name.is_empty() { "Event" } else { name };
            match self.clock.time(*time) {
                Some(time) => self.events.push(Event {
                    name: self.span.with(name.to_owned()),
                    time: self.span.with(time),
                    written_time: None,
                }),
                None => self.not_imported(subject, &format!("the time of the event {} is out of range", Quoted(name))),
            }
        }
    }

    fn bound(&self, bound: Bound<f64>) -> Option<Time> {
        match bound {
            Bound::Included(time) | Bound::Excluded(time) => self.clock.time(time),
            Bound::Unbounded => None,
        }
    }

    fn not_imported(&mut self, subject: &Subject<'_>, why: &str) {
        let what = Quoted(subject.track.property_path.as_deref().unwrap_or(&subject.track.class));
        let whose = subject.whose();
        let message = format!("in {}, wbp cannot play {what}{whose} as Unreal does", Quoted(&self.animation.name));
        self.report.warning(Code::NotImported, self.span, message).about(&self.animation.name).help(why);
    }

    fn finish(self) -> Animation {
        let Self { animation, span, clock, .. } = self;
        let targets = animation.bindings.iter().filter(|binding| !binding.is_root);
        let label = animation.label.as_ref().filter(|label| !label.is_empty());
        Animation {
            name: span.with(animation.name.clone()),
            movie_scene: span.with(animation.movie_scene.clone()),
            label: span.with(label.unwrap_or(&animation.name).clone()),
            length: clock.last(animation.range.upper).map(|length| length.max(Time::ZERO).into()),
            targets: targets.map(|binding| span.with(binding.widget.clone())).collect(),
            tracks: self.tracks,
            events: self.events,
        }
    }
}
