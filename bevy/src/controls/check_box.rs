//! Check boxes and radio buttons.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy_ui_widgets::{Checkbox, RadioButton, ValueChange};
use wbp::host::{Condition, Kind};

use super::control::Behavior;
use super::operate::operate;
use super::plain::{self, Coloring, PlainBuilder};
use super::site::Site;
use crate::draw::{ControlValues, Layout, NamedByText, Pin, Writer};

const BOX: f32 = 20.0;
const DOT: f32 = 10.0;

/// A check box's place in its radio group.
#[derive(Component, Clone, Copy)]
pub struct Radio {
    pub group: Entity,
    pub index: usize,
}

/// The node that shows while a check box is ticked.
#[derive(Component)]
pub struct Mark(Entity);

pub fn equip(world: &mut World, site: Site, radio: Option<Radio>) {
    let part = site.part("mark", &[Kind::CheckBox]);
    let mut mark = part.map(|part| part.adopt(world, Vec2::splat(DOT)));
    // A designer who frames the mark, or changes more than a caption by a state, has drawn the box.
    let is_drawn = match part {
        Some(part) => site.is_framed() || site.children().all(|child| child.entity() != part.entity()),
        None => {
            site.has_state(|condition| condition == Condition::Checked) && (site.is_framed() || !site.holds_only_text())
        }
    };
    if !is_drawn {
        mark = Some(draw_box(world, site, mark, radio.is_some()));
    }
    let mut entity = world.entity_mut(site.entity());
    match radio {
        Some(radio) => entity.insert((RadioButton, radio, NamedByText)),
        None => entity.insert((Checkbox, NamedByText)),
    };
    if let Some(mark) = mark {
        entity.insert(Mark(mark));
    }
}

/// Returns the mark, which is the `part` if there is one.
fn draw_box(world: &mut World, site: Site, part: Option<Entity>, is_round: bool) -> Entity {
    if let Some(mut layout) = part.and_then(|part| world.get_mut::<Layout>(part)) {
        layout.pin = Some(Pin { anchor: vec2(0.0, 0.5), alignment: Vec2::splat(0.5), offset: vec2(BOX / 2.0, 0.0) });
    }
    let indent = if site.content().next().is_some() { BOX + 10.0 } else { 0.0 };
    let border_radius = if is_round { BorderRadius::MAX } else { BorderRadius::all(px(4)) };
    let square = |side| Node { width: px(side), height: px(side), border_radius, ..default() };
    let mut builder = PlainBuilder::new(world, site);
    builder.frame(UiRect::left(px(indent)), None);
    let frame = Node {
        border: UiRect::all(px(2)),
        margin: UiRect::left(px(-indent)),
        align_self: AlignSelf::Center,
        justify_self: JustifySelf::Start,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..square(BOX)
    };
    let frame = Some(builder.add(None, Some(Coloring::Stroke), plain::in_cell(frame)));
    let mark = match part {
        Some(part) => part,
        None if is_round => builder.add(frame, Some(Coloring::Fill), square(DOT)),
        None => builder.add(frame, Some(Coloring::Stroke), plain::angle(vec2(6.0, 12.0), 2.0, default())),
    };
    builder.finish();
    mark
}

pub fn toggle(change: On<ValueChange<bool>>, controls: Query<&Behavior>, mut commands: Commands) {
    let (entity, value) = (change.source, change.value);
    if let Ok(Behavior::CheckBox | Behavior::RadioButton) = controls.get(entity) {
        commands.queue(move |world: &mut World| operate(world, entity, Some(value.into())));
    }
}

type Ticked = (Entity, Ref<'static, ControlValues>, Option<&'static Radio>, Option<&'static Mark>, Has<Checked>);

pub fn show(
    boxes: Query<Ticked, (With<NamedByText>, With<Behavior>)>,
    groups: Query<Ref<ControlValues>>,
    mut writer: Writer,
    mut commands: Commands,
) {
    for (entity, values, radio, mark, was_checked) in &boxes {
        let group = radio.and_then(|radio| Some((groups.get(radio.group).ok()?, radio.index)));
        if !values.is_changed() && !group.as_ref().is_some_and(|(group, _)| group.is_changed()) {
            continue;
        }
        let is_checked = group.map_or(values.is_checked, |(group, index)| group.chosen() == Some(index));
        match (was_checked, is_checked) {
            (false, true) => _ = commands.entity(entity).try_insert(Checked),
            (true, false) => _ = commands.entity(entity).try_remove::<Checked>(),
            _ => {}
        }
        mark.into_iter().for_each(|mark| writer.withhold(mark.0, !is_checked));
    }
}
