//! Baked curves: one number as a function of time.

use crate::{Easing, Time};

/// One number over time.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// Each key's time, in order, and the way from it to the next. The last key's segment is a constant.
    pub keys: Vec<(Time, Segment)>,
    /// What happens before the first key.
    pub before: Extrapolation,
    /// What happens after the last key.
    pub after: Extrapolation,
}

/// The way from one key to the next, over progress from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Coefficients, lowest power first. Constant, linear and unweighted cubic keys all become this.
    Polynomial([f32; 4]),
    /// A named easing between two values.
    Eased([f32; 2], Easing),
    /// A cubic Bézier: the progress at its two handles, and the value at its four points.
    Bezier([f64; 2], [f32; 4]),
}

/// What a curve does outside its keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extrapolation {
    /// It goes on from the edge key at this slope, in value per second. Zero holds the value.
    Slope(f32),
    /// It repeats.
    Cycle,
    /// It repeats, each time starting from where the last ended.
    CycleWithOffset,
    /// It repeats, backwards every other time.
    Oscillate,
}

impl Curve {
    /// The value at `time`. On a key it is exactly that key's value; of keys that share a time, the last's.
    pub fn sample(&self, time: Time) -> f32 {
        let (Some(&(first, from)), Some(&(last, to))) = (self.keys.first(), self.keys.last()) else { return 0.0 };
        let (mode, edge, edge_value, sign) = match time {
            time if time < first => (self.before, first, from.start(), -1),
            time if time > last => (self.after, last, to.start(), 1),
            time => return self.within(time),
        };
        let outside = time.0.saturating_sub(edge.0);
        let span = last.0.saturating_sub(first.0);
        if let Extrapolation::Slope(slope) = mode {
            return (f64::from(edge_value) + f64::from(slope) * Time(outside).seconds()) as f32;
        }
        if span <= 0 {
            return edge_value;
        }
        let cycles = (outside / span).saturating_add(sign);
        let wrapped = if sign > 0 { first.0 } else { last.0 } + outside % span;
        match mode {
            Extrapolation::Oscillate if cycles % 2 != 0 => self.within(Time(last.0 - (wrapped - first.0))),
            Extrapolation::CycleWithOffset => {
                let rise = f64::from(to.start()) - f64::from(from.start());
                (f64::from(self.within(Time(wrapped))) + cycles as f64 * rise) as f32
            }
            _ => self.within(Time(wrapped)),
        }
    }

    fn within(&self, time: Time) -> f32 {
        let next = self.keys.partition_point(|(start, _)| *start <= time);
        match (self.keys.get(next.wrapping_sub(1)), self.keys.get(next)) {
            (Some((start, segment)), Some((end, _))) if *start < time => {
                segment.at((time.0 - start.0) as f64 / (end.0 - start.0) as f64)
            }
            (Some((_, segment)), _) => segment.start(),
            (None, _) => 0.0,
        }
    }
}

impl Segment {
    /// The segment that holds `value`.
    pub const fn constant(value: f32) -> Self {
        Self::Polynomial([value, 0.0, 0.0, 0.0])
    }

    /// The value of the key that it leaves.
    pub const fn start(self) -> f32 {
        match self {
            Self::Polynomial([value, ..]) | Self::Eased([value, _], _) | Self::Bezier(_, [value, ..]) => value,
        }
    }

    pub(crate) fn at(self, progress: f64) -> f32 {
        let value = match self {
            Self::Polynomial(coefficients) => horner(coefficients.map(f64::from), progress),
            Self::Eased([from, to], easing) => {
                f64::from(from) + (f64::from(to) - f64::from(from)) * easing.apply(progress)
            }
            Self::Bezier([x1, x2], values) => {
                let parameter = last_root(Self::power_form([0.0, x1, x2, 1.0]), progress);
                horner(Self::power_form(values.map(f64::from)), parameter)
            }
        };
        value as f32
    }

    /// The coefficients, lowest power first, of the cubic Bézier with these points.
    pub fn power_form([p0, p1, p2, p3]: [f64; 4]) -> [f64; 4] {
        [p0, 3.0 * (p1 - p0), 3.0 * (p2 - 2.0 * p1 + p0), p3 - p0 + 3.0 * (p1 - p2)]
    }
}

/// The value at `u` of the cubic with these coefficients, lowest power first.
pub fn horner([c0, c1, c2, c3]: [f64; 4], u: f64) -> f64 {
    ((c3 * u + c2) * u + c1) * u + c0
}

/// The largest `u` in `[0, 1]` at which a cubic that runs from 0 to 1 reaches `target`.
///
/// Long handles fold the cubic back on itself. Bracketing stays exact where the closed form is ill-conditioned.
fn last_root(cubic: [f64; 4], target: f64) -> f64 {
    let [_, c1, c2, c3] = cubic;
    let (mut low, mut high) = (0.0, 1.0);
    // The local minimum, by the form of the quadratic formula that suits the sign of `c2`.
    let root = (c2 * c2 - 3.0 * c3 * c1).sqrt();
    let dip = if c2 > 0.0 { -c1 / (c2 + root) } else { (root - c2) / (3.0 * c3) };
    if 0.0 < dip && dip < 1.0 {
        if horner(cubic, dip) <= target { low = dip } else { high = dip }
    }
    let mut u = low + (high - low) * target;
    for _ in 0..64 {
        let error = horner(cubic, u) - target;
        if error.abs() < 1e-15 {
            break;
        }
        if error < 0.0 {
            low = u
        } else {
            high = u
        }
        let newton = u - error / ((3.0 * c3 * u + 2.0 * c2) * u + c1);
        u = if low < newton && newton < high { newton } else { low.midpoint(high) };
    }
    u
}
