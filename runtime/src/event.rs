//! What playing an animation reports.

use std::fmt;
use std::sync::Arc;

use crate::Anim;

/// Something that happened to a play. Every play gives one `Started`, and ends in one `Finished` or `Stopped`.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// menu.play(menu.fade_in, Play::once())?;
/// menu.tick(Duration::from_secs(1));
/// for event in menu.drain_events() {
///     if event.is(Menu::EVENTS.shown) {
///         menu.play(menu.anims().slide_out(), Play::once())?;
///     }
/// }
/// assert_eq!(menu.state(menu.anims().slide_out())?, PlayState::Playing);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The play began.
    Started(Anim),
    /// This many passes ended, and another began. The count is 1 unless one tick covered more than 1,024 passes.
    Looped(Anim, u64),
    /// The play reached one of the blueprint's events.
    Named(Anim, EventName),
    /// The play reached its end.
    Finished(Anim),
    /// The play was stopped, or started afresh.
    Stopped(Anim),
}

impl Event {
    /// The animation that it happened to.
    pub fn anim(&self) -> Anim {
        let (Self::Started(anim)
        | Self::Looped(anim, _)
        | Self::Named(anim, _)
        | Self::Finished(anim)
        | Self::Stopped(anim)) = self;
        *anim
    }

    pub(crate) fn map_anim(mut self, map: impl FnOnce(Anim) -> Anim) -> Self {
        let (Self::Started(anim)
        | Self::Looped(anim, _)
        | Self::Named(anim, _)
        | Self::Finished(anim)
        | Self::Stopped(anim)) = &mut self;
        *anim = map(*anim);
        self
    }

    /// Whether this is the blueprint's event of that name.
    pub fn is(&self, name: EventName) -> bool {
        matches!(self, Self::Named(_, own) if *own == name)
    }
}

/// The name of an event in a blueprint. [`Widget::EVENTS`](crate::Widget::EVENTS) has one for each.
///
/// Names compare ignoring case, and across classes, so they hold for a skin too.
///
#[doc = example!()]
/// assert_eq!(Menu::EVENTS.shown.as_str(), "shown");
/// ```
#[derive(Clone, Eq)]
pub struct EventName(Name);

// Thin pointers keep an event small.
#[derive(Clone, PartialEq, Eq)]
enum Name {
    Generated(&'static &'static str),
    Loaded(Arc<String>),
}

impl EventName {
    /// The name as the blueprint spells it.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Name::Generated(name) => name,
            Name::Loaded(name) => name,
        }
    }

    pub(crate) fn loaded(name: String) -> Self {
        Self(Name::Loaded(Arc::new(name)))
    }
}

/// A generated event name.
pub const fn event_name(name: &'static &'static str) -> EventName {
    EventName(Name::Generated(name))
}

impl PartialEq for EventName {
    fn eq(&self, other: &Self) -> bool {
        wbp_model::name::same(self.as_str(), other.as_str())
    }
}

impl fmt::Debug for EventName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
