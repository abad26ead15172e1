//! The component that puts an instance on screen.

use std::ops::{Deref, DerefMut};

use bevy::prelude::*;
use wbp::{Anim, Error, Instance, Play, PlayState, Widget, WidgetRef};

use crate::tree::Tree;

/// An [`Instance`] on screen. It derefs to the instance, and that to your struct.
///
/// Inserting it spawns the blueprint's nodes as descendants. With no parent it fills the screen; as a child of a
/// blueprint's panel it takes a slot there. To place it yourself, spawn it with a [`Node`].
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp::{Play, Widget, WidgetRef, kind};
/// # use wbp_bevy::{Ui, UiSpawned};
/// #[derive(Widget, Default)]
/// #[widget(blueprint = "assets/ui/pause.wbp.toml")]
/// struct Pause {
///     #[bind_widget]
///     resume: WidgetRef<kind::UserWidget>,
/// }
///
/// fn close_on_click(spawned: On<UiSpawned>, pause: Query<&Ui<Pause>>, mut commands: Commands) {
///     let Some(resume) = pause.get(spawned.entity).ok().and_then(|pause| pause.entity(pause.resume)) else { return };
///     commands.entity(resume).observe(|_: On<Pointer<Click>>, mut pause: Single<&mut Ui<Pause>>| -> Result {
///         Ok(pause.play_then_despawn(|pause| pause.anims().open(), Play::reverse())?)
///     });
/// }
///
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, wbp_bevy::WbpPlugin)).add_observer(close_on_click);
/// let entity = app.world_mut().spawn(Ui::new(Pause::default())).id();
/// let pause = app.world().get::<Ui<Pause>>(entity).unwrap();
/// assert!(pause.entity(pause.resume).is_some());
/// ```
#[derive(Debug)]
pub struct Ui<T: Widget + Send + Sync + 'static> {
    pub(crate) instance: Instance<T>,
    pub(crate) tree: Option<Tree>,
    /// The name of the animation after which to despawn. Unlike a handle, a name survives a reload.
    outro: Option<Box<str>>,
}

/// The revision of the live link's that an instance has taken or refused. The game's own file must not replace that.
#[cfg(feature = "link")]
#[derive(Component)]
pub struct Linked(pub u64);

impl<T: Widget + Send + Sync + 'static> Ui<T> {
    /// Binds `fields` to the struct's own blueprint. For another class, use `Ui::from` on an instance.
    pub fn new(fields: T) -> Self {
        Instance::new(fields).into()
    }

    /// Starts a play, for spawning an instance with its entrance.
    ///
    /// ```
    /// # #[derive(wbp::Widget, Default)] #[widget(blueprint = "assets/ui/pause.wbp.toml")] struct Pause {}
    /// let pause = wbp_bevy::Ui::new(Pause::default()).playing(|pause| pause.anims().open(), wbp::Play::once())?;
    /// assert_eq!(pause.state(pause.anims().open())?, wbp::PlayState::Playing);
    /// # Ok::<(), wbp::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Instance::play`].
    pub fn playing(mut self, select: impl FnOnce(&Instance<T>) -> Anim, play: Play) -> Result<Self, Error> {
        self.play_with(select, play).map(|()| self)
    }

    /// Plays an animation, and despawns the entity once that has finished or been stopped.
    ///
    /// # Errors
    ///
    /// As for [`Instance::play`].
    pub fn play_then_despawn(&mut self, select: impl FnOnce(&Instance<T>) -> Anim, play: Play) -> Result<(), Error> {
        let anim = select(self);
        self.play(anim, play)?;
        let name = self.variables().find(|variable| variable.anim() == anim).map(|variable| variable.name().into());
        self.outro = name;
        Ok(())
    }

    /// The entity of a widget; `None` if the handle is not this instance's, or the component is not spawned yet.
    pub fn entity<K>(&self, widget: WidgetRef<K>) -> Option<Entity> {
        self.entity_in(&[], widget)
    }

    /// The entity of a widget of the nested instance that `path` leads to.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use wbp::WidgetRef;
    /// # #[derive(wbp::Widget, Default)] #[widget(blueprint = "assets/ui/button.wbp.toml")]
    /// # struct Button { #[bind_widget] label: WidgetRef }
    /// # #[derive(wbp::Widget, Default)] #[widget(blueprint = "assets/ui/pause.wbp.toml")]
    /// # struct Pause { #[bind_widget] resume: WidgetRef<Button> }
    /// # let mut world = World::new();
    /// # let entity = world.spawn(wbp_bevy::Ui::new(Pause::default())).id();
    /// # let pause = world.get::<wbp_bevy::Ui<Pause>>(entity).unwrap();
    /// let label = pause.entity_in(&[pause.resume.untyped()], pause.child_ref(pause.resume)?.label).unwrap();
    /// assert!(world.get::<Text>(label).is_some());
    /// # Ok::<(), wbp::Error>(())
    /// ```
    pub fn entity_in<K>(&self, path: &[WidgetRef], widget: WidgetRef<K>) -> Option<Entity> {
        path.iter().try_fold(self.tree.as_ref()?, |tree, nested| tree.nested(*nested))?.entity(widget.untyped())
    }

    /// Swaps in a class that was saved. If the struct does not fit it, says why, once for each class in `refused`.
    #[cfg(any(feature = "hot_reload", feature = "link"))]
    pub(crate) fn follow(
        ui: &mut Mut<'_, Self>,
        class: &wbp::Class,
        theme: Option<&wbp::Theme>,
        refused: &mut Vec<wbp::Class>,
    ) {
        // A needless swap would make the handles that the game has copied stale.
        if wbp::host::same_content(ui.class(), class) || refused.contains(class) {
            return;
        }
        // After a token is renamed, the new class fits only the new theme, so the two must arrive together.
        let themed = theme.and_then(|theme| {
            let mut bare = Instance::with_class((), class).ok()?;
            theme.apply(&mut bare).ok().map(|()| bare.class().clone())
        });
        if let Err(faults) = ui.swap_class(themed.as_ref().unwrap_or(class)) {
            refused.push(class.clone());
            error!("{faults}");
        }
    }

    /// The file that the struct names, unless the instance has some other class than was compiled from that.
    #[cfg(any(feature = "hot_reload", feature = "link"))]
    pub(crate) fn own_file(&self) -> Option<&'static str> {
        // A theme makes another class, but keeps the handles.
        wbp::host::blueprint_path::<T>().filter(|_| wbp::host::index(&T::class(), self.itself()).is_some())
    }

    pub(crate) fn has_left(&self) -> bool {
        let state = |name| self.state(self.variable(name)?.anim()).ok();
        self.outro.as_deref().is_some_and(|name| state(name).is_none_or(|state| state == PlayState::Idle))
    }
}

impl<T: Widget + Send + Sync + 'static> From<Instance<T>> for Ui<T> {
    fn from(instance: Instance<T>) -> Self {
        Self { instance, tree: None, outro: None }
    }
}

impl<T: Widget + Default + Send + Sync + 'static> Default for Ui<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Widget + Send + Sync + 'static> Deref for Ui<T> {
    type Target = Instance<T>;

    fn deref(&self) -> &Instance<T> {
        &self.instance
    }
}

impl<T: Widget + Send + Sync + 'static> DerefMut for Ui<T> {
    fn deref_mut(&mut self) -> &mut Instance<T> {
        &mut self.instance
    }
}
