//! An animation as its keyframes give it, and how that is baked.

mod curve;

pub use curve::automatic_slope;

use crate::*;

/// An animation before it is baked.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// Its length, if that is not up to the last key or event.
    pub length: Option<Themed<Time>>,
    /// Its tracks, muted ones included.
    pub tracks: Vec<KeyedTrack>,
    /// The name and the time of each event.
    pub events: Vec<(String, Themed<Time>)>,
}

/// A [`Track`] before it is baked.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyedTrack {
    /// The widget, or `None` for the whole instance.
    pub widget: Option<WidgetIndex>,
    /// What it animates.
    pub property: Property,
    /// The one component that it animates, if not all.
    pub component: Option<u8>,
    /// How many numbers each of its values has: 0 if they step.
    pub width: u8,
    /// Whether it adds to the value in place of setting it.
    pub additive: bool,
    /// Whether it only counts towards the length.
    pub muted: bool,
    /// The start and the end of its [`Section`].
    pub bounds: [Option<Themed<Time>>; 2],
    /// Whether it has no effect after its end.
    pub restore: bool,
    /// What happens before the first key, and after the last.
    pub beyond: [ExtrapolationMode; 2],
    /// Its keys, in order of time.
    pub keys: Vec<Keyframe>,
}

/// A value at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Keyframe {
    /// When.
    pub time: Themed<Time>,
    /// The value.
    pub operand: Operand,
    /// The way to the next key.
    pub ease: Themed<Ease>,
    /// How a cubic segment comes into this key.
    pub arrive: Tangent,
    /// How a cubic segment goes out of this key.
    pub leave: Tangent,
}

/// One side of a key, with a number for each component.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tangent {
    /// Value per second; automatic if absent.
    pub slope: Option<[f32; 4]>,
    /// The handle's length in the plane of seconds and value; if absent, it reaches a third of the way.
    pub weight: Option<[f32; 4]>,
}

/// What a track does beyond its keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExtrapolationMode {
    /// It holds the edge key's value.
    #[default]
    Constant,
    /// It goes on in a straight line.
    Linear,
    /// It repeats.
    Cycle,
    /// It repeats, each time starting from where the last ended.
    CycleWithOffset,
    /// It repeats, backwards every other time.
    Oscillate,
}

impl ExtrapolationMode {
    /// Every mode with its name.
    pub const NAMED: [(&str, Self); 5] = [
        ("constant", Self::Constant),
        ("linear", Self::Linear),
        ("cycle", Self::Cycle),
        ("cycle-with-offset", Self::CycleWithOffset),
        ("oscillate", Self::Oscillate),
    ];
}

impl Timeline {
    /// The animation that it bakes to, which keeps the timeline if another theme could change that.
    pub fn bake(mut self, name: String, movie_scene: Option<String>) -> Animation {
        let events = self.events.iter().map(|(name, time)| Event { name: name.clone(), time: time.value });
        let mut events: Vec<_> = events.collect();
        events.sort_by_key(|event| event.time);
        let keys = self.tracks.iter().flat_map(|track| &track.keys).map(|key| key.time.value);
        let last = keys.chain(events.iter().map(|event| event.time)).fold(Time::ZERO, Time::max);
        let length = self.length.as_ref().map_or(last, |length| length.value);
        let plays = |(_, track): &(u32, &KeyedTrack)| !track.muted && !track.keys.is_empty();
        let tracks = (0..).zip(&self.tracks).filter(plays).map(|(number, track)| track.bake(number)).collect();
        Animation { name, movie_scene, length, tracks, events, timeline: self.names_tokens().then(|| Box::new(self)) }
    }
}

impl KeyedTrack {
    fn bake(&self, number: u32) -> Track {
        let curves = |of| (0..self.width.into()).map(|component| curve::smooth(self, component, of)).collect();
        let (curves, steps, terms) = if self.width == 0 {
            (vec![curve::stepped(self)], self.keys.iter().map(|key| key.operand.clone()).collect(), Vec::new())
        } else {
            let term = |operand| Term { operand: Operand::clone(operand), weights: curves(Some(operand)) };
            (
                curves(None),
                Vec::new(),
                varying(self.keys.iter().map(|key| &key.operand)).into_iter().map(term).collect(),
            )
        };
        let [start, end] = self.bounds.each_ref().map(|bound| Some(bound.as_ref()?.value));
        let Self { widget, component, additive, restore, .. } = *self;
        let (property, section) = (self.property.clone(), Section { start, end, restore });
        Track { number, widget, property, component, additive, section, curves, steps, terms }
    }
}

/// Those of a track's `operands` that differ between instances, each once, up to one past the limit.
pub fn varying<'a>(operands: impl Iterator<Item = &'a Operand>) -> Vec<&'a Operand> {
    let mut found: Vec<&Operand> = Vec::new();
    for operand in operands.filter(|operand| !operand.is_constant()) {
        if found.len() <= limits::TERMS && !found.iter().any(|other| is_same(other, operand)) {
            found.push(operand);
        }
    }
    found
}

/// Whether two operands are equal, but for the letter case of a parameter's name.
fn is_same(a: &Operand, b: &Operand) -> bool {
    if let (Operand::Param(a), Operand::Param(b)) = (a, b) { name::same(a, b) } else { a == b }
}
