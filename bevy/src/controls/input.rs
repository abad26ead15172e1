//! Reads the keyboard and gamepads, for what Bevy's widgets do not do themselves.

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::Pressed;
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_input_focus::{FocusedInput, InputFocus, InputFocusVisible};

use super::control::Behavior;
use super::intent::{Intent, act};
use super::navigate::Direction;
use super::paging::Distance;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
/// How far a stick must tilt to count, and how far it may then fall back.
const TILT: [f32; 2] = [0.5, 0.3];
/// How many pixels the right stick scrolls in a second, at most.
const SCROLL_SPEED: f32 = 900.0;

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
        PageUp => Intent::Scroll(Distance::Pages(-1.0)),
        PageDown => Intent::Scroll(Distance::Pages(1.0)),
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
    let tilt = |direction: Direction| {
        let along = |push: Vec2| push.dot(direction.step().as_vec2() * vec2(1.0, -1.0));
        gamepads.iter().map(|gamepad| along(gamepad.dpad()).max(along(gamepad.left_stick()))).fold(0.0, f32::max)
    };
    let strongest = Direction::ALL.into_iter().max_by(|a, b| tilt(*a).total_cmp(&tilt(*b)));
    let (strongest, now) = (strongest.filter(|direction| tilt(*direction) > TILT[0]), time.elapsed());
    let kept = held.filter(|(direction, _)| tilt(*direction) > TILT[1].max(strongest.map_or(0.0, tilt) - TILT[1]));
    *held = match kept {
        Some((_, due)) if now < due => kept,
        Some((direction, _)) => Some((direction, now + NEXT_REPEAT)),
        None => strongest.map(|direction| (direction, now + FIRST_REPEAT)),
    };
    if let Some((direction, _)) = held.filter(|_| *held != kept) {
        queue(Intent::Move(direction));
    }
    if let Some(stick) = gamepads.iter().map(Gamepad::right_stick).find(|stick| stick.length() > TILT[1]) {
        queue(Intent::Scroll(Distance::Pixels(stick * vec2(1.0, -1.0) * SCROLL_SPEED * time.delta_secs())));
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
