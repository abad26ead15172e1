//! The resting values and settings that a widget has been given so far.

use wbp_model::{Kind, Property, Setting, SettingValue, Shape, Value, WidgetType};

use super::narrow;
use super::stored::Stored;
use crate::blueprint::Assignment;

/// Of two values for one key, it keeps the first. Read a stored value only for a key that the widget has.
pub struct Output<'a> {
    pub ty: &'a WidgetType,
    pub assignments: Vec<Assignment>,
}

impl Output<'_> {
    pub fn is(&self, kind: Kind) -> bool {
        self.ty.kind.is_a(kind)
    }

    pub fn has(&self, property: &Property) -> bool {
        self.ty.has(property.scope())
    }

    /// Gives a property a value, unless that is its default.
    pub fn property(&mut self, property: Property, value: Option<impl Into<Value>>) {
        if let Some(value) = value.map(Into::into).filter(|value| *value != property.initial()) {
            self.always(property, value);
        }
    }

    /// Gives a property a value, even if that is its default.
    pub fn always(&mut self, property: Property, value: Value) {
        if !self.assignments.iter().any(|each| matches!(each, Assignment::Property(other, ..) if *other == property)) {
            self.assignments.push(Assignment::property(property, value));
        }
    }

    pub fn setting(&mut self, setting: Setting, value: Option<SettingValue>) {
        if !self.assignments.iter().any(|each| matches!(each, Assignment::Setting(other, _) if *other == setting)) {
            self.assignments.extend(value.map(|value| Assignment::Setting(setting, value.into())));
        }
    }

    pub fn flag(&mut self, setting: Setting, flag: Option<bool>) {
        self.setting(setting, flag.filter(|flag| *flag).map(SettingValue::Flag));
    }

    pub fn numbers(&mut self, setting: Setting, numbers: Option<impl Into<Vec<f32>>>) {
        self.setting(setting, numbers.map(|numbers| SettingValue::Numbers(numbers.into())));
    }

    /// Carries a stored number, if the widget has the setting.
    pub fn number(&mut self, setting: Setting, stored: &mut Stored<'_>, path: &str, default: Option<f32>) {
        if !self.ty.has(setting.scope()) {
            return;
        }
        let Some(number) = stored.take(path, |value| narrow(value.as_number()?)).or(default) else { return };
        let within = match setting.shape() {
            Shape::Whole(least) => number.round().clamp(least.into(), i16::MAX.into()),
            _ => number.max(0.0),
        };
        if within != number {
            stored.note_approximation(path, &format!("limited to {within}"));
        }
        self.setting(setting, Some(SettingValue::Number(within)));
    }

    /// Carries a stored enumerator, if the widget has the setting and that has such a word.
    pub fn word(&mut self, setting: Setting, stored: &mut Stored<'_>, path: &str, default: Option<&'static str>) {
        let (Shape::Word(words), true) = (setting.shape(), self.ty.has(setting.scope())) else { return };
        let find = |variant: &str| {
            words.iter().copied().find(|word| word.eq_ignore_ascii_case(variant.trim_start_matches("Invariant")))
        };
        self.setting(setting, stored.variant(path, find).or(default).map(|word| SettingValue::Text(word.to_owned())));
    }
}
