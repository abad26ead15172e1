//! Makes the entities of an instance, reusing by name those that it had under its last class.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use wbp::__private::{model, widget_at};
use wbp::{AnyInstance, Class, Widget, WidgetRef};
use wbp_model::{Override, WidgetIndex, WidgetType, name};

use crate::draw::{self, Settings, Slot, Writer};
use crate::tree::Tree;
use crate::{Ui, UiNode, UiSpawned, spawners};

/// The classes of an instance and of those nested in it. Building needs the whole world, so it cannot borrow them.
struct Plan {
    class: Class,
    nested: Vec<(usize, Plan)>,
}

impl Plan {
    fn of(instance: &AnyInstance) -> Self {
        let position = |widget| wbp::__private::position(instance.class(), widget);
        let nested = instance.nested().filter_map(|(widget, nested)| Some((position(widget)?, Self::of(nested))));
        Self { class: instance.class().clone(), nested: nested.collect() }
    }
}

pub fn build<T: Widget + Send + Sync + 'static>(world: &mut World, owner: Entity) {
    let Some(mut ui) = world.get_mut::<Ui<T>>(owner) else { return };
    wbp::__private::take_newness(&mut ui.instance);
    let (plan, old) = (Plan::of(&ui.instance), ui.tree.take());
    if old.is_none() {
        clear(world, owner);
    }
    draw::dress_owner(&mut world.entity_mut(owner));
    let mut builder = Builder { world, owner, unused: Vec::new(), new: Vec::new() };
    let tree = builder.tree(&plan, old.as_ref(), owner, Arc::default(), Vec::new());
    let Builder { unused, new, .. } = builder;
    unused.into_iter().for_each(|entity| _ = world.try_despawn(entity));
    if let Some(mut ui) = world.get_mut::<Ui<T>>(owner) {
        ui.tree = Some(tree);
    }
    // The game's code comes last, since it may do anything.
    for (entity, ty) in new {
        if let (Some(spawner), Ok(mut entity)) = (spawners::find(world, &ty), world.get_entity_mut(entity)) {
            spawner(&mut entity);
        }
    }
    if let Err(error) = world.run_system_cached_with(write_all::<T>, owner) {
        error!("cannot write the nodes of {owner}: {error}");
    }
    if old.is_none() && world.get_entity(owner).is_ok() {
        world.trigger(UiSpawned { entity: owner });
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
        writer.adopt(*owner);
        writer.adopt_inside(tree);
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
    /// `overrides` are what enclosing blueprints set here, the outermost last.
    fn tree(
        &mut self,
        plan: &Plan,
        old: Option<&Tree>,
        itself: Entity,
        path: Arc<[WidgetRef]>,
        overrides: Vec<Override>,
    ) -> Tree {
        let widgets = &model(&plan.class).widgets;
        let (mut entities, kept) = self.entities(widgets, old);
        let aimed_at = |position: usize| {
            let here = overrides.iter().filter(move |each| each.path.first() == Some(&WidgetIndex(position as u32)));
            here.map(|each| Override { path: each.path[1..].to_vec(), style: each.style.clone() })
        };
        let settings = widgets.iter().enumerate().map(|(position, widget)| {
            let set = aimed_at(position).filter(|each| each.path.is_empty()).flat_map(|each| each.style.settings);
            Settings(widget.style.settings.iter().cloned().chain(set).collect())
        });
        let settings: Vec<_> = settings.collect();
        entities.push(itself);

        let mut children = vec![Vec::new(); entities.len()];
        for (position, widget) in widgets.iter().enumerate() {
            let parent = widget.parent.map(|parent| parent.0 as usize);
            children[parent.unwrap_or(widgets.len())].push(position);
            let slot = parent.map_or(Slot::Root, |parent| Slot::inside(widgets[parent].ty.kind, &settings[parent]));
            let node =
                UiNode { instance: self.owner, path: Arc::clone(&path), widget: widget_at(&plan.class, position) };
            let mut entity = self.world.entity_mut(entities[position]);
            entity.insert((node, Name::new(widget.name.clone())));
            // Detaching what moves keeps the new tree from forming a cycle with the old. What stays must not be
            // detached: a node spawned under it in this frame would then get no size from Bevy.
            if entity.get().is_some_and(|ChildOf(old)| *old != entities[parent.unwrap_or(widgets.len())]) {
                entity.remove::<ChildOf>();
            }
            draw::dress(&mut entity, widget, settings[position].clone(), slot);
        }
        for (parent, children) in children.iter().enumerate() {
            let placed = children.iter().map(|child| (&widgets[*child].style, &settings[*child]));
            draw::measure_canvas(&mut self.world.entity_mut(entities[parent]), placed);
            // They go before any that the game has added.
            let children: Vec<_> = children.iter().map(|child| entities[*child]).collect();
            self.world.entity_mut(entities[parent]).insert_children(0, &children);
        }

        let mut old_nested: HashMap<_, _> =
            old.iter().flat_map(|old| &old.nested).map(|(at, tree)| (*at, tree)).collect();
        let nested = plan.nested.iter().map(|(position, nested)| {
            let path: Arc<[_]> = path.iter().copied().chain([widget_at(&plan.class, *position)]).collect();
            let old = kept[*position].and_then(|was| old_nested.remove(&was));
            let itself = self.reuse(old.and_then(|old| old.entities.last().copied()));
            let widget = widget_at(&nested.class, model(&nested.class).widgets.len());
            let mut entity = self.world.entity_mut(itself);
            entity
                .insert(UiNode { instance: self.owner, path: Arc::clone(&path), widget })
                .insert_if_new(ChildOf(entities[*position]));
            draw::dress_nested(&mut entity);
            let overrides = widgets[*position].overrides.iter().cloned().chain(aimed_at(*position)).collect();
            (*position, self.tree(nested, old, itself, path, overrides))
        });
        let nested = nested.collect();
        self.unused.extend(old_nested.into_values().filter_map(|tree| tree.entities.last()));
        Tree { class: plan.class.clone(), entities, nested }
    }

    /// An entity for each widget, and the position that each had in `old`.
    fn entities(&mut self, widgets: &[wbp_model::Widget], old: Option<&Tree>) -> (Vec<Entity>, Vec<Option<usize>>) {
        let (old_widgets, old_entities) =
            old.map_or((&[][..], &[][..]), |old| (&model(&old.class).widgets, &old.entities));
        let mut by_name: HashMap<_, _> =
            old_widgets.iter().enumerate().map(|(at, each)| (name::fold(&each.name), at)).collect();
        let kept: Vec<_> = widgets.iter().map(|widget| by_name.remove(&name::fold(&widget.name))).collect();
        self.unused.extend(by_name.into_values().map(|at| old_entities[at]));
        let entities = widgets.iter().zip(&kept).map(|(widget, was)| {
            let entity = self.reuse(was.map(|at| old_entities[at]));
            if was.is_none_or(|at| old_entities[at] != entity || old_widgets[at].ty != widget.ty) {
                self.new.push((entity, widget.ty.clone()));
            }
            entity
        });
        (entities.collect(), kept)
    }

    /// The old entity, or a new one if it is gone.
    fn reuse(&mut self, old: Option<Entity>) -> Entity {
        old.filter(|old| self.world.get_entity(*old).is_ok()).unwrap_or_else(|| self.world.spawn_empty().id())
    }
}
