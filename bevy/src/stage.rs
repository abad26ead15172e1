//! The groups that systems run in.

use bevy::ecs::schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

/// The systems in `PostUpdate` that play the instances and write their nodes, before Bevy lays those out.
///
/// ```
/// # use bevy::prelude::*;
/// # fn play_in_this_frame() {}
/// App::new().add_systems(PostUpdate, play_in_this_frame.before(wbp_bevy::WbpSystems));
/// ```
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WbpSystems;

/// A schedule of wbp's own, on one thread. In Bevy's, each system costs a task, and each step between commands stops
/// all threads even while it is skipped.
#[derive(ScheduleLabel, SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "controls"), allow(dead_code))]
pub enum Stage {
    Input,
    BeforePlay,
    Play,
    AfterPlay,
    Accessibility,
}

impl Stage {
    /// Fills it with `systems`, and returns the one system that runs it. Others can be ordered against the stage.
    pub fn of<M>(
        self,
        app: &mut App,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> ScheduleConfigs<ScheduleSystem> {
        let mut schedule = Schedule::new(self);
        schedule.set_executor(SingleThreadedExecutor::new()).add_systems(systems);
        app.add_schedule(schedule);
        (move |world: &mut World| world.run_schedule(self)).in_set(self)
    }
}
