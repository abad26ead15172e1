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
mod spawn;
mod spawners;
mod theme;
mod tree;
mod ui;
mod warnings;

use bevy::a11y::AccessibilitySystems;
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use clock::{ReducedMotion, UiClock};
#[cfg(feature = "controls")]
pub use controls::{AnyUi, PlaceholderRows, UiAction, UiCommands, WbpControlsPlugin};
pub use draw::TextResolver;
pub use event::{CustomChanged, UiEvent, UiReloaded, UiSpawned};
#[cfg(feature = "link")]
pub use link::{LiveLink, UiLink};
#[cfg(feature = "hot_reload")]
pub use reload::{Blueprint, UiSource};
pub use spawners::RegisterWidget;
pub use theme::UiTheme;
pub use tree::UiNode;
pub use ui::Ui;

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

/// The systems in `PostUpdate` that play the instances and write their nodes, before Bevy lays those out.
///
/// ```
/// # use bevy::prelude::*;
/// # fn play_in_this_frame() {}
/// App::new().add_systems(PostUpdate, play_in_this_frame.before(wbp_bevy::WbpSystems));
/// ```
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WbpSystems;

impl Plugin for WbpPlugin {
    fn build(&self, app: &mut App) {
        let write =
            (draw::place_moved_instances, conditions::sense, lifecycle::run_all, draw::switch, draw::translate).chain();
        let dress = (draw::decorate, draw::choose_cells, (draw::cut_spans, draw::color_spans).chain());
        let follow_writes =
            (draw::replace_failed_fonts, draw::label_texts, draw::update_focus_policies, draw::warn_of_ignored_layout);
        let announce = (draw::hide_unseen, draw::name_buttons, draw::name_pictures, draw::name_rich_texts)
            .chain()
            .after(UiSystems::PostLayout)
            .after(VisibilitySystems::VisibilityPropagate)
            .before(AccessibilitySystems::Update);
        app.init_resource::<ReducedMotion>()
            .init_resource::<conditions::Holding>()
            .configure_sets(
                PostUpdate,
                WbpSystems
                    .before(UiSystems::Prepare)
                    .before(UiSystems::Stack)
                    .before(VisibilitySystems::VisibilityPropagate),
            )
            .add_systems(PreUpdate, draw::note_scroll_positions.before(PickingSystems::Hover))
            .add_systems(PreUpdate, draw::clear_interactions.after(UiSystems::Focus))
            .add_systems(PostUpdate, (write, dress, follow_writes).chain().in_set(WbpSystems))
            .add_systems(
                PostUpdate,
                resolution::scale_to_screen.after(WbpSystems).after(CameraUpdateSystems).before(UiSystems::Prepare),
            )
            .add_systems(PostUpdate, draw::note_measures.after(UiSystems::Content).before(UiSystems::Layout))
            .add_systems(
                PostUpdate,
                ((draw::follow_sizes, draw::fit_children, draw::keep_thin_borders).chain(), draw::fit_fills)
                    .after(UiSystems::Layout)
                    .before(UiSystems::PostLayout),
            )
            .add_systems(PostUpdate, (announce, draw::justify.after(bevy::ui::widget::text_system)))
            .add_observer(draw::scroll);
        #[cfg(feature = "hot_reload")]
        reload::add_to(app);
        #[cfg(feature = "link")]
        link::add_to(app);
        #[cfg(feature = "paint")]
        paint::add_to(app);
    }
}
