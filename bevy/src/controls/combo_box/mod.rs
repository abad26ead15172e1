//! Combo boxes, and the list of options that one opens.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Selectable, Selected};
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_ui_widgets::popover::PopoverAlign;
use bevy_ui_widgets::{self as widgets, Activate, ScrollArea};
use wbp::Class;
use wbp::host::{self, Kind, Setting};

use super::control::{Behavior, bounds_of, is_usable, lineage};
use super::entry::{self, Entry};
use super::focus::{self, Popup, Scope};
use super::operate::operate;
use super::plain::{self, Ink, Pieces};
use super::scroll_bar::ScrollBar;
use super::site::{Site, announce};
use super::{describe, float, screen_reader};
use crate::conditions::Proxies;
use crate::draw::{self, ControlValues, Look, ScrollStart, SourceText};
use crate::{TextResolver, Ui};

#[derive(Component, Clone)]
pub struct ComboBox {
    options: Vec<wbp::Text>,
    entry: Option<Class>,
    /// The designer's part, or else a plain piece.
    label: Entity,
}

/// One option of the open list.
#[derive(Component, Clone, Copy)]
pub struct Choice(usize);

/// On a plain option: the colour of its letters.
#[derive(Component)]
pub struct PlainChoice(Vec4);

pub fn equip(world: &mut World, site: Site) {
    let part = site.part("label", &[Kind::ComboBoxString]).map(|part| part.adopt(world, Vec2::ZERO));
    let mut pieces = Pieces::new(world, site);
    // A designer who puts more than parts in it has drawn the box.
    if site.content().next().is_none() {
        pieces.frame(UiRect::new(px(12), px(32), px(6), px(6)), Some(Ink::Field));
        let place = Node { right: px(13), top: percent(50), margin: UiRect::top(px(-5)), ..default() };
        let arrow = plain::angle(Vec2::splat(9.0), 2.0, Node { position_type: PositionType::Absolute, ..place });
        pieces.add(None, Some(Ink::Stroke), arrow);
    }
    let label = part.unwrap_or_else(|| {
        let label =
            pieces.add_text(Ink::Letters, Node { align_self: AlignSelf::Center, ..default() }, TextLayout::no_wrap());
        let (mut entity, settings) = (pieces.world.entity_mut(label), site.widget.settings());
        if let Some(size) = settings.number(Setting::FontSize) {
            entity.insert(TextFont { font_size: draw::font_size(size), ..default() });
        }
        draw::set_font(&mut entity, settings.text(Setting::Font));
        label
    });
    pieces.finish();
    let combo_box = ComboBox { options: site.widget.options().to_vec(), entry: site.widget.entry().cloned(), label };
    let mut entity = world.entity_mut(site.entity());
    announce(entity.insert((widgets::Button, combo_box)), Role::ComboBox);
    set_expanded(world, site.entity(), false);
}

pub fn show(
    mut boxes: Query<(&ComboBox, &ControlValues, &mut AccessibilityNode), Changed<ControlValues>>,
    mut labels: Query<(&mut Text, Option<&mut SourceText>)>,
    resolver: Option<Res<TextResolver>>,
) {
    for (combo_box, values, mut node) in &mut boxes {
        let option = values.chosen().and_then(|index| combo_box.options.get(index)).cloned().unwrap_or_default();
        let words = describe::translated(&option, resolver.as_deref());
        if let Ok((mut text, source)) = labels.get_mut(combo_box.label) {
            plain::write_text(&mut text, &words);
            _ = source.map(|mut source| source.0 = option);
        }
        node.set_value(words);
    }
}

pub fn activate(pressed: On<Activate>, mut commands: Commands) {
    let entity = pressed.entity;
    commands.queue(move |world: &mut World| {
        let choice = lineage(world, entity).find_map(|each| world.get::<Choice>(each).copied());
        match (choice, world.resource::<Scope>().popup) {
            (Some(Choice(index)), Some(Popup { opener, .. })) => {
                close(world);
                if world.get::<ControlValues>(opener).is_some_and(|values| values.chosen() != Some(index)) {
                    operate(world, opener, Some((index as f32).into()));
                }
            }
            (None, None) => _ = open(world, entity),
            _ => {}
        }
    });
}

