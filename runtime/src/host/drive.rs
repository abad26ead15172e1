//! What a host asks in each frame.

use std::time::Duration;

use crate::time::nanoseconds;
use crate::{Fields, Instance};

/// What a [`tick`] did, which tells a host how much it must look at afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ticked {
    /// The tick only moved values. The instance is still playing, has no new event, and nests no other instance, so
    /// its own [changes](Instance::changes) are all that there is to write.
    OnlyMoved,
    /// Anything may have happened, or nothing.
    Other,
}

/// Does as [`Instance::tick`], and says whether that was the commonest and cheapest kind of tick.
///
/// The answer covers the tick alone. If other code has had the instance since the last one, it may also have events
/// waiting, or [need rebuilding](needs_rebuild).
///
#[doc = example!()]
/// let mut button = Instance::new(Button::default());
/// button.play(button.hover, Play::once())?;
/// host::tick(&mut button, Duration::from_millis(10));
/// assert_eq!(host::tick(&mut button, Duration::from_millis(10)), host::Ticked::OnlyMoved);
/// assert_eq!(host::tick(&mut button, Duration::from_secs(1)), host::Ticked::Other); // it has finished
/// # Ok::<(), Error>(())
/// ```
#[inline]
pub fn tick<T: Fields + ?Sized>(instance: &mut Instance<T>, time: Duration) -> Ticked {
    if instance.advance_by(nanoseconds(time) as u64) { Ticked::OnlyMoved } else { Ticked::Other }
}

/// Whether a tick would do nothing, here or in a nested instance.
///
/// A host may stop ticking an idle instance until other code borrows it mutably.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// menu.tick(Duration::ZERO);
/// assert!(host::is_idle(&menu));
/// menu.play(menu.fade_in, Play::once())?;
/// assert!(!host::is_idle(&menu));
/// # Ok::<(), Error>(())
/// ```
pub fn is_idle<T: ?Sized>(instance: &Instance<T>) -> bool {
    instance.player.is_idle()
}

/// Whether the instance, or one nested in it, has been made or has [swapped its class](Instance::swap_class) since
/// [`mark_built`]. The host's nodes and handles are then out of date, and it must read a new [`Tree`](super::Tree).
///
#[doc = example!()]
/// # #[derive(Widget, Default)] #[widget(blueprint = "ui/skin.wbp.toml")] struct Skin {}
/// let mut menu = Instance::new(Menu::default());
/// host::mark_built(&mut menu);
/// menu.swap_class(&Skin::class())?;
/// assert!(host::needs_rebuild(&menu));
/// # Ok::<(), Faults>(())
/// ```
pub fn needs_rebuild<T: ?Sized>(instance: &Instance<T>) -> bool {
    instance.player.needs_rebuild()
}

/// Notes that the host has built the instance, and all that are nested in it.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// assert!(host::needs_rebuild(&menu));
/// host::mark_built(&mut menu);
/// assert!(!host::needs_rebuild(&menu));
/// ```
pub fn mark_built<T: ?Sized>(instance: &mut Instance<T>) {
    instance.player.mark_built();
}
