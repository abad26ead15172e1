//! The stack of screens.

use bevy::prelude::*;
use wbp::{Widget, host};

use super::any_ui;
use super::control::{Inert, is_within};
use super::focus::{self, Scope};
use crate::{Ui, UiClock};

/// The `GlobalZIndex` of the lowest screen.
const LOWEST: i32 = 100;

#[derive(Resource, Default)]
pub struct Stack {
    /// The top one is last. Those that are leaving keep their place.
    screens: Vec<Screen>,
    /// What had the focus before the first screen came.
    focus_beneath: Option<Entity>,
}

/// On the parent of a screen's instance. It hides the screen and stops the pointer, whatever that one's animations do.
#[derive(Component)]
pub struct Layer;

#[derive(Clone, Copy)]
struct Screen {
    layer: Entity,
    instance: Entity,
    is_leaving: bool,
    /// What gets the focus when it is on top again.
    focus: Option<Entity>,
}

pub fn push<T: Widget + Send + Sync + 'static>(world: &mut World, instance: Entity, mut ui: Ui<T>) {
    if world.get_entity(instance).is_err() {
        return;
    }
    if let Some((enter, play)) = host::screen(ui.class()).enter {
        _ = ui.play(enter, play);
    }
    let node = Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
    let layer = world.spawn((Layer, node, GlobalZIndex(LOWEST), Pickable::IGNORE)).id();
    world.entity_mut(instance).insert((ChildOf(layer), UiClock::Real));
    world.resource_mut::<Stack>().screens.push(Screen { layer, instance, is_leaving: false, focus: None });
    // It is on top before it is built, since the game's observers of that may push another or move the focus.
    settle(world);
    world.entity_mut(instance).insert(ui);
    settle(world);
}

pub fn pop(world: &mut World) {
    settle(world);
    let mut stack = world.resource_mut::<Stack>();
    let Some(top) = stack.screens.iter_mut().rfind(|screen| !screen.is_leaving) else { return };
    top.is_leaving = true;
    let instance = top.instance;
    settle(world);
    any_ui::dismiss(world, instance);
}

/// How many screens there are that are not leaving.
pub fn depth(world: &World) -> usize {
    world.resource::<Stack>().screens.iter().filter(|screen| !screen.is_leaving).count()
}

/// If `widget` is on a screen that is not the top one, has it take the focus when that is.
pub fn remember_focus(world: &mut World, widget: Entity) -> bool {
    let (stack, top) = (world.resource::<Stack>(), world.resource::<Scope>().screen);
    let holds = |screen: &Screen| Some(screen.instance) != top && is_within(world, widget, screen.instance);
    let index = stack.screens.iter().position(holds);
    index.map(|index| world.resource_mut::<Stack>().screens[index].focus = Some(widget)).is_some()
}

/// Brings the layers and the focus in line with the stack.
pub fn settle(world: &mut World) {
    while let Some(index) = world.resource::<Stack>().screens.iter().position(|screen| is_gone(world, screen)) {
        let gone = world.resource_mut::<Stack>().screens.remove(index);
        _ = world.try_despawn(gone.layer);
    }
    let (mut top, mut is_hidden) = (None, false);
    for index in (0..world.resource::<Stack>().screens.len()).rev() {
        let screen = world.resource::<Stack>().screens[index];
        let is_modal =
            any_ui::read(world, screen.instance).is_some_and(|ui| host::screen(ui.instance().class()).is_modal);
        let is_top = top.is_none() && !screen.is_leaving;
        arrange(world, screen, index, is_hidden && !screen.is_leaving, is_top.then_some(is_modal));
        if is_top {
            top = Some((screen, is_modal));
        }
        is_hidden |= !screen.is_leaving && !is_modal;
    }
    if world.resource::<Scope>().screen != top.map(|(screen, _)| screen.instance) {
        hand_over(world, top.map(|(screen, _)| screen));
    }
    world.resource_mut::<Scope>().is_modal = top.is_some_and(|(_, is_modal)| is_modal);
}

fn is_gone(world: &World, screen: &Screen) -> bool {
    world.get::<ChildOf>(screen.instance).is_none_or(|parent| parent.0 != screen.layer)
}

/// `as_top` is whether the screen is modal, if it is the top one.
fn arrange(world: &mut World, screen: Screen, index: usize, is_hidden: bool, as_top: Option<bool>) {
    let camera = world.get::<UiTargetCamera>(screen.instance).cloned();
    let mut layer = world.entity_mut(screen.layer);
    fn write<C: Component + PartialEq>(layer: &mut EntityWorldMut<'_>, value: C) {
        if layer.get() != Some(&value) {
            layer.insert(value);
        }
    }
    write(&mut layer, GlobalZIndex(LOWEST + index as i32));
    write(&mut layer, if is_hidden { Visibility::Hidden } else { Visibility::Inherited });
    write(&mut layer, if as_top == Some(true) { Pickable::default() } else { Pickable::IGNORE });
    // Bevy reads this only from a root.
    camera.into_iter().for_each(|camera| write(&mut layer, camera));
    match (as_top.is_some(), layer.contains::<Inert>()) {
        (true, true) => _ = layer.remove::<Inert>(),
        (false, false) => _ = layer.insert(Inert),
        _ => {}
    }
}

/// Notes where the focus was, and gives it to the new `top`.
fn hand_over(world: &mut World, top: Option<Screen>) {
    let old = std::mem::replace(&mut world.resource_mut::<Scope>().screen, top.map(|screen| screen.instance));
    let resting = focus::resting(world).filter(|entity| old.is_none_or(|old| is_within(world, *entity, old)));
    let mut stack = world.resource_mut::<Stack>();
    match stack.screens.iter_mut().find(|screen| Some(screen.instance) == old) {
        Some(covered) => covered.focus = resting,
        None if old.is_none() => stack.focus_beneath = resting,
        None => {}
    }
    let remembered = top.map_or(stack.focus_beneath, |screen| screen.focus);
    let first = || any_ui::read(world, top?.instance)?.screen_widget(|screen| screen.focus);
    let wanted = remembered.filter(|entity| world.get_entity(*entity).is_ok()).or_else(first);
    focus::start_afresh(world, wanted);
}
