//! The player's devices, and the blueprints that the tests share.

use bevy::input::ButtonState;
use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_input_focus::InputFocus;
use wbp::{List, Widget};
use wbp_bevy::{Ui, UiAction, UiCommands, UiNode, WbpControlsPlugin};

use crate::game::*;
pub use crate::picking::point;

pub const PRESS: PointerAction = PointerAction::Press(PointerButton::Primary);
pub const RELEASE: PointerAction = PointerAction::Release(PointerButton::Primary);

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/form.wbp.toml", actions = FormAction)]
pub struct Form {
    #[bind_param]
    pub volume: f32,
    #[bind_param]
    pub sound: bool,
    #[bind_param]
    pub level: i32,
    #[bind_param]
    pub name: String,
    #[bind_param]
    pub age: u32,
    #[bind_param]
    pub locked: bool,
}

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/confirm.wbp.toml", actions = ConfirmAction)]
pub struct Confirm {}

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/task.wbp.toml")]
pub struct Task {
    #[bind_param]
    pub title: String,
    #[bind_param]
    pub done: bool,
    #[bind_param]
    pub locked: bool,
}

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/tasks.wbp.toml", actions = TasksAction)]
pub struct Tasks {
    #[bind_list]
    pub list: List<Task, u32>,
}

impl Tasks {
    /// Each row's title is its key.
    pub fn fill(&mut self, keys: impl IntoIterator<Item = u32>) {
        self.list.sync(keys, |key| *key, |task, key| task.title = key.to_string());
    }
}

impl Game {
    /// A game with the plugin, a mouse, a keyboard and a gamepad.
    pub fn playable() -> Self {
        let mut game = Self::with(|app| _ = app.add_plugins(WbpControlsPlugin));
        game.spawn(PointerId::Mouse);
        game.spawn((Window::default(), PrimaryWindow));
        game.spawn(Gamepad::default());
        game
    }

