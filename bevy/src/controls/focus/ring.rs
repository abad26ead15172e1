//! The ring around a focused control whose blueprint has no state for that.

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::CalculatedClip;
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_input_focus::{InputFocus, InputFocusVisible};
use wbp::host::Condition;

use crate::UiNode;
use crate::conditions::{Proxies, Watches};
use crate::controls::control::Behavior;
use crate::draw::Look;

const WIDTH: f32 = 2.0;
/// It shows on light and on dark.
const BLUE: Color = Color::srgb(0.3, 0.62, 1.0);

/// Keeps the node that has the ring, and the outline which that has replaced.
pub fn draw_ring(world: &mut World, mut ringed: Local<Option<(Entity, Option<Outline>)>>) {
    let wanted = world.resource::<InputFocus>().get().filter(|focus| needs_ring(world, *focus));
    if let Some((entity, replaced)) = ringed.take_if(|(entity, _)| Some(*entity) != wanted)
        && let Ok(mut entity) = world.get_entity_mut(entity)
    {
        match replaced {
            Some(outline) => entity.insert(outline),
            None => entity.remove::<Outline>(),
        };
    }
    let Some(mut entity) = wanted.map(|wanted| world.entity_mut(wanted)) else { return };
    // Outside the node, a box that scrolls would cut it off.
    let offset = if entity.contains::<CalculatedClip>() { -WIDTH } else { WIDTH };
    let opacity = entity.get::<Look>().map_or(1.0, |look| look.drawn(Vec4::ONE).alpha());
    let ring = Outline::new(px(WIDTH), px(offset), BLUE.with_alpha(opacity));
    let outline = entity.get::<Outline>().copied();
    let (_, replaced) = ringed.get_or_insert((entity.id(), outline));
    if outline != Some(ring) {
        // The blueprint's own outline has changed meanwhile.
        if outline.is_none_or(|outline| outline.color.with_alpha(1.0) != BLUE) {
            *replaced = outline;
        }
        entity.insert(ring);
    }
}

fn needs_ring(world: &World, focus: Entity) -> bool {
    let Ok(entity) = world.get_entity(focus) else { return false };
    let is_own = entity.contains::<Behavior>() || entity.contains::<Proxies>();
    let proxies = entity.get::<Proxies>().into_iter().flat_map(|proxies| proxies.0.iter().copied());
    let has_state = |each: Entity| {
        let watches = world.get::<Watches>(world.get::<UiNode>(each).map_or(each, UiNode::instance));
        watches.is_some_and(|watches| watches.waits_for(each, Condition::Focused))
    };
    (world.resource::<InputFocusVisible>().0 || entity.contains::<EditableText>())
        && is_own
        && entity.contains::<TabIndex>()
        && !proxies.chain([focus]).any(has_state)
}
