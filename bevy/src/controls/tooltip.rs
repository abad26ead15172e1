//! Tooltips.

use std::time::Duration;

use accesskit::Role;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_input_focus::{InputFocus, InputFocusVisible};
use bevy_ui_widgets::popover::PopoverAlign;
use wbp::host::Setting;

use super::control::{children, is_present, with_ancestors};
use super::language::translated;
use super::site::{Site, announce};
use super::{float, plain};
use crate::UiNode;
use crate::draw::{ControlValues, Layout, Slot};

const DELAY: Duration = Duration::from_millis(500);
/// A plain tooltip with more letters in a line is wrapped to the width.
const LONGEST_LINE: usize = 40;
const WIDTH: f32 = 360.0;

/// On a widget that has a `tooltip` part: the float which holds that.
#[derive(Component)]
pub struct OwnTooltip(Entity);

/// Moves the widget's `tooltip` part out of it, so that it takes no room there and nothing clips it.
pub fn equip(world: &mut World, site: Site) {
    // The build has moved the part back, so this float is empty.
    if let Some(OwnTooltip(float)) = world.entity_mut(site.entity()).take() {
        _ = world.try_despawn(float);
    }
    let is_tooltip = |child: &Site| child.widget.settings().text(Setting::Part) == Some("tooltip");
    let Some(part) = site.children().find(is_tooltip).map(Site::entity) else { return };
    let (float, holder) = spawn_float(world, site.entity());
    world.entity_mut(float).insert(Visibility::Hidden);
    world.entity_mut(site.entity()).insert(OwnTooltip(float));
    if let Some(mut layout) = world.entity_mut(part).insert(ChildOf(holder)).get_mut::<Layout>() {
        layout.slot = Slot::Cell { centres: false };
    }
}

/// Returns the float, and the node in it that takes the tooltip.
fn spawn_float(world: &mut World, widget: Entity) -> (Entity, Entity) {
    let float = world.spawn((float::root(widget, i32::MAX), TabIndex(-1))).id();
    let node = Node {
        position_type: PositionType::Absolute,
        display: Display::Grid,
        grid_template_columns: GridTrack::max_content(),
        grid_template_rows: GridTrack::max_content(),
        ..default()
    };
    let popover = float::popover([PopoverAlign::Center, PopoverAlign::Start, PopoverAlign::End]);
    let mut holder = world.spawn((node, popover, Pickable::IGNORE, ChildOf(float)));
    announce(&mut holder, Role::Tooltip);
    (float, holder.id())
}

#[derive(Default)]
pub struct State {
    /// The widgets with a tooltip that the pointer and the focus rest on.
    rested: [Option<Entity>; 2],
    /// Which of those came last, and when.
    latest: Option<(Entity, Duration)>,
    shown: Option<Shown>,
}

struct Shown {
    widget: Entity,
    float: Entity,
    /// The text of a plain tooltip.
    text: Option<Entity>,
}

pub fn update(world: &mut World, mut state: Local<State>) {
    let now = world.get_resource::<Time<Real>>().map(Time::elapsed).unwrap_or_default();
    let hovered = world.get_resource::<HoverMap>().and_then(|map| map.get(&PointerId::Mouse));
    let hovered = hovered.into_iter().flat_map(|hits| hits.keys()).find_map(|hit| holder(world, *hit));
    let focused = world.resource::<InputFocus>().get().filter(|_| world.resource::<InputFocusVisible>().0);
    let rested = [hovered, focused.and_then(|focused| holder(world, focused))];
    for (new, old) in rested.into_iter().zip(std::mem::replace(&mut state.rested, rested)) {
        if new != old && (new.is_some() || state.latest.map(|(widget, _)| widget) == old) {
            state.latest = new.map(|widget| (widget, now));
        }
    }
    let due = state.latest.filter(|(_, since)| now >= *since + DELAY).map(|(widget, _)| widget);
    let is_stale = |shown: &mut Shown| {
        let own = world.get::<OwnTooltip>(shown.widget).map(|own| own.0);
        due != Some(shown.widget) || own != shown.text.is_none().then_some(shown.float)
    };
    match state.shown.take_if(is_stale) {
        Some(Shown { float, text: Some(_), .. }) => _ = world.try_despawn(float),
        Some(Shown { float, .. }) => set_visibility(world, float, Visibility::Hidden),
        None => {}
    }
    let Some(widget) = due else { return };
    let shown = state.shown.get_or_insert_with(|| show(world, widget));
    let words = world.get::<ControlValues>(widget).map(|values| translated(&values.tooltip, world.get_resource()));
    let text = shown.text.and_then(|text| world.get_entity_mut(text).ok());
    if let Some((words, mut entity)) = words.zip(text)
        && let Ok((mut text, mut node)) = entity.get_components_mut::<(&mut Text, &mut Node)>()
        && text.0 != words
    {
        // Under a `max_width`, Bevy would wrap the text but keep the height of one line.
        node.width = if words.lines().any(|line| line.chars().count() > LONGEST_LINE) { px(WIDTH) } else { Val::Auto };
        text.0 = words;
    }
}

/// The nearest widget around `entity` that has a tooltip, if it is on screen.
fn holder(world: &World, entity: Entity) -> Option<Entity> {
    let has_words = |values: &ControlValues| !values.tooltip.as_str().is_empty();
    let has_tooltip =
        |each: &Entity| world.get::<OwnTooltip>(*each).is_some() || world.get(*each).is_some_and(has_words);
    with_ancestors(world, entity)
        .find(has_tooltip)
        .filter(|_| with_ancestors(world, entity).all(|each| is_present(world, each)))
}

fn show(world: &mut World, widget: Entity) -> Shown {
    if let Some(&OwnTooltip(float)) = world.get(widget) {
        set_visibility(world, float, Visibility::Inherited);
        return Shown { widget, float, text: None };
    }
    // Bevy's default font lacks the letters of most languages.
    let instance = world.get::<UiNode>(widget).map(UiNode::instance);
    let font = [Some(widget), instance].into_iter().find_map(|around| first_font(world, around?)).unwrap_or_default();
    let (float, holder) = spawn_float(world, widget);
    let node =
        Node { padding: UiRect::axes(px(10), px(6)), border_radius: BorderRadius::all(px(plain::RADIUS)), ..default() };
    let font = TextFont { font_size: FontSize::Px(16.0), ..font };
    let edge = Outline::new(px(1), px(0), Color::srgb(0.35, 0.36, 0.4));
    let backing = (BackgroundColor(Color::srgb(0.08, 0.08, 0.1)), edge);
    let text = world.spawn((Text::default(), font, node, backing, Pickable::IGNORE, ChildOf(holder))).id();
    Shown { widget, float, text: Some(text) }
}

fn first_font(world: &World, entity: Entity) -> Option<TextFont> {
    world.get(entity).cloned().or_else(|| children(world, entity).iter().find_map(|child| first_font(world, *child)))
}

fn set_visibility(world: &mut World, float: Entity, visibility: Visibility) {
    _ = world.get_mut::<Visibility>(float).map(|mut own| *own = visibility);
}
