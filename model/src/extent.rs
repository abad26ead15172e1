//! How large an instance is. The compiler and `validate` measure it alike, so that one accepts what the other makes.

use std::collections::HashSet;

use crate::{Argument, Assignment, Markup, Operand, Override, Passed, Property, SettingValue, Style, Value, limits};

/// The size of an instance, with those nested in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    widgets: usize,
    values: usize,
    text: usize,
    /// These are of the largest single class or animation.
    keys: usize,
    events: usize,
    custom_names: usize,
    params: usize,
    states: usize,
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
            (self.params, "parameters", limits::PARAMS),
            (self.states, "states", limits::STATES),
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
    pub fn widget(&mut self, name: &str, given: (&'a Style, &'a [Override], &[Passed]), nested: Option<Extent>) {
        let (style, overrides, passed) = given;
        self.own.widgets += 1;
        self.own.text += name.len() + passed.iter().map(|each| operand_bytes(&each.operand)).sum::<usize>();
        self.own.values += overrides.len() + passed.len();
        overrides.iter().map(|each| &each.assignment).chain(&style.assignments).for_each(|each| self.assignment(each));
        let (all, inner) = (&mut self.nested, nested.unwrap_or_default());
        all.widgets = all.widgets.saturating_add(inner.widgets);
        all.values = all.values.saturating_add(inner.values);
        all.text = all.text.saturating_add(inner.text);
        all.keys = all.keys.max(inner.keys);
        all.events = all.events.max(inner.events);
        all.custom_names = all.custom_names.max(inner.custom_names);
        all.params = all.params.max(inner.params);
        all.states = all.states.max(inner.states);
    }

    /// Counts a combo box's options.
    pub fn options<'t>(&mut self, options: impl IntoIterator<Item = &'t crate::Text>) {
        for option in options {
            self.own.values += 1;
            self.own.text += text_bytes(&option.clone().into());
        }
    }

    /// Counts a parameter.
    pub fn param(&mut self, default: &Value) {
        self.own.params += 1;
        self.own.values += 1;
        self.own.text += text_bytes(default);
    }

    /// Counts a state, and the values that it sets.
    pub fn state(&mut self, set: impl IntoIterator<Item = (&'a Property, &'a Operand)>) {
        self.own.states += 1;
        self.own.values += 1;
        set.into_iter().for_each(|(property, operand)| self.property(property, operand_bytes(operand)));
    }

    /// Counts the styles that rich text may name.
    pub fn markup(&mut self, markup: &'a Markup) {
        for (name, style) in &markup.styles {
            self.own.values += 1;
            self.own.text += name.len();
            style.iter().for_each(|each| self.assignment(each));
        }
    }

    /// Counts an animation, less its tracks.
    pub fn animation(&mut self, events: usize) {
        self.own.values += 1 + events;
        self.own.events = self.own.events.max(events);
    }

    /// Counts a track, whose keys hold so many `bytes` of text.
    pub fn track(&mut self, property: &'a Property, keys: usize, bytes: usize) {
        self.own.keys += keys;
        self.property(property, bytes);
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
            params: own.params.max(nested.params),
            states: own.states.max(nested.states),
        }
    }

    fn assignment(&mut self, assignment: &'a Assignment) {
        match assignment {
            Assignment::Property(property, _, operand) => self.property(property, operand_bytes(operand)),
            Assignment::Setting(_, given) => {
                self.own.values += 1;
                self.own.text += setting_bytes(&given.value);
            }
        }
    }

    fn property(&mut self, property: &'a Property, bytes: usize) {
        self.own.values += 1;
        self.own.text += bytes;
        if let Property::Custom(name) = property {
            self.own.text += name.as_str().len();
            self.custom_names.insert(property);
        }
    }
}

/// The bytes of text in an operand. Each argument counts for the room that it takes too.
pub fn operand_bytes(operand: &Operand) -> usize {
    let arguments = if let Operand::Format(_, arguments) = operand { &arguments[..] } else { &[] };
    let argument = |(name, argument): &(String, Argument)| {
        let given = if let Argument::Value(given) = argument { text_bytes(&given.value) } else { 0 };
        size_of::<Argument>() + name.len() + given
    };
    operand.value().map_or(0, text_bytes) + arguments.iter().map(argument).sum::<usize>()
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
