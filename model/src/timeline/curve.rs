//! Turns keys into segments that are cheap to sample.
//!
//! A curve is linear in its keys' values. So where some of those vary, it is the curve through the others and zeros,
//! plus each variable times the curve through ones at its keys and zeros at the rest.

use crate::*;

/// The curve of one component of a numeric track: through its constant keys, or else the weight `of` a variable.
pub fn smooth(track: &KeyedTrack, component: usize, of: Option<&Operand>) -> Curve {
    let lane = Lane { keys: &track.keys, component, of };
    let (last, [before, after]) = (track.keys.len().saturating_sub(1), track.beyond);
    Curve {
        keys: track.keys.iter().enumerate().map(|(at, key)| (key.time.value, lane.segment(at))).collect(),
        before: extrapolation(before, lane.edge_slope(0, 0, |key| &key.arrive)),
        after: extrapolation(after, lane.edge_slope(last, last.saturating_sub(1), |key| &key.leave)),
    }
}

/// The curve whose value is the index of the current key.
pub fn stepped(track: &KeyedTrack) -> Curve {
    let [before, after] = track.beyond.map(|beyond| extrapolation(beyond, 0.0));
    let keys = track.keys.iter().enumerate().map(|(at, key)| (key.time.value, Segment::constant(at as f32)));
    Curve { keys: keys.collect(), before, after }
}

/// The slope, in value per second, that one component of the key `at` has where it is given none.
pub fn automatic_slope(keys: &[Keyframe], at: usize, component: usize) -> f64 {
    Lane { keys, component, of: None }.slope(at, &Tangent::default())
}

fn extrapolation(beyond: ExtrapolationMode, slope: f64) -> Extrapolation {
    match beyond {
        ExtrapolationMode::Constant => Extrapolation::Slope(0.0),
        ExtrapolationMode::Linear => Extrapolation::Slope(slope as f32),
        ExtrapolationMode::Cycle => Extrapolation::Cycle,
        ExtrapolationMode::CycleWithOffset => Extrapolation::CycleWithOffset,
        ExtrapolationMode::Oscillate => Extrapolation::Oscillate,
    }
}

/// One component of a track's keys.
#[derive(Clone, Copy)]
struct Lane<'a> {
    keys: &'a [Keyframe],
    component: usize,
    of: Option<&'a Operand>,
}

impl Lane<'_> {
    fn segment(&self, at: usize) -> Segment {
        let from = self.value(at);
        let Some(span) = self.span(at, at + 1) else { return Segment::constant(from as f32) };
        let (key, next, to) = (&self.keys[at], &self.keys[at + 1], self.value(at + 1));
        if key.ease.value != Ease::Cubic {
            return key.ease.value.segment(from, to);
        }
        let narrow = |numbers: [f64; 4]| numbers.map(|number| number as f32);
        let (out, into) = (self.reach(at, &key.leave, span), self.reach(at + 1, &next.arrive, span));
        let points = [from, from + self.slope(at, &key.leave) * out, to - self.slope(at + 1, &next.arrive) * into, to];
        match key.leave.weight.or(next.arrive.weight) {
            Some(_) => Segment::Bezier([out / span, 1.0 - into / span], narrow(points)),
            None => Segment::Polynomial(narrow(Segment::power_form(points))),
        }
    }

    /// How many seconds a handle reaches.
    fn reach(&self, at: usize, tangent: &Tangent, span: f64) -> f64 {
        let slope = || Self { of: None, ..*self }.slope(at, tangent);
        tangent.weight.map_or(span / 3.0, |weight| f64::from(weight[self.component]) / slope().hypot(1.0))
    }

    /// The slope given, or else one that is flat at ends, peaks and troughs, and never overshoots a neighbour.
    ///
    /// Any key at or beside a variable may be a peak, and so is flat.
    fn slope(&self, at: usize, tangent: &Tangent) -> f64 {
        if self.of.is_some() {
            return 0.0;
        } else if let Some(slope) = tangent.slope {
            return slope[self.component].into();
        }
        let is_fixed = |previous: &usize| self.keys[*previous..].iter().take(3).all(|key| key.operand.is_constant());
        let Some(previous) = at.checked_sub(1).filter(is_fixed) else { return 0.0 };
        let (before, after, across) = (self.chord(previous, at), self.chord(at, at + 1), self.chord(previous, at + 1));
        if before * after > 0.0 { across.abs().min(1.5 * before.abs().min(after.abs())).copysign(across) } else { 0.0 }
    }

    /// The slope at which the curve goes on past the key at `edge`, whose segment starts at `inner`.
    fn edge_slope(&self, edge: usize, inner: usize, outward: fn(&Keyframe) -> &Tangent) -> f64 {
        match self.keys.get(edge).filter(|_| self.keys.len() > 1) {
            Some(key) if key.ease.value == Ease::Cubic => self.slope(edge, outward(key)),
            Some(key) if key.ease.value != Ease::Constant => self.chord(inner, inner + 1),
            _ => 0.0,
        }
    }

    fn chord(&self, from: usize, to: usize) -> f64 {
        self.span(from, to).map_or(0.0, |span| (self.value(to) - self.value(from)) / span)
    }

    /// The seconds between two keys, if both exist and time passes between them.
    fn span(&self, from: usize, to: usize) -> Option<f64> {
        let nanoseconds = self.keys.get(to)?.time.value.0 - self.keys.get(from)?.time.value.0;
        (nanoseconds > 0).then(|| Time(nanoseconds).seconds())
    }

    fn value(&self, at: usize) -> f64 {
        let operand = &self.keys[at].operand;
        match self.of {
            Some(variable) => f64::from(super::is_same(operand, variable)),
            None => operand.value().and_then(|value| value.numbers().get(self.component)).map_or(0.0, |n| (*n).into()),
        }
    }
}
