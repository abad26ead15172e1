//! What wbp's own hosts need beyond the public surface.

use std::time::Duration;

use crate::time::nanoseconds;
use crate::{Class, Instance, WidgetRef};

/// The tree and its settings.
#[inline]
pub fn model(class: &Class) -> &wbp_model::Class {
    class.model()
}

/// The position of one of the class's widgets. That past the last is the instance as a whole.
#[inline]
pub fn position(class: &Class, widget: WidgetRef) -> Option<usize> {
    class.index(widget.0).ok()
}

/// The inverse of [`position`].
pub fn widget_at(class: &Class, position: usize) -> WidgetRef {
    WidgetRef::new(class.raw(position))
}

/// Ticks, and returns `true` only if the instance is certainly still busy and has no new event.
#[inline]
pub fn tick<T: ?Sized>(instance: &mut Instance<T>, time: Duration) -> bool {
    instance.player.tick(nanoseconds(time) as u64)
}

/// Whether a tick would do nothing.
pub fn is_idle<T: ?Sized>(instance: &Instance<T>) -> bool {
    instance.player.is_idle()
}

/// Whether two classes were compiled to the same thing.
pub fn has_same_content(a: &Class, b: &Class) -> bool {
    a == b || a.0.digest.is_some() && a.0.digest == b.0.digest
}

/// Whether the instance has been made or swapped since [`take_newness`].
pub fn is_new<T: ?Sized>(instance: &Instance<T>) -> bool {
    instance.player.is_new
}

/// Whether the instance, or one nested in it, has been made or swapped since the last call. A host then reads it afresh.
pub fn take_newness<T: ?Sized>(instance: &mut Instance<T>) -> bool {
    instance.player.take_newness()
}
