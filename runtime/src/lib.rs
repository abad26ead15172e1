//! Widget blueprints for games: a designer's widgets and animations, bound to your struct and checked as it compiles.
//!
//! ```
//! use std::time::Duration;
//! use wbp::{Anim, Instance, Play, Property, Value, Widget, WidgetRef, kind};
//!
//! #[derive(Widget, Default)]
//! #[widget(blueprint = "ui/menu.wbp.toml")]
//! struct Menu {
//!     #[bind_widget_anim]
//!     #[widget(transient)]
//!     fade_in: Anim,
//!
//!     #[bind_widget]
//!     title: WidgetRef<kind::TextBlock>,
//! }
//!
//! let mut menu = Instance::new(Menu::default());
//! menu.play(menu.fade_in, Play::once())?;
//! menu.tick(Duration::from_millis(250));
//! assert_eq!(menu.get(menu.title, Property::Opacity)?, Value::Number(0.25));
//! # Ok::<(), wbp::Error>(())
//! ```
//!
//! Start at [`Widget`](trait@Widget) for the attributes, and at [`Instance`] for what a bound struct can do.
//! A [`Service`] plays many instances at once, and [`host`] has what a toolkit needs to show them.

/// Opens a doc example in which `Menu` and `Button` are already declared.
macro_rules! example {
    () => {
        r#"```
# use std::time::Duration;
# use wbp::*;
# #[derive(Widget, Default)]
# #[widget(blueprint = "ui/button.wbp.toml")]
# struct Button { #[bind_widget_anim] #[widget(transient)] hover: Anim, #[bind_widget] label: WidgetRef<kind::TextBlock> }
# #[derive(Widget, Default)]
# #[widget(blueprint = "ui/menu.wbp.toml")]
# struct Menu {
#     #[bind_widget_anim] #[widget(transient)] fade_in: Anim,
#     #[bind_widget] title: WidgetRef<kind::TextBlock>,
#     #[bind_widget] quit: WidgetRef<Button>,
# }"#
    };
}

/// Opens a doc example in which `hud` is an instance with a parameter and two states.
macro_rules! hud {
    () => {
        r#"```
# use wbp::*;
# #[derive(Widget, Default)]
# #[widget(blueprint = "ui/hud.wbp.toml")]
# struct Hud { #[bind_param] health: f32, #[bind_state] low: bool, #[bind_widget] bar: WidgetRef }
# let mut hud = Instance::new(Hud::default());"#
    };
}

/// Opens a doc example in which `bag` is an instance with a list, a slider and a combo box.
macro_rules! bag {
    () => {
        r#"```
# use wbp::*;
# #[derive(Widget, Default)]
# #[widget(blueprint = "ui/slot.wbp.toml")]
# struct Slot { #[bind_param] name: String }
# #[derive(Widget, Default)]
# #[widget(blueprint = "ui/bag.wbp.toml", actions = BagAction)]
# struct Bag { #[bind_list] grid: List<Slot>, #[bind_param] zoom: f32 }
# let mut bag = Instance::new(Bag::default());"#
    };
}

mod bind;
mod class;
mod error;
mod event;
mod faults;
mod field;
mod handle;
pub mod host;
mod instance;
pub mod kind;
mod list;
#[cfg(feature = "load")]
mod load;
mod param_field;
mod play;
mod player;
mod program;
mod sample;
mod service;
mod setters;
mod theme;
mod time;
mod widget;

pub use class::{Class, Variable};
pub use error::Error;
pub use event::{Event, EventName};
pub use faults::{Fault, Faults};
pub use handle::{Anim, WidgetRef};
#[cfg(feature = "serde")]
pub use instance::Views;
pub use instance::WidgetKind;
pub use list::List;
pub use param_field::ParamField;
use param_field::StateField;
pub use play::{Play, PlayState};
pub use player::{AnyInstance, Change, Fields, Instance, Trace};
pub use service::{Delivery, InstanceId, Pace, Service};
pub use theme::Theme;
pub use wbp_derive::Widget;
pub use wbp_model::{CustomName, Flags, Property, Text, Value, Visibility};
pub use widget::{ActionOf, Widget};

/// The [`Theme`] in a `.theme.toml` file, which is checked as the program compiles and becomes part of it.
///
/// The path starts from the package's `Cargo.toml`. Each use of the macro gives one theme, however often it runs.
#[macro_export]
macro_rules! include_theme {
    ($path:literal $(,)?) => {{
        static THEME: ::std::sync::LazyLock<$crate::Theme> =
            ::std::sync::LazyLock::new(|| $crate::__private::embedded_theme($crate::__private::theme_bytes!($path)));
        <$crate::Theme as ::core::clone::Clone>::clone(&THEME)
    }};
}

/// What generated code and wbp's own packages use. It changes without notice.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "serde")]
    pub use serde;
    pub use wbp_derive::theme_bytes;
    pub use wbp_model::name::Rule;
    pub use wbp_model::{Kind, ParamType};

    #[cfg(feature = "serde")]
    pub use crate::Views;
    pub use crate::bind::{Binding, Found, Needs, Wants, variable};
    pub use crate::class::{Embedded, class_of, model};
    pub use crate::event::event_name;
    pub use crate::field::*;
    pub use crate::host::{Operation, Rows};
    pub use crate::list::{ListField, as_rows};
    pub use crate::param_field::{ParamField, StateField, holds};
    pub use crate::player::Visit;
    pub use crate::sample::sample;
    pub use crate::theme::embedded_theme;
    pub use crate::{Anim, Class, EventName, Widget};

    #[derive(Clone, Debug, PartialEq)]
    pub struct Broken<const N: usize>;
}
