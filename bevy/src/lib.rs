//! Shows and plays [wbp]'s widget blueprints in Bevy UI.
//!
//! Add [`WbpPlugin`], and spawn a [`Ui`].
//!
//! ```
//! use bevy::prelude::*;
//! use wbp::{Anim, Play, Widget};
//! use wbp_bevy::{Ui, WbpPlugin};
//!
//! #[derive(Widget, Default)]
//! #[widget(blueprint = "assets/ui/pause.wbp.toml")]
//! struct Pause {
//!     #[bind_widget_anim]
//!     #[widget(transient)]
//!     open: Anim,
//! }
//!
//! fn open(mut pause: Single<&mut Ui<Pause>>) -> Result {
//!     Ok(pause.play_with(|pause| pause.open, Play::once())?)
//! }
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, WbpPlugin)).add_systems(Startup, open);
//! app.world_mut().spawn(Ui::new(Pause::default()));
//! app.update();
//! ```

mod activity;
mod changes;
mod clock;
mod conditions;
#[cfg(feature = "controls")]
mod controls;
mod draw;
mod drive;
mod event;
mod lifecycle;
#[cfg(feature = "link")]
mod link;
#[cfg(feature = "paint")]
pub mod paint;
#[cfg(any(feature = "hot_reload", feature = "link"))]
#[expect(dead_code, reason = "each feature, and the preview, uses a part")]
mod paths;
#[cfg(feature = "hot_reload")]
mod reload;
mod resolution;
mod schedule;
mod spawn;
mod spawners;
mod stage;
mod theme;
mod tree;
mod ui;
mod warnings;

use bevy::prelude::*;

pub use clock::{ReducedMotion, UiClock};
#[cfg(feature = "controls")]
pub use controls::{AnyUi, UiAction, UiCommands, WbpControlsPlugin};
pub use draw::TextResolver;
pub use event::{CustomChanged, UiEvent, UiReloaded, UiSpawned};
#[cfg(feature = "link")]
pub use link::{LiveLink, UiLink};
#[cfg(feature = "hot_reload")]
pub use reload::{Blueprint, UiSource};
pub use spawners::RegisterWidget;
pub use stage::WbpSystems;
pub use theme::UiTheme;
pub use tree::UiNode;
pub use ui::Ui;

/// What the preview uses. It changes without notice.
#[cfg(feature = "controls")]
#[doc(hidden)]
pub mod __preview {
    pub use crate::controls::PlaceholderRows;
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/bevy.md")]
mod guide {}

#[cfg(all(doctest, feature = "controls"))]
#[doc = include_str!("../../docs/bevy-tutorial.md")]
mod tutorial {}

#[cfg(all(doctest, feature = "link"))]
#[doc = include_str!("../../docs/link.md")]
mod link_guide {}

#[cfg(all(doctest, feature = "paint"))]
#[doc = include_str!("../../docs/paint.md")]
mod paint_guide {}

/// Plays every [`Ui`] and keeps its nodes up to date. Add it after Bevy's own plugins.
#[derive(Clone, Copy, Debug, Default)]
pub struct WbpPlugin;

impl Plugin for WbpPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ReducedMotion>().init_resource::<conditions::Holding>();
        schedule::add_to(app);
        #[cfg(feature = "hot_reload")]
        reload::add_to(app);
        #[cfg(feature = "link")]
        link::add_to(app);
        #[cfg(feature = "paint")]
        paint::add_to(app);
    }
}
