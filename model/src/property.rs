//! The properties that animations and code can change.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::{Kind, Text, Value, Visibility, name};

/// A property of a widget. It displays as a blueprint spells it.
///
/// ```
/// # use wbp_model::Property;
/// assert_eq!(Property::Opacity.to_string(), "opacity");
/// assert_eq!(Property::custom("Radius").to_string(), "custom.Radius");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// From 0 to 1; it multiplies down the tree.
    Opacity,
    /// `[x, y]` in pixels, applied after layout.
    Translation,
    /// `[x, y]` about the pivot.
    Scale,
    /// `[x, y]` in degrees.
    Shear,
    /// Degrees clockwise about the pivot.
    Rotation,
    /// `[x, y]` as fractions of the widget's size.
    Pivot,
    /// The colour of text, or a tint, as linear `[r, g, b, a]`.
    Color,
    /// The colour behind the content, as linear `[r, g, b, a]`.
    Background,
    /// A [`Visibility`].
    Visibility,
    /// `[left, top, right, bottom]`: the room around the widget in its slot.
    Padding,
    /// `[left, top, right, bottom]` from the anchors of a canvas slot.
    Offsets,
    /// How full a progress bar is, from 0 to 1.
    Percent,
    /// A [`Text`].
    Text,
    /// A number or flag whose meaning is the game's own. Make one with [`Property::custom`].
    Custom(CustomName),
}

/// The name of a custom property. It compares ignoring case.
///
/// ```
/// # use wbp_model::Property;
/// assert!(matches!(Property::custom("Radius"), Property::Custom(name) if name.as_str() == "Radius"));
/// assert_eq!(Property::custom("Radius"), Property::custom("radius"));
/// ```
#[derive(Clone, Eq)]
pub struct CustomName(Arc<str>, Folded);

/// A hash of a name in one letter case. Widgets search their properties one by one, and folding is slow.
type Folded = u64;

impl CustomName {
    pub(crate) fn new(name: &str) -> Self {
        Self(name.into(), BuildHasherDefault::<DefaultHasher>::new().hash_one(name::fold(name)))
    }

    /// The name, without `custom.`.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for CustomName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CustomName").field(&self.0).finish()
    }
}

impl PartialEq for CustomName {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1 && name::same(&self.0, &other.0)
    }
}

impl Hash for CustomName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.1.hash(state);
    }
}

impl Property {
    /// The property that a blueprint spells `custom.<name>`.
    pub fn custom(name: &str) -> Self {
        Self::Custom(CustomName::new(name))
    }
}

/// What a property's value looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One number.
    Number,
    /// `x` and `y`.
    Vector,
    /// `r`, `g`, `b` and `a`.
    Color,
    /// `left`, `top`, `right` and `bottom`.
    Sides,
    /// A [`Visibility`].
    Visibility,
    /// A [`Text`].
    Text,
    /// One number, or a flag.
    NumberOrFlag,
}

/// Which widgets a property or setting means something on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every widget.
    Any,
    /// Widgets of these kinds.
    Kinds(&'static [Kind]),
    /// Children of panels of these kinds.
    SlotOf(&'static [Kind]),
}

impl Scope {
    /// The kinds that show text.
    pub(crate) const TEXT: Self = Self::Kinds(&[Kind::TextLayoutWidget, Kind::EditableText, Kind::EditableTextBox]);

    /// Whether a widget of `kind` has what this is the scope of.
    pub fn admits(self, kind: Kind) -> bool {
        match self {
            Self::Kinds(kinds) => kinds.iter().any(|wanted| kind.is_a(*wanted)),
            Self::Any | Self::SlotOf(_) => true,
        }
    }
}

impl Shape {
    /// The names of the components that can be animated apart.
    pub const fn components(self) -> &'static [&'static str] {
        match self {
            Self::Vector => &["x", "y"],
            Self::Color => &["r", "g", "b", "a"],
            Self::Sides => &["left", "top", "right", "bottom"],
            Self::Number | Self::Visibility | Self::Text | Self::NumberOrFlag => &[],
        }
    }

    /// Whether `value` has this shape.
    pub fn fits(self, value: &Value) -> bool {
        matches!(
            (self, value),
            (Self::Number | Self::NumberOrFlag, Value::Number(_))
                | (Self::NumberOrFlag, Value::Flag(_))
                | (Self::Vector, Value::Vec2(_))
                | (Self::Color | Self::Sides, Value::Vec4(_))
                | (Self::Visibility, Value::Visibility(_))
                | (Self::Text, Value::Text(_))
        )
    }
}

