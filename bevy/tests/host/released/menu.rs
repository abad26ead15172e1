//! The main menu: a staggered entrance, translated text, and a list built from data.

use bevy::prelude::*;
use wbp::{Anim, Play, Property, Widget, WidgetRef, kind};
use wbp_bevy::{TextResolver, Ui, UiEvent, UiSpawned};

use super::button::{MenuButton, wire};
use super::hud;

const SAVES: [(&str, f32); 4] = [("Ashen Coast", 0.92), ("The Old Mine", 0.55), ("Frost Gate", 0.3), ("Camp", 0.08)];

const GERMAN: [(&str, &str); 5] = [
    ("menu.tagline", "Lass das letzte Feuer brennen"),
    ("menu.play", "Spielen"),
    ("menu.language", "English"),
    ("menu.quit", "Beenden"),
    ("menu.saves", "GESPEICHERTE SPIELE"),
];

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    enter: Anim,

    #[bind_widget]
    play: WidgetRef<MenuButton>,
    #[bind_widget]
    language: WidgetRef<MenuButton>,
    #[bind_widget]
    quit: WidgetRef<MenuButton>,
    #[bind_widget]
    saves: WidgetRef<kind::PanelWidget>,

    listed: usize,
}

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ui/save_row.wbp.toml")]
struct SaveRow {
    #[bind_widget]
    place: WidgetRef<kind::TextBlock>,
    #[bind_widget]
    progress: WidgetRef<kind::ProgressBar>,
}

pub fn open(mut commands: Commands) -> Result {
    let menu = Ui::new(MainMenu::default())
        .playing(|menu| menu.enter, Play::once())?
        .playing(|menu| menu.anims().breathe(), Play::endless().ping_pong())?;
    commands.spawn_empty().observe(wire_buttons).observe(list_next_save).insert(menu);
    Ok(())
}

fn wire_buttons(_: On<UiSpawned>, menu: Single<&Ui<MainMenu>>, mut commands: Commands) -> Result {
    wire(&mut commands, &menu, |menu| menu.play)?.observe(start);
    wire(&mut commands, &menu, |menu| menu.language)?.observe(switch_language);
    wire(&mut commands, &menu, |menu| menu.quit)?.observe(|_: On<Pointer<Click>>, mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    });
    Ok(())
}

/// The menu's entrance calls for the first row, and each row's for the next.
fn list_next_save(event: On<UiEvent>, mut menu: Single<&mut Ui<MainMenu>>, mut commands: Commands) -> Result {
    let is_due = event.is(MainMenu::EVENTS.list) || event.is(SaveRow::EVENTS.next);
    let (Some(&(place, progress)), Some(list), true) = (SAVES.get(menu.listed), menu.entity(menu.saves), is_due) else {
        return Ok(());
    };
    menu.listed += 1;
    let mut row = Ui::new(SaveRow::default()).playing(|row| row.anims().appear(), Play::once())?;
    row.set_with(|row| row.place, Property::Text, place)?;
    row.set_with(|row| row.progress, Property::Percent, progress)?;
    commands.spawn((row, ChildOf(list))).observe(list_next_save);
    Ok(())
}

fn start(_: On<Pointer<Click>>, mut menu: Single<&mut Ui<MainMenu>>, mut commands: Commands) -> Result {
    commands.run_system_cached(hud::open);
    Ok(menu.play_then_despawn(|menu| menu.anims().leave(), Play::forward())?)
}

fn switch_language(_: On<Pointer<Click>>, resolver: Option<Res<TextResolver>>, mut commands: Commands) {
    let german = |key: &str| GERMAN.iter().find(|(known, _)| *known == key).map(|(_, text)| (*text).to_owned());
    match resolver {
        Some(_) => commands.remove_resource::<TextResolver>(),
        None => commands.insert_resource(TextResolver::new(german)),
    }
}
