//! Does what the player has asked for with a key or a gamepad.

use bevy::prelude::*;
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy_ui_widgets::{self as widgets, SetSliderValue, SliderValueChange};

use super::control::{is_usable, with_ancestors};
use super::focus::{self, Scope};
use super::navigate::{self, Direction};
use super::operate::press;
use super::paging::{self, Distance};
use super::{any_ui, combo_box, screens};

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Move(Direction),
    Tab { backwards: bool },
    Scroll(Distance),
    Accept,
    Back,
}

pub fn act(world: &mut World, intent: Intent) {
    let focus = world.resource::<InputFocus>().get();
    let focus = focus.filter(|entity| world.get_entity(*entity).is_ok_and(|entity| !entity.contains::<Window>()));
    // The game moves the focus from what it has given it to itself.
    if intent != Intent::Back && focus.is_some_and(|focus| world.get::<TabIndex>(focus).is_none()) {
        return;
    }
    // The right stick may be turning the game's camera.
    if !matches!(intent, Intent::Scroll(_)) {
        world.resource_mut::<InputFocusVisible>().map_unchanged(|visible| &mut visible.0).set_if_neq(true);
    }
    let next = match (intent, focus) {
        (Intent::Back, _) => return go_back(world, focus),
        (Intent::Scroll(distance), _) => return paging::scroll(world, focus, distance).unwrap_or_default(),
        (Intent::Accept, _) => return focus.into_iter().for_each(|control| press(world, control)),
        (Intent::Move(side @ (Direction::Left | Direction::Right)), Some(entity))
            if world.get::<widgets::Slider>(entity).is_some() && is_usable(world, entity) =>
        {
            let change = SliderValueChange::RelativeStep(side.step().x as f32);
            return world.trigger(SetSliderValue { entity, change });
        }
        (Intent::Move(direction), Some(from)) => navigate::toward(world, from, direction),
        (Intent::Move(_), None) => navigate::in_order(world, None, false),
        (Intent::Tab { backwards }, _) => navigate::in_order(world, focus, backwards),
    };
    if let Some(next) = next {
        world.resource_mut::<InputFocus>().set(next, FocusCause::Navigated);
    }
}

fn go_back(world: &mut World, focus: Option<Entity>) {
    screens::settle(world);
    let scope = *world.resource::<Scope>();
    let back_of = |instance| any_ui::read(world, instance)?.screen_widget(|screen| screen.back);
    let button = scope.screen.map_or_else(|| with_ancestors(world, focus?).find_map(back_of), back_of);
    match button {
        _ if scope.popup.is_some() => combo_box::close(world),
        Some(button) => focus::first_stop(world, button).into_iter().for_each(|button| press(world, button)),
        None if screens::depth(world) > 1 => screens::pop(world),
        None => return,
    }
    // A game that opens its pause screen with the same button must not open it again.
    world.resource_mut::<ButtonInput<KeyCode>>().clear_just_pressed(KeyCode::Escape);
    for mut gamepad in world.query::<&mut Gamepad>().iter_mut(world) {
        gamepad.digital_mut().clear_just_pressed(GamepadButton::East);
    }
}
