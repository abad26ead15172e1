//! The properties that only `WbpControlsPlugin` acts on.

use bevy::prelude::*;
use wbp::{Property, Value};

/// A control has this from the start, and any other widget once one of those properties leaves its default.
#[derive(Component, Clone, Default, PartialEq)]
pub struct ControlValues {
    pub value: f32,
    pub is_checked: bool,
    pub is_disabled: bool,
    pub text: wbp::Text,
    pub hint: wbp::Text,
    pub tooltip: wbp::Text,
    pub label: wbp::Text,
}

impl ControlValues {
    /// The `value` as the index of an option.
    pub fn chosen(&self) -> Option<usize> {
        (self.value > -0.5).then(|| self.value.round() as usize)
    }

    /// Takes a write to `entity`, unless `property` is not one of its.
    pub fn write(all: &Query<&Self>, entity: Entity, property: &Property, value: &Value, commands: &mut Commands) {
        use Property::{AccessibleLabel, Checked, Disabled, Hint, Text, Tooltip};
        let is_control_only = matches!(property, Property::Value | Checked | Text | Hint);
        if !is_control_only && !matches!(property, Disabled | Tooltip | AccessibleLabel) {
            return;
        }
        let is_new = match all.get(entity) {
            Ok(current) => current.with(property, value) != *current,
            Err(_) => !is_control_only && *value != wbp::host::default_value(property),
        };
        if is_new {
            let (property, value) = (property.clone(), value.clone());
            commands.queue(move |world: &mut World| {
                if let Ok(mut entity) = world.get_entity_mut(entity) {
                    let mut values = entity.entry::<Self>().or_default().into_mut();
                    *values = values.with(&property, &value);
                }
            });
        }
    }

    fn with(&self, property: &Property, value: &Value) -> Self {
        let mut new = self.clone();
        match (property, value.clone()) {
            (Property::Value, Value::Number(number)) => new.value = number,
            (Property::Checked, Value::Flag(flag)) => new.is_checked = flag,
            (Property::Disabled, Value::Flag(flag)) => new.is_disabled = flag,
            (Property::Text, Value::Text(text)) => new.text = text,
            (Property::Hint, Value::Text(text)) => new.hint = text,
            (Property::Tooltip, Value::Text(text)) => new.tooltip = text,
            (Property::AccessibleLabel, Value::Text(text)) => new.label = text,
            _ => {}
        }
        new
    }
}
