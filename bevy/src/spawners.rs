//! The game's own widgets.

use std::sync::Arc;

use bevy::prelude::*;
use wbp::host::{self, Kind, WidgetInfo};

use crate::warnings::warn_once;

type Spawner = Arc<dyn Fn(&mut EntityWorldMut<'_>) + Send + Sync>;

/// Gives widgets of a kind or class behaviour of the game's own.
///
/// ```
/// # use bevy::prelude::*;
/// use wbp_bevy::{CustomChanged, RegisterWidget};
///
/// #[derive(Component, Default)]
/// struct Gauge(f32);
///
/// App::new().register_widget("MyGauge", |widget| {
///     widget.insert(Gauge::default()).observe(|change: On<CustomChanged>, mut gauges: Query<&mut Gauge>| {
///         if let (Ok(mut gauge), Some(level)) = (gauges.get_mut(change.entity), change.value.as_number()) {
///             gauge.0 = level;
///         }
///     });
/// });
/// ```
pub trait RegisterWidget: Sealed {
    /// Calls `spawner` on the entity of each new widget whose `class`, or else whose `kind`, has this name.
    ///
    /// The entity is already a placed node, to which the spawner adds components, observers and children. A widget has
    /// one spawner, so this replaces any other of that name.
    fn register_widget(
        &mut self,
        name: &str,
        spawner: impl Fn(&mut EntityWorldMut<'_>) + Send + Sync + 'static,
    ) -> &mut Self;

    /// Calls `extension` on the entity of each new widget whose `kind` or `class` has this name, after its spawner.
    ///
    /// It replaces nothing, so several plugins can add to one kind, and a control goes on working. Those of the kind
    /// are called first and then those of the class, each in the order in which they were added.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use wbp_bevy::RegisterWidget;
    /// App::new().extend_widget("Button", |button| _ = button.observe(|_: On<Pointer<Over>>| info!("a sound")));
    /// ```
    fn extend_widget(
        &mut self,
        name: &str,
        extension: impl Fn(&mut EntityWorldMut<'_>) + Send + Sync + 'static,
    ) -> &mut Self;
}

/// Other packages cannot name this, so methods may be added above.
pub trait Sealed {}

impl Sealed for App {}

impl RegisterWidget for App {
    fn register_widget(
        &mut self,
        name: &str,
        spawner: impl Fn(&mut EntityWorldMut<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        self.world_mut().get_resource_or_init::<Spawners>().registered.push((name.to_owned(), Arc::new(spawner)));
        self
    }

    fn extend_widget(
        &mut self,
        name: &str,
        extension: impl Fn(&mut EntityWorldMut<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        self.world_mut().get_resource_or_init::<Spawners>().extensions.push((name.to_owned(), Arc::new(extension)));
        self
    }
}

#[derive(Resource, Default)]
struct Spawners {
    registered: Vec<(String, Spawner)>,
    extensions: Vec<(String, Spawner)>,
}

/// What a node's widget is. A node that is reused for another type goes to that type's spawner.
#[derive(Component, Clone, PartialEq)]
pub struct WidgetType {
    kind: Kind,
    class_name: Option<Box<str>>,
    /// Whether it nests a blueprint, which draws it.
    is_nested: bool,
}

impl WidgetType {
    pub fn of(widget: WidgetInfo<'_>) -> Self {
        Self {
            kind: widget.kind(),
            class_name: widget.class_name().map(Box::from),
            is_nested: widget.nested().is_some(),
        }
    }
}

/// The kinds that are not what their name says until a spawner makes them so, with those derived from them.
const NEED_A_SPAWNER: &[Kind] = &[
    Kind::BackgroundBlur,
    Kind::CheckBox,
    Kind::CircularThrobber,
    Kind::ComboBoxKey,
    Kind::ComboBoxString,
    Kind::CommonActionWidget,
    Kind::CommonVideoPlayer,
    Kind::EditableText,
    Kind::EditableTextBox,
    Kind::ExpandableArea,
    Kind::InputKeySelector,
    Kind::MenuAnchor,
    Kind::MultiLineEditableText,
    Kind::MultiLineEditableTextBox,
    Kind::NativeWidgetHost,
    Kind::ScrollBar,
    Kind::Slider,
    Kind::SpinBox,
    Kind::Throbber,
    Kind::WebBrowser,
];

/// On a widget that wbp has made work itself, so that its kind needs no spawner.
#[derive(Component)]
#[cfg_attr(not(feature = "controls"), allow(dead_code))]
pub struct Provided;

/// Whether the game has a spawner for the kind or the class of `widget`.
#[cfg(feature = "controls")]
pub fn has_spawner(world: &World, widget: WidgetInfo<'_>) -> bool {
    let names = [Some(widget.kind().name()), widget.class_name()];
    let mut registered = world.get_resource::<Spawners>().into_iter().flat_map(|spawners| &spawners.registered);
    registered.any(|(own, _)| names.iter().flatten().any(|name| host::same_name(own, name)))
}

/// Calls the spawner and the extensions of `ty` on `entity`, and returns how many those are. Warns if it lacks a
/// spawner that it needs.
pub fn run(world: &mut World, entity: Entity, ty: &WidgetType) -> usize {
    let none = Spawners::default();
    let Spawners { registered, extensions } = world.get_resource().unwrap_or(&none);
    let named = |all: &[(String, Spawner)], name: Option<&str>| -> Vec<_> {
        let fitting = all.iter().filter(|(own, _)| name.is_some_and(|name| host::same_name(own, name)));
        fitting.map(|(_, spawner)| Arc::clone(spawner)).collect()
    };
    let kind = ty.kind.name();
    let class = ty.class_name.as_deref().filter(|class| !host::same_name(class, kind));
    let [of_kind, of_class] = [Some(kind), class].map(|name| named(registered, name).pop());
    let extensions = [named(extensions, Some(kind)), named(extensions, class)];
    let lacking = match class {
        Some(class) => (of_class.is_none() && extensions[1].is_empty() && !ty.is_nested).then_some(("class", class)),
        None if world.get::<Provided>(entity).is_some() => None,
        None => (of_kind.is_none() && NEED_A_SPAWNER.iter().any(|base| ty.kind.is_a(*base))).then_some(("kind", kind)),
    };
    if let Some((what, name)) = lacking {
        let name = name.escape_debug();
        warn_once(world, format!("the {what} `{name}` does nothing without a spawner; add one with `register_widget`"));
    }
    let spawners: Vec<_> = of_class.or(of_kind).into_iter().chain(extensions.into_iter().flatten()).collect();
    for spawner in &spawners {
        if let Ok(mut entity) = world.get_entity_mut(entity) {
            spawner(&mut entity);
        }
    }
    spawners.len()
}
