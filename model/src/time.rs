//! Time on an animation's own clock.

/// A time or span in whole nanoseconds, so that adding steps never drifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub i64);

impl Time {
    /// The start of an animation.
    pub const ZERO: Self = Self(0);

    /// The largest time, either side of zero, that a blueprint may name.
    pub const MAX_SECONDS: f64 = 1e6;

    /// The nearest time, or `None` when `seconds` is not finite or is past [`Self::MAX_SECONDS`].
    pub fn from_seconds(seconds: f64) -> Option<Self> {
        (seconds.abs() <= Self::MAX_SECONDS).then(|| Self((seconds * 1e9).round() as i64))
    }

    /// The time in seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e9
    }
}
