//! An app that lays out its UI, and draws nothing.

use bevy::camera::{CameraPlugin, ComputedCameraValues, RenderTarget, RenderTargetInfo};
use bevy::image::TextureAtlasPlugin;
use bevy::input::InputPlugin;
use bevy::mesh::MeshPlugin;
use bevy::picking::{InteractionPlugin, PickingPlugin};
use bevy::prelude::*;
use bevy::text::TextPlugin;
use bevy::ui::UiPlugin;

const SCREEN: UVec2 = UVec2::new(1280, 720);

/// The app, with `plugins` after Bevy's, and a camera.
pub fn headless_app<M>(plugins: impl bevy::app::Plugins<M>) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), TransformPlugin, InputPlugin, CameraPlugin))
        .add_plugins((ImagePlugin::default(), TextureAtlasPlugin, MeshPlugin, TextPlugin, UiPlugin))
        .add_plugins((PickingPlugin, InteractionPlugin))
        .add_plugins(plugins)
        .finish();
    let target_info = Some(RenderTargetInfo { physical_size: SCREEN, scale_factor: 1.0 });
    let camera = Camera { computed: ComputedCameraValues { target_info, ..default() }, ..default() };
    app.world_mut().spawn((Camera2d, camera, RenderTarget::None { size: SCREEN }, IsDefaultUiCamera));
    app
}
