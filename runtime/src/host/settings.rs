//! A widget's keys that do not animate.

use wbp_model::{Setting, SettingValue};

/// The settings of one widget: the keys that do not animate, such as its font or its row in a grid.
///
/// It holds only those that a blueprint gives. Each method reads one type, and finds nothing in a setting of another.
///
#[doc = example!()]
/// use host::Setting;
///
/// #[derive(Widget, Default)]
/// #[widget(blueprint = "ui/card.wbp.toml")]
/// struct Card {}
///
/// // The first widget has `atlas = [4, 2]`, `z_order = 3`, `vertical_alignment = "top"` and `clip = true`.
/// let tree = host::Tree::of(&Instance::new(Card {}));
/// let settings = tree.widgets().next().unwrap().settings();
/// assert_eq!(settings.numbers(Setting::Atlas), Some(&[4.0, 2.0][..]));
/// assert_eq!(settings.array(Setting::Atlas), Some([4.0, 2.0]));
/// assert_eq!(settings.text(Setting::VerticalAlignment), Some("top"));
/// assert_eq!(settings.number(Setting::ZOrder), Some(3.0));
/// assert_eq!(settings.flag(Setting::Clip), Some(true));
/// assert!(!settings.contains(Setting::Font));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Settings(pub(super) Vec<(Setting, SettingValue)>);

impl Settings {
    /// Whether a blueprint gives the setting a value.
    pub fn contains(&self, setting: Setting) -> bool {
        self.get(setting).is_some()
    }

    /// A setting that is on or off, such as `clip`.
    pub fn flag(&self, setting: Setting) -> Option<bool> {
        if let SettingValue::Flag(flag) = self.get(setting)? { Some(*flag) } else { None }
    }

    /// A setting that is one number, such as `font_size` or `row`.
    pub fn number(&self, setting: Setting) -> Option<f32> {
        if let SettingValue::Number(number) = self.get(setting)? { Some(*number) } else { None }
    }

    /// A setting that is a list of numbers, such as `column_fill`.
    pub fn numbers(&self, setting: Setting) -> Option<&[f32]> {
        if let SettingValue::Numbers(numbers) = self.get(setting)? { Some(numbers) } else { None }
    }

    /// A setting that is a list of exactly `N` numbers. `atlas` and `alignment` have two, and `anchors` has four.
    pub fn array<const N: usize>(&self, setting: Setting) -> Option<[f32; N]> {
        self.numbers(setting)?.try_into().ok()
    }

    /// A setting that is a path, such as `font`, or one of several words, such as `justification`.
    ///
    /// A word is in lower case, however the blueprint writes it. A path is as written.
    pub fn text(&self, setting: Setting) -> Option<&str> {
        if let SettingValue::Text(text) = self.get(setting)? { Some(text) } else { None }
    }

    /// Of two values for one key, the later wins.
    fn get(&self, setting: Setting) -> Option<&SettingValue> {
        self.0.iter().rev().find(|(key, _)| *key == setting).map(|(_, value)| value)
    }
}
