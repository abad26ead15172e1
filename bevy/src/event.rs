//! What observers can watch for.

use bevy::prelude::*;
use wbp::{Property, Value};

/// Something happened to a play. It derefs to the [`wbp::Event`].
///
/// It is triggered on the entity that has the [`Ui`](crate::Ui) or, for a nested instance, on its widget's entity.
///
/// ```
/// # use bevy::prelude::*;
/// fn despawn_when_done(event: On<wbp_bevy::UiEvent>, mut commands: Commands) {
///     if let wbp::Event::Finished(_) = event.event().event {
///         commands.entity(event.entity).despawn();
///     }
/// }
/// # App::new().add_observer(despawn_when_done);
/// ```
#[derive(EntityEvent, Clone, Debug, Deref)]
#[non_exhaustive]
pub struct UiEvent {
    /// The entity of the instance that played.
    pub entity: Entity,
    /// What happened.
    #[deref]
    pub event: wbp::Event,
}

/// The nodes of a new [`Ui`](crate::Ui) exist, so [`Ui::entity`](crate::Ui::entity) answers.
///
/// A reload keeps the entity of each widget that keeps its name, and triggers [`UiReloaded`] in place of this.
#[derive(EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UiSpawned {
    /// The entity that has the [`Ui`](crate::Ui).
    pub entity: Entity,
}

/// The nodes of a [`Ui`](crate::Ui) have been rebuilt, since it or an instance nested in it has another class.
///
/// Widgets may have come, gone or changed, so this is the time to set again what you write to their components.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::{Ui, UiReloaded};
/// # #[derive(wbp::Widget, Default)] #[widget(blueprint = "assets/ui/pause.wbp.toml")] struct Pause {}
/// #[derive(Component)]
/// struct NeedsIcons;
///
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, wbp_bevy::WbpPlugin));
/// app.add_observer(|reloaded: On<UiReloaded>, mut commands: Commands| {
///     commands.entity(reloaded.entity).insert(NeedsIcons);
/// });
/// let entity = app.world_mut().spawn(Ui::new(())).id();
/// app.world_mut().get_mut::<Ui<()>>(entity).unwrap().swap_class(&<Pause as wbp::Widget>::class()).unwrap();
/// app.update();
/// assert!(app.world().entity(entity).contains::<NeedsIcons>());
/// ```
#[derive(EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UiReloaded {
    /// The entity that has the [`Ui`](crate::Ui).
    pub entity: Entity,
}

/// A `custom.<Name>` property has its first value, or a new one.
#[derive(EntityEvent, Clone, Debug)]
#[non_exhaustive]
pub struct CustomChanged {
    /// The widget's entity.
    pub entity: Entity,
    /// The property.
    pub property: Property,
    /// A number or a flag.
    pub value: Value,
}
