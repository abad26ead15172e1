//! One theme for every instance.

use bevy::prelude::*;
use wbp::{Theme, Widget, host};

use crate::Ui;
use crate::activity::Activity;
use crate::warnings::warn_once;

/// Gives every instance a theme, those that are spawned later too. Insert another to switch.
///
/// An instance that the theme does not fit stays as it is, and the reasons are logged. If you remove the resource,
/// instances keep the theme that they have.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::UiTheme;
/// fn switch_to_day(mut commands: Commands) {
///     commands.insert_resource(UiTheme::new(wbp::include_theme!("tests/host/assets/day.theme.toml")));
/// }
/// # App::new().add_plugins((MinimalPlugins, wbp_bevy::WbpPlugin)).add_systems(Startup, switch_to_day).update();
/// ```
#[derive(Resource, Clone, Debug)]
pub struct UiTheme {
    pub(crate) theme: Option<Theme>,
    #[cfg(feature = "hot_reload")]
    pub(crate) file: Option<Handle<ThemeFile>>,
}

/// A `.theme.toml` file, or `None` while it has errors.
#[cfg(feature = "hot_reload")]
#[derive(Asset, TypePath, Debug)]
pub struct ThemeFile(pub Option<Theme>);

impl UiTheme {
    /// A theme that the game has already, as from [`wbp::include_theme!`].
    pub fn new(theme: Theme) -> Self {
        Self {
            theme: Some(theme),
            #[cfg(feature = "hot_reload")]
            file: None,
        }
    }

    /// The theme in an asset, once that has loaded, and again whenever it is saved. Needs the feature `hot_reload`.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// fn switch_to_day(mut commands: Commands, assets: Res<AssetServer>) {
    ///     commands.insert_resource(wbp_bevy::UiTheme::load(&assets, "ui/day.theme.toml"));
    /// }
    /// # App::new().add_plugins((MinimalPlugins, AssetPlugin::default(), wbp_bevy::WbpPlugin))
    /// #     .add_systems(Startup, switch_to_day).update();
    /// ```
    #[cfg(feature = "hot_reload")]
    pub fn load<'a>(assets: &AssetServer, path: impl Into<bevy::asset::AssetPath<'a>>) -> Self {
        Self { theme: None, file: Some(assets.load(path)) }
    }

    /// The theme; `None` until its file has loaded without errors.
    pub fn theme(&self) -> Option<&Theme> {
        self.theme.as_ref()
    }
}

/// Themes a new instance before its first nodes are built.
pub fn apply_to_new<T: Widget + Send + Sync + 'static>(world: &mut World, entity: Entity) {
    let Some(theme) = world.get_resource::<UiTheme>().and_then(|chosen| chosen.theme.clone()) else { return };
    if let Some(Err(faults)) = world.get_mut::<Ui<T>>(entity).map(|mut ui| theme.apply(&mut ui.instance)) {
        warn_once(world, faults.to_string());
    }
}

/// Themes every instance when the theme is new, and otherwise those whose class is.
pub fn apply<T: Widget + Send + Sync + 'static>(
    mut instances: Query<(&mut Ui<T>, &mut Activity<T>)>,
    chosen: Option<Res<UiTheme>>,
    mut commands: Commands,
) {
    let Some((theme, is_new)) = chosen.as_ref().and_then(|it| Some((it.theme()?, it.is_changed()))) else { return };
    for (mut ui, mut activity) in &mut instances {
        if is_new || (ui.is_changed() && host::needs_rebuild(&ui.instance)) {
            activity.wake();
            if let Err(faults) = theme.apply(&mut ui.bypass_change_detection().instance) {
                commands.queue(move |world: &mut World| warn_once(world, faults.to_string()));
            }
        }
    }
}
