//! A game's menu, settings, HUD, inventory and popups. Save a blueprint in `assets/ember` to see it change.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_input_focus::FocusedInput;
use wbp::{List, Play, Text, Widget, WidgetRef, include_theme};
use wbp_bevy::{ReducedMotion, TextResolver, Ui, UiAction, UiCommands, UiTheme, WbpControlsPlugin, WbpPlugin};

#[derive(Widget)]
#[widget(blueprint = "assets/ember/scene.wbp.toml", themes("assets/ember/dawn.theme.toml"))]
struct Scene;

#[derive(Widget)]
#[widget(blueprint = "assets/ember/menu.wbp.toml", actions = MenuAction)]
struct Menu;

#[derive(Widget, Resource, Clone, Default)]
#[widget(blueprint = "assets/ember/settings.wbp.toml", actions = SettingsAction)]
struct Settings {
    #[bind_param]
    name: String,
    #[bind_param]
    difficulty: u8,
    #[bind_param]
    language: u8,
    #[bind_param]
    theme: u8,
    #[bind_param]
    calm: bool,
    #[bind_param]
    stoke_key: String,
    #[bind_param]
    rest_key: String,
    #[bind_param]
    waiting: Option<u8>,
}

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ember/hud.wbp.toml", actions = HudAction)]
struct Hud {
    #[bind_param]
    name: String,
    #[bind_param]
    stoke_key: String,
    #[bind_param]
    rest_key: String,
    #[bind_param]
    health: f32,
    #[bind_param]
    gold: u32,
    #[bind_state]
    low: bool,
    #[bind_widget]
    toasts: WidgetRef,
}

#[derive(Widget)]
#[widget(blueprint = "assets/ember/toast.wbp.toml")]
struct Toast {
    #[bind_param]
    message: Text,
}

#[derive(Widget)]
#[widget(blueprint = "assets/ember/damage.wbp.toml")]
struct Damage {
    #[bind_param]
    amount: u8,
}

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ember/bag.wbp.toml", actions = BagAction)]
struct Bag {
    #[bind_list]
    grid: List<Slot>,
    #[bind_param]
    kind: usize,
}

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ember/slot.wbp.toml")]
struct Slot {
    #[bind_param]
    kind: usize,
    #[bind_param]
    count: usize,
}

#[derive(Widget)]
#[widget(blueprint = "assets/ember/confirm.wbp.toml", actions = ConfirmAction)]
struct Confirm {
    #[bind_param]
    question: Text,
}

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, WbpPlugin, WbpControlsPlugin)).add_systems(Startup, start).run()
}

pub(crate) fn start(mut commands: Commands) -> Result {
    let (name, stoke_key, rest_key) = ("Wren".into(), "Q".into(), "E".into());
    commands.insert_resource(Settings { name, difficulty: 2, stoke_key, rest_key, ..default() });
    commands.insert_resource(translate(SettingsLanguage::English));
    commands.spawn(Camera2d);
    commands.spawn((Ui::new(Scene).playing(|scene| scene.anims().burn(), Play::endless())?, GlobalZIndex(-1)));
    commands.push_screen(Ui::new(Menu)).observe(choose);
    Ok(())
}

fn choose(on: On<UiAction<Menu>>, settings: Res<Settings>, mut commands: Commands) {
    let Settings { name, stoke_key, rest_key, .. } = settings.clone();
    let hud = Hud { name, stoke_key, rest_key, health: 1.0, gold: 240, ..default() };
    let quit = |commands: &mut Commands| _ = commands.write_message(AppExit::Success);
    match on.action {
        MenuAction::Play => _ = commands.push_screen(Ui::new(hud)).observe(act).observe(hotkey),
        MenuAction::Settings => _ = commands.push_screen(Ui::new(settings.clone())).observe(configure).observe(rebind),
        MenuAction::Quit => ask(&mut commands, "ask.quit", move |commands| ask(commands, "ask.really", quit)),
    }
}

fn configure(on: On<UiAction<Settings>>, settings: Single<&Ui<Settings>>, mut commands: Commands) {
    let themes = [include_theme!("assets/ember/dusk.theme.toml"), include_theme!("assets/ember/dawn.theme.toml")];
    match on.action {
        SettingsAction::Theme(theme) => commands.insert_resource(UiTheme::new(themes[theme as usize].clone())),
        SettingsAction::Language(language) => commands.insert_resource(translate(language)),
        SettingsAction::Calm(is_calm) => commands.insert_resource(ReducedMotion(is_calm)),
        SettingsAction::Name(_) | SettingsAction::Difficulty(_) | SettingsAction::Keys(_) => {}
        SettingsAction::Done => commands.pop_screen(),
    }
    commands.insert_resource(Settings { waiting: None, ..Settings::clone(&settings) });
}

