//! Makes Bevy's `Interaction`, which does not read `Pickable`, agree with picking.

use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;
use bevy::ui::FocusPolicy;

use super::look::Look;

/// Whether wbp has made the node block. Its `FocusPolicy` is the game's for as long as this stays the same.
#[derive(Component, Default, PartialEq)]
pub struct Blocks(bool);

type Affected = (With<Node>, Or<(Changed<Pickable>, Changed<ChildOf>, Added<Interaction>)>);

/// Makes each node that stops a pointer keep those behind it from being pressed.
pub fn update_focus_policies(
    affected: Query<Entity, Affected>,
    mut nodes: Query<(&Look, &mut Blocks, &mut FocusPolicy, Has<Button>)>,
    interactive: Query<Option<&Look>, With<Interaction>>,
    (parents, children): (Query<&ChildOf>, Query<&Children>),
) {
    let mut entities = EntityHashSet::default();
    for entity in &affected {
        if entities.insert(entity) {
            entities.extend(children.iter_descendants(entity));
        }
    }
    let takes_presses = |entity| interactive.get(entity).is_ok_and(|look| look.is_none_or(Look::takes_clicks));
    for entity in entities {
        let Ok((look, mut blocked, mut policy, is_button)) = nodes.get_mut(entity) else { continue };
        // An `Interaction` does not bubble, so a button's content must let the pointer through to it.
        let blocks = look.pickable().is_hoverable && (is_button || !parents.iter_ancestors(entity).any(takes_presses));
        // A button blocks from the start.
        if blocked.set_if_neq(Blocks(blocks)) || (is_button && !blocks) {
            policy.set_if_neq(if blocks { FocusPolicy::Block } else { FocusPolicy::Pass });
        }
    }
}

/// Bevy presses even a node that lets the pointer pass. This undoes that before the game's systems see it.
pub fn clear_interactions(mut nodes: Query<(&Look, &mut Interaction)>) {
    for (look, mut interaction) in &mut nodes {
        if !look.takes_clicks() {
            interaction.set_if_neq(Interaction::None);
        }
    }
}