    /// One whose only screen is `ui`, with the log of that struct's actions.
    pub fn on<T: Widget + Send + Sync + 'static>(ui: Ui<T>) -> (Self, Log<wbp::ActionOf<T>>) {
        let mut game = Self::playable();
        let log = game.actions::<T>();
        game.push(ui);
        (game, log)
    }

    pub fn of(widgets: &str) -> Self {
        Self::on(ui(widgets, "")).0
    }

    pub fn actions<T: Widget + Send + Sync + 'static>(&mut self) -> Log<wbp::ActionOf<T>> {
        let log = Log::new();
        let write = log.writer();
        self.add_observer(move |on: On<UiAction<T>>, uis: Query<(), With<Ui<T>>>| {
            assert!(uis.contains(on.entity));
            write(on.action.clone());
        });
        log
    }

    pub fn command<R>(&mut self, queue: impl FnOnce(&mut Commands) -> R) -> R {
        let result = queue(&mut self.world_mut().commands());
        self.world_mut().flush();
        result
    }

    pub fn push<T: Widget + Send + Sync + 'static>(&mut self, ui: Ui<T>) -> Entity {
        let entity = self.command(|commands| commands.push_screen(ui).id());
        self.settle();
        entity
    }

    /// Runs as many frames as a list takes to find its size. They take no time.
    pub fn settle(&mut self) -> &mut Self {
        (0..5).fold(self, |game, _| game.frame(0))
    }

    pub fn focus_on(&mut self, name: &str) -> &mut Self {
        let widget = self.node(name);
        self.command(|commands| commands.focus(widget));
        self.frame(0)
    }

    pub fn focus(&self) -> Option<Entity> {
        self.world().resource::<InputFocus>().get()
    }

    /// The name of the focused widget, or the words of the focused option.
    pub fn focused(&self) -> String {
        let name = |focus| self.world().get::<Name>(focus).map_or_else(|| self.words(focus), Name::to_string);
        self.focus().map(name).unwrap_or_default()
    }

    /// The instance that the focus is in.
    pub fn focused_instance(&self) -> Option<Entity> {
        self.world().get::<UiNode>(self.focus()?).map(UiNode::instance)
    }

    /// All the text that shows in a node.
    pub fn words(&self, entity: Entity) -> String {
        let is_shown = self.world().get::<InheritedVisibility>(entity).is_some_and(|shown| shown.get());
        let own = self.world().get::<Text>(entity).filter(|_| is_shown).map_or("", |text| text.trim());
        let children = self.world().get::<Children>(entity).into_iter().flatten();
        children.fold(own.to_owned(), |words, child| words + &self.words(*child))
    }

    /// The text node that shows exactly `words`.
    pub fn showing_words(&mut self, words: &str) -> Vec<Entity> {
        let texts: Vec<_> = self.world_mut().query_filtered::<Entity, With<Text>>().iter(self.world()).collect();
        texts.into_iter().filter(|text| self.words(*text) == words).collect()
    }

    pub fn bounds(&self, entity: Entity) -> Rect {
        let entity = self.world().entity(entity);
        let (place, node) = entity.components::<(&UiGlobalTransform, &ComputedNode)>();
        Rect::from_center_size(place.translation, node.size())
    }

    pub fn middle(&self, name: &str) -> Vec2 {
        self.bounds(self.node(name)).center()
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        point(self, position, &[PRESS, RELEASE]);
        self.frame(0)
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.click_at(self.middle(name))
    }

    pub fn drag(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        point(self, from, &[PRESS]);
        point(self, from + by, &[RELEASE]);
        self.frame(0)
    }

    pub fn wheel(&mut self, at: Vec2, pixels: f32) -> &mut Self {
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        point(self, at, &[PointerAction::Scroll { unit, x: 0.0, y: -pixels, phase }]);
        self
    }

    fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState, repeat: bool) -> &mut Self {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let window = Entity::PLACEHOLDER;
        self.world_mut().write_message(KeyboardInput { key_code, logical_key, state, text, repeat, window });
        self.frame(0)
    }

    pub fn hold(&mut self, code: KeyCode, state: ButtonState) -> &mut Self {
        let logical = match code {
            KeyCode::ArrowLeft => Key::ArrowLeft,
            KeyCode::ArrowUp => Key::ArrowUp,
            KeyCode::ArrowRight => Key::ArrowRight,
            KeyCode::ArrowDown => Key::ArrowDown,
            KeyCode::Enter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::ShiftLeft => Key::Shift,
            KeyCode::Tab => Key::Tab,
            _ => Key::Character("k".into()),
        };
        let repeat = state.is_pressed() && self.world().resource::<ButtonInput<KeyCode>>().pressed(code);
        self.send_key(code, logical, state, repeat)
    }

    pub fn key(&mut self, code: KeyCode) -> &mut Self {
        self.hold(code, ButtonState::Pressed).hold(code, ButtonState::Released)
    }

    /// What has the focus after each of some keys.
    pub fn walk(&mut self, keys: &[KeyCode]) -> String {
        keys.iter().map(|key| self.key(*key).focused()).collect::<Vec<_>>().join(" ")
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.send_key(KeyCode::KeyA, Key::Character(letter.to_string().into()), state, false);
            }
        }
        self
    }

    fn gamepad(&mut self) -> Entity {
        self.world_mut().query_filtered::<Entity, With<Gamepad>>().single(self.world()).expect("one gamepad")
    }

    pub fn hold_button(&mut self, button: GamepadButton, value: f32) -> &mut Self {
        let event = RawGamepadButtonChangedEvent::new(self.gamepad(), button, value);
        self.world_mut().write_message(RawGamepadEvent::Button(event));
        self.frame(0)
    }

    pub fn button(&mut self, button: GamepadButton) -> &mut Self {
        self.hold_button(button, 1.0).hold_button(button, 0.0)
    }

    pub fn lean(&mut self, stick: Vec2) -> &mut Self {
        for (axis, value) in [(GamepadAxis::LeftStickX, stick.x), (GamepadAxis::LeftStickY, stick.y)] {
            let event = RawGamepadAxisChangedEvent::new(self.gamepad(), axis, value);
            self.world_mut().write_message(RawGamepadEvent::Axis(event));
        }
        self.frame(0)
    }
}
