//! The instances that show a list's rows.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::{IgnoreScroll, Selectable, Selected};
use wbp::host;

use super::source::{PlaceholderRows, with_rows};
use super::state::{Columns, List};
use crate::controls::any_ui;
use crate::controls::control::{Inert, children};
use crate::controls::entry::{self, Entry, Row};
use crate::draw::{Layout, Look};
use crate::{ReducedMotion, Ui, UiClock};

/// The seconds until a row's paused `enter` goes on.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Waiting(f32);

pub fn live(world: &World, list: Entity) -> Vec<(Entity, Row)> {
    children(world, list).iter().filter_map(|child| Some((*child, *world.get::<Row>(*child)?))).collect()
}

pub fn spawn(world: &mut World, list: Entity, state: &mut List, index: usize) -> Option<(Entity, Row)> {
    let mut instance = Entry::instance(&state.entry);
    let id = with_rows(world, list, |rows| rows.id(index).inspect(|_| rows.show(index, &mut instance)))??;
    let mut wait = 0.0;
    if let Some((enter, play)) = host::screen(&state.entry).enter.filter(|_| id >= state.first_new) {
        if world.get_resource::<ReducedMotion>().is_none_or(|reduced| !reduced.0) {
            wait = state.stagger * state.entered as f32;
        }
        state.entered += 1;
        _ = instance.play(enter, if wait > 0.0 { play.paused() } else { play });
    }
    let row = Row { list, id, index };
    let node = Node { position_type: PositionType::Absolute, ..default() };
    let announced = (AccessibilityNode(accesskit::Node::new(Role::ListItem)), Selectable);
    let mut entity = world.spawn((row, node, IgnoreScroll(BVec2::TRUE), announced, ChildOf(list)));
    if wait > 0.0 {
        entity.insert(Waiting(wait));
    }
    Some((entity.insert(Ui::from(instance)).id(), row))
}

/// Gives a row its data again, and with `is_reloaded` the list's new entry.
pub fn refresh(world: &mut World, (entity, row): (Entity, Row), state: &List) {
    let mut ui = world.get_mut::<Ui<Entry>>(entity);
    if let Some(ui) = ui.as_mut().filter(|_| state.is_reloaded) {
        // A swap would keep the theme of the old class. The entities are kept either way.
        ui.instance = Entry::instance(&state.entry);
    }
    if entry::exchange(world, row.list, entity, |rows, instance| rows.show(row.index, instance)).is_none()
        && let Some(mut ui) = world.get_mut::<Ui<Entry>>(entity)
    {
        host::Rows::show(&mut PlaceholderRows, row.index, &mut ui.instance);
    }
}

/// Has a row that is no longer in the data play its `exit` where it is.
pub fn dismiss(world: &mut World, row: Entity) {
    let Ok(mut entity) = world.get_entity_mut(row) else { return };
    // One that is still waiting has never been seen.
    if entity.contains::<Waiting>() {
        return entity.despawn();
    }
    entity.remove::<Row>().insert((Inert, ZIndex(-1)));
    any_ui::dismiss(world, row);
}

/// `inset` is the list's own padding at the left and the right.
pub fn place(world: &mut World, (entity, row): (Entity, Row), state: &List, inset: [f32; 2]) {
    let Ok(mut entity) = world.get_entity_mut(entity) else { return };
    let (grid, is_selected) = (state.shown.grid, state.shown.selection.0 == Some(row.id));
    // The focused row exists wherever it is, and is kept just out of view.
    let top =
        (grid.top(row.index) - state.shown.offset).max(-2.0 * grid.pitch()).min(f64::from(grid.view.y) + grid.pitch());
    let left = inset[0] + (row.index % grid.columns) as f32 * (grid.cell.x + grid.gap.x);
    let (right, width) = match state.columns {
        _ if state.natural_width.is_none() => (Val::Auto, Val::Auto),
        Columns::Fixed(1) => (px(inset[1]), Val::Auto),
        Columns::Fixed(_) => (Val::Auto, px(grid.cell.x)),
        Columns::Fitting => (Val::Auto, Val::Auto),
    };
    if let Ok((mut layout, mut node)) = entity.get_components_mut::<(&mut Layout, &mut Node)>() {
        let placed = (px(top as f32), px(left), right, width);
        if (node.top, node.left, node.right, node.width) != placed {
            (node.top, node.left, node.right, node.width) = placed;
        }
        let overflows = [right == Val::Auto && width == Val::Auto, true];
        if layout.overflows != overflows {
            layout.overflows = overflows;
            *node = layout.node(&node);
        }
    }
    _ = entity.get_mut::<Row>().map(|mut own| own.set_if_neq(row));
    if let Some(mut node) =
        entity.get_mut::<AccessibilityNode>().filter(|node| node.position_in_set() != Some(row.index))
    {
        node.set_position_in_set(row.index);
    }
    match (entity.contains::<Selected>(), is_selected) {
        (false, true) => _ = entity.insert(Selected),
        (true, false) => _ = entity.remove::<Selected>(),
        _ => {}
    }
}

pub fn start_entrances(
    mut rows: Query<(Entity, &mut Waiting, &mut Ui<Entry>, &Look)>,
    clocks: (Res<Time<Virtual>>, Res<Time<Real>>),
    mut commands: Commands,
) {
    for (entity, mut waiting, mut ui, look) in &mut rows {
        // The frame in which it goes on counts in full towards its play.
        let left = waiting.0;
        waiting.0 -= if look.clock() == UiClock::Real { clocks.1.delta_secs() } else { clocks.0.delta_secs() };
        if left <= 0.0 {
            commands.entity(entity).try_remove::<Waiting>();
            _ = host::screen(ui.class()).enter.map(|(enter, _)| ui.resume(enter));
        }
    }
}
