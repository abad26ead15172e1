//! The list of options that a combo box opens.

use accesskit::Role;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Selectable, Selected};
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_ui_widgets::popover::PopoverAlign;
use bevy_ui_widgets::{self as widgets, ScrollArea};
use wbp::host;

use super::{ComboBox, set_expanded};
use crate::Ui;
use crate::conditions::Proxies;
use crate::controls::control::{Behavior, bounds_of, is_usable};
use crate::controls::entry::{self, Entry};
use crate::controls::focus::{self, Popup, Scope};
use crate::controls::scroll_bar::ScrollBar;
use crate::controls::site::announce;
use crate::controls::{float, language, plain, screen_reader};
use crate::draw::{ControlValues, Look, ScrollStart};

/// One option of the open list.
#[derive(Component, Clone, Copy)]
pub struct Choice(pub usize);

/// On a plain option: the colour of its letters.
#[derive(Component)]
pub struct PlainChoice(Vec4);

pub fn open(world: &mut World, opener: Entity) -> Option<()> {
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
    let edge = LinearRgba::from_vec4(letters.with_w(plain::tint_opacity(letters, 2)));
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
    let words = language::translated(&combo_box.options[index], world.get_resource());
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
        let opacity =
            if hovered.get() || is_selected { plain::tint_opacity(letters, hovered.get().into()) } else { 0.0 };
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
