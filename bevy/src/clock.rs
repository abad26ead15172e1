//! How time passes for instances.

use bevy::prelude::*;

/// Which clock an instance plays by. Put it beside a [`Ui`](crate::Ui); one that has none follows the instance it is inside.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::{Ui, UiClock};
/// # #[derive(wbp::Widget, Default)] #[widget(blueprint = "assets/ui/pause.wbp.toml")] struct Pause {}
/// fn pause(mut commands: Commands, mut time: ResMut<Time<Virtual>>) {
///     time.pause();
///     commands.spawn((Ui::new(Pause::default()), UiClock::Real));
/// }
/// # App::new().add_plugins((MinimalPlugins, wbp_bevy::WbpPlugin)).add_systems(Startup, pause).update();
/// ```
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum UiClock {
    /// The game's time, which pausing and slow motion affect.
    #[default]
    Virtual,
    /// Real time.
    Real,
}

/// Set it to `true` to do [`wbp::Instance::set_reduced_motion`] for every instance.
///
/// ```
/// # use bevy::prelude::*;
/// App::new().add_plugins((MinimalPlugins, wbp_bevy::WbpPlugin)).insert_resource(wbp_bevy::ReducedMotion(true));
/// ```
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReducedMotion(pub bool);
