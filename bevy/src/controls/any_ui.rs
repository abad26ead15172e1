//! Reaches an instance without knowing its struct.

use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemParam;
use bevy::ecs::world::{EntityMutExcept, FilteredEntityMut, FilteredEntityRef};
use bevy::prelude::*;
use wbp::host::{self, Operation};
use wbp::{AnyInstance, Widget, WidgetRef};

use super::action::UiAction;
use crate::tree::Tree;
use crate::{Ui, UiNode};

/// What a system may ask for beside an [`AnyUi`].
type Shared = (ChildOf, Children, Name, Node, UiNode, Visibility);

/// Reaches the instance in any [`Ui`], whatever its struct. Needs the feature `controls`, but not its plugin.
///
/// It borrows all of those entities' components, except `ChildOf`, `Children`, `Name`, `Node`, [`UiNode`] and
/// `Visibility`. Put a query for any other in a `ParamSet` with it.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::{AnyUi, UiNode};
/// fn shake_what_is_clicked(click: On<Pointer<Click>>, nodes: Query<&UiNode>, mut uis: AnyUi) -> Result {
///     let Some(ui) = nodes.get(click.entity).ok().and_then(|node| uis.get_mut(node.instance())) else { return Ok(()) };
///     let shake = ui.variable("Shake").map(|variable| variable.anim());
///     Ok(shake.map_or(Ok(()), |shake| ui.play(shake, wbp::Play::once()))?)
/// }
/// # App::new().add_observer(shake_what_is_clicked);
/// ```
#[derive(SystemParam)]
pub struct AnyUi<'w, 's> {
    instances: Query<'w, 's, EntityMutExcept<'static, 'static, Shared>, (With<Access>, Without<IsResource>)>,
}

impl AnyUi<'_, '_> {
    /// The instance on `entity`, if that has a [`Ui`].
    pub fn get(&self, entity: Entity) -> Option<&AnyInstance> {
        read_from(self.instances.get(entity).ok()?.into()).map(Erased::instance)
    }

    /// The same, to play or change. Its `Ui` counts as changed.
    pub fn get_mut(&mut self, entity: Entity) -> Option<&mut AnyInstance> {
        write_to(self.instances.get_mut(entity).ok()?.into()).map(|ui| ui.into_inner().instance_mut())
    }

    /// Every instance with its entity, the rows of lists included.
    pub fn iter(&self) -> impl Iterator<Item = (Entity, &AnyInstance)> {
        self.instances.iter().filter_map(|entity| Some((entity.id(), read_from(entity.into())?.instance())))
    }
}

/// Finds the `Ui` on its entity.
#[derive(Component, Clone, Copy)]
pub struct Access {
    read: for<'w> fn(FilteredEntityRef<'w, '_>) -> Option<&'w (dyn Erased + 'static)>,
    write: for<'w> fn(FilteredEntityMut<'w, '_>) -> Option<Mut<'w, dyn Erased>>,
}

impl Access {
    pub fn of<T: Widget + Send + Sync + 'static>() -> Self {
        Self {
            read: |entity| Some(entity.get::<Ui<T>>()?),
            write: |entity| Some(entity.into_mut::<Ui<T>>()?.map_unchanged(|ui| ui as &mut dyn Erased)),
        }
    }
}

fn read_from<'w>(entity: FilteredEntityRef<'w, '_>) -> Option<&'w (dyn Erased + 'static)> {
    (entity.get::<Access>()?.read)(entity)
}

pub fn write_to<'w>(entity: FilteredEntityMut<'w, '_>) -> Option<Mut<'w, dyn Erased>> {
    (entity.get::<Access>()?.write)(entity)
}

pub fn read(world: &World, entity: Entity) -> Option<&(dyn Erased + 'static)> {
    read_from(world.get_entity(entity).ok()?.into())
}

pub fn write(world: &mut World, entity: Entity) -> Option<Mut<'_, dyn Erased>> {
    write_to(world.get_entity_mut(entity).ok()?.into())
}

/// Triggers an action.
type Announce = Box<dyn FnOnce(&mut World)>;

/// A `Ui` of any struct.
pub trait Erased {
    fn instance(&self) -> &AnyInstance;

    fn instance_mut(&mut self) -> &mut AnyInstance;

    fn tree(&self) -> Option<&Tree>;

    /// Plays its `exit` and then despawns it. Returns `false`, and does nothing, if it has none.
    fn leave(&mut self) -> bool;

    fn action(&self, entity: Entity, operation: &Operation) -> Option<Announce>;

    /// The entity of the widget that `select` finds among the keys of its `screen`.
    fn screen_widget(&self, select: fn(host::Screen) -> Option<WidgetRef>) -> Option<Entity> {
        let tree = self.tree()?;
        tree.entity(select(host::screen(&tree.class))?)
    }
}

impl<T: Widget + Send + Sync + 'static> Erased for Ui<T> {
    fn instance(&self) -> &AnyInstance {
        &self.instance
    }

    fn instance_mut(&mut self) -> &mut AnyInstance {
        &mut self.instance
    }

    fn tree(&self) -> Option<&Tree> {
        self.tree.as_ref()
    }

    fn leave(&mut self) -> bool {
        let host::Screen { enter, exit: Some((exit, play)), .. } = host::screen(self.class()) else { return false };
        if let Some((enter, _)) = enter.filter(|(enter, _)| *enter != exit) {
            _ = self.stop(enter);
        }
        self.play_then_despawn(|_| exit, play).is_ok()
    }

    fn action(&self, entity: Entity, operation: &Operation) -> Option<Announce> {
        let action = operation.action::<T>()?;
        Some(Box::new(move |world| world.trigger(UiAction::<T> { entity, action })))
    }
}

/// Has the instance on `entity` play its `exit`, and despawns it after that.
pub fn dismiss(world: &mut World, entity: Entity) {
    if !write(world, entity).is_some_and(|mut ui| ui.leave()) {
        _ = world.try_despawn(entity);
    }
}
