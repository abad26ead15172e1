//! A widget's keys that do not animate.

use wbp_model::{Setting, SettingValue};

/// Of two for one key, the later wins.
#[derive(Clone, Debug, Default)]
pub struct Settings(pub Vec<(Setting, SettingValue)>);

impl Settings {
    pub fn get(&self, setting: Setting) -> Option<&SettingValue> {
        self.0.iter().rev().find(|(key, _)| *key == setting).map(|(_, value)| value)
    }

    pub fn is_set(&self, setting: Setting) -> bool {
        self.get(setting) == Some(&SettingValue::Flag(true))
    }

    pub fn number(&self, setting: Setting) -> Option<f32> {
        if let SettingValue::Number(number) = self.get(setting)? { Some(*number) } else { None }
    }

    pub fn numbers(&self, setting: Setting) -> &[f32] {
        if let Some(SettingValue::Numbers(numbers)) = self.get(setting) { numbers } else { &[] }
    }

    pub fn array<const N: usize>(&self, setting: Setting) -> Option<[f32; N]> {
        self.numbers(setting).try_into().ok()
    }

    pub fn text(&self, setting: Setting) -> Option<&str> {
        if let SettingValue::Text(text) = self.get(setting)? { Some(text) } else { None }
    }
}
