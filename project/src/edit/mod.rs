//! Changing blueprints and code in place. An edit is drafted in memory, compiled, and only then saved.

mod compiled;
mod copy;
mod draft;
mod encode;
mod fix;
mod linked_themes;
mod notice;
mod recover;
mod rename;
mod save;
mod scope;
mod unread;

pub use copy::{Choice, Clip, Paste, paste, read_clip};
pub use draft::Draft;
pub(crate) use fix::fix;
pub use notice::Notice;
pub(crate) use recover::recover;
pub use rename::rename;
pub(crate) use rename::{naming, requote};
pub use save::{Save, Saved};
pub(crate) use save::{save, write};
pub use scope::EditScope;
pub(crate) use scope::default_root;
