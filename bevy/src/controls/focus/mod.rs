//! Where the focus may be, and keeping it there.

mod keep;
mod ring;
mod scope;
mod stops;

pub use keep::{Memory, follow_pointer, keep, offer, request, resting, scroll_into_view, start_afresh};
pub use ring::draw_ring;
pub use scope::{Popup, Scope, all_stops};
pub use stops::{FirstRow, Walk, admits_focus, first_stop, stops};
