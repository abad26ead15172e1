//! `--screenshot`.

use std::io::Cursor;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::stage::Show;
use crate::{Arguments, disk};

/// Enough for layout to settle, and for glyphs and pictures to reach the renderer.
const SETTLING_FRAMES: u32 = 12;

pub fn plugin(app: &mut App) {
    // A state's loop would otherwise be caught at a different time in each run.
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
    app.add_systems(Update, take_when_ready);
}

fn take_when_ready(
    show: Res<Show>,
    (server, blueprints): (Res<AssetServer>, Res<Assets<wbp_bevy::Blueprint>>),
    pictures: Query<&ImageNode>,
    mut frames: Local<u32>,
    mut commands: Commands,
) {
    let has_failed = blueprints.get(&show.blueprint).is_some_and(|blueprint| blueprint.class().is_err());
    if has_failed || server.load_state(&show.blueprint).is_failed() {
        commands.write_message(AppExit::error());
    }
    if show.has_begun && !pictures.iter().any(|picture| server.load_state(&picture.image).is_loading()) {
        *frames += 1;
        if *frames == SETTLING_FRAMES {
            commands.spawn(Screenshot::primary_window()).observe(save);
        }
    }
}

fn save(captured: On<ScreenshotCaptured>, arguments: Res<Arguments>, mut exit: MessageWriter<AppExit>) {
    let Some(path) = &arguments.screenshot else { return };
    let write = || -> Result {
        let mut png = Cursor::new(Vec::new());
        let format = ImageFormat::Png.as_image_crate_format().ok_or("PNG is not built in")?;
        captured.image.clone().try_into_dynamic()?.to_rgb8().write_to(&mut png, format)?;
        Ok(disk::write(path, png.get_ref())?)
    };
    exit.write(write().map_or_else(
        |error| {
            error!("cannot write {}: {}", path.display(), error.to_string().lines().next().unwrap_or_default());
            AppExit::from_code(2)
        },
        |()| AppExit::Success,
    ));
}
