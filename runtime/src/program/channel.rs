//! All that one animation does to one slot.

use wbp_model::{Curve, Section, Time};

/// A slot, and the cell that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub slot: u32,
    pub cell: u32,
}

pub struct Channel {
    pub target: Target,
    pub parts: Vec<Part>,
}

/// One track's curve for the slot.
pub struct Part {
    /// The track's index in the blueprint.
    pub track: u32,
    pub section: Section,
    pub curve: Curve,
    /// Each variable that is added to the curve, and its weight.
    pub terms: Vec<(u32, Curve)>,
}

impl Part {
    /// Whether it applies at every time from 0 to `length`.
    pub fn covers(&self, length: Time) -> bool {
        self.applies(Time::ZERO) && self.applies(length)
    }

    fn applies(&self, time: Time) -> bool {
        self.section.start.is_none_or(|start| start <= time) && self.section.end.is_none_or(|end| time <= end)
    }
}

impl Channel {
    /// The part that governs at `time`, and the time to sample it at: the last that applies, or else the last to end.
    pub fn part_at(&self, time: Time) -> Option<(&Part, Time)> {
        let held = || {
            let ended = self.parts.iter().filter_map(|part| Some((part, part.section.end.filter(|end| *end < time)?)));
            ended.filter(|(part, _)| !part.section.restore).max_by_key(|(_, end)| *end)
        };
        self.parts.iter().rfind(|part| part.applies(time)).map(|part| (part, time)).or_else(held)
    }

    pub fn sample(&self, time: Time, variables: &[f32]) -> Option<f32> {
        let (part, time) = self.part_at(time)?;
        let term = |(variable, weight): &(u32, Curve)| Some(weight.sample(time) * variables.get(*variable as usize)?);
        Some(part.terms.iter().filter_map(term).fold(part.curve.sample(time), |sum, term| sum + term))
    }

    pub fn has_terms(&self) -> bool {
        self.parts.iter().any(|part| !part.terms.is_empty())
    }

    /// Whether it has a value at every time from 0 to `length`.
    pub fn is_total(&self, length: Time) -> bool {
        let starts = |part: &Part| part.section.start.is_none_or(|start| start <= Time::ZERO);
        self.parts.iter().any(|part| part.covers(length) || (starts(part) && !part.section.restore))
    }
}
