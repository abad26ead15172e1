//! `[[animation]]` tables, with their tracks and events.

use wbp_model::code::Code;
use wbp_model::{Property, Section, Themed, Time};

use super::{Item, Reader, vocabulary};
use crate::Spanned;
use crate::blueprint::{Animation, Event, ExtrapolationMode, Track};

impl Reader<'_> {
    pub(super) fn animation(&mut self, item: &Item<'_>) -> Option<Animation> {
        let table = self.table(item, "an animation", const { vocabulary::names(&vocabulary::ANIMATION) })?;
        let [_, movie_scene, label, length, tracks, events] = table.items;
        let name = self.required(&table, "name").and_then(|name| self.name(name));
        let movie_scene = movie_scene.and_then(|item| {
            let scene = Some(self.string(item)?.to_owned()).filter(|scene| !scene.is_empty());
            Some(self.span(item).with(scene))
        });
        let label = label.and_then(|label| Some(self.span(label).with(self.prose(label)?)));
        let length = length.and_then(|length| self.length(length));
        let mut targets = Vec::new();
        let (tracks, _) = self.list(tracks, "animation.track", |reader, item| reader.track(item, &mut targets));
        let (events, whole) = self.list(events, "animation.event", Self::event);
        self.gaps.animations |= !whole;

        let name = name?;
        let movie_scene = movie_scene.unwrap_or_else(|| name.span.with(Some(name.value.clone())));
        let label = label.unwrap_or_else(|| name.clone());
        Some(Animation { name, movie_scene, label, length, targets, tracks, events })
    }

    fn event(&mut self, item: &Item<'_>) -> Option<Event> {
        let table = self.table(item, "an event", const { vocabulary::names(&vocabulary::EVENT) })?;
        let name = self.required(&table, "name").and_then(|name| self.name(name));
        let time = self.required(&table, "time").and_then(|time| Some((self.span(time), self.time(time)?)));
        let (span, time) = time?;
        Some(Event { name: name?, time: span.with(time.value), written_time: time.written })
    }

    fn track(&mut self, item: &Item<'_>, targets: &mut Vec<Spanned<String>>) -> Option<Track> {
        let keys = const { vocabulary::names(&vocabulary::TRACK) };
        let table = self.table(item, "a track", keys)?;
        let [widget, _, _, additive, muted, start, end, restore, before, after] = table.items;
        let target = widget.map(|widget| self.name(widget));
        targets.extend(target.clone().flatten());
        let [is_additive, muted, restore] =
            [additive, muted, restore].map(|flag| flag.and_then(|flag| self.flag(flag)).unwrap_or_default());
        let bounds = self.bounds(start, end);
        let [start, end] = bounds.each_ref().map(|bound| Some(bound.as_ref()?.value));
        let (section, written_bounds) = (Section { start, end, restore }, bounds.map(|bound| bound?.written));
        let modes = [before, after]
            .map(|mode| mode.and_then(|mode| self.word(mode, ExtrapolationMode::NAMED)).unwrap_or_default());

        let (property, keys) = (self.required(&table, "property"), self.required(&table, "keys"));
        let path = self.name(property?)?;
        let words: Vec<_> = Property::BUILT_IN.iter().map(Property::word).chain(["custom.<Name>"]).collect();
        let (property, component) = self.property(&path, &path.span, Code::UnknownProperty, &words)?;
        let keys = self.keys(keys, &property, component);

        if keys.first().is_some_and(|key| key.value.numbers().is_empty()) {
            let sums = |mode| matches!(mode, ExtrapolationMode::Linear | ExtrapolationMode::CycleWithOffset);
            for (item, sums) in [(additive, is_additive), (before, sums(modes[0])), (after, sums(modes[1]))] {
                if let Some(item) = item.filter(|_| sums) {
                    self.refuse::<()>(item, "this needs numbers, and the track's values are not numbers");
                }
            }
        }
        // Left in, a track whose widget is in doubt would be checked as the whole instance's.
        let widget = match target {
            Some(name) => Some(name?.value),
            None if table.has_strays => return None,
            None => None,
        };
        let ([before, after], property) = (modes, path.span.with(property));
        Some(Track {
            widget,
            property,
            component,
            additive: is_additive,
            muted,
            section,
            written_bounds,
            before,
            after,
            keys,
        })
    }

    fn bounds(&mut self, start: Option<&Item<'_>>, end: Option<&Item<'_>>) -> [Option<Themed<Time>>; 2] {
        let start = start.and_then(|start| self.time(start));
        let end = end.and_then(|item| match self.time(item)? {
            end if start.as_ref().is_some_and(|start| end.value < start.value) => {
                self.refuse(item, "`end` must not come before `start`")
            }
            end => Some(end),
        });
        [start, end]
    }
}
