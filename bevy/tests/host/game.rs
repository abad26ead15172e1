//! A game with no window or renderer, whose time moves only when a test says so.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use bevy::asset::io::{AssetSourceBuilder, AssetSourceEvent, AssetSourceId, AssetWatcher};
use bevy::camera::{CameraPlugin, RenderTarget, RenderTargetInfo};
use bevy::ecs::component::Mutable;
use bevy::image::TextureAtlasPlugin;
use bevy::input::InputPlugin;
use bevy::mesh::MeshPlugin;
use bevy::picking::{InteractionPlugin, PickingPlugin};
use bevy::prelude::*;
use bevy::text::TextPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::UiPlugin;
use tempfile::TempDir;
use wbp::{Class, Instance, Play, Property, Value};
use wbp_bevy::{Ui, UiNode, WbpPlugin};

pub const SCREEN: UVec2 = UVec2::new(800, 600);

type Notify = Box<dyn Fn(AssetSourceEvent) + Send + Sync>;

#[derive(Deref, DerefMut)]
pub struct Game {
    #[deref]
    app: App,
    /// A copy of `assets`, to edit.
    folder: TempDir,
    notify: Arc<OnceLock<Notify>>,
}

/// Stands in for a file watcher, whose timing is the system's.
struct Watcher;

impl AssetWatcher for Watcher {}

impl Game {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    /// A game to which `add` has added further plugins.
    pub fn with(add: impl FnOnce(&mut App)) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/host/assets");
        for file in fs::read_dir(assets).expect("the assets").flatten() {
            fs::copy(file.path(), folder.path().join(file.file_name())).expect("the file is copied");
        }
        let file_path = folder.path().to_string_lossy().into_owned();
        let notify = Arc::new(OnceLock::<Notify>::new());
        let slot = Arc::clone(&notify);
        let source = AssetSourceBuilder::platform_default(&file_path, None).with_watcher(move |sender| {
            slot.get_or_init(|| Box::new(move |event| sender.try_send(event).expect("the server listens")));
            Some(Box::new(Watcher))
        });

