//! Makes the entities of an instance, reusing by name those that it had under its last class.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bevy::prelude::*;
use wbp::{Class, Widget, WidgetRef, host};

use crate::draw::{self, Writer};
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
    new.into_iter().for_each(|(entity, ty)| spawners::run(world, entity, &ty));
    if let Err(error) = world.run_system_cached_with(write_all::<T>, owner) {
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

fn write_all<T: Widget + Send + Sync + 'static>(owner: In<Entity>, instances: Query<&Ui<T>>, mut writer: Writer) {
    if let Ok(Ui { tree: Some(tree), instance, .. }) = instances.get(*owner) {
        writer.everything(tree, instance);
        writer.place_instance(*owner);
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

        for widget in source.widgets() {
            let parent = match (widget.parent(), widget.slot()) {
                // The slot keeps its entity if it keeps its name.
                (Some(holder), Some(slot)) => {
                    let nested = kept[holder.index()].and_then(|was| old?.nested(was));
                    nested.and_then(|nested| nested.entity(nested.class.widget(slot.name())?))
                }
                (parent, _) => Some(parent.map_or(itself, |parent| entities[parent.index()])),
            };
            self.update_node(entities[widget.index()], (source.class(), widget), parent, &path);
        }
        for widget in source.widgets() {
            let children = widget.children().filter(|child| child.slot().is_none());
            self.attach(entities[widget.index()], children.collect(), &entities);
        }
        self.attach(itself, source.roots().collect(), &entities);

        let mut old_nested: HashMap<_, _> =
            old.iter().flat_map(|old| &old.nested).map(|(widget, tree)| (*widget, tree)).collect();
        let nested = source.widgets().filter_map(|widget| {
            let nested = widget.nested()?;
            let path: Arc<[_]> = path.iter().copied().chain([widget.handle()]).collect();
            let old = kept[widget.index()].and_then(|was| old_nested.remove(&was));
            let itself = self.reuse(old.and_then(Tree::itself));
            let mut entity = self.world.entity_mut(itself);
            entity
                .insert(UiNode { instance: self.owner, path: Arc::clone(&path), widget: nested.itself() })
                .insert_if_new(ChildOf(entities[widget.index()]));
            draw::insert_nested_components(&mut entity);
            let tree = self.tree(nested, old, itself, path);
            widget.children().for_each(|child| self.fill_slot(child, entities[child.index()], &tree));
            Some((widget.handle(), tree))
        });
        let nested = nested.collect();
        self.unused.extend(old_nested.into_values().filter_map(Tree::itself));
        Tree { class: source.class().clone(), entities, nested }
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

    fn update_node(
        &mut self,
        entity: Entity,
        (class, widget): (&Class, host::WidgetInfo<'_>),
        parent: Option<Entity>,
        path: &Arc<[WidgetRef]>,
    ) {
        let (mut entity, ty) = (self.world.entity_mut(entity), WidgetType::of(widget));
        let same_type = entity.get() == Some(&ty);
        if !same_type {
            self.new.push((entity.id(), ty.clone()));
        }
        let node = UiNode { instance: self.owner, path: Arc::clone(path), widget: widget.handle() };
        entity.insert((node, ty)).insert_if_new(Name::new(widget.name().to_owned()));
        // Detaching what moves keeps the new tree from forming a cycle with the old. What stays must not be
        // detached: a node spawned under it in this frame would then get no size from Bevy.
        if entity.get().is_some_and(|ChildOf(old)| Some(*old) != parent) {
            // Bevy shows whatever has lost its parent, even if it has since got a hidden one.
            entity.insert(ChildOf(self.owner));
        }
        draw::insert_components(&mut entity, class, widget, same_type);
    }

    /// Puts the nodes of `children` under `parent`, before any that the game has added.
    fn attach(&mut self, parent: Entity, children: Vec<host::WidgetInfo<'_>>, entities: &[Entity]) {
        let nodes: Vec<_> = children.iter().map(|child| entities[child.index()]).collect();
        draw::limit_flow(self.world, &nodes);
        let mut parent = self.world.entity_mut(parent);
        draw::measure_canvas(&mut parent, children.into_iter());
        parent.insert_children(0, &nodes);
    }

    /// The old entity, or a new one if it is gone.
    fn reuse(&mut self, old: Option<Entity>) -> Entity {
        old.filter(|old| self.world.get_entity(*old).is_ok()).unwrap_or_else(|| self.world.spawn_empty().id())
    }
}
