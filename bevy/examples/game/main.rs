//! A main menu, a HUD and a pause screen. Save a file in `assets/ui` while it runs to see it change.

mod button;
mod hud;
mod menu;
mod pause;

use bevy::prelude::*;
use wbp_bevy::WbpPlugin;

fn main() -> AppExit {
    App::new()
        .insert_resource(ClearColor(Color::srgb_u8(0x18, 0x20, 0x30)))
        .add_plugins((DefaultPlugins, WbpPlugin))
        .add_systems(Startup, (|mut commands: Commands| _ = commands.spawn(Camera2d), menu::open))
        .add_systems(Update, hud::follow_health)
        .run()
}
