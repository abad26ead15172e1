//! Time and speed as integers.

use std::time::Duration;

use crate::Error;

/// A speed in millionths. Decimal speeds are then exact, so a play at 0.1 ends on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(pub u64);

impl Speed {
    pub const UNIT: u64 = 1_000_000;

    pub fn new(speed: f32) -> Result<Self, Error> {
        let millionths = (f64::from(speed) * Self::UNIT as f64).round() as u64;
        (0.0..=1e6).contains(&speed).then_some(Self(millionths.max((speed > 0.0).into()))).ok_or(Error::BadSpeed)
    }

    /// Scales `nanoseconds`, carrying in `remainder` what does not make a whole one.
    pub fn scale(self, nanoseconds: u64, remainder: &mut u32) -> u128 {
        let scaled = u128::from(nanoseconds) * u128::from(self.0) + u128::from(*remainder);
        // Dividing 64 bits is many times faster, and all but huge ticks fit.
        let whole = u64::try_from(scaled).map_or_else(|_| scaled / u128::from(Self::UNIT), |n| (n / Self::UNIT).into());
        *remainder = (scaled - whole * u128::from(Self::UNIT)) as u32;
        whole
    }
}

/// A duration in nanoseconds, up to 292 years.
pub fn nanoseconds(duration: Duration) -> i64 {
    duration.as_nanos().try_into().unwrap_or(i64::MAX)
}
