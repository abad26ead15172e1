//! What playing an animation reports.

/// The name of an event in a blueprint. [`Widget::EVENTS`](crate::Widget::EVENTS) has one for each.
#[derive(Clone, Debug)]
pub struct EventName(&'static str);

impl EventName {
    /// The name as the blueprint spells it.
    pub fn as_str(&self) -> &str {
        self.0
    }
}

/// A generated event name.
pub const fn event_name(name: &'static str) -> EventName {
    EventName(name)
}
