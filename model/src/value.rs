//! The values that properties take.

use std::sync::Arc;

/// The largest number, either side of zero, that a blueprint may hold. Curves through such numbers stay finite.
pub const MAX_MAGNITUDE: f32 = 1e12;

/// The value of a whole property.
///
/// ```
/// # use wbp_model::Value;
/// assert_eq!(Value::from([1.0, 2.0]).as_vec2(), Some([1.0, 2.0]));
/// assert_eq!(Value::from(true).as_flag(), Some(true));
/// assert_eq!(Value::from("Quit").as_str(), Some("Quit"));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// One number.
    Number(f32),
    /// `[x, y]`.
    Vec2([f32; 2]),
    /// A linear colour as `[r, g, b, a]`, or sides as `[left, top, right, bottom]`.
    Vec4([f32; 4]),
    /// On or off.
    Flag(bool),
    /// Whether a widget is drawn, takes room and can be clicked.
    Visibility(Visibility),
    /// Text to show.
    Text(Text),
}

impl Value {
    /// The number, if this is one.
    pub fn as_number(&self) -> Option<f32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The two numbers, if this is a [`Self::Vec2`].
    pub fn as_vec2(&self) -> Option<[f32; 2]> {
        if let Self::Vec2(numbers) = self { Some(*numbers) } else { None }
    }

    /// The four numbers, if this is a [`Self::Vec4`].
    pub fn as_vec4(&self) -> Option<[f32; 4]> {
        if let Self::Vec4(numbers) = self { Some(*numbers) } else { None }
    }

    /// The flag, if this is one.
    pub fn as_flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }

    /// The visibility, if this is one.
    pub fn as_visibility(&self) -> Option<Visibility> {
        if let Self::Visibility(visibility) = self { Some(*visibility) } else { None }
    }

    /// The untranslated text, if this is text.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.as_str()) } else { None }
    }

    /// The numbers of a number or vector; empty for any other value.
    pub fn numbers(&self) -> &[f32] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Vec2(numbers) => numbers,
            Self::Vec4(numbers) => numbers,
            Self::Flag(_) | Self::Visibility(_) | Self::Text(_) => &[],
        }
    }

    /// The value made of one, two or four numbers.
    #[doc(hidden)]
    #[inline]
    pub fn from_numbers(numbers: &[f32]) -> Option<Self> {
        match *numbers {
            [number] => Some(Self::Number(number)),
            [x, y] => Some(Self::Vec2([x, y])),
            [a, b, c, d] => Some(Self::Vec4([a, b, c, d])),
            _ => None,
        }
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {
        $(impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        })*
    };
}

value_from!(f32 => Number, [f32; 2] => Vec2, [f32; 4] => Vec4, bool => Flag, Visibility => Visibility);
value_from!(Text => Text, &str => Text, String => Text);

/// Whether a widget is drawn, takes room and can be clicked.
///
/// ```
/// # use wbp_model::Visibility;
/// assert_eq!(Visibility::HitTestInvisible.name(), "hit-test-invisible");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Visibility {
    /// Drawn and clickable.
    Visible,
    /// Not drawn, and takes no room.
    Collapsed,
    /// Not drawn, but keeps its room.
    Hidden,
    /// Drawn; clicks pass through it and its children.
    HitTestInvisible,
    /// Drawn; clicks pass through it, but not through its children.
    SelfHitTestInvisible,
}

impl Visibility {
    /// Every visibility, in the order in which Unreal numbers them.
    #[doc(hidden)]
    pub const ALL: &[Self] =
        &[Self::Visible, Self::Collapsed, Self::Hidden, Self::HitTestInvisible, Self::SelfHitTestInvisible];

    /// The name, as a blueprint spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Visible => "visible",
            Self::Collapsed => "collapsed",
            Self::Hidden => "hidden",
            Self::HitTestInvisible => "hit-test-invisible",
            Self::SelfHitTestInvisible => "self-hit-test-invisible",
        }
    }
}

/// Text to show, with a key if the host is to translate it. Cloning is cheap.
///
/// ```
/// # use wbp_model::Text;
/// let text = Text::keyed("menu.quit", "Quit");
/// assert_eq!((text.key(), text.as_str()), (Some("menu.quit"), "Quit"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(pub(crate) Arc<(String, Option<String>)>);

impl Text {
    /// Text that the host looks up by `key`, showing `default` where it has no translation.
    pub fn keyed(key: impl Into<String>, default: impl Into<String>) -> Self {
        Self(Arc::new((default.into(), Some(key.into()))))
    }

    /// The untranslated text.
    pub fn as_str(&self) -> &str {
        &self.0.0
    }

    /// The key to translate it by.
    pub fn key(&self) -> Option<&str> {
        self.0.1.as_deref()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(Arc::new((text, None)))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
