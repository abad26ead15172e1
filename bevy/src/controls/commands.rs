//! What a game's code can ask of screens and the focus.

use bevy::prelude::*;
use wbp::Widget;

use super::{focus, screens};
use crate::Ui;
use crate::warnings::warn_once;

/// Opens and closes screens, and moves the focus. Needs [`WbpControlsPlugin`](crate::WbpControlsPlugin).
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::{Ui, UiCommands, WbpControlsPlugin, WbpPlugin};
/// #[derive(wbp::Widget, Default)]
/// #[widget(blueprint = "tests/host/assets/confirm.wbp.toml")]
/// struct Confirm {
///     #[bind_widget]
///     yes: wbp::WidgetRef,
/// }
///
/// fn ask(mut commands: Commands) {
///     commands.push_screen(Ui::new(Confirm::default()));
/// }
///
/// fn suggest_yes(confirm: Single<&Ui<Confirm>>, mut commands: Commands) -> Result {
///     Ok(commands.focus(confirm.entity(confirm.yes).ok_or("not spawned")?))
/// }
///
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, WbpPlugin, WbpControlsPlugin));
/// app.add_systems(Startup, (ask, suggest_yes).chain()).update();
/// ```
pub trait UiCommands: Sealed {
    /// Spawns `ui` on top of the screens, where it plays its `enter` and takes the focus.
    ///
    /// It plays by real time, unless you insert another [`UiClock`](crate::UiClock). To close it at once, wherever it
    /// is in the stack, despawn the entity.
    fn push_screen<T: Widget + Send + Sync + 'static>(&mut self, ui: Ui<T>) -> EntityCommands<'_>;

    /// Closes the top screen, if there is one. The one beneath takes over at once, while that plays its `exit`.
    fn pop_screen(&mut self);

    /// Gives the focus to a widget, or to the first control in it.
    ///
    /// If that cannot have it yet, as an empty list cannot, it gets it when it can, unless the focus has been moved.
    fn focus(&mut self, widget: Entity);
}

/// Other packages cannot name this, so methods may be added above.
pub trait Sealed {}

impl Sealed for Commands<'_, '_> {}

impl UiCommands for Commands<'_, '_> {
    fn push_screen<T: Widget + Send + Sync + 'static>(&mut self, ui: Ui<T>) -> EntityCommands<'_> {
        let entity = self.spawn_empty().id();
        self.queue(with_plugin(move |world| screens::push(world, entity, ui)));
        self.entity(entity)
    }

    fn pop_screen(&mut self) {
        self.queue(with_plugin(screens::pop));
    }

    fn focus(&mut self, widget: Entity) {
        self.queue(with_plugin(move |world| {
            if !screens::remember_focus(world, widget) {
                focus::request(world, widget);
            }
        }));
    }
}

fn with_plugin(command: impl FnOnce(&mut World) + Send + 'static) -> impl FnOnce(&mut World) + Send + 'static {
    |world| match world.contains_resource::<focus::Scope>() {
        true => command(world),
        false => warn_once(world, "screens and the focus do nothing without `WbpControlsPlugin`".to_owned()),
    }
}
