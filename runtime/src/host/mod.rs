//! What a toolkit needs to show an instance. The code that does so is called a *host*; `wbp-bevy` is one.
//!
//! A host builds a node for each widget of a [`Tree`], and writes every [property](crate::Instance::properties) to it.
//! After each tick it writes the [changes](crate::Instance::changes), or builds again if the instance
//! [needs that](needs_rebuild).
//!
#![doc = example!()]
//! let mut menu = Instance::new(Menu::default());
//! menu.play(menu.fade_in, Play::once())?;
//!
//! let tree = host::Tree::of(&menu);
//! let mut nodes: Vec<_> = tree.widgets().map(|widget| (widget.name(), 1.0)).collect();
//! host::mark_built(&mut menu);
//!
//! menu.tick(Duration::from_millis(250));
//! for change in menu.changes().filter(|change| *change.property() == Property::Opacity) {
//!     if let Some(node) = host::index(menu.class(), change.widget()).and_then(|index| nodes.get_mut(index)) {
//!         node.1 = change.numbers()[0];
//!     }
//! }
//! assert_eq!(nodes, [("Root", 1.0), ("Title", 0.25), ("Quit", 1.0)]);
//! # Ok::<(), Error>(())
//! ```
//!
//! These are functions and not methods, since a method of `Instance` would hide one of the user's struct.

mod controls;
mod drive;
mod inputs;
mod lookup;
mod operate;
mod screens;
mod settings;
mod spans;
mod tree;

pub use controls::Neighbor;
pub use drive::{Ticked, is_idle, mark_built, needs_rebuild, tick};
pub use inputs::{
    conditions, is_active, param, params, set_condition, set_initial_condition, set_param, set_state, states,
};
pub use lookup::{blueprint_path, default_value, has_property, index, same_content, same_name};
pub use operate::{Operation, operate};
pub use screens::{Screen, rows, screen};
pub use settings::Settings;
pub use spans::{Span, spans};
pub use tree::{Tree, WidgetInfo};
pub use wbp_model::{Condition, Control, Kind, ParamType, Setting};

pub use crate::list::Rows;
