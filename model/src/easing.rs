//! Named easings.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::fmt;

/// A named easing, such as `cubic-out`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Easing(pub Family, pub Direction);

/// The shape of an easing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the customary names say it all")]
pub enum Family {
    Sine,
    Quad,
    Cubic,
    Quart,
    Quint,
    Expo,
    Circ,
    Back,
    Elastic,
    Bounce,
}

/// Which end of a segment an easing shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The start.
    In,
    /// The end.
    Out,
    /// Both: `In` over the first half and `Out` over the second.
    InOut,
}

impl Easing {
    /// Every easing.
    pub fn all() -> impl Iterator<Item = Self> {
        use Family::*;
        [Sine, Quad, Cubic, Quart, Quint, Expo, Circ, Back, Elastic, Bounce]
            .into_iter()
            .flat_map(|family| [Direction::In, Direction::Out, Direction::InOut].map(|way| Self(family, way)))
    }

    /// The eased progress for plain progress `u`: exactly 0 at 0, and 1 at 1.
    pub fn apply(self, u: f64) -> f64 {
        let Self(family, direction) = self;
        let ease_in = |u| family.ease_in(u, direction == Direction::InOut);
        match direction {
            Direction::In => ease_in(u),
            Direction::Out => 1.0 - ease_in(1.0 - u),
            Direction::InOut if u < 0.5 => ease_in(2.0 * u) / 2.0,
            Direction::InOut => 1.0 - ease_in(2.0 - 2.0 * u) / 2.0,
        }
    }
}

impl Family {
    /// By custom, `Back` and `Elastic` swing wider when `halved`, so that each half looks like the whole.
    fn ease_in(self, u: f64, halved: bool) -> f64 {
        if u <= 0.0 || u >= 1.0 {
            return u.clamp(0.0, 1.0);
        }
        let growth = || (10.0 * (u - 1.0)).exp2();
        match self {
            Self::Sine => 1.0 - (FRAC_PI_2 * u).cos(),
            Self::Quad => u.powi(2),
            Self::Cubic => u.powi(3),
            Self::Quart => u.powi(4),
            Self::Quint => u.powi(5),
            Self::Expo => growth(),
            Self::Circ => 1.0 - (1.0 - u * u).sqrt(),
            Self::Back => {
                let overshoot = if halved { 1.70158 * 1.525 } else { 1.70158 };
                u * u * (u + overshoot * (u - 1.0))
            }
            Self::Elastic => {
                let period = if halved { 0.45 } else { 0.3 };
                growth() * (TAU * (u - 1.0) / period).cos()
            }
            Self::Bounce => {
                // Four parabolas of one curvature, each a quarter as high as the one before.
                let t = (1.0 - u) * 2.75;
                let (middle, reach): (f64, f64) = match t {
                    ..1.0 => (0.0, 1.0),
                    ..2.0 => (1.5, 0.5),
                    ..2.5 => (2.25, 0.25),
                    _ => (2.625, 0.125),
                };
                reach.powi(2) - (t - middle).powi(2)
            }
        }
    }
}

impl fmt::Display for Easing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match self.1 {
            Direction::In => "in",
            Direction::Out => "out",
            Direction::InOut => "in-out",
        };
        write!(f, "{}-{direction}", format!("{:?}", self.0).to_ascii_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_easing_starts_at_zero_and_ends_at_one() {
        assert_eq!(Easing::all().count(), 30);
        for easing in Easing::all() {
            assert_eq!((easing.apply(0.0), easing.apply(1.0)), (0.0, 1.0), "{easing}");
        }
    }

    #[test]
    fn easings_have_their_customary_values() {
        for (name, u, want) in [
            ("sine-in", 0.5, 0.292_893),
            ("cubic-out", 0.5, 0.875),
            ("quint-in-out", 0.25, 0.015_625),
            ("expo-out", 0.5, 0.968_75),
            ("circ-in", 0.6, 0.2),
            ("back-in", 0.5, -0.087_697_5),
            ("back-in-out", 0.25, -0.099_682),
            ("elastic-out", 0.5, 1.015_625),
            ("elastic-in-out", 0.25, 0.011_969),
            ("bounce-out", 0.5, 0.765_625),
        ] {
            let got = Easing::all().find(|easing| easing.to_string() == name).unwrap().apply(u);
            assert!((got - want).abs() < 1e-6, "{name}: {got}");
        }
    }
}
