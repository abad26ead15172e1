//! Which instances a frame must visit.

use std::marker::PhantomData;

use bevy::prelude::*;

/// What the `Ui<T>` on this entity needs in this frame. It lies apart, so that a frame reads nothing of an idle one.
#[derive(Component)]
pub struct Activity<T: 'static> {
    pub need: Need,
    /// Kept up to date only while the two clocks differ.
    pub follows_real_time: bool,
    of: PhantomData<fn() -> T>,
}

/// How much a frame must do for an instance. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    Tick,
    /// The game or the plugin has changed it, so anything may have happened.
    Inspection,
    /// It has been inserted since the last frame. Bevy does not count one that replaces another as added.
    Start,
}

impl<T> Activity<T> {
    /// Has the next tick write out a change, even one that Bevy does not count as the game's.
    pub fn wake(&mut self) {
        self.need = self.need.max(Need::Inspection);
    }
}

impl<T> Default for Activity<T> {
    fn default() -> Self {
        Self { need: Need::Start, follows_real_time: false, of: PhantomData }
    }
}
