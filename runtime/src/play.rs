//! How to play an animation.

use std::ops::Range;
use std::time::Duration;

use crate::Error;

/// How to play an animation. Start from a constructor and chain the rest.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// menu.play(menu.fade_in, Play::endless().ping_pong().speed(2.0))?;
/// menu.tick(Duration::from_millis(625));
/// assert_eq!(menu.get(menu.title, Property::Opacity)?, Value::Number(0.75));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "this only describes a play; give it to `Instance::play`"]
pub struct Play {
    /// `None` is endless.
    pub(crate) passes: Option<u32>,
    pub(crate) forward: bool,
    pub(crate) ping_pong: bool,
    /// Whether to go on from where the animation stands.
    pub(crate) continues: bool,
    pub(crate) restore: bool,
    pub(crate) paused: bool,
    pub(crate) speed: f32,
    pub(crate) start: Option<Duration>,
    pub(crate) range: Range<Duration>,
    pub(crate) fade: Duration,
}

impl Play {
    /// From the start to the end. If the animation is playing, that play stops and this one starts afresh.
    pub const fn once() -> Self {
        Self::times(1)
    }

    /// Like [`Self::once`], `passes` times over.
    pub const fn times(passes: u32) -> Self {
        Self {
            passes: Some(passes),
            forward: true,
            ping_pong: false,
            continues: false,
            restore: false,
            paused: false,
            speed: 1.0,
            start: None,
            range: Duration::ZERO..Duration::MAX,
            fade: Duration::ZERO,
        }
    }

    /// Like [`Self::once`], until it is stopped.
    pub const fn endless() -> Self {
        Self { passes: None, ..Self::once() }
    }

    /// To the end, from where the animation stands if it is mid-way, and else from the start.
    ///
    /// With [`Self::reverse`], this is how to follow a pointer in and out without a jump.
    pub const fn forward() -> Self {
        Self { continues: true, ..Self::once() }
    }

    /// To the start, from where the animation stands if it is mid-way, and else from the end.
    pub const fn reverse() -> Self {
        Self::forward().backwards()
    }

    /// Runs each pass from the end to the start.
    pub const fn backwards(self) -> Self {
        Self { forward: false, ..self }
    }

    /// Makes each pass go out and come back.
    pub const fn ping_pong(self) -> Self {
        Self { ping_pong: true, ..self }
    }

    /// Multiplies time by `speed`, from 0 to a million. It is kept to six decimal places.
    pub const fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Starts the first pass at this position of the animation, whichever way it then runs.
    pub const fn start_at(self, position: Duration) -> Self {
        Self { start: Some(position), ..self }
    }

    /// Plays only this part of the animation, in every pass. Both ends are reached.
    pub const fn range(self, range: Range<Duration>) -> Self {
        Self { range, ..self }
    }

    /// Hands back what the play animated when it ends: to an earlier play that still runs, or else to the value before.
    pub const fn restore(self) -> Self {
        Self { restore: true, ..self }
    }

    /// Blends from the values on screen to the animation's over `time`, which speed does not scale.
    pub const fn fade_in(self, time: Duration) -> Self {
        Self { fade: time, ..self }
    }

    /// Shows the first pose and waits to be resumed or moved.
    pub const fn paused(self) -> Self {
        Self { paused: true, ..self }
    }
}

/// Whether an animation is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayState {
    /// It has not been played, or its play has ended.
    Idle,
    /// It moves with each tick.
    Playing,
    /// It waits to be resumed.
    Paused,
}

/// A speed in millionths. Decimal speeds are then exact, so a play at 0.1 ends on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(pub u64);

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
pub(crate) fn nanoseconds(duration: Duration) -> i64 {
    duration.as_nanos().try_into().unwrap_or(i64::MAX)
}
