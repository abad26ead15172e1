//! The part of the UI that the focus is confined to.

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy_input_focus::tab_navigation::TabIndex;

use super::stops::{Walk, admits_focus, stops};
use crate::controls::control::{Inert, is_usable, is_within, with_ancestors};

#[derive(Resource, Clone, Copy, Default)]
pub struct Scope {
    /// The instance that is the top screen.
    pub screen: Option<Entity>,
    pub is_modal: bool,
    pub popup: Option<Popup>,
}

/// A combo box's open list.
#[derive(Clone, Copy)]
pub struct Popup {
    pub root: Entity,
    pub opener: Entity,
}

impl Scope {
    /// The node that the focus moves within, unless that is the whole UI.
    pub fn root(self, world: &World) -> Option<Entity> {
        self.open_popup(world).or(self.screen)
    }

    fn open_popup(self, world: &World) -> Option<Entity> {
        self.popup.filter(|popup| is_usable(world, popup.opener)).map(|popup| popup.root)
    }

    /// Whether `entity` may keep the focus. What has no `TabIndex` is the game's own, so only a screen takes it from that.
    pub fn allows(self, world: &World, entity: Entity) -> bool {
        let Ok(own) = world.get_entity(entity) else { return false };
        let trap = self.open_popup(world).or(self.screen.filter(|_| self.is_modal));
        trap.is_none_or(|trap| is_within(world, entity, trap))
            && match (own.contains::<TabIndex>(), own.contains::<EditableText>()) {
                (true, true) => is_usable(world, entity),
                (true, false) => with_ancestors(world, entity).all(|each| admits_focus(world, each)),
                (false, _) => with_ancestors(world, entity).all(|each| world.get::<Inert>(each).is_none()),
            }
    }
}

/// Every stop in the scope.
pub fn all_stops(world: &mut World, walk: Walk) -> Vec<Entity> {
    if let Some(root) = world.resource::<Scope>().root(world) {
        return stops(world, root, walk);
    }
    let mut indexed = world.query_filtered::<Entity, With<TabIndex>>();
    let mut roots: Vec<_> = indexed.iter(world).filter_map(|entity| with_ancestors(world, entity).last()).collect();
    roots.sort_unstable_by_key(|root| root.index());
    roots.dedup();
    roots.into_iter().flat_map(|root| stops(world, root, walk)).collect()
}
