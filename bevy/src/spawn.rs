//! Makes the entities of an instance, reusing by name those that it had under its last class.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bevy::prelude::*;
use wbp::{Widget, WidgetRef, host};

use crate::draw::{self, Look, Writer};
use crate::resolution::Resolution;
use crate::spawners::{self, WidgetType};
use crate::tree::Tree;
use crate::{Ui, UiNode, UiReloaded, UiSpawned, conditions};

pub fn build<T: Widget + Send + Sync + 'static>(world: &mut World, owner: Entity) {
    let Some(mut ui) = world.get_mut::<Ui<T>>(owner) else { return };
    host::mark_built(&mut ui.instance);
    let (widgets, old) = (host::Tree::of(&ui.instance), ui.tree.take());
    if old.is_none() {
        clear(world, owner);
    }
    let mut entity = world.entity_mut(owner);
    let is_first = old.is_none() && !entity.contains::<Look>();
    draw::insert_owner_components(&mut entity);
    match widgets.resolution() {
        Some(size) => entity.insert(Resolution(size.into())),
        None => entity.remove::<Resolution>(),
    };
    let mut builder = Builder { world, owner, unused: Vec::new(), new: Vec::new() };
    let tree = builder.tree(&widgets, old.as_ref(), owner, Arc::default());
    let Builder { unused, new, .. } = builder;
    unused.into_iter().for_each(|entity| _ = world.try_despawn(entity));
    conditions::watch(world, owner, &tree);
    #[cfg(feature = "controls")]
    crate::controls::equip::<T>(world, owner, &widgets, &tree);
    if let Some(mut ui) = world.get_mut::<Ui<T>>(owner) {
        ui.tree = Some(tree);
    }
    // The game's code comes last, since it may do anything.
    let spawners_run: usize = new.into_iter().map(|(entity, ty)| spawners::run(world, entity, &ty)).sum();
    if let Err(error) = world.run_system_cached_with(write_all::<T>, (owner, is_first && spawners_run == 0)) {
        error!("cannot write the nodes of {owner}: {error}");
    }
    match (world.get_entity(owner), old) {
        (Ok(_), None) => world.trigger(UiSpawned { entity: owner }),
        (Ok(_), Some(_)) => world.trigger(UiReloaded { entity: owner }),
        (Err(_), _) => {}
    }
}

/// Despawns the nodes of the instance on `owner`.
fn clear(world: &mut World, owner: Entity) {
    let children = world.get::<Children>(owner).map(|children| children.to_vec()).unwrap_or_default();
    for child in children {
        if world.get::<UiNode>(child).is_some_and(|node| node.instance == owner) {
            world.despawn(child);
        }
    }
}

fn write_all<T: Widget + Send + Sync + 'static>(
    In((owner, are_new)): In<(Entity, bool)>,
    instances: Query<&Ui<T>>,
    mut writer: Writer,
) {
    if let Ok(Ui { tree: Some(tree), instance, .. }) = instances.get(owner) {
        writer.everything(tree, instance, are_new);
        writer.place_instance(owner);
        writer.place_instances_inside(tree);
    }
}

struct Builder<'w> {
    world: &'w mut World,
    owner: Entity,
    /// The entities of widgets that are gone.
    unused: Vec<Entity>,
    /// The entities that no spawner has seen.
    new: Vec<(Entity, WidgetType)>,
}

/// A node and those that lie directly in it.
struct Family<'a> {
    parent: Entity,
    children: Vec<host::WidgetInfo<'a>>,
    /// The entities of `children`.
    nodes: Vec<Entity>,
}

impl<'a> Family<'a> {
    /// `None` if there are no `children`.
    fn new(parent: Entity, children: impl Iterator<Item = host::WidgetInfo<'a>>, entities: &[Entity]) -> Option<Self> {
        let children: Vec<_> = children.collect();
        let nodes: Vec<_> = children.iter().map(|child| entities[child.index()]).collect();
        (!nodes.is_empty()).then_some(Self { parent, children, nodes })
    }
}

