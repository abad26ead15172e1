//! What a setting's row says, and the values that settings take.

use std::sync::LazyLock;

use crate::{Property, Scope, Setting, Shape, Value, name};

impl Setting {
    /// The name, as a blueprint spells it.
    pub const fn name(self) -> &'static str {
        self.info().name
    }

    /// The setting that a custom property stands for, if any.
    ///
    /// Unreal animates a few keys that are settings in wbp. Tracks and code change those through a custom property
    /// that has Unreal's name, and a host should use its value in place of the setting's, on a widget of any kind.
    ///
    /// ```
    /// # use wbp_model::{Property, Setting};
    /// assert_eq!(Setting::changed_by(&Property::custom("ActiveWidgetIndex")), Some(Setting::ActiveIndex));
    /// assert_eq!(Setting::changed_by(&Property::custom("Radius")), None);
    /// ```
    pub fn changed_by(property: &Property) -> Option<Self> {
        let Property::Custom(custom) = property else { return None };
        let is_named = |setting: &Self| setting.info().custom_name.is_some_and(|own| name::same(own, custom.as_str()));
        Self::ALL.iter().copied().find(is_named)
    }
}

// `Setting` is part of wbp's public surface; what only wbp's own packages need is hidden.
#[doc(hidden)]
impl Setting {
    /// The property of the same name. A blueprint's value goes to that, and the setting tells a host the resting value.
    pub fn property(self) -> Option<Property> {
        static BY_SETTING: LazyLock<Vec<Option<&Property>>> = LazyLock::new(|| {
            let namesake = |setting: &Setting| Property::BUILT_IN.iter().find(|it| it.word() == setting.name());
            Setting::ALL.iter().map(namesake).collect()
        });
        BY_SETTING[self as usize].cloned()
    }

    pub const fn shape(self) -> Shape {
        self.info().shape
    }

    pub const fn scope(self) -> Scope {
        self.info().scope
    }
}

/// The value of a setting.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingValue {
    /// On or off.
    Flag(bool),
    /// One number.
    Number(f32),
    /// Several numbers.
    Numbers(Vec<f32>),
    /// A word or a path.
    Text(String),
}

impl From<Value> for SettingValue {
    fn from(value: Value) -> Self {
        match value {
            Value::Flag(flag) => Self::Flag(flag),
            Value::Number(number) => Self::Number(number),
            Value::Integer(whole) => Self::Number(whole as f32),
            Value::Vec2(_) | Value::Vec4(_) => Self::Numbers(value.numbers().to_vec()),
            Value::Visibility(visibility) => Self::Text(visibility.name().to_owned()),
            Value::Text(text) => Self::Text(text.as_str().to_owned()),
        }
    }
}
