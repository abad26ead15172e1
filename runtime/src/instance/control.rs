//! Playing, and what it reports.

use std::time::Duration;

use crate::player::{Hook, Layer, Owner};
use crate::time::{Speed, nanoseconds};
use crate::{Anim, Error, Event, Fields, Instance, Play, PlayState, Trace};

/// # Playing
///
/// Each call takes effect at once: the pose and the events follow without a tick. Each fails with
/// [`Error::Unbound`] or [`Error::OtherClass`] if the handle is not one of this instance's.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// menu.play(menu.fade_in, Play::once())?;
/// menu.tick(Duration::from_millis(400));
/// menu.play(menu.fade_in, Play::reverse())?;
/// menu.tick(Duration::from_millis(150));
/// assert_eq!(menu.position(menu.fade_in)?, Duration::from_millis(250));
///
/// menu.stop(menu.fade_in)?;
/// assert_eq!(menu.drain_events(), [Event::Started(menu.fade_in), Event::Stopped(menu.fade_in)]);
/// # Ok::<(), Error>(())
/// ```
impl<T: ?Sized> Instance<T> {
    /// Plays an animation. It takes each component that it animates from earlier plays.
    ///
    /// Refuses a bad speed or range, zero passes, and an endless play of no length.
    pub fn play(&mut self, anim: Anim, play: Play) -> Result<(), Error> {
        let clip = self.class().index(anim.0)?;
        self.player.control(|mixer, class, shown| mixer.play(class, clip, &play, shown, Owner::CODE))
    }