// `Property` is part of wbp's public surface; what only wbp's own packages need is hidden.
#[doc(hidden)]
impl Property {
    pub const BUILT_IN: &[Self] = &[
        Self::Opacity,
        Self::Translation,
        Self::Scale,
        Self::Shear,
        Self::Rotation,
        Self::Pivot,
        Self::Color,
        Self::Background,
        Self::Visibility,
        Self::Padding,
        Self::Offsets,
        Self::Percent,
        Self::Text,
    ];

    /// The first word of the property's name.
    pub const fn word(&self) -> &'static str {
        match self {
            Self::Opacity => "opacity",
            Self::Translation => "translation",
            Self::Scale => "scale",
            Self::Shear => "shear",
            Self::Rotation => "rotation",
            Self::Pivot => "pivot",
            Self::Color => "color",
            Self::Background => "background",
            Self::Visibility => "visibility",
            Self::Padding => "padding",
            Self::Offsets => "offsets",
            Self::Percent => "percent",
            Self::Text => "text",
            Self::Custom(_) => "custom",
        }
    }

    /// The property's name with that of one component, as in `color.a`.
    pub fn path(&self, component: Option<u8>) -> String {
        match component.and_then(|component| self.shape().components().get(usize::from(component))) {
            Some(component) => format!("{self}.{component}"),
            None => self.to_string(),
        }
    }

    pub const fn shape(&self) -> Shape {
        match self {
            Self::Opacity | Self::Rotation | Self::Percent => Shape::Number,
            Self::Translation | Self::Scale | Self::Shear | Self::Pivot => Shape::Vector,
            Self::Color | Self::Background => Shape::Color,
            Self::Padding | Self::Offsets => Shape::Sides,
            Self::Visibility => Shape::Visibility,
            Self::Text => Shape::Text,
            Self::Custom(_) => Shape::NumberOrFlag,
        }
    }

    pub const fn scope(&self) -> Scope {
        use Kind::*;
        match self {
            Self::Color => Scope::Kinds(&[
                TextLayoutWidget,
                EditableText,
                EditableTextBox,
                Image,
                ProgressBar,
                Button,
                Border,
                UserWidget,
            ]),
            Self::Background => Scope::Kinds(&[PanelWidget, ProgressBar, EditableTextBox, UserWidget]),
            Self::Offsets => Scope::SlotOf(&[CanvasPanel]),
            Self::Percent => Scope::Kinds(&[ProgressBar]),
            Self::Text => Scope::TEXT,
            _ => Scope::Any,
        }
    }

    /// The resting value where the blueprint sets none.
    pub fn initial(&self) -> Value {
        match self {
            Self::Opacity => Value::Number(1.0),
            Self::Rotation | Self::Percent | Self::Custom(_) => Value::Number(0.0),
            Self::Translation | Self::Shear => Value::Vec2([0.0; 2]),
            Self::Scale => Value::Vec2([1.0; 2]),
            Self::Pivot => Value::Vec2([0.5; 2]),
            Self::Color => Value::Vec4([1.0; 4]),
            Self::Background | Self::Padding | Self::Offsets => Value::Vec4([0.0; 4]),
            Self::Visibility => Value::Visibility(Visibility::Visible),
            Self::Text => Value::Text(Text::default()),
        }
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Custom(name) => write!(f, "custom.{}", name.as_str()),
            _ => f.write_str(self.word()),
        }
    }
}