fn rebind(on: On<FocusedInput<KeyboardInput>>, mut settings: Single<&mut Ui<Settings>>) {
    let Key::Character(letter) = &on.input.logical_key else { return };
    let Some(row) = settings.waiting.take() else { return };
    let key = if row == 0 { &mut settings.stoke_key } else { &mut settings.rest_key };
    *key = letter.to_uppercase();
}

fn hotkey(on: On<FocusedInput<KeyboardInput>>, settings: Res<Settings>, mut commands: Commands) {
    let KeyboardInput { logical_key: Key::Character(letter), state, .. } = &on.input else { return };
    if state.is_pressed() && [&settings.stoke_key, &settings.rest_key].contains(&&letter.to_uppercase()) {
        commands.run_system_cached_with(spend_turn, letter.to_uppercase() == settings.stoke_key);
    }
}

fn act(on: On<UiAction<Hud>>, mut commands: Commands) {
    match on.action {
        HudAction::Stoke => commands.run_system_cached_with(spend_turn, true),
        HudAction::Rest => commands.run_system_cached_with(spend_turn, false),
        HudAction::Bag => {
            let mut bag = Bag::default();
            bag.grid.sync(0..200, |id| *id, |slot, id| *slot = Slot { kind: id * 5 % 12, count: 1 + id * id % 19 });
            commands.push_screen(Ui::new(bag)).observe(browse);
        }
        HudAction::Leave => ask(&mut commands, "ask.leave", |commands| (0..2).for_each(|_| commands.pop_screen())),
    }
}

fn spend_turn(stokes: In<bool>, mut hud: Single<&mut Ui<Hud>>, rules: Res<Settings>, mut commands: Commands) -> Result {
    let mut damage = Ui::new(Damage { amount: 8 * rules.difficulty });
    let (health, gold, message) = match hud.health - f32::from(damage.amount) / 100.0 {
        _ if !*stokes => ((hud.health + 0.3).min(1.0), 0, "toast.rested"),
        left if left > 0.0 => (left, 125, "toast.stoked"),
        _ => (hud.health, 0, "toast.weak"),
    };
    if health < hud.health {
        damage.play_then_despawn(|damage| damage.anims().float(), Play::once().essential())?;
        commands.spawn(damage);
    }
    (hud.health, hud.gold, hud.low) = (health, hud.gold + gold, health < 0.3);
    let mut toast = Ui::new(Toast { message: Text::keyed(message, message) });
    toast.play_then_despawn(|toast| toast.anims().show(), Play::once().essential())?;
    commands.spawn((toast, ChildOf(hud.entity(hud.toasts).ok_or("the HUD is not spawned")?)));
    Ok(())
}

fn browse(on: On<UiAction<Bag>>, mut bag: Single<&mut Ui<Bag>>, mut commands: Commands) {
    match on.action {
        BagAction::Grid(row) => bag.kind = bag.grid.get(row).map_or(0, |slot| slot.kind),
        BagAction::Shut => commands.pop_screen(),
    }
}

fn ask(commands: &mut Commands, question: &str, if_yes: impl Fn(&mut Commands) + Send + Sync + 'static) {
    let answer = move |on: On<UiAction<Confirm>>, mut commands: Commands| match on.action {
        ConfirmAction::Yes => if_yes(&mut commands),
        ConfirmAction::No => commands.pop_screen(),
    };
    commands.push_screen(Ui::new(Confirm { question: Text::keyed(question, question) })).observe(answer);
}

fn translate(language: SettingsLanguage) -> TextResolver {
    let files = [include_str!("../../assets/ember/text/en.txt"), include_str!("../../assets/ember/text/ru.txt")];
    TextResolver::with_text(move |key, text| {
        let number = text.args().find_map(|(_, value)| value.as_integer());
        let start = number.map_or(format!("{key} = "), |number| format!("{key}.{number} = "));
        files[language as usize].lines().find_map(|line| line.strip_prefix(&start)).map(str::to_owned)
    })
}
