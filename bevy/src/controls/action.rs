//! What the game hears when the player operates a control.

use std::fmt;

use bevy::prelude::*;
use wbp::Widget;

/// The player has operated a control of a [`Ui<T>`](crate::Ui), of a blueprint nested in it, or of a row in its lists.
///
/// A field that is tied to the control already has the new value.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::{UiAction, UiCommands};
/// #[derive(wbp::Widget, Default)]
/// #[widget(blueprint = "tests/host/assets/confirm.wbp.toml", actions = ConfirmAction)]
/// struct Confirm {}
///
/// fn answer(on: On<UiAction<Confirm>>, mut commands: Commands) {
///     match on.action {
///         ConfirmAction::Yes => _ = commands.write_message(AppExit::Success),
///         ConfirmAction::No => commands.pop_screen(),
///     }
/// }
/// App::new().add_observer(answer);
/// ```
#[derive(EntityEvent)]
#[non_exhaustive]
pub struct UiAction<T: Widget + Send + Sync + 'static> {
    /// The entity that has the `Ui<T>`.
    pub entity: Entity,
    /// What was done, as a variant of the enum that the struct's `actions` names.
    pub action: wbp::ActionOf<T>,
}

impl<T: Widget + Send + Sync + 'static> Clone for UiAction<T> {
    fn clone(&self) -> Self {
        Self { entity: self.entity, action: self.action.clone() }
    }
}

impl<T: Widget + Send + Sync + 'static> fmt::Debug for UiAction<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("UiAction").field("entity", &self.entity).field("action", &self.action).finish()
    }
}
