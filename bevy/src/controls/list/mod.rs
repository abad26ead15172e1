//! Lists, of which only the rows in view exist.

mod grid;
mod rows;
mod source;
mod state;

use std::collections::{HashMap, HashSet};

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy_input_focus::{InputFocus, InputFocusVisible};
use wbp::host::Rows;

use self::grid::Grid;
pub use self::rows::start_entrances;
pub use self::source::PlaceholderRows;
use self::source::with_rows;
use self::state::{Columns, List, Shown};
pub use self::state::{equip, strip};
use super::control::with_ancestors;
use super::entry::Row;
use super::focus::{self, FirstRow};
use super::plain;
use crate::draw::Layout;

/// The index of the row that is one `step` from `index`.
pub fn beside(world: &World, list: Entity, index: usize, step: IVec2, wraps: bool) -> Option<usize> {
    world.get::<List>(list)?.shown.grid.beside(index, step, wraps)
}

/// The instance of the row at `index`, which is spawned if need be. Out of view, it lasts only if it gets the focus.
pub fn reach(world: &mut World, list: Entity, index: usize) -> Option<Entity> {
    let id = with_rows(world, list, |rows| rows.id(index))??;
    let existing = rows::live(world, list).into_iter().find(|(_, row)| row.id == id);
    let mut state = world.get::<List>(list)?.clone();
    existing.or_else(|| rows::spawn(world, list, &mut state, index)).map(|(entity, _)| entity)
}

pub fn update(world: &mut World, lists: &mut QueryState<Entity, With<List>>) {
    for list in lists.iter(world).collect::<Vec<_>>() {
        update_list(world, list);
    }
}

fn update_list(world: &mut World, list: Entity) -> Option<()> {
    let (revision, count) = with_rows(world, list, |rows| (rows.revision(), rows.count()))?;
    let (mut state, mut live) = (world.get::<List>(list)?.clone(), rows::live(world, list));
    let (before, was_probing) = (state.shown, state.natural_width.is_none());
    let grid = measure(world, list, &mut state, &live, count)?;
    let focus = world.resource::<InputFocus>().get().into_iter().flat_map(|focus| with_ancestors(world, focus));
    let focused = focus.filter_map(|each| world.get::<Row>(each)).find(|row| row.list == list).copied();
    let offset = scrolled(before, &grid, world.get::<ScrollPosition>(list)?.y);
    state.shown = Shown { revision, grid, offset, focused, selection: *world.get(list)?, rows: live.len() };
    // A list finds its size over a few frames, and the rows that come into view meanwhile are all new.
    let is_settled = grid == before.grid && grid.is_measured() && !was_probing;
    if state.shown == before && !state.is_reloaded && (state.first_new >= revision || !is_settled) {
        return Some(());
    }

    if revision != before.revision || state.is_reloaded {
        follow_data(world, list, &mut state, &mut live)?;
    }
    let shown = &mut state.shown;
    if let Some(row) =
        shown.focused.filter(|_| shown.focused != before.focused && world.resource::<InputFocusVisible>().0)
    {
        shown.offset = grid.revealing(row.index, shown.offset).clamp(0.0, grid.room());
    }
    fill_view(world, list, &mut state, live)?;
    if is_settled {
        (state.first_new, state.entered) = (state.first_new.max(revision), 0);
    }
    state.is_reloaded = false;
    write_list(world, list, state)
}

/// The grid, by what the last layout made of the list and its rows.
fn measure(world: &World, list: Entity, state: &mut List, live: &[(Entity, Row)], count: usize) -> Option<Grid> {
    let (computed, node) = (world.get::<ComputedNode>(list)?, world.get::<Node>(list)?);
    let sizes = live.iter().filter_map(|(row, _)| world.get::<ComputedNode>(*row));
    let largest = sizes.map(|row| row.unrounded_size() * row.inverse_scale_factor()).fold(Vec2::ZERO, Vec2::max);
    let mut cell = if largest.y > 0.0 && largest.is_finite() { largest } else { state.shown.grid.cell };
    if cell.y > 0.0 {
        state.natural_width.get_or_insert(cell.x);
    }
    let height = computed.size().y - computed.border.min_inset.y - computed.border.max_inset.y;
    let view = (vec2(computed.content_box().width(), height) * computed.inverse_scale_factor()).max(Vec2::ZERO);
    let gap = Vec2::from_array(
        [node.column_gap, node.row_gap].map(|gap| if let Val::Px(gap) = gap { gap.max(0.0) } else { 0.0 }),
    );
    let columns = match state.columns {
        Columns::Fixed(columns) => {
            cell.x = ((view.x + gap.x) / columns as f32 - gap.x).max(0.0);
            columns
        }
        // Layout rounds the view to whole pixels.
        Columns::Fitting => (((view.x + gap.x + 1.0) / (cell.x + gap.x).max(1.0)) as usize).clamp(1, 1000),
    };
    Some(Grid { count, columns, cell, gap, view })
}

