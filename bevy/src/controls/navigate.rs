//! Finds where the focus goes next.

use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy_input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy_input_focus::navigator::find_best_candidate;
use bevy_input_focus::tab_navigation::TabIndex;
use wbp::host::{Neighbor, Setting};

use super::control::{bounds_of, is_within, scrolls, with_ancestors};
use super::entry::Row;
use super::focus::{self, Walk};
use super::list;
use super::site::Site;

/// How many rows without a usable control the focus passes over in one step.
const MOST_SKIPPED: usize = 256;

/// In the order of a blueprint's neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// On the screen, where y grows downwards.
    pub fn step(self) -> IVec2 {
        [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X, IVec2::Y][self as usize]
    }
}

/// What a blueprint says of the focus that would leave a widget.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Ways {
    ways: [Way; 4],
    wraps: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Way {
    #[default]
    Automatic,
    Stop,
    To(Entity),
}

impl Ways {
    pub fn equip(world: &mut World, site: Site) {
        let ways = site.widget.neighbors().map(|neighbor| match neighbor {
            Neighbor::Stop => Way::Stop,
            Neighbor::Widget(widget) => site.tree.entity(widget).map_or(Way::Automatic, Way::To),
            _ => Way::Automatic,
        });
        let ways = Self { ways, wraps: site.widget.settings().flag(Setting::WrapFocus) == Some(true) };
        let mut entity = world.entity_mut(site.entity());
        if entity.get().copied().unwrap_or(Self::default()) != ways {
            entity.insert(ways);
        }
    }
}

/// The stop after `from` in the order of the tree, or with `backwards` the one before.
pub fn in_order(world: &mut World, from: Option<Entity>, backwards: bool) -> Option<Entity> {
    let mut stops = focus::all_stops(world, Walk::Ordered);
    stops.sort_by_key(|stop| world.get::<TabIndex>(*stop).copied());
    if backwards {
        stops.reverse();
    }
    let next = stops.iter().position(|stop| Some(*stop) == from).map_or(0, |index| index + 1);
    stops.get(next).or(stops.first()).copied()
}

/// The stop that lies in a `direction`. The widgets around `from` have their say in turn, from the inside out.
pub fn toward(world: &mut World, from: Entity, direction: Direction) -> Option<Entity> {
    let (origin, walk) = (bounds_of(world, from), Walk::SeenFrom(from));
    let (mut searched, mut row) = (from, None::<(Entity, Row)>);
    let beyond = |world: &World, stops: Vec<Entity>, searched| {
        let others = stops.into_iter().filter(|stop| searched == from || !is_within(world, *stop, searched));
        nearest(world, from, origin, direction, others)
    };
    for area in with_ancestors(world, from).collect::<Vec<_>>() {
        let Ways { ways, wraps } = world.get(area).copied().unwrap_or_default();
        let (way, own_row) = (ways[direction as usize], row.filter(|(_, row)| row.list == area));
        row = world.get::<Row>(area).map(|row| (area, *row));
        if way == Way::Automatic && !wraps && row.is_none() && !scrolls(world, area) {
            continue;
        }
        let inside = match own_row {
            Some(own_row) => next_row(world, from, own_row, direction, wraps && way == Way::Automatic),
            None => beyond(world, focus::stops(world, area, walk), searched),
        };
        let found = inside.or_else(|| match way {
            Way::To(widget) => focus::first_stop(world, widget),
            Way::Automatic if wraps && own_row.is_none() => other_end(world, from, area, direction),
            _ => None,
        });
        if found.is_some() || way == Way::Stop {
            return found;
        }
        searched = area;
    }
    let stops = focus::all_stops(world, walk);
    beyond(world, stops, searched)
}

/// The control that has the place of `from` in the next row that has any.
fn next_row(
    world: &mut World,
    from: Entity,
    (own, row): (Entity, Row),
    direction: Direction,
    wraps: bool,
) -> Option<Entity> {
    let nth = focus::stops(world, own, Walk::Ordered).iter().position(|stop| *stop == from).unwrap_or(0);
    let mut index = row.index;
    for _ in 0..MOST_SKIPPED {
        index = list::beside(world, row.list, index, direction.step(), wraps).filter(|index| *index != row.index)?;
        let next = list::reach(world, row.list, index)?;
        let stops = focus::stops(world, next, Walk::Ordered);
        if let Some(stop) = stops.get(nth).or(stops.last()) {
            return Some(*stop);
        }
    }
    None
}

/// Where the focus comes into `area` again. A row or a column wraps only along itself.
fn other_end(world: &World, from: Entity, area: Entity, direction: Direction) -> Option<Entity> {
    let (node, step) = (world.get::<Node>(area)?, direction.step().as_vec2());
    let is_line = node.display == Display::Flex && node.flex_wrap == FlexWrap::NoWrap;
    if is_line && (node.flex_direction == FlexDirection::Column) != (step.y != 0.0) {
        return None;
    }
    let origin = bounds_of(world, from);
    let mut stops = focus::stops(world, area, Walk::SeenFrom(from));
    stops.retain(|stop| lies_beyond(origin, bounds_of(world, *stop), -step));
    let whole = stops.iter().fold(origin, |whole, stop| whole.union(bounds_of(world, *stop)));
    let outside = Rect::from_center_size(origin.center() - step * (whole.size() + 1.0), origin.size());
    nearest(world, from, outside, direction, stops.into_iter())
}

fn nearest(
    world: &World,
    from: Entity,
    origin: Rect,
    direction: Direction,
    stops: impl Iterator<Item = Entity>,
) -> Option<Entity> {
    // To Bevy, all that touch are equally near, even at a corner.
    let area =
        |(entity, rect): (Entity, Rect)| FocusableArea { entity, position: rect.center(), size: rect.size() * 0.9 };
    let placed = stops.map(|stop| (stop, bounds_of(world, stop)));
    let ahead: Vec<_> =
        placed.filter(|(_, rect)| lies_beyond(origin, *rect, direction.step().as_vec2())).map(area).collect();
    let compass = [CompassOctant::West, CompassOctant::North, CompassOctant::East, CompassOctant::South];
    find_best_candidate(&area((from, origin)), compass[direction as usize], &ahead, &AutoNavigationConfig::default())
}

/// Bevy compares only centres, by which a wider button below a narrow one may lie to its right.
fn lies_beyond(origin: Rect, other: Rect, step: Vec2) -> bool {
    let [own_length, other_length] = [origin, other].map(|rect| rect.size().dot(step.abs()));
    let gap = (other.center() - origin.center()).dot(step) - (own_length + other_length) / 2.0;
    gap > -0.5 * own_length.min(other_length)
}
