//! Reads the keyboard and gamepads, for what Bevy's widgets do not do themselves.

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{Checked, Pressed};
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_input_focus::{FocusCause, FocusedInput, InputFocus, InputFocusVisible};
use bevy_ui_widgets::{self as widgets, Activate, SetSliderValue, SliderValueChange, ToggleChecked, ValueChange};

use super::control::{Behavior, is_usable, lineage};
use super::focus::{self, Scope};
use super::navigate::{self, Direction};
use super::{any_ui, combo_box, screens};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
/// How far a stick must lean to count, and how far it may then fall back.
const LEAN: [f32; 2] = [0.5, 0.3];

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Move(Direction),
    Tab { backwards: bool },
    Accept,
    Back,
}

/// Takes a key once it has bubbled past the focused control and all that is around it, so the game can stop it there.
pub fn read_key(
    mut event: On<FocusedInput<KeyboardInput>>,
    nodes: Query<(Has<ChildOf>, Has<Window>, Has<TabIndex>)>,
    editors: Query<&EditableText, With<Behavior>>,
    (keys, mut visible): (Res<ButtonInput<KeyCode>>, ResMut<InputFocusVisible>),
    mut commands: Commands,
) {
    use KeyCode::*;
    let is_shifted = keys.any_pressed([ShiftLeft, ShiftRight]);
    let intent = match event.input.key_code {
        _ if !event.input.state.is_pressed() => return,
        _ if keys.any_pressed([ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]) => return,
        Tab => Intent::Tab { backwards: is_shifted },
        _ if is_shifted => return,
        ArrowLeft => Intent::Move(Direction::Left),
        ArrowUp => Intent::Move(Direction::Up),
        ArrowRight => Intent::Move(Direction::Right),
        ArrowDown => Intent::Move(Direction::Down),
        NumpadEnter if !event.input.repeat => Intent::Accept,
        Escape if !event.input.repeat => Intent::Back,
        _ => return,
    };
    let Ok((has_parent, is_window, _)) = nodes.get(event.focused_entity) else { return };
    let is_from_stop = nodes.get(event.original_event_target()).is_ok_and(|(.., is_stop)| is_stop);
    // The control may use the key itself, as a slider does.
    if is_from_stop && !visible.0 {
        visible.0 = true;
    }
    // An editor lets none of these bubble, though a single line has no use for them.
    let is_swallowed = editors.get(event.focused_entity).is_ok_and(|editor| {
        let is_vertical = matches!(intent, Intent::Move(Direction::Up | Direction::Down));
        !editor.is_composing() && (intent == Intent::Back || (is_vertical && !editor.allow_newlines))
    });
    // It stops short of the window, where Bevy's own Tab navigation would move the focus again.
    let is_last = is_window || (is_from_stop && !has_parent && intent != Intent::Back);
    if is_swallowed || is_last {
        event.propagate(false);
        commands.queue(move |world: &mut World| act(world, intent));
    }
}

/// Keeps the direction that is held, and when it is next repeated.
pub fn read_gamepads(
    gamepads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    mut held: Local<Option<(Direction, Duration)>>,
    mut commands: Commands,
) {
    let mut queue = |intent| commands.queue(move |world: &mut World| act(world, intent));
    let lean = |direction: Direction| {
        let along = |push: Vec2| push.dot(direction.step().as_vec2() * vec2(1.0, -1.0));
        gamepads.iter().map(|gamepad| along(gamepad.dpad()).max(along(gamepad.left_stick()))).fold(0.0, f32::max)
    };
    let strongest = Direction::ALL.into_iter().max_by(|a, b| lean(*a).total_cmp(&lean(*b)));
    let (strongest, now) = (strongest.filter(|direction| lean(*direction) > LEAN[0]), time.elapsed());
    let kept = held.filter(|(direction, _)| lean(*direction) > LEAN[1].max(strongest.map_or(0.0, lean) - LEAN[1]));
    *held = match kept {
        Some((_, due)) if now < due => kept,
        Some((direction, _)) => Some((direction, now + NEXT_REPEAT)),
        None => strongest.map(|direction| (direction, now + FIRST_REPEAT)),
    };
    if let Some((direction, _)) = held.filter(|_| *held != kept) {
        queue(Intent::Move(direction));
    }
    for (button, intent) in [(GamepadButton::South, Intent::Accept), (GamepadButton::East, Intent::Back)] {
        if gamepads.iter().any(|gamepad| gamepad.just_pressed(button)) {
            queue(intent);
        }
    }
}

/// Marks the focused control as `Pressed` while a key or a gamepad holds it down.
pub fn show_press(
    (keys, gamepads, focus): (Res<ButtonInput<KeyCode>>, Query<&Gamepad>, Res<InputFocus>),
    controls: Query<&Behavior>,
    mut pressed: Local<Option<Entity>>,
    mut commands: Commands,
) {
    const KEYS: [KeyCode; 3] = [KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Space];
    let is_down = keys.any_pressed(KEYS) || gamepads.iter().any(|gamepad| gamepad.pressed(GamepadButton::South));
    if let Some(released) = pressed.take_if(|pressed| !is_down || focus.get() != Some(*pressed)) {
        _ = commands.get_entity(released).map(|mut entity| _ = entity.try_remove::<Pressed>());
    }
    let can_be_pressed =
        |entity: &Entity| controls.get(*entity).is_ok_and(|it| !matches!(it, Behavior::TextBox | Behavior::Slider));
    if (keys.any_just_pressed(KEYS) || gamepads.iter().any(|gamepad| gamepad.just_pressed(GamepadButton::South)))
        && let Some(control) = focus.get().filter(can_be_pressed)
    {
        *pressed = Some(commands.entity(control).try_insert(Pressed).id());
    }
}

fn act(world: &mut World, intent: Intent) {
    let focus = world.resource::<InputFocus>().get();
    let focus = focus.filter(|entity| world.get_entity(*entity).is_ok_and(|entity| !entity.contains::<Window>()));
    // The game moves the focus from what it has given it to itself.
    if intent != Intent::Back && focus.is_some_and(|focus| world.get::<TabIndex>(focus).is_none()) {
        return;
    }
    world.resource_mut::<InputFocusVisible>().map_unchanged(|visible| &mut visible.0).set_if_neq(true);
    let next = match (intent, focus) {
        (Intent::Back, _) => return go_back(world, focus),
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

fn press(world: &mut World, entity: Entity) {
    let Some(control) = world.get_entity(entity).ok().filter(|_| is_usable(world, entity)) else { return };
    if control.contains::<widgets::Button>() {
        world.trigger(Activate { entity });
    } else if control.contains::<widgets::Checkbox>() {
        world.trigger(ToggleChecked { entity });
    } else if control.contains::<widgets::RadioButton>() && !control.contains::<Checked>() {
        world.trigger(ValueChange { source: entity, value: true, is_final: true });
    }
    world.flush();
}

fn go_back(world: &mut World, focus: Option<Entity>) {
    screens::settle(world);
    let scope = *world.resource::<Scope>();
    let back_of = |instance| any_ui::read(world, instance)?.screen_widget(|screen| screen.back);
    let button = scope.screen.map_or_else(|| lineage(world, focus?).find_map(back_of), back_of);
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
