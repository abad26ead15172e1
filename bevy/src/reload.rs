//! Blueprints as assets, and instances that follow them.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::PathBuf;

use bevy::asset::io::{Reader, VecReader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use wbp::{Class, Faults, Theme, Widget};

use crate::theme::ThemeFile;
use crate::{Ui, UiTheme, WbpSystems, paths};

/// A `.wbp.toml` or `.uasset` file, compiled. Needs the feature `hot_reload`.
///
/// A file with errors loads too, so that it and the files it names stay watched.
#[derive(Asset, TypePath, Debug)]
pub struct Blueprint(Result<Class, Faults>);

impl Blueprint {
    /// The class, or why there is none.
    pub fn class(&self) -> Result<&Class, &Faults> {
        self.0.as_ref()
    }
}

/// The asset that a [`Ui`] follows. Needs the feature `hot_reload`.
///
/// An instance of a struct's own blueprint gets one by itself. Insert another to change its skin.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::{Ui, UiSource};
/// fn show_without_a_struct(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn((Ui::new(()), UiSource(assets.load("ui/pause.wbp.toml"))));
/// }
/// # App::new().add_plugins((MinimalPlugins, AssetPlugin::default(), wbp_bevy::WbpPlugin))
/// #     .add_systems(Startup, show_without_a_struct).update();
/// ```
#[derive(Component, Clone, Debug)]
pub struct UiSource(pub Handle<Blueprint>);

/// The [`UiSource`] that an instance got by itself, which the next instance on its entity must not follow.
#[derive(Component)]
struct OwnSource(Handle<Blueprint>);

/// The folder of Bevy's default asset source, as `AssetPlugin` names it.
#[derive(Resource)]
struct AssetFolder(PathBuf);

pub fn add_to(app: &mut App) {
    let Some(folder) = app.get_added_plugins::<AssetPlugin>().first().map(|plugin| plugin.file_path.clone()) else {
        return warn!("blueprints will not reload: add `WbpPlugin` after `AssetPlugin`");
    };
    app.init_asset::<Blueprint>()
        .init_asset::<ThemeFile>()
        .add_systems(PostUpdate, follow_theme_file.before(WbpSystems))
        .register_asset_loader(Loader)
        .register_asset_loader(ThemeLoader)
        .register_asset_loader(UnreadLoader)
        .insert_resource(AssetFolder(folder.into()));
}

/// Makes an instance of the struct's own class follow the file that the class was compiled from.
pub fn follow_own_file<T: Widget + Send + Sync + 'static>(world: &mut World, entity: Entity) {
    let Ok(mut owner) = world.get_entity_mut(entity) else { return };
    // Held to the end, so that the asset stays loaded for a replacement of the same struct.
    let earlier = owner.take::<OwnSource>();
    if let Some(mut source) = owner.get_mut::<UiSource>() {
        source.set_changed();
        if earlier.as_ref().is_some_and(|earlier| earlier.0 == source.0) {
            owner.remove::<UiSource>();
        }
    }
    let written = owner.get::<Ui<T>>().and_then(Ui::own_file).filter(|_| !owner.contains::<UiSource>());
    let (Some(written), Some(AssetFolder(folder))) = (written, world.get_resource()) else { return };
    match paths::asset_path(written, folder) {
        Some(path) => {
            let handle = world.resource::<AssetServer>().load(AssetPath::from_path_buf(path));
            world.entity_mut(entity).insert((OwnSource(handle.clone()), UiSource(handle)));
        }
        None => warn_once!("`{written}` will not reload, since it is outside the folder of assets"),
    }
}

#[cfg(feature = "link")]
type Unlinked = Without<crate::ui::Linked>;
#[cfg(not(feature = "link"))]
type Unlinked = ();

pub fn swap<T: Widget + Send + Sync + 'static>(
    mut instances: Query<(&mut Ui<T>, Ref<UiSource>), Unlinked>,
    blueprints: Option<Res<Assets<Blueprint>>>,
    chosen: Option<Res<UiTheme>>,
) {
    let Some(blueprints) = blueprints else { return };
    let has_news = blueprints.is_changed() || chosen.as_ref().is_some_and(Res::is_changed);
    let mut refused = Vec::new();
    for (mut ui, source) in &mut instances {
        if !(has_news || source.is_changed()) {
            continue;
        }
        let Some(Blueprint(Ok(class))) = blueprints.get(&source.0) else { continue };
        Ui::follow(&mut ui, class, chosen.as_deref().and_then(UiTheme::theme), &mut refused);
    }
}

fn follow_theme_file(chosen: Option<ResMut<UiTheme>>, files: Res<Assets<ThemeFile>>) {
    if let Some(mut chosen) = chosen
        && let Some(ThemeFile(Some(theme))) = chosen.file.as_ref().and_then(|file| files.get(file))
        && chosen.theme() != Some(theme)
    {
        chosen.theme = Some(theme.clone());
    }
}

/// Is chosen by the type that is asked for. It claims no extension, since a game may have `.theme.toml` files of its own.
#[derive(TypePath)]
struct ThemeLoader;

impl AssetLoader for ThemeLoader {
    type Asset = ThemeFile;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, reader: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> io::Result<ThemeFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let theme = Theme::load_with(context.path().path(), |_| Ok(bytes.clone()));
        Ok(ThemeFile(theme.inspect_err(|faults| error!("{faults}")).ok()))
    }
}

#[derive(TypePath)]
struct Loader;

impl AssetLoader for Loader {
    type Asset = Blueprint;
    type Settings = ();
    type Error = io::Error;

    /// The compiler cannot wait for a file, so it runs again until it has asked for none that is new.
    async fn load(&self, reader: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> io::Result<Blueprint> {
        let (own, mut bytes) = (context.path().clone(), Vec::new());
        reader.read_to_end(&mut bytes).await?;
        let mut files = HashMap::from([(own.path().to_owned(), Some(bytes))]);
        loop {
            let mut wanted = HashSet::new();
            let class = Class::load_with(own.path(), |path| {
                if !files.contains_key(path) {
                    wanted.insert(path.to_owned());
                }
                files.get(path).cloned().flatten().ok_or(io::ErrorKind::NotFound.into())
            });
            if wanted.is_empty() {
                return Ok(Blueprint(class.inspect_err(|faults| error!("{faults}"))));
            }
            for path in wanted {
                let asset = AssetPath::from_path_buf(path.clone()).with_source(own.source().clone_owned());
                let bytes = context.read_asset_bytes(&asset).await.ok();
                if bytes.is_none() {
                    let mut nothing = VecReader::new(Vec::new());
                    _ = context.load_builder().load_value_from_reader::<Unread>(asset, &mut nothing).await;
                }
                files.insert(path, bytes);
            }
        }
    }

    fn extensions(&self) -> &[&str] {
        &["wbp.toml", "uasset"]
    }
}

/// Stands for a file that could not be read. Bevy watches only the files that a loader has had something from.
#[derive(Asset, TypePath)]
struct Unread;

#[derive(TypePath)]
struct UnreadLoader;

impl AssetLoader for UnreadLoader {
    type Asset = Unread;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, _: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> io::Result<Unread> {
        Ok(Unread)
    }
}
