//! The pause screen, which moves while the game does not.

use bevy::prelude::*;
use wbp::{Play, Widget, WidgetRef};
use wbp_bevy::{Ui, UiClock, UiSpawned};

use super::button::{MenuButton, wire};

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ui/pause.wbp.toml")]
struct Pause {
    #[bind_widget]
    resume: WidgetRef<MenuButton>,
}

pub fn open(_: On<Pointer<Click>>, mut time: ResMut<Time<Virtual>>, mut commands: Commands) -> Result {
    if !time.is_paused() {
        time.pause();
        let screen = Ui::new(Pause::default()).playing(|pause| pause.anims().open(), Play::once())?;
        commands.spawn((UiClock::Real, GlobalZIndex(1))).observe(wire_button).insert(screen);
    }
    Ok(())
}

fn wire_button(_: On<UiSpawned>, pause: Single<&Ui<Pause>>, mut commands: Commands) -> Result {
    wire(&mut commands, &pause, |pause| pause.resume)?.observe(resume);
    Ok(())
}

fn resume(_: On<Pointer<Click>>, mut pause: Single<&mut Ui<Pause>>, mut time: ResMut<Time<Virtual>>) -> Result {
    time.unpause();
    Ok(pause.play_then_despawn(|pause| pause.anims().open(), Play::reverse())?)
}
