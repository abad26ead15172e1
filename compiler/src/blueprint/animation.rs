//! Animations, with their tracks, keys and events.

use wbp_model::{
    Ease, ExtrapolationMode, Keyframe, Literal, Operand, Property, Section, Tangent, Themed, Time, Value, extent,
};

use crate::{Span, Spanned};

/// An animation.
#[derive(Clone, Debug)]
pub struct Animation {
    /// Its name.
    pub name: Spanned<String>,
    /// The name of its movie scene, or where the file says that it has none.
    pub movie_scene: Spanned<Option<String>>,
    /// Its label, which is its name unless the file gives one.
    pub label: Spanned<String>,
    /// Its length, if the file gives one.
    pub length: Option<Themed<Time>>,
    /// Every mention of a widget, including those by tracks that could not be read.
    pub targets: Vec<Spanned<String>>,
    /// Its tracks.
    pub tracks: Vec<Track>,
    /// Its events.
    pub events: Vec<Event>,
}

impl Animation {
    /// The length: as given, or else up to the last key or event.
    pub fn length(&self) -> Time {
        let keys = self.tracks.iter().flat_map(|track| &track.keys).map(|key| *key.time);
        let last = || keys.chain(self.events.iter().map(|event| *event.time)).fold(Time::ZERO, Time::max);
        self.length.as_ref().map_or_else(last, |length| length.value)
    }
}

/// A named moment of an animation.
#[derive(Clone, Debug)]
pub struct Event {
    /// Its name.
    pub name: Spanned<String>,
    /// When it fires.
    pub time: Spanned<Time>,
    /// How `time` is written, if that names a token.
    pub written_time: Option<Box<Literal>>,
}

/// The keys of one property of one widget.
#[derive(Clone, Debug)]
pub struct Track {
    /// The widget's name, or `None` for the whole instance.
    pub widget: Option<String>,
    /// What it animates.
    pub property: Spanned<Property>,
    /// The one component that it animates, if not all.
    pub component: Option<u8>,
    /// Whether it adds to the value in place of setting it.
    pub additive: bool,
    /// Whether it is switched off.
    pub muted: bool,
    /// When it applies.
    pub section: Section,
    /// How the section's start and end are written, where that names a token.
    pub written_bounds: [Option<Box<Literal>>; 2],
    /// What happens before the first key.
    pub before: ExtrapolationMode,
    /// What happens after the last key.
    pub after: ExtrapolationMode,
    /// Its keys, whose values all have one shape.
    pub keys: Vec<Key>,
}

/// A value at a time.
#[derive(Clone, Debug)]
pub struct Key {
    /// When.
    pub time: Spanned<Time>,
    /// The value. Where `operand` has none, this only shows its shape.
    pub value: Value,
    /// What stands for the value, unless that is written out in full.
    pub operand: Option<Box<Operand>>,
    /// How `time` is written, if that names a token.
    pub written_time: Option<Box<Literal>>,
    /// Likewise for `ease`.
    pub written_ease: Option<Box<Literal>>,
    /// The way to the next key.
    pub ease: Ease,
    /// How a cubic segment comes into this key.
    pub arrive: Tangent,
    /// How a cubic segment goes out of this key.
    pub leave: Tangent,
}

impl Key {
    /// A key with automatic tangents.
    pub fn new(span: &Span, time: Time, value: Value, ease: Ease) -> Self {
        let (operand, written_time, written_ease, arrive, leave) = Default::default();
        Self { time: span.with(time), value, operand, written_time, written_ease, ease, arrive, leave }
    }

    /// The bytes of text in its value.
    pub fn text_bytes(&self) -> usize {
        self.operand.as_deref().map_or_else(|| extent::text_bytes(&self.value), extent::operand_bytes)
    }

    /// The key without its place.
    pub fn keyframe(&self) -> Keyframe {
        Keyframe {
            time: Themed { value: *self.time, written: self.written_time.clone() },
            operand: self.operand.as_deref().cloned().unwrap_or_else(|| self.value.clone().into()),
            ease: Themed { value: self.ease, written: self.written_ease.clone() },
            arrive: self.arrive,
            leave: self.leave,
        }
    }
}