fn open(world: &mut World, opener: Entity) -> Option<()> {
    let combo_box =
        world.get::<ComboBox>(opener).filter(|it| !it.options.is_empty() && is_usable(world, opener))?.clone();
    let (look, chosen) = (world.get::<Look>(opener)?.clone(), world.get::<ControlValues>(opener)?.chosen());
    let (rect, screen) = (bounds_of(world, opener), world.get::<ComputedUiRenderTargetInfo>(opener)?.logical_size());
    let letters = world.get::<Look>(combo_box.label).map_or(look.color, |label| label.color * look.color);
    let backing = match look.background {
        own if own.w > 0.5 => LinearRgba::from_vec4(own.with_w(1.0)).into(),
        _ if plain::is_light(letters) => Color::srgb(0.11, 0.12, 0.15),
        _ => Color::srgb(0.97, 0.97, 0.98),
    };

    let root = world.spawn(float::root(opener, i32::MAX - 1)).id();
    let (left, top, width, height) = (vw(-100), vh(-100), vw(300), vh(300));
    let backdrop = Node { position_type: PositionType::Absolute, left, top, width, height, ..default() };
    world
        .spawn((backdrop, ChildOf(root)))
        .observe(|_: On<Pointer<Press>>, mut commands: Commands| commands.queue(close));
    let node = Node {
        position_type: PositionType::Absolute,
        flex_direction: FlexDirection::Column,
        min_width: percent(100),
        max_width: vw(100),
        max_height: px((rect.min.y.max(screen.y - rect.max.y) - 2.0 * float::MARGIN).max(screen.y / 4.0)),
        overflow: Overflow::scroll_y(),
        border_radius: BorderRadius::all(px(plain::RADIUS)),
        border: UiRect::all(px(4)),
        ..default()
    };
    let popover = float::popover([PopoverAlign::Start, PopoverAlign::End, PopoverAlign::Center]);
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.5), px(0), px(4), px(0), px(8));
    let mut list =
        world.spawn((node, popover, BackgroundColor(backing), BorderColor::all(backing), shadow, ChildOf(root)));
    announce(list.insert((ScrollArea, ScrollStart::default(), ScrollBar::default())), Role::ListBox);
    let edge = LinearRgba::from_vec4(letters.with_w(plain::wash(letters, 2)));
    let list = list.insert(Outline::new(px(1), px(0), edge.into())).id();

    world.resource_mut::<Scope>().popup = Some(Popup { root, opener });
    set_expanded(world, opener, true);
    for index in 0..combo_box.options.len() {
        let option = spawn_option(world, list, &combo_box, index, letters)?;
        if chosen == Some(index) {
            let shown = world.get::<Proxies>(option).map(|proxies| proxies.0.clone()).unwrap_or_default();
            shown.into_iter().chain([option]).for_each(|entity| _ = world.entity_mut(entity).insert(Selected));
        }
        if index == 0 || chosen == Some(index) {
            focus::request(world, option);
        }
    }
    Some(())
}

fn spawn_option(world: &mut World, list: Entity, combo_box: &ComboBox, index: usize, letters: Vec4) -> Option<Entity> {
    let words = describe::translated(&combo_box.options[index], world.get_resource());
    let font = world.get::<TextFont>(combo_box.label).cloned().unwrap_or_default();
    let node = Node { display: Display::Grid, flex_shrink: 0.0, ..default() };
    world.get_entity(list).ok()?;
    let mut option = world.spawn((Choice(index), widgets::Button, TabIndex(0), node.clone(), ChildOf(list)));
    announce(option.insert((Selectable, AccessibleLabel::new(&words))), Role::ListBoxOption);
    screen_reader::offer_actions(&mut option, Behavior::Button);
    let Some(class) = &combo_box.entry else {
        let node = Node { padding: UiRect::axes(px(8), px(6)), border_radius: BorderRadius::all(px(4)), ..node };
        let color = TextColor(LinearRgba::from_vec4(letters).into());
        option.insert((node, PlainChoice(letters), Hovered(false), Proxies(Vec::new())));
        return Some(option.with_child((Text(words), font, color, TextLayout::no_wrap(), Pickable::IGNORE)).id());
    };
    let (option, mut instance) = (option.id(), Entry::instance(class));
    if let Some(param) = entry::text_param(class) {
        _ = host::set_param(&mut instance, &param, combo_box.options[index].clone());
    }
    let shown = world.spawn((Ui::from(instance), node, crate::UiClock::Real, ChildOf(option))).id();
    // An entry that has a control of its own takes the focus there.
    let has_control = !focus::stops(world, shown, focus::Walk::Ordered).is_empty();
    world.get_entity(shown).ok()?;
    let mut option = world.get_entity_mut(option).ok()?;
    if has_control {
        option.remove::<TabIndex>();
    }
    Some(option.insert(Proxies(vec![shown])).id())
}

pub fn paint_options(mut options: Query<(&PlainChoice, &Hovered, Has<Selected>, &mut BackgroundColor)>) {
    for (&PlainChoice(letters), hovered, is_selected, mut background) in &mut options {
        let opacity = if hovered.get() || is_selected { plain::wash(letters, hovered.get().into()) } else { 0.0 };
        background.set_if_neq(BackgroundColor(LinearRgba::from_vec4(letters.with_w(opacity)).into()));
    }
}

/// Closes the open list, if there is one.
pub fn close(world: &mut World) {
    let Some(Popup { root, opener }) = world.resource_mut::<Scope>().popup.take() else { return };
    _ = world.try_despawn(root);
    set_expanded(world, opener, false);
    if is_usable(world, opener) {
        focus::request(world, opener);
    }
}

/// Closes the list that `entity` has opened, whose options a rebuild may have changed.
pub fn close_for(entity: &mut EntityWorldMut<'_>) {
    if entity.resource::<Scope>().popup.is_some_and(|popup| popup.opener == entity.id()) {
        entity.world_scope(close);
    }
}

pub fn close_if_unusable(world: &mut World) {
    let Some(Popup { root, opener }) = world.resource::<Scope>().popup else { return };
    if !is_usable(world, opener) || focus::stops(world, root, focus::Walk::Ordered).is_empty() {
        close(world);
    }
}

fn set_expanded(world: &mut World, combo_box: Entity, is_open: bool) {
    _ = world.get_mut::<AccessibilityNode>(combo_box).map(|mut node| node.set_expanded(is_open));
}
