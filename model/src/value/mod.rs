//! The values that properties take.

mod text;

pub use text::{Piece, Text};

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
    /// A whole number, as a parameter or a text's argument may be. A property takes it for a [`Self::Number`].
    Integer(i64),
}

impl Value {
    /// The number, if this is one.
    pub fn as_number(&self) -> Option<f32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The whole number, if this is one.
    pub fn as_integer(&self) -> Option<i64> {
        if let Self::Integer(whole) = self { Some(*whole) } else { None }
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
            Self::Flag(_) | Self::Visibility(_) | Self::Text(_) | Self::Integer(_) => &[],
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

    /// The value with the components in the bit set `lanes` taken from `other`, whose one number may serve for all.
    #[doc(hidden)]
    pub fn with_lanes(mut self, lanes: u8, other: &Self) -> Self {
        let Some(first) = other.numbers().first().filter(|_| !self.numbers().is_empty()) else { return other.clone() };
        for (lane, number) in self.numbers_mut().iter_mut().enumerate().filter(|(lane, _)| lanes >> lane & 1 == 1) {
            *number = *other.numbers().get(lane).unwrap_or(first);
        }
        self
    }

    /// The value with its numbers brought within [`MAX_MAGNITUDE`], unless one is not a number.
    #[doc(hidden)]
    pub fn clamped(mut self) -> Option<Self> {
        self.numbers_mut().iter_mut().for_each(|number| *number = number.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE));
        Some(self).filter(|value| !value.numbers().iter().any(|number| number.is_nan()))
    }

    fn numbers_mut(&mut self) -> &mut [f32] {
        match self {
            Self::Number(number) => std::slice::from_mut(number),
            Self::Vec2(numbers) => numbers,
            Self::Vec4(numbers) => numbers,
            Self::Flag(_) | Self::Visibility(_) | Self::Text(_) | Self::Integer(_) => &mut [],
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
value_from!(i8 => Integer, i16 => Integer, i32 => Integer, i64 => Integer, u8 => Integer, u16 => Integer, u32 => Integer);

macro_rules! value_from_wide {
    ($($source:ty),*) => {
        $(/// A number past `i64::MAX` becomes that.
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::Integer(value.try_into().unwrap_or(i64::MAX))
            }
        })*
    };
}

value_from_wide!(u64, usize, isize);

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

    /// Whether such a widget can be seen.
    #[doc(hidden)]
    pub const fn is_drawn(self) -> bool {
        !matches!(self, Self::Collapsed | Self::Hidden)
    }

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
