//! How to play an animation.

use std::ops::RangeInclusive;
use std::time::Duration;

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
    pub(crate) is_essential: bool,
    pub(crate) speed: f32,
    pub(crate) start: Option<Duration>,
    pub(crate) range: RangeInclusive<Duration>,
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
            is_essential: false,
            speed: 1.0,
            start: None,
            range: Duration::ZERO..=Duration::MAX,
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

    /// Plays only this part of the animation, in every pass.
    ///
    #[doc = example!()]
    /// let (mut menu, ms) = (Instance::new(Menu::default()), Duration::from_millis);
    /// menu.play(menu.fade_in, Play::once().range(ms(250)..=ms(750)).start_at(ms(500)))?;
    /// assert_eq!(menu.position(menu.fade_in)?, ms(500));
    /// menu.tick(ms(1000));
    /// assert_eq!(menu.position(menu.fade_in)?, ms(750));
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn range(self, range: RangeInclusive<Duration>) -> Self {
        Self { range, ..self }
    }

    /// Hands back what the play animated when it ends: to an earlier play that still runs, or else to the value before.
    ///
    #[doc = example!()]
    /// let mut menu = Instance::new(Menu::default());
    /// menu.play(menu.fade_in, Play::reverse().restore())?;
    /// menu.tick(Duration::from_secs(2));
    /// assert_eq!(menu.get(menu.title, Property::Opacity)?, Value::Number(1.0));
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn restore(self) -> Self {
        Self { restore: true, ..self }
    }

    /// Blends from the values on screen to the animation's over `time`, which speed does not scale.
    ///
    #[doc = example!()]
    /// let mut menu = Instance::new(Menu::default());
    /// menu.play(menu.fade_in, Play::once().fade_in(Duration::from_millis(200)))?;
    /// assert_eq!(menu.get(menu.title, Property::Opacity)?, Value::Number(1.0)); // not the first key's 0
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn fade_in(self, time: Duration) -> Self {
        Self { fade: time, ..self }
    }

    /// Plays under [reduced motion](crate::Instance::set_reduced_motion) too, as a toast must if it is to be read.
    ///
    #[doc = example!()]
    /// let mut menu = Instance::new(Menu::default());
    /// menu.set_reduced_motion(true);
    /// menu.play(menu.fade_in, Play::once().essential())?;
    /// menu.tick(Duration::from_millis(250));
    /// assert_eq!(menu.state(menu.fade_in)?, PlayState::Playing);
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }

    /// Shows the first pose and waits to be resumed or moved.
    pub const fn paused(self) -> Self {
        Self { paused: true, ..self }
    }
}

/// Whether an animation is playing.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// menu.play(menu.fade_in, Play::once().paused())?;
/// menu.seek(menu.fade_in, Duration::from_millis(900))?;
/// assert_eq!(menu.state(menu.fade_in)?, PlayState::Paused);
///
/// menu.resume(menu.fade_in)?;
/// menu.set_speed(menu.fade_in, 2.0)?;
/// menu.tick(Duration::from_millis(50));
/// assert_eq!(menu.state(menu.fade_in)?, PlayState::Idle);
/// # Ok::<(), Error>(())
/// ```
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
