//! Gives the focus to what asks for it, and to something else when its holder can no longer have it.

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_input_focus::{FocusCause, FocusGained, InputFocus, InputFocusVisible};
use bevy_ui_widgets::ScrollIntoView;

use super::scope::{Scope, all_stops};
use super::stops::{Walk, first_stop};
use crate::controls::control::{bounds_of, is_within, scrolls, with_ancestors};

#[derive(Resource, Clone, Copy, Default)]
pub struct Memory {
    /// What had the focus at the last look. If another has it now, the player or the game has moved it.
    seen: Option<Entity>,
    /// The last stop that had it, and where that was.
    last: Option<(Entity, Vec2)>,
    /// What gets it as soon as that is or holds a stop.
    wanted: Option<Entity>,
}

/// Bevy gives the focus to the window when nothing has it.
fn current(world: &World) -> Option<Entity> {
    world.resource::<InputFocus>().get().filter(|entity| world.get::<Window>(*entity).is_none())
}

/// Asks for the focus to go to `widget`, or to the first stop in it.
pub fn request(world: &mut World, widget: Entity) {
    let seen = current(world);
    let mut memory = world.resource_mut::<Memory>();
    (memory.seen, memory.wanted) = (seen, Some(widget));
}

/// Asks for that only if nothing has the focus or has asked for it.
pub fn offer(world: &mut World, widget: Entity) {
    let top = world.resource::<Scope>().screen;
    let holder =
        world.resource::<Memory>().wanted.or(current(world)).filter(|entity| world.get_entity(*entity).is_ok());
    if holder.is_none() && top.is_none_or(|top| is_within(world, widget, top)) {
        request(world, widget);
    }
}

/// Takes the focus from what has it, for another screen.
pub fn start_afresh(world: &mut World, wanted: Option<Entity>) {
    world.resource_mut::<InputFocus>().clear();
    *world.resource_mut::<Memory>() = Memory { wanted, ..default() };
}

/// What the focus should come back to, if a screen were to take it now.
pub fn resting(world: &World) -> Option<Entity> {
    let (memory, current) = (world.resource::<Memory>(), current(world));
    let opener = world.resource::<Scope>().popup.map(|popup| popup.opener);
    opener.or(memory.wanted.filter(|_| memory.seen == current)).or(current)
}

pub fn keep(world: &mut World, indexed: &mut QueryState<Entity, With<TabIndex>>) {
    let (scope, mut memory, current) = (*world.resource::<Scope>(), *world.resource::<Memory>(), current(world));
    let last = memory.last.map(|(last, _)| last);
    // A stop that a reload has made into something else must give the focus up.
    let allowed = |entity: &Entity| {
        scope.allows(world, *entity) && (last != Some(*entity) || world.get::<TabIndex>(*entity).is_some())
    };
    let held = current.filter(allowed);
    if held.is_some() && held != memory.seen {
        memory.wanted = None;
    }
    let granted = memory.wanted.and_then(|wanted| first_stop(world, wanted)).filter(allowed);
    memory.wanted.take_if(|wanted| granted.is_some() || world.get_entity(*wanted).is_err());
    let root = scope.root(world);
    let next = match (granted.or(held), last.filter(allowed)) {
        (Some(next), _) => Some(next),
        // Outside the screens, the game may clear the focus.
        (None, Some(last)) => (root.is_some() || current.is_some()).then_some(last),
        (None, None) if root.is_none() && last.is_none() => None,
        (None, None) if root.is_some_and(|root| !indexed.iter(world).any(|stop| is_within(world, stop, root))) => None,
        (None, None) => successor(world, memory.last.map(|(_, place)| place)),
    };
    match next {
        _ if next == current => {}
        Some(next) => world.resource_mut::<InputFocus>().set(next, FocusCause::Navigated),
        None => world.resource_mut::<InputFocus>().clear(),
    }
    let stop = next.filter(|next| world.get::<TabIndex>(*next).is_some());
    let last = stop.map(|stop| (stop, bounds_of(world, stop).center()));
    *world.resource_mut::<Memory>() = Memory { seen: next, last, ..memory };
}

/// The stop that is nearest to a `place`, or else the first.
fn successor(world: &mut World, place: Option<Vec2>) -> Option<Entity> {
    let Some(place) = place else { return all_stops(world, Walk::Ordered).first().copied() };
    let stops = all_stops(world, Walk::SeenFrom(Entity::PLACEHOLDER));
    let distance = |stop: &Entity| bounds_of(world, *stop).center().distance(place);
    stops.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// A press gives the focus to the control under it. Outside the screens, one elsewhere ends the typing in a text box.
pub fn follow_pointer(press: On<Pointer<Press>>, mut commands: Commands) {
    let target = press.entity;
    if target != press.original_event_target() {
        return;
    }
    commands.queue(move |world: &mut World| {
        world.resource_mut::<InputFocusVisible>().map_unchanged(|visible| &mut visible.0).set_if_neq(false);
        let scope = *world.resource::<Scope>();
        let stop = with_ancestors(world, target).find(|each| world.get::<TabIndex>(*each).is_some());
        let is_typing = current(world).is_some_and(|focus| world.get::<EditableText>(focus).is_some());
        match stop.filter(|stop| scope.allows(world, *stop)) {
            Some(stop) => world.resource_mut::<InputFocus>().set(stop, FocusCause::Pressed),
            None if is_typing && scope.screen.is_none() => world.resource_mut::<InputFocus>().clear(),
            None => {}
        }
    });
}

/// Bevy says this after layout. It scrolls only the nearest box, so each box is then brought into view itself.
pub fn scroll_into_view(gained: On<FocusGained>, mut commands: Commands) {
    let stop = gained.entity;
    if stop != gained.original_event_target() || gained.cause == FocusCause::Pressed {
        return;
    }
    commands.queue(move |world: &mut World| {
        if current(world) == Some(stop) && world.get::<TabIndex>(stop).is_some() {
            let moved: Vec<_> =
                with_ancestors(world, stop).filter(|each| *each == stop || scrolls(world, *each)).collect();
            moved.into_iter().for_each(|entity| world.trigger(ScrollIntoView { entity }));
        }
    });
}