impl Builder<'_> {
    fn tree(&mut self, source: &host::Tree, old: Option<&Tree>, itself: Entity, path: Arc<[WidgetRef]>) -> Tree {
        // The handle that each widget had under the old class.
        let kept: Vec<_> = source.widgets().map(|widget| old?.class.widget(widget.name())).collect();
        let mut entities: Vec<_> = kept.iter().map(|was| self.reuse(was.and_then(|was| old?.entity(was)))).collect();
        entities.push(itself);
        if let Some(old) = old {
            let kept: HashSet<_> = kept.iter().flatten().collect();
            let gone = old.class.widgets().filter(|widget| !kept.contains(widget));
            self.unused.extend(gone.filter_map(|widget| old.entity(widget)));
        }

        // Bevy moves all of an entity's components when it gains one, so a node's many large ones come last.
        let same_types = source.widgets().map(|widget| {
            let parent = match (widget.parent(), widget.slot()) {
                // The slot keeps its entity if it keeps its name.
                (Some(holder), Some(slot)) => {
                    let nested = kept[holder.index()].and_then(|was| old?.nested(was));
                    nested.and_then(|nested| nested.entity(nested.class.widget(slot.name())?))
                }
                (parent, _) => Some(parent.map_or(itself, |parent| entities[parent.index()])),
            };
            self.identify(entities[widget.index()], widget, parent, &path)
        });
        let same_types: Vec<_> = same_types.collect();
        let families = source.widgets().filter_map(|widget| {
            let children = widget.children().filter(|child| child.slot().is_none());
            Family::new(entities[widget.index()], children, &entities)
        });
        let families: Vec<_> = families.chain(Family::new(itself, source.roots(), &entities)).collect();
        for Family { parent, nodes, .. } in &families {
            // They go before any that the game has added.
            self.world.entity_mut(*parent).insert_children(0, nodes);
        }
        for (widget, same_type) in source.widgets().zip(same_types) {
            draw::insert_components(
                &mut self.world.entity_mut(entities[widget.index()]),
                source.class(),
                widget,
                same_type,
            );
        }
        for Family { parent, children, nodes } in families {
            draw::limit_flow(self.world, &nodes);
            draw::measure_canvas(&mut self.world.entity_mut(parent), children.into_iter());
        }

        let mut old_nested: HashMap<_, _> =
            old.iter().flat_map(|old| &old.nested).map(|(widget, tree)| (*widget, tree)).collect();
        let nested = source.widgets().filter_map(|widget| {
            let nested = widget.nested()?;
            let path: Arc<[_]> = path.iter().copied().chain([widget.handle()]).collect();
            let old = kept[widget.index()].and_then(|was| old_nested.remove(&was));
            let itself = self.reuse(old.and_then(Tree::itself));
            self.world
                .entity_mut(itself)
                .insert(UiNode { instance: self.owner, path: Arc::clone(&path), widget: nested.itself() })
                .insert_if_new(ChildOf(entities[widget.index()]));
            let tree = self.tree(nested, old, itself, path);
            draw::insert_nested_components(&mut self.world.entity_mut(itself));
            widget.children().for_each(|child| self.fill_slot(child, entities[child.index()], &tree));
            Some((widget.handle(), tree))
        });
        let nested = nested.collect();
        self.unused.extend(old_nested.into_values().filter_map(Tree::itself));
        Tree { class: source.class().clone(), entities: entities[..].into(), nested }
    }

    /// Puts the `entity` of `widget` in the named slot of `nested` that it fills, if it fills one.
    fn fill_slot(&mut self, widget: host::WidgetInfo<'_>, entity: Entity, nested: &Tree) {
        let Some(slot) = widget.slot() else { return };
        slot.children().for_each(|held| draw::replace(self.world, nested.entities[held.index()]));
        let parent = ChildOf(nested.entities[slot.index()]);
        if self.world.get(entity) != Some(&parent) {
            self.world.entity_mut(entity).insert(parent);
        }
    }

    /// Marks `entity` as that of `widget`, and returns whether it was of the same type before.
    fn identify(
        &mut self,
        entity: Entity,
        widget: host::WidgetInfo<'_>,
        parent: Option<Entity>,
        path: &Arc<[WidgetRef]>,
    ) -> bool {
        let (mut entity, ty) = (self.world.entity_mut(entity), WidgetType::of(widget));
        let same_type = entity.get() == Some(&ty);
        if !same_type {
            self.new.push((entity.id(), ty.clone()));
        }
        let node = UiNode { instance: self.owner, path: Arc::clone(path), widget: widget.handle() };
        match entity.contains::<Name>() {
            true => entity.insert((node, ty)),
            false => entity.insert((node, ty, Name::new(widget.name().to_owned()))),
        };
        // Detaching what moves keeps the new tree from forming a cycle with the old. What stays must not be
        // detached: a node spawned under it in this frame would then get no size from Bevy.
        if entity.get().is_some_and(|ChildOf(old)| Some(*old) != parent) {
            // Bevy shows whatever has lost its parent, even if it has since got a hidden one.
            entity.insert(ChildOf(self.owner));
        }
        same_type
    }

    /// The old entity, or a new one if it is gone.
    fn reuse(&mut self, old: Option<Entity>) -> Entity {
        old.filter(|old| self.world.get_entity(*old).is_ok()).unwrap_or_else(|| self.world.spawn_empty().id())
    }
}
