//! The bar of a node that scrolls. It exists only while there is something to scroll to.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::IgnoreScroll;
use bevy_ui_widgets::{ControlOrientation, Scrollbar, ScrollbarThumb};

use super::site::{Site, THUMB_OWNERS};
use crate::conditions::Proxies;
use crate::draw::{Look, Pin, Writer};

const THICKNESS: f32 = 8.0;
/// The padding that keeps the content from under the bar.
const GUTTER: Val = Val::Px(THICKNESS + 6.0);
const LEAST_LENGTH: f32 = 24.0;
/// It shows on light and on dark.
const GREY: Vec4 = Vec4::new(0.25, 0.26, 0.29, 0.9);

#[derive(Component, Default)]
pub struct ScrollBar {
    /// The designer's thumb, which is drawn in place of Bevy's.
    part: Option<Entity>,
    shown: Option<Shown>,
}

#[derive(Clone, Copy)]
struct Shown {
    axis: usize,
    bar: Entity,
    thumb: Entity,
}

pub fn equip(world: &mut World, site: Site) {
    let part = site.part("thumb", &THUMB_OWNERS);
    let part = part.map(|part| part.adopt(world, Vec2::splat(THICKNESS)));
    if let Some(part) = part {
        world.entity_mut(part).insert(IgnoreScroll(BVec2::TRUE));
    }
    let mut entity = world.entity_mut(site.entity());
    if entity.get::<ScrollBar>().is_none_or(|state| state.part != part) {
        strip(&mut entity);
        entity.insert(ScrollBar { part, shown: None });
    }
}

pub fn strip(entity: &mut EntityWorldMut<'_>) {
    if let Some(Shown { axis, bar, .. }) = entity.take::<ScrollBar>().and_then(|state| state.shown) {
        entity.world_scope(|world| _ = world.try_despawn(bar));
        _ = entity.get_mut::<Node>().map(|mut node| replace_padding(&mut node, axis, GUTTER, Val::ZERO));
    }
}

/// A padding that the game has given is left alone.
fn replace_padding(node: &mut Node, axis: usize, from: Val, to: Val) {
    let side = if axis == 0 { &mut node.padding.bottom } else { &mut node.padding.right };
    if *side == from {
        *side = to;
    }
}

type Scrolled = (Entity, &'static mut ScrollBar, &'static mut Node, &'static ComputedNode, Option<&'static Look>);

pub fn update(
    mut scrolled: Query<Scrolled>,
    mut thumbs: Query<&mut BackgroundColor, With<ScrollbarThumb>>,
    mut commands: Commands,
) {
    for (entity, mut state, mut node, computed, look) in &mut scrolled {
        let axis = usize::from(node.overflow.x != OverflowAxis::Scroll);
        let overflows = computed.size()[axis] > 0.0 && computed.content_size()[axis] > computed.size()[axis] + 1.0;
        let grey = look.map_or(LinearRgba::from_vec4(GREY).into(), |look| look.drawn(GREY));
        let color = BackgroundColor(if state.part.is_some() { Color::NONE } else { grey });
        match state.shown {
            Some(shown) if overflows && shown.axis == axis && thumbs.contains(shown.thumb) => {
                _ = thumbs.get_mut(shown.thumb).map(|mut thumb| thumb.set_if_neq(color));
            }
            Some(shown) => {
                commands.entity(shown.bar).try_despawn();
                replace_padding(&mut node, shown.axis, GUTTER, Val::ZERO);
                state.shown = None;
            }
            None if overflows => {
                replace_padding(&mut node, axis, Val::ZERO, GUTTER);
                state.shown = Some(spawn(&mut commands, entity, axis, color, state.part));
            }
            None => {}
        }
    }
}

fn spawn(commands: &mut Commands, target: Entity, axis: usize, color: BackgroundColor, part: Option<Entity>) -> Shown {
    let corner = Node { position_type: PositionType::Absolute, right: px(0), bottom: px(0), ..default() };
    let (node, orientation) = match axis {
        0 => (Node { left: px(0), height: px(THICKNESS), ..corner }, ControlOrientation::Horizontal),
        _ => (Node { top: px(0), width: px(THICKNESS), ..corner }, ControlOrientation::Vertical),
    };
    let bar = Scrollbar::new(target, orientation, LEAST_LENGTH);
    let bar = commands.spawn((bar, node, IgnoreScroll(BVec2::TRUE), ZIndex(i32::MAX), ChildOf(target))).id();
    let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
    let mut thumb = commands.spawn((thumb, color, ChildOf(bar)));
    if let Some(part) = part {
        thumb.insert((Hovered(false), Proxies(vec![part])));
    }
    Shown { axis, bar, thumb: thumb.id() }
}

/// Gives each designer's thumb the place and the length of Bevy's.
pub fn place_parts(scrolled: Query<(&ScrollBar, &ComputedNode, &ScrollPosition)>, mut writer: Writer) {
    for (state, computed, position) in &scrolled {
        let Some(part) = state.part else { continue };
        let (mut along, mut length) = (Vec2::ONE, [None; 2]);
        if let Some(Shown { axis, .. }) = state.shown {
            let [view, whole] =
                [computed.size(), computed.content_size()].map(|size| size[axis] * computed.inverse_scale_factor());
            along[axis] = (position[axis] / (whole - view).max(1.0)).clamp(0.0, 1.0);
            length[axis] = Some((view * view / whole).max(LEAST_LENGTH).min(view));
        }
        writer.pin(part, Pin::along(along), length);
        writer.withhold(part, state.shown.is_none());
    }
}
