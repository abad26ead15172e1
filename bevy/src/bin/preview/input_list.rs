//! The states and parameters in the window. A click turns a state or a flag over, and starts typing any other value.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_input_focus::{FocusCause, InputFocus};
use wbp::{Class, Value, host};
use wbp_bevy::Ui;

use super::inputs::spelling;
use super::items::{ACCENT, ITEM, item, label};
use super::stage::Show;
use super::text::printable;

#[derive(Component)]
struct State(String);

#[derive(Component)]
struct Param(String);

/// The value that is being typed.
#[derive(Resource)]
struct Typing {
    name: String,
    /// `None` until the first key, which replaces the old value.
    text: Option<String>,
    /// Why the text was refused.
    refusal: Option<String>,
}

pub fn add_to(app: &mut App) {
    app.init_resource::<InputFocus>().add_systems(Update, (share_keys, type_value, show_states, show_params).chain());
}

pub fn spawn(list: &mut ChildSpawnerCommands, class: &Class) {
    if host::states(class).len() > 0 {
        list.spawn(label("States"));
    }
    for name in host::states(class) {
        list.spawn((State(name.to_owned()), item(name))).observe(toggle);
    }
    if host::params(class).len() > 0 {
        list.spawn(label("Parameters"));
    }
    for (name, _) in host::params(class) {
        list.spawn((Param(name.to_owned()), item(name))).observe(choose);
    }
}

fn toggle(
    click: On<Pointer<Click>>,
    states: Query<&State>,
    mut show: ResMut<Show>,
    mut ui: Single<&mut Ui<()>>,
) -> Result {
    Ok(show.inputs.toggle_state(&mut ui, &states.get(click.entity)?.0)?)
}

fn choose(
    click: On<Pointer<Click>>,
    params: Query<&Param>,
    (mut show, mut ui): (ResMut<Show>, Single<&mut Ui<()>>),
    mut commands: Commands,
) -> Result {
    let Param(name) = params.get(click.entity)?;
    match host::param(&ui, name).and_then(Value::as_flag) {
        Some(is_on) => show.inputs.set_param(&mut ui, name, &(!is_on).to_string())?,
        None => commands.insert_resource(Typing { name: name.clone(), text: None, refusal: None }),
    }
    Ok(())
}

/// The keys go either to the value that is being typed or to the blueprint's controls.
fn share_keys(
    (typing, params): (Option<Res<Typing>>, Query<(Entity, &Param)>),
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let is_here = focus.get().is_some_and(|entity| params.contains(entity));
    match typing {
        Some(typing) if typing.is_added() => {
            let typed = params.iter().filter(|(_, Param(name))| *name == typing.name);
            typed.for_each(|(entity, _)| focus.set(entity, FocusCause::Pressed));
        }
        Some(_) if !is_here => commands.remove_resource::<Typing>(),
        None if is_here => focus.clear(),
        _ => {}
    }
}

fn type_value(
    mut keys: MessageReader<KeyboardInput>,
    typing: Option<ResMut<Typing>>,
    (mut show, mut ui): (ResMut<Show>, Single<&mut Ui<()>>),
    mut commands: Commands,
) {
    let Some(mut typing) = typing else { return keys.clear() };
    let Typing { name, text, refusal } = &mut *typing;
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        let mut set = |ui: &mut Ui<()>, text: &str| show.inputs.set_param(ui, name, text).err();
        *refusal = None;
        match &key.logical_key {
            Key::Escape => return commands.remove_resource::<Typing>(),
            Key::Enter => {
                *refusal = text.as_deref().and_then(|text| set(&mut ui, text));
                if refusal.is_none() {
                    return commands.remove_resource::<Typing>();
                }
            }
            Key::ArrowUp | Key::ArrowDown => {
                let steps = if key.logical_key == Key::ArrowUp { 1 } else { -1 };
                if let Some(next) = host::param(&ui, name).and_then(|value| stepped(value, steps)) {
                    (*refusal, *text) = (set(&mut ui, &next), None);
                }
            }
            Key::Backspace => _ = text.get_or_insert_with(|| spelling(&ui, name)).pop(),
            _ => {
                let typed = key.text.iter().flat_map(|typed| typed.chars()).filter(|each| !each.is_control());
                typed.for_each(|each| text.get_or_insert_default().push(each));
            }
        }
    }
}

/// An integer goes by ones, and a number by tenths.
fn stepped(value: &Value, steps: i8) -> Option<String> {
    match value {
        Value::Integer(whole) => Some(whole.saturating_add(steps.into()).to_string()),
        Value::Number(number) => Some((((number * 10.0).round() + f32::from(steps)) / 10.0).to_string()),
        _ => None,
    }
}

fn show_states(ui: Single<&Ui<()>>, mut states: Query<(&State, &mut BackgroundColor)>) {
    for (State(name), mut color) in &mut states {
        color.set_if_neq(BackgroundColor(if host::is_active(&ui, name) { ACCENT } else { ITEM }));
    }
}

fn show_params(
    (ui, typing): (Single<&Ui<()>>, Option<Res<Typing>>),
    mut params: Query<(&Param, &Children, &mut BackgroundColor)>,
    mut labels: Query<&mut Text>,
) {
    for (Param(name), children, mut color) in &mut params {
        let typing = typing.as_deref().filter(|typing| typing.name == *name);
        color.set_if_neq(BackgroundColor(if typing.is_some() { ACCENT } else { ITEM }));
        let value = typing.and_then(|typing| typing.text.clone()).unwrap_or_else(|| spelling(&ui, name));
        let mut words = printable(&format!("{name} = {value}{}", if typing.is_some() { "_" } else { "" }));
        words.extend(typing.and_then(|typing| typing.refusal.as_ref()).map(|refusal| format!("\n{refusal}")));
        if let Some(mut text) = children.first().and_then(|label| labels.get_mut(*label).ok()) {
            text.set_if_neq(Text(words));
        }
    }
}
