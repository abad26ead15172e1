//! The ways from one value to the next.

use std::sync::LazyLock;

use crate::{Easing, MAX_MAGNITUDE, Segment, Themed, Time};

/// The way from one value to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ease {
    /// The value holds, then jumps.
    Constant,
    /// A straight line.
    Linear,
    /// A cubic that follows the two keys' tangents.
    Cubic,
    /// A named easing.
    Named(Easing),
    /// CSS's `cubic-bezier(x1, y1, x2, y2)`.
    Bezier([f32; 4]),
}

/// How a parameter or a state moves from the value on screen to a new one.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    /// How long it takes.
    pub time: Themed<Time>,
    /// Its shape.
    pub ease: Themed<Ease>,
    /// The token that stands for the whole table, which may have an `ease` in one theme and none in another.
    pub token: Option<String>,
}

impl Ease {
    /// Every ease that has a name, after it.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        static NAMED: LazyLock<Vec<(String, Ease)>> = LazyLock::new(|| {
            let plain = [
                ("linear", Ease::Linear),
                ("constant", Ease::Constant),
                ("cubic", Ease::Cubic),
                ("ease", Ease::Bezier([0.25, 0.1, 0.25, 1.0])),
                ("ease-in", Ease::Bezier([0.42, 0.0, 1.0, 1.0])),
                ("ease-out", Ease::Bezier([0.0, 0.0, 0.58, 1.0])),
                ("ease-in-out", Ease::Bezier([0.42, 0.0, 0.58, 1.0])),
            ];
            let named = Easing::all().map(|easing| (easing.to_string(), Ease::Named(easing)));
            plain.into_iter().map(|(name, ease)| (name.to_owned(), ease)).chain(named).collect()
        });
        NAMED.iter().map(|(name, ease)| (name.as_str(), *ease))
    }

    /// The eased progress for plain `progress` from 0 to 1. A cubic has flat tangents here.
    pub fn apply(self, progress: f64) -> f32 {
        self.segment(0.0, 1.0).at(progress)
    }

    /// The segment between two values. A cubic has flat tangents here.
    pub(crate) fn segment(self, from: f64, to: f64) -> Segment {
        let narrow = |numbers: [f64; 4]| numbers.map(|number| number as f32);
        match self {
            Self::Constant => Segment::constant(from as f32),
            Self::Linear => Segment::Polynomial(narrow([from, to - from, 0.0, 0.0])),
            Self::Cubic => Segment::Polynomial(narrow(Segment::power_form([from, from, to, to]))),
            Self::Named(easing) => Segment::Eased([from as f32, to as f32], easing),
            Self::Bezier(handles) => {
                let [x1, y1, x2, y2] = handles.map(f64::from);
                Segment::Bezier([x1, x2], narrow([from, from + (to - from) * y1, from + (to - from) * y2, to]))
            }
        }
    }

    /// The Bézier whose handles follow `cubic-bezier`, in their brackets.
    pub(crate) fn bezier(arguments: &str) -> Option<Self> {
        let numbers = arguments.trim_start().strip_prefix('(')?.strip_suffix(')')?.split(',');
        let handles = numbers.map(|number| number.trim().parse().ok()).collect::<Option<Vec<_>>>()?;
        Some(Self::Bezier(handles.try_into().ok()?)).filter(|ease| ease.is_sound())
    }

    /// Whether a blueprint may name it.
    pub(crate) fn is_sound(self) -> bool {
        let Self::Bezier([x1, y1, x2, y2]) = self else { return true };
        [x1, x2].iter().all(|x| (0.0..=1.0).contains(x)) && [y1, y2].iter().all(|y| y.abs() <= MAX_MAGNITUDE)
    }
}
