//! Widgets as `bevy_ui` nodes.

mod accessibility;
mod assets;
mod bar;
mod components;
mod content;
#[cfg(feature = "controls")]
mod control_values;
mod decoration;
mod edges;
mod interaction;
mod layout;
mod layout_checks;
mod look;
mod number_write;
mod picture;
mod pose;
mod scale_box;
mod scroll;
mod slot;
mod spans;
mod switcher;
mod text;
mod writer;

pub use accessibility::{hide_unseen, label_texts, name_buttons, name_pictures, name_rich_texts};
pub use assets::replace_failed_fonts;
pub use bar::{BarFill, fit_fills};
pub use components::{
    insert_components, insert_nested_components, insert_owner_components, limit_flow, measure_canvas, replace,
};
pub use decoration::{Decoration, decorate, keep_thin_borders};
pub use interaction::{clear_interactions, update_focus_policies};
pub use layout::Layout;
pub use layout_checks::{note_measures, warn_of_ignored_layout};
pub use look::Look;
pub use number_write::NumberWrite;
pub use picture::choose_cells;
pub use pose::{FollowsSize, follow_sizes};
pub use scale_box::{ScaleBox, fit_children};
pub use scroll::{ScrollStart, note_scroll_positions, scroll};
pub use slot::Slot;
pub use spans::{color_spans, cut_spans};
pub use switcher::switch;
pub use text::{TextResolver, justify, translate};
pub use writer::{Writer, place_moved_instances};
#[cfg(feature = "controls")]
pub use {
    accessibility::NamedByText,
    content::{font_size, set_font},
    control_values::ControlValues,
    layout::Pin,
    text::SourceText,
};