    /// Plays the animation that `select` picks from this instance.
    ///
    /// Behind a smart pointer, `menu.play(menu.fade_in, …)` borrows `menu` twice. This does not.
    ///
    #[doc = example!()]
    /// let cell = std::cell::RefCell::new(Instance::new(Menu::default()));
    /// let mut menu = cell.borrow_mut();
    /// menu.play_with(|menu| menu.fade_in, Play::once())?;
    /// menu.play_with(|menu| menu.anims().slide_out(), Play::once())?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn play_with(&mut self, select: impl FnOnce(&Self) -> Anim, play: Play) -> Result<(), Error> {
        self.play(select(self), play)
    }

    /// Reads the fields that bind parameters and states, then moves every play and transition on, in nested instances
    /// too. Any split of a span of time gives the same pose and events.
    #[inline]
    pub fn tick(&mut self, time: Duration)
    where
        T: Fields,
    {
        self.advance_by(nanoseconds(time) as u64);
    }

    /// Halts the animation where it stands, if it is playing.
    pub fn pause(&mut self, anim: Anim) -> Result<(), Error> {
        self.change_play(anim, |layer| layer.paused = true).map(drop)
    }

    /// Lets the animation go on, if it is paused.
    pub fn resume(&mut self, anim: Anim) -> Result<(), Error> {
        self.change_play(anim, |layer| layer.paused = false).map(drop)
    }

    /// Jumps to `position`, within the range being played, and fires no event on the way. Fails if it is idle.
    pub fn seek(&mut self, anim: Anim, position: Duration) -> Result<(), Error> {
        self.change_play(anim, |layer| layer.playhead.seek(nanoseconds(position)))?.ok_or(Error::NotPlaying)
    }

    /// Reverses the animation where it stands, and keeps its count of passes. Fails if it is idle.
    pub fn turn_round(&mut self, anim: Anim) -> Result<(), Error> {
        self.change_play(anim, |layer| layer.playhead.turn())?.ok_or(Error::NotPlaying)
    }

    /// Changes the animation's [speed](Play::speed). Fails if it is idle.
    pub fn set_speed(&mut self, anim: Anim, speed: f32) -> Result<(), Error> {
        let speed = Speed::new(speed)?;
        self.change_play(anim, |layer| layer.playhead.speed = speed)?.ok_or(Error::NotPlaying)
    }

    /// Ends the animation's play, if it has one. The pose holds, unless the play restores.
    pub fn stop(&mut self, anim: Anim) -> Result<(), Error> {
        let clip = self.class().index(anim.0)?;
        self.player.control(|mixer, class, _| mixer.stop(class, clip));
        Ok(())
    }

    /// Stops every play that code has started, earliest first. States and nested instances play on.
    pub fn stop_all(&mut self) {
        self.player.control(|mixer, class, _| {
            while let Some(clip) = mixer.layers.iter().find(|it| it.owner == Owner::CODE).map(|it| it.clip as usize) {
                mixer.stop(class, clip);
            }
        });
    }

    /// Whether the animation is playing.
    pub fn state(&self, anim: Anim) -> Result<PlayState, Error> {
        let mixer = self.player.mixer();
        Ok(match mixer.find(self.class().index(anim.0)?) {
            Some(layer) if mixer.layers[layer].paused => PlayState::Paused,
            Some(_) => PlayState::Playing,
            None => PlayState::Idle,
        })
    }

    /// Where the animation stands on its timeline, or else where its last play ended, or else zero.
    pub fn position(&self, anim: Anim) -> Result<Duration, Error> {
        let position = self.player.position(self.class().index(anim.0)?);
        Ok(Duration::from_nanos(position.unwrap_or(0).unsigned_abs()))
    }

    /// The animation's length.
    pub fn length(&self, anim: Anim) -> Result<Duration, Error> {
        let clip = &self.class().program().clips[self.class().index(anim.0)?];
        Ok(Duration::from_nanos(clip.length.0.unsigned_abs()))
    }

    /// Takes the oldest event. A nested instance keeps its own.
    ///
    /// Events wait until they are taken; of those left waiting, the newest 16,384 are kept.
    pub fn next_event(&mut self) -> Option<Event> {
        self.player.next_event()
    }

    /// Takes all the events, oldest first. Unlike a loop over [`Self::next_event`], this ends even if the answer
    /// to each is a play that finishes at once.
    pub fn drain_events(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.next_event()).collect()
    }

    /// Turns motion off, or on again, for players who ask for that; in nested instances too.
    ///
    /// While it is off, a finite play lands on its end at once, with all its events, and an endless one holds at its start.
    /// Transitions take no time. Only an [essential](Play::essential) play moves.
    ///
    #[doc = example!()]
    /// let mut menu = Instance::new(Menu::default());
    /// menu.set_reduced_motion(true);
    /// menu.play(menu.fade_in, Play::once())?;
    /// assert_eq!(menu.drain_events().pop(), Some(Event::Finished(menu.fade_in)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.player.set_reduced_motion(reduced);
    }

    /// Calls `hook` with each track that shows, whenever the pose is mixed; in nested instances too.
    ///
    #[doc = example!()]
    /// let (send, log) = std::sync::mpsc::channel();
    /// let mut menu = Instance::new(Menu::default());
    /// menu.trace(move |write| send.send(write.to_string()).unwrap());
    /// menu.play(menu.fade_in, Play::once())?;
    /// assert_eq!(log.recv().unwrap(), "track 0 of `FadeIn` wrote opacity of `Title`");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn trace(&mut self, hook: impl Fn(&Trace<'_>) + Send + Sync + 'static) {
        self.player.set_hook(Some(&Hook::new(Box::new(hook))));
    }

    /// Removes the hook of [`Self::trace`].
    pub fn untrace(&mut self) {
        self.player.set_hook(None);
    }

    /// Changes the animation's play, if it has one.
    fn change_play(&mut self, anim: Anim, change: impl FnOnce(&mut Layer)) -> Result<Option<()>, Error> {
        let clip = self.class().index(anim.0)?;
        Ok(self.player.control(|mixer, _, _| mixer.find(clip).map(|layer| change(&mut mixer.layers[layer]))))
    }
}
