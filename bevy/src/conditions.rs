//! Tells instances what their states wait for: hover, focus, a press and the like.

use std::collections::HashSet;
use std::iter::once;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::picking::events::PointerState;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled, Pressed, Selected};
use bevy_input_focus::InputFocus;
use wbp::host::{self, Condition};
use wbp::{AnyInstance, Widget, WidgetRef};

use crate::Ui;
use crate::activity::Activity;
use crate::tree::Tree;

/// What the states of an instance, and of those nested in it, wait for. An instance that has no such state lacks it.
#[derive(Component)]
pub struct Watches(Vec<Watch>);

#[cfg(feature = "controls")]
impl Watches {
    pub fn waits_for(&self, entity: Entity, condition: Condition) -> bool {
        self.0.iter().any(|watch| watch.condition == condition && watch.entities.contains(&entity))
    }
}

/// The widgets that are hovered, focused, pressed and checked when this entity is.
///
/// For a control, those nest it and no other. For a scroll bar's thumb, it is the designer's part that lies beneath.
#[derive(Component)]
#[cfg_attr(not(feature = "controls"), allow(dead_code))]
pub struct Proxies(pub Vec<Entity>);

struct Watch {
    /// The nested widgets that lead to the instance whose `widget` it is.
    path: Arc<[WidgetRef]>,
    widget: WidgetRef,
    condition: Condition,
    /// A widget that nests a blueprint and that instance as a whole have an entity each, and either speaks for both.
    entities: [Entity; 2],
    /// What the instance was last told.
    holds: Option<bool>,
}

/// Every condition that holds of an entity. It counts as changed only when one has begun or ended.
#[derive(Resource, Default, PartialEq)]
pub struct Holding(HashSet<(Entity, Condition)>);

/// Starts to watch what the instance on `owner`, which has just been built as `tree`, waits for.
pub fn watch(world: &mut World, owner: Entity, tree: &Tree) {
    let mut watches = Vec::new();
    collect(tree, &Arc::default(), owner, &mut watches);
    for watch in watches.iter().filter(|watch| watch.condition == Condition::Hovered) {
        // Bevy keeps this up to date only where it finds it.
        _ = world.get_entity_mut(watch.entities[0]).map(|mut entity| _ = entity.insert_if_new(Hovered(false)));
    }
    let Ok(mut owner) = world.get_entity_mut(owner) else { return };
    match watches.is_empty() {
        true => owner.remove::<Watches>(),
        false => owner.insert(Watches(watches)),
    };
}

/// `holder` is the entity of the widget that nests `tree`, or else the one that has the `Ui`.
fn collect(tree: &Tree, path: &Arc<[WidgetRef]>, holder: Entity, watches: &mut Vec<Watch>) {
    for (widget, condition) in host::conditions(&tree.class) {
        let Some(entity) = tree.entity(widget) else { continue };
        let entities = match tree.nested(widget).and_then(Tree::itself) {
            Some(inner) => [entity, inner],
            None if tree.itself() == Some(entity) => [holder, entity],
            None => [entity; 2],
        };
        watches.push(Watch { path: Arc::clone(path), widget, condition, entities, holds: None });
    }
    for (widget, nested) in &tree.nested {
        if let Some(holder) = tree.entity(*widget) {
            collect(nested, &path.iter().copied().chain([*widget]).collect(), holder, watches);
        }
    }
}

#[derive(SystemParam)]
pub struct Sources<'w, 's> {
    hovered: Query<'w, 's, (Entity, &'static Hovered)>,
    pressed: Query<'w, 's, Entity, With<Pressed>>,
    disabled: Query<'w, 's, Entity, With<InteractionDisabled>>,
    checked: Query<'w, 's, Entity, With<Checked>>,
    selected: Query<'w, 's, Entity, With<Selected>>,
    proxies: Query<'w, 's, &'static Proxies>,
    focus: Option<Res<'w, InputFocus>>,
    pointers: Option<Res<'w, PointerState>>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
}

impl Sources<'_, '_> {
    fn read(&self, Holding(all): &mut Holding) {
        let with = |condition| move |entity| (entity, condition);
        all.clear();
        let and_proxies =
            |entity| once(entity).chain(self.proxies.get(entity).into_iter().flat_map(|it| it.0.iter().copied()));
        let hovered = self.hovered.iter().filter(|(_, hovered)| hovered.get());
        all.extend(hovered.flat_map(|(entity, _)| and_proxies(entity)).map(with(Condition::Hovered)));
        let focused = self.focus.iter().filter_map(|focus| focus.get());
        all.extend(focused.flat_map(and_proxies).map(with(Condition::Focused)));
        all.extend(self.pressed.iter().flat_map(and_proxies).map(with(Condition::Pressed)));
        all.extend(self.checked.iter().flat_map(and_proxies).map(with(Condition::Checked)));
        all.extend(self.selected.iter().map(with(Condition::Selected)));
        self.disabled.iter().for_each(|entity| self.disable(entity, all));

        // Inserting `Pressed` here would confuse Bevy's own controls, which keep their state in it.
        let buttons = self.pointers.iter().flat_map(|pointers| &pointers.pointer_buttons);
        let primary = buttons.filter(|((_, button), _)| *button == PointerButton::Primary);
        for &target in primary.flat_map(|(_, state)| state.pressing.keys()) {
            if !all.contains(&(target, Condition::Disabled)) {
                all.extend(
                    and_proxies(target).chain(self.parents.iter_ancestors(target)).map(with(Condition::Pressed)),
                );
            }
        }
    }

    fn disable(&self, entity: Entity, all: &mut HashSet<(Entity, Condition)>) {
        if all.insert((entity, Condition::Disabled)) {
            self.children.get(entity).into_iter().flatten().for_each(|child| self.disable(*child, all));
        }
    }
}

pub fn sense(
    watchers: Query<(), With<Watches>>,
    sources: Sources,
    mut holding: ResMut<Holding>,
    mut spare: Local<Holding>,
) {
    if !watchers.is_empty() {
        sources.read(&mut spare);
        if *holding != *spare {
            std::mem::swap(&mut *holding, &mut *spare);
        }
    }
}

pub fn report<T: Widget + Send + Sync + 'static>(
    mut instances: Query<(&mut Ui<T>, &mut Activity<T>, &mut Watches)>,
    holding: Res<Holding>,
) {
    for (mut ui, mut activity, mut watches) in &mut instances {
        if !holding.is_changed() && !watches.is_changed() {
            continue;
        }
        for watch in &mut watches.bypass_change_detection().0 {
            let holds = watch.entities.iter().any(|entity| holding.0.contains(&(*entity, watch.condition)));
            let tell = match watch.holds.replace(holds) {
                None => host::set_initial_condition,
                Some(held) if held != holds => host::set_condition,
                Some(_) => continue,
            };
            activity.wake();
            let outermost: &mut AnyInstance = &mut ui.bypass_change_detection().instance;
            let instance = watch.path.iter().try_fold(outermost, |instance, widget| instance.child(*widget));
            // A handle is stale only if a rebuild is due, after which everything is reported again.
            _ = instance.and_then(|instance| tell(instance, watch.widget, watch.condition, holds));
        }
    }
}