/// How far the list has scrolled. Bevy's `position` is less exact, so it counts only when something has moved it.
fn scrolled(before: Shown, grid: &Grid, position: f32) -> f64 {
    let offset = match f64::from(position) {
        _ if position == before.offset as f32 => before.offset,
        // Bevy's idea of the end is only as exact as that.
        moved if moved > before.offset && moved >= grid.room() * (1.0 - 2.0 * f64::from(f32::EPSILON)) - 0.5 => {
            grid.room()
        }
        moved => moved,
    };
    // The same rows stay in view when their size changes.
    let old = before.grid;
    let scale =
        if old.is_measured() { grid.pitch() / old.pitch() * old.columns as f64 / grid.columns as f64 } else { 1.0 };
    match grid.is_measured() {
        true => (offset * scale).max(0.0).min(grid.room()),
        false => 0.0,
    }
}

/// Finds the `live` rows in the data again, shows them their values, and dismisses those that are gone.
fn follow_data(world: &mut World, list: Entity, state: &mut List, live: &mut Vec<(Entity, Row)>) -> Option<()> {
    let indices = with_rows(world, list, |rows| find_all(rows, live))?;
    let is_focused = |row: &Row| state.shown.focused.is_some_and(|focused| focused.id == row.id);
    let focused = live.iter().map(|(_, row)| *row).find(is_focused);
    for (entity, row) in std::mem::take(live) {
        match indices.get(&row.id) {
            Some(&index) => live.push((entity, Row { index, ..row })),
            None => rows::dismiss(world, entity),
        }
    }
    live.iter().for_each(|row| rows::refresh(world, *row, state));
    let Some(focused) = focused else { return Some(()) };
    state.shown.focused = indices.get(&focused.id).map(|&index| Row { index, ..focused });
    // The row that takes the place of the focused one takes the focus too.
    if let (None, Some(last)) = (state.shown.focused, state.shown.grid.count.checked_sub(1)) {
        let index = focused.index.min(last);
        let existing = live.iter().find(|(_, row)| row.index == index).copied();
        let (entity, row) =
            existing.or_else(|| rows::spawn(world, list, state, index).inspect(|row| live.push(*row)))?;
        state.shown.focused = Some(row);
        focus::request(world, entity);
    }
    Some(())
}

/// The index of each live row that is still in the data. It looks through all of that only if one has moved.
fn find_all(rows: &dyn Rows, live: &[(Entity, Row)]) -> HashMap<u64, usize> {
    if live.iter().all(|(_, row)| rows.id(row.index) == Some(row.id)) {
        return live.iter().map(|(_, row)| (row.id, row.index)).collect();
    }
    let mut ids: Vec<_> = live.iter().map(|(_, row)| row.id).collect();
    ids.sort_unstable();
    let all = (0..rows.count()).filter_map(|index| Some((rows.id(index)?, index)));
    all.filter(|(id, _)| ids.binary_search(id).is_ok()).collect()
}

/// Despawns the rows that are out of view, spawns those that have come into it, and places them all.
fn fill_view(world: &mut World, list: Entity, state: &mut List, mut live: Vec<(Entity, Row)>) -> Option<()> {
    let Shown { grid, offset, focused, selection, .. } = state.shown;
    let in_view = grid.in_view(offset);
    let is_kept = |row: &Row| in_view.contains(&row.index) || focused.is_some_and(|focused| focused.id == row.id);
    live.extract_if(.., |(_, row)| !is_kept(row)).for_each(|(entity, _)| _ = world.try_despawn(entity));
    let present: HashSet<_> = live.iter().map(|(_, row)| row.index).collect();
    let missing = in_view.clone().filter(|index| !present.contains(index));
    live.extend(missing.filter_map(|index| rows::spawn(world, list, state, index)));

    let computed = world.get::<ComputedNode>(list)?;
    let inset =
        [computed.padding.min_inset.x, computed.padding.max_inset.x].map(|side| side * computed.inverse_scale_factor());
    live.iter().for_each(|row| rows::place(world, *row, state, inset));
    state.shown.rows = live.len();
    let seen = live.iter().filter(|(_, row)| in_view.contains(&row.index));
    let first = seen.min_by_key(|(_, row)| (selection.0 != Some(row.id), grid.top(row.index) < offset, row.index));
    world.get_mut::<FirstRow>(list)?.set_if_neq(FirstRow(first.map(|(entity, _)| *entity)));
    Some(())
}

/// Tells Bevy how large the list is, and how far it has scrolled.
fn write_list(world: &mut World, list: Entity, mut state: List) -> Option<()> {
    let Shown { grid, offset, .. } = state.shown;
    let extent = state.extent(world.get::<ComputedUiRenderTargetInfo>(list)?.logical_size().y);
    let spacer = plain::in_cell(Node { width: px(1), height: px(grid.height() as f32), ..default() });
    match world.get_mut::<Node>(state.spacer) {
        Some(mut node) => _ = node.set_if_neq(spacer),
        None => state.spacer = world.spawn((spacer, Pickable::IGNORE, ChildOf(list))).id(),
    }
    let mut entity = world.get_entity_mut(list).ok()?;
    type Written<'a> = (&'a mut List, &'a mut Layout, &'a mut Node, &'a mut ScrollPosition, &'a mut AccessibilityNode);
    let (mut own, mut layout, mut node, position, mut announced) = entity.get_components_mut::<Written>().ok()?;
    *own = state;
    if layout.extent != extent {
        layout.extent = extent;
        node.set_if_neq(layout.node(&node));
    }
    position.map_unchanged(|position| &mut position.0.y).set_if_neq(offset as f32);
    if announced.size_of_set() != Some(grid.count) {
        announced.set_size_of_set(grid.count);
    }
    Some(())
}
