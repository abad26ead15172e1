//! The components that each kind of widget starts with. Its properties are written afterwards.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use wbp::host::{self, Kind, Setting, Settings, WidgetInfo};
use wbp::{Class, Property};

use super::Slot;
use super::content::{self, Earlier};
use super::decoration::Decoration;
use super::edges::Edges;
use super::layout::{self, Layout};
use super::look::{Look, Role};
use super::picture::{Atlas, Picture};
use super::scale_box::ScaleBox;
use super::scroll::ScrollStart;
use super::spans::{self, RichText};
use super::switcher::Switcher;
use crate::warnings::warn_once;

/// Makes `entity` the node of `widget`. If it was that of the `same_type` of widget, what the game has changed is kept.
pub fn insert_components(entity: &mut EntityWorldMut<'_>, class: &Class, widget: WidgetInfo<'_>, same_type: bool) {
    if !same_type {
        remove_components(entity);
    }
    let parts = entity.get::<Look>().zip(entity.get::<Layout>()).filter(|_| same_type);
    let earlier = parts.map(|(look, layout)| Earlier { role: look.role, settings: layout.settings.clone() });
    let (kind, settings) = (widget.kind(), widget.settings());
    let is = |other| kind.is_a(other);
    let is_background_given = widget.given_value(&Property::Background).is_some();
    let slot = widget.parent().map_or(Slot::Root, |parent| Slot::inside(parent.kind(), parent.settings()));
    let (node, layout) = reset(entity, Layout::new(kind, settings.clone(), slot));
    // The content may bring a `Node`, after which gaining a component is slow. So a stand-in holds the look's place.
    entity.insert((layout, Look::new(Role::Panel, false)));
    let role = content::update(entity, widget, earlier.as_ref());
    let is_solid = role != Role::Panel || is(Kind::Button) || is(Kind::Border) || is(Kind::ScrollBox);
    let look = Look { is_background_given, ..Look::new(role, is_solid) };
    entity.insert((node, look.pickable(), look));
    if is(Kind::Button) && earlier.is_none() {
        entity.insert(Button);
    } else if is(Kind::WidgetSwitcher) {
        entity.insert(Switcher(settings.number(Setting::ActiveIndex).unwrap_or(0.0) as usize));
    } else if is(Kind::ScaleBox) {
        entity.insert(ScaleBox);
    } else if is(Kind::RichTextBlock) {
        entity.insert(RichText(class.clone()));
    }
    let z_order = |settings: &Settings| settings.number(Setting::ZOrder).unwrap_or(0.0) as i32;
    let shown = earlier.map(|earlier| z_order(&earlier.settings)).or_else(|| Some(entity.get::<ZIndex>()?.0));
    if shown != Some(z_order(settings)) {
        entity.insert(ZIndex(z_order(settings)));
    }
}

/// Takes off what an earlier class gave `entity`, and leaves what the game has added.
fn remove_components(entity: &mut EntityWorldMut<'_>) {
    let (Some(look), Some(layout)) = (entity.get::<Look>(), entity.get::<Layout>()) else { return };
    let role = look.role;
    if layout.kind.is_a(Kind::Button) {
        entity.remove::<(Button, AccessibilityNode)>();
    }
    spans::remove(entity);
    content::remove(entity.remove::<(Switcher, ScaleBox, Picture, Atlas)>(), role);
}

/// Makes `entity` stand for a nested instance as a whole.
pub fn insert_nested_components(entity: &mut EntityWorldMut<'_>) {
    let layout = Layout::new(Kind::UserWidget, default(), Slot::Cell { centres: false });
    add_panel(entity, layout);
}

/// Makes `entity`, which the game spawned, stand for its instance as a whole.
pub fn insert_owner_components(entity: &mut EntityWorldMut<'_>) {
    if !entity.contains::<Layout>() {
        let slot =
            if entity.get::<Node>().is_some_and(|node| *node != Node::default()) { Slot::Own } else { Slot::Whole };
        let layout = Layout { is_owner: true, ..Layout::new(Kind::UserWidget, default(), slot) };
        add_panel(entity, layout);
    }
}

/// Tells a canvas how much room its `children` reach into from its top left corner.
pub fn measure_canvas<'a>(entity: &mut EntityWorldMut<'_>, children: impl Iterator<Item = WidgetInfo<'a>>) {
    let Some(mut layout) = entity.get_mut::<Layout>().filter(|layout| layout.kind.is_a(Kind::CanvasPanel)) else {
        return;
    };
    for child in children {
        let Some(offsets) = child.given_value(&Property::Offsets).and_then(|value| value.as_vec4()) else { continue };
        let anchors = child.settings().array(Setting::Anchors).unwrap_or([0.0; 4]);
        for axis in (0..2).filter(|axis| anchors[*axis] == anchors[axis + 2]) {
            let reach = offsets[axis + 2] + if anchors[axis] == 0.0 { offsets[axis] } else { 0.0 };
            layout.extent[axis] = layout.extent[axis].max(reach);
        }
    }
}

/// Hides a widget that a named slot holds, since another blueprint has filled that.
pub fn replace(world: &mut World, entity: Entity) {
    if let Some(mut layout) = world.get_mut::<Layout>(entity) {
        layout.is_replaced = true;
    }
}

/// Keeps the `children` of a grid from taking more rows than the layout engine can count.
pub fn limit_flow(world: &mut World, children: &[Entity]) {
    const MOST_ROWS: u32 = 20_000;
    let mut rows = 0;
    for child in children {
        let Some(mut layout) = world.get_mut::<Layout>(*child).filter(|layout| layout.takes_next_cell()) else {
            continue;
        };
        rows += u32::from(layout::tracks(&layout.settings, Setting::RowSpan, 1));
        if rows > MOST_ROWS {
            layout.slot = Slot::Grid { flows: false };
        }
    }
    if rows > MOST_ROWS {
        warn_once(world, format!("a grid's children span over {MOST_ROWS} rows, so the rest share its first cell"));
    }
}

fn add_panel(entity: &mut EntityWorldMut<'_>, layout: Layout) {
    let ((node, layout), look) = (reset(entity, layout), Look::new(Role::Panel, false));
    entity.insert((node, layout, look.pickable(), look));
}

/// Undoes what an earlier class drew on `entity`. Returns its new node, and `layout` with what carries over.
fn reset(entity: &mut EntityWorldMut<'_>, mut layout: Layout) -> (Node, Layout) {
    if entity.get::<Look>().is_some_and(Look::is_filled) {
        entity.insert(BackgroundColor::DEFAULT);
    }
    if let Some(earlier) = entity.get::<Layout>() {
        (layout.is_measured, layout.edges) = (earlier.is_measured, earlier.edges);
    }
    // The new widget may lack a property, which is then not written.
    if let Some(mut decoration) = entity.get_mut::<Decoration>() {
        decoration.set_if_neq(default());
    }
    let mut node = layout.node(entity.get().unwrap_or(&Node::DEFAULT));
    if !host::has_property(layout.kind, &Property::Gap) {
        let before = std::mem::take(&mut layout.edges.gap);
        layout.edges.write(&Edges { gap: before, ..layout.edges }, &mut node);
    }
    if layout.kind.is_a(Kind::ListViewBase) || [node.overflow.x, node.overflow.y].contains(&OverflowAxis::Scroll) {
        let position = entity.get::<ScrollPosition>().map_or(Vec2::ZERO, |position| position.0);
        entity.insert_if_new(ScrollStart(position));
    }
    (node, layout)
}
