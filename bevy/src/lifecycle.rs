//! What makes a [`Ui`] a component: its hooks, and the systems of its struct, which the first insertion registers.

use std::any::TypeId;

use bevy::ecs::component::{ComponentId, Mutable, RequiredComponentsRegistrator, StorageType};
use bevy::ecs::lifecycle::{ComponentHook, HookContext};
use bevy::ecs::system::SystemId;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;
use wbp::Widget;

use crate::activity::{Activity, Need};
use crate::conditions::Watches;
use crate::resolution::Resolution;
use crate::{Ui, UiNode, conditions, drive, spawn, theme};

// The derive would have the type import the systems that use it.
impl<T: Widget + Send + Sync + 'static> Component for Ui<T> {
    const STORAGE_TYPE: StorageType = StorageType::Table;
    type Mutability = Mutable;

    fn on_insert() -> Option<ComponentHook> {
        Some(on_insert::<T>)
    }

    fn on_remove() -> Option<ComponentHook> {
        Some(on_remove::<T>)
    }

    fn register_required_components(_: ComponentId, required: &mut RequiredComponentsRegistrator<'_, '_>) {
        required.register_required(Node::default);
        required.register_required(Activity::<T>::default);
        // Each build replaces it, which is quicker than adding it.
        #[cfg(feature = "controls")]
        required.register_required(crate::controls::Access::of::<T>);
    }
}

fn on_insert<T: Widget + Send + Sync + 'static>(mut world: DeferredWorld<'_>, HookContext { entity, .. }: HookContext) {
    // One that was taken from another entity still holds that one's nodes.
    if let Some(mut ui) = world.get_mut::<Ui<T>>(entity) {
        ui.tree = None;
    }
    if let Some(mut activity) = world.get_mut::<Activity<T>>(entity) {
        activity.need = Need::Start;
    }
    world.commands().queue(move |world: &mut World| {
        register::<T>(world);
        #[cfg(feature = "hot_reload")]
        crate::reload::follow_own_file::<T>(world, entity);
        #[cfg(feature = "link")]
        crate::link::note_own_file::<T>(world, entity);
        theme::apply_to_new::<T>(world, entity);
        spawn::build::<T>(world, entity);
    });
}

fn on_remove<T: Widget + Send + Sync + 'static>(mut world: DeferredWorld<'_>, HookContext { entity, .. }: HookContext) {
    // Only its own nodes go, since an instance of another struct may have taken the entity over.
    let tree = world.get_mut::<Ui<T>>(entity).and_then(|mut ui| ui.tree.take());
    let nodes = tree.into_iter().flat_map(|tree| tree.entities).filter(move |node| *node != entity);
    world.commands().queue(move |world: &mut World| {
        nodes.for_each(|node| _ = world.try_despawn(node));
        if let Ok(mut owner) = world.get_entity_mut(entity)
            && !has_nodes(&owner)
        {
            owner.remove::<(Resolution, Watches)>();
        }
    });
}

fn has_nodes(owner: &EntityWorldMut<'_>) -> bool {
    owner.get::<Children>().into_iter().flatten().any(|child| owner.world().get::<UiNode>(*child).is_some())
}

#[derive(Resource, Default)]
struct Drivers(Vec<(TypeId, SystemId)>);

fn register<T: Widget + Send + Sync + 'static>(world: &mut World) {
    if world.get_resource_or_init::<Drivers>().0.iter().all(|(ty, _)| *ty != TypeId::of::<T>()) {
        let systems = [
            #[cfg(feature = "link")]
            world.register_system(crate::link::swap::<T>),
            #[cfg(feature = "hot_reload")]
            world.register_system(crate::reload::swap::<T>),
            world.register_system(theme::apply::<T>),
            world.register_system(conditions::report::<T>),
            world.register_system(drive::drive::<T>),
        ];
        world.resource_mut::<Drivers>().0.extend(systems.map(|system| (TypeId::of::<T>(), system)));
    }
}

pub fn run_all(world: &mut World) -> Result {
    // An observer may spawn the first of another struct, which lengthens the list.
    let mut next = 0;
    while let Some(&(_, system)) = world.get_resource::<Drivers>().and_then(|drivers| drivers.0.get(next)) {
        world.run_system(system)?;
        next += 1;
    }
    Ok(())
}
