//! The game's own widgets.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use wbp_model::{WidgetType, name};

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
    /// The entity is already a placed node, to which the spawner adds components, observers and children.
    fn register_widget(
        &mut self,
        name: &str,
        spawner: impl Fn(&mut EntityWorldMut<'_>) + Send + Sync + 'static,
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
        self.world_mut().get_resource_or_init::<Spawners>().0.insert(name::fold(name), Arc::new(spawner));
        self
    }
}

#[derive(Resource, Default)]
struct Spawners(HashMap<String, Spawner>);

pub fn find(world: &World, ty: &WidgetType) -> Option<Spawner> {
    let spawners = &world.get_resource::<Spawners>()?.0;
    [ty.name(), ty.kind.name()].into_iter().find_map(|name| spawners.get(&name::fold(name))).cloned()
}
