//! How large an instance is. The compiler and `validate` measure it alike, so that one accepts what the other makes.

use std::collections::HashSet;

use crate::{Override, Property, SettingValue, Style, Value, limits};

/// The size of an instance, with those nested in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    widgets: usize,
    values: usize,
    text: usize,
    /// Instances share these three, so they are of the largest single class or animation.
    keys: usize,
    events: usize,
    custom_names: usize,
}

/// A limit that is passed.
#[derive(Clone, Copy, Debug)]
pub struct Excess {
    /// How many there are.
    pub count: usize,
    /// Of what, in the plural.
    pub what: &'static str,
    /// How many there may be.
    pub limit: usize,
}

impl Extent {
    /// The first limit that it is past.
    pub fn excess(self) -> Option<Excess> {
        let counts = [
            (self.widgets, "widgets", limits::WIDGETS),
            (self.values, "values, tracks and events", limits::VALUES),
            (self.text, "bytes of text", limits::TEXT_BYTES),
            (self.keys, "keys", limits::KEYS),
            (self.events, "events in one animation", limits::EVENTS),
            (self.custom_names, "custom properties", limits::CUSTOM_NAMES),
        ];
        counts.into_iter().map(|(count, what, limit)| Excess { count, what, limit }).find(|it| it.count > it.limit)
    }
}

/// Adds up the [`Extent`] of one class.
#[derive(Debug, Default)]
pub struct Tally<'a> {
    own: Extent,
    nested: Extent,
    custom_names: HashSet<&'a Property>,
}

impl<'a> Tally<'a> {
    /// Counts a widget, and the instance nested in it.
    pub fn widget(&mut self, name: &str, style: &'a Style, overrides: &'a [Override], nested: Option<Extent>) {
        self.own.widgets += 1;
        self.own.text += name.len();
        self.own.values += overrides.len();
        for Style { properties, settings } in overrides.iter().map(|each| &each.style).chain([style]) {
            properties.iter().for_each(|(property, value)| self.property(property, [value]));
            self.own.values += settings.len();
            self.own.text += settings.iter().map(|(_, value)| setting_bytes(value)).sum::<usize>();
        }
        let (all, inner) = (&mut self.nested, nested.unwrap_or_default());
        all.widgets = all.widgets.saturating_add(inner.widgets);
        all.values = all.values.saturating_add(inner.values);
        all.text = all.text.saturating_add(inner.text);
        all.keys = all.keys.max(inner.keys);
        all.events = all.events.max(inner.events);
        all.custom_names = all.custom_names.max(inner.custom_names);
    }

    /// Counts an animation, less its tracks.
    pub fn animation(&mut self, events: usize) {
        self.own.values += 1 + events;
        self.own.events = self.own.events.max(events);
    }

    /// Counts a track. Of its `values`, only text matters.
    pub fn track(&mut self, property: &'a Property, keys: usize, values: impl IntoIterator<Item = &'a Value>) {
        self.own.keys += keys;
        self.property(property, values);
    }

    /// All that was counted.
    pub fn total(self) -> Extent {
        let Self { own, nested, custom_names } = self;
        Extent {
            widgets: own.widgets.saturating_add(nested.widgets),
            values: own.values.saturating_add(nested.values),
            text: own.text.saturating_add(nested.text),
            keys: own.keys.max(nested.keys),
            events: own.events.max(nested.events),
            custom_names: custom_names.len().max(nested.custom_names),
        }
    }

    fn property(&mut self, property: &'a Property, values: impl IntoIterator<Item = &'a Value>) {
        self.own.values += 1;
        self.own.text += values.into_iter().map(text_bytes).sum::<usize>();
        if let Property::Custom(name) = property {
            self.own.text += name.as_str().len();
            self.custom_names.insert(property);
        }
    }
}

/// The bytes of text in a value.
pub fn text_bytes(value: &Value) -> usize {
    if let Value::Text(text) = value { text.as_str().len() + text.key().map_or(0, str::len) } else { 0 }
}

/// The bytes of text or of a list in a setting.
pub fn setting_bytes(value: &SettingValue) -> usize {
    match value {
        SettingValue::Text(text) => text.len(),
        SettingValue::Numbers(numbers) => size_of_val(&numbers[..]),
        SettingValue::Flag(_) | SettingValue::Number(_) => 0,
    }
}
