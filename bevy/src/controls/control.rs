//! What the plugin has made of a widget, and whether the player can use that now.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;

use crate::draw::{ControlValues, Look};

/// How a widget behaves.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Behavior {
    Button,
    Slider,
    CheckBox,
    RadioButton,
    RadioGroup,
    ComboBox,
    TextBox,
    List,
    ScrollBox,
}

impl Behavior {
    pub fn takes_focus(self) -> bool {
        !matches!(self, Self::RadioGroup | Self::List | Self::ScrollBox)
    }
}

/// On a screen that is not the top one, and on whatever is playing its `exit`.
#[derive(Component)]
pub struct Inert;

/// Beside an `InteractionDisabled` that wbp has inserted, and will remove again.
#[derive(Component)]
pub struct Imposed;

/// `entity`, and then its ancestors.
pub fn with_ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(Some(entity), |entity| world.get::<ChildOf>(*entity).map(ChildOf::parent))
}

pub fn is_within(world: &World, entity: Entity, ancestor: Entity) -> bool {
    with_ancestors(world, entity).any(|each| each == ancestor)
}

pub fn children(world: &World, entity: Entity) -> &[Entity] {
    world.get::<Children>(entity).map_or(&[], |children| children)
}

/// Whether `entity` itself is not hidden, and not on its way out. Bevy's own answer is a frame old.
pub fn is_present(world: &World, entity: Entity) -> bool {
    world.get_entity(entity).is_ok_and(|entity| {
        entity.get() != Some(&Visibility::Hidden)
            && entity.get::<Node>().is_none_or(|node| node.display != Display::None)
            && !entity.contains::<Inert>()
    })
}

/// Whether `entity` itself lets input reach it, and what is in it.
pub fn admits_input(world: &World, entity: Entity) -> bool {
    is_present(world, entity) && {
        let entity = world.entity(entity);
        entity.get::<ControlValues>().is_none_or(|values| !values.is_disabled)
            && (entity.contains::<Imposed>() || !entity.contains::<InteractionDisabled>())
            && entity.get::<Look>().is_none_or(|look| look.visibility != wbp::Visibility::HitTestInvisible)
    }
}

pub fn is_usable(world: &World, entity: Entity) -> bool {
    with_ancestors(world, entity).all(|each| admits_input(world, each))
}

/// The box around a node at its last layout, in the units of `Val::Px`.
pub fn bounds((node, place): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    let unit = node.inverse_scale_factor();
    Rect::from_center_size(place.translation * unit, place.matrix2.abs() * node.size() * unit)
}

pub fn bounds_of(world: &World, entity: Entity) -> Rect {
    let parts = world.get(entity).zip(world.get(entity));
    parts.map(bounds).filter(|rect| rect.min.is_finite() && rect.max.is_finite()).unwrap_or_default()
}

/// Whether a node scrolls what is in it.
pub fn scrolls(world: &World, entity: Entity) -> bool {
    world.get::<Node>(entity).is_some_and(|node| [node.overflow.x, node.overflow.y].contains(&OverflowAxis::Scroll))
}