        let mut app = App::new();
        app.register_asset_source(AssetSourceId::Default, source)
            .add_plugins((MinimalPlugins, TransformPlugin, InputPlugin))
            .add_plugins(AssetPlugin { file_path, watch_for_changes_override: Some(true), ..default() })
            .add_plugins((ImagePlugin::default(), TextureAtlasPlugin, MeshPlugin, CameraPlugin, TextPlugin))
            .add_plugins((bevy::world_serialization::WorldSerializationPlugin, bevy::gltf::GltfPlugin::default()))
            .add_plugins((UiPlugin, PickingPlugin, InteractionPlugin, WbpPlugin));
        add(&mut app);
        app.finish();
        app.cleanup();
        let mut camera = Camera::default();
        camera.computed.target_info = Some(RenderTargetInfo { physical_size: SCREEN, scale_factor: 1.0 });
        app.world_mut().spawn((Camera2d, camera, RenderTarget::None { size: SCREEN }, IsDefaultUiCamera));
        app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
        let mut game = Self { app, folder, notify };
        // Bevy's first frame takes no time.
        game.frame(0);
        game
    }

    /// A game one frame after it has spawned these widgets.
    pub fn showing(widgets: &str) -> Self {
        let mut game = Self::new();
        game.spawn(ui(widgets, ""));
        game.frame(0);
        game
    }

    /// A game that has just started to take a property of the widget `A` from one value to another, in a second.
    pub fn animating(widgets: &str, property: &str, [from, to]: [&str; 2]) -> Self {
        let keys = format!("{{ time = 0, value = {from} }}, {{ time = 1, value = {to} }}");
        let track = format!("{{ widget = 'A', property = '{property}', keys = [{keys}] }}");
        let ui = ui(widgets, &format!("animation = [{{ name = 'Go', track = [{track}] }}]"));
        let mut game = Self::new();
        game.spawn(ui.playing(|ui| ui.variable("Go").expect("it is there").anim(), Play::once()).expect("it plays"));
        game.frame(0);
        game
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    /// Runs one frame that takes `milliseconds`.
    pub fn frame(&mut self, milliseconds: u64) -> &mut Self {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds))).update();
        self
    }

    /// Runs frames that take no time, while the asset server's threads work.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        assert!(wbp_tests::eventually(|| is_done(self.frame(0))), "the awaited state never came");
    }

    pub fn path(&self, asset: &str) -> PathBuf {
        self.folder.path().join(asset)
    }

    /// Replaces text in one of the assets, and tells nobody.
    #[track_caller]
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let path = self.path(file);
        let text = fs::read_to_string(&path).expect("the file is read");
        assert!(text.contains(from), "{file} lacks {from}");
        fs::write(path, text.replace(from, to)).expect("the file is written");
    }

    /// Says what a file watcher would of a saved file.
    pub fn notify(&self, file: &str) {
        self.notify.get().expect("the server watches")(AssetSourceEvent::ModifiedAsset(file.into()));
    }

    /// Says what a file watcher would of a new file.
    pub fn notify_added(&self, file: &str) {
        self.notify.get().expect("the server watches")(AssetSourceEvent::AddedAsset(file.into()));
    }

    pub fn find(&self, name: &str) -> Option<Entity> {
        let mut names = self.world().try_query::<(Entity, &Name)>()?;
        names.iter(self.world()).find(|(_, own)| own.as_str() == name).map(|(entity, _)| entity)
    }

    #[track_caller]
    pub fn node(&self, name: &str) -> Entity {
        self.find(name).expect("the widget has a node")
    }

    #[track_caller]
    pub fn entity(&mut self, name: &str) -> EntityWorldMut<'_> {
        let node = self.node(name);
        self.world_mut().entity_mut(node)
    }

    /// Gives the one instance that has no struct other widgets, and runs a frame.
    #[track_caller]
    pub fn reload(&mut self, widgets: &str) {
        self.single::<Ui<()>>().swap_class(&class(widgets, "")).expect("the class fits");
        self.frame(0);
    }

    pub fn has<C: Component>(&self, name: &str) -> bool {
        self.world().entity(self.node(name)).contains::<C>()
    }

    /// The path of the picture that a node shows.
    pub fn picture(&self, name: &str) -> Option<String> {
        Some(self.world().get::<ImageNode>(self.node(name))?.image.path()?.to_string())
    }

    /// How many entities wbp has spawned.
    pub fn node_count(&mut self) -> usize {
        self.world_mut().query::<&UiNode>().iter(self.world()).count()
    }

    pub fn exists(&self, entity: Entity) -> bool {
        self.world().get_entity(entity).is_ok()
    }

    #[track_caller]
    pub fn get<C: Component>(&self, name: &str) -> &C {
        self.world().get(self.node(name)).expect("the node has the component")
    }

    /// The one component of its type.
    #[track_caller]
    pub fn single<C: Component<Mutability = Mutable>>(&mut self) -> Mut<'_, C> {
        let world = self.world_mut();
        let entity = world.query_filtered::<Entity, With<C>>().single(world).expect("there is one");
        world.get_mut(entity).expect("it has the component")
    }

    /// Sets a property of the one instance that has no struct, and runs a frame.
    #[track_caller]
    pub fn set(&mut self, name: &str, property: Property, value: impl Into<Value>) {
        let mut ui = self.single::<Ui<()>>();
        let widget = ui.class().widget(name).expect("the widget exists");
        ui.set(widget, property, value).expect("the value is accepted");
        self.frame(0);
    }

    /// Left, top, width and height on screen, to the nearest pixel, of the box around the transformed node.
    #[track_caller]
    pub fn rect(&self, name: &str) -> [i32; 4] {
        let place = self.get::<UiGlobalTransform>(name);
        let size = place.matrix2.abs() * self.get::<ComputedNode>(name).size();
        let corner = place.translation - size / 2.0;
        [corner.x, corner.y, size.x, size.y].map(|number| number.round() as i32)
    }

    /// The linear colour that fills a node.
    #[track_caller]
    pub fn fill(&self, name: &str) -> [f32; 4] {
        self.get::<BackgroundColor>(name).0.to_linear().to_f32_array()
    }

    #[track_caller]
    pub fn alpha(&self, name: &str) -> f32 {
        self.fill(name)[3]
    }
}

pub fn class(widgets: &str, rest: &str) -> Class {
    wbp_tests::load(&format!("widget = [{widgets}]\n{rest}"))
}

pub fn ui(widgets: &str, rest: &str) -> Ui<()> {
    ui_of(&class(widgets, rest))
}

pub fn ui_of(class: &Class) -> Ui<()> {
    Instance::with_class((), class).expect("a struct with no fields binds to any class").into()
}

/// What observers have seen.
pub struct Log<T>(Arc<Mutex<Vec<T>>>);

impl<T: Send> Log<T> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn writer(&self) -> impl Fn(T) + Send + Sync + use<T> {
        let entries = Arc::clone(&self.0);
        move |entry| entries.lock().expect("no observer has panicked").push(entry)
    }

    pub fn take(&self) -> Vec<T> {
        std::mem::take(&mut self.0.lock().expect("no observer has panicked"))
    }
}
