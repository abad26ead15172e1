//! The types of the fields that bind parameters and states.

use wbp_model::{ParamType, Text, Value};

use crate::player::Exchange;

/// A type whose field can have `#[bind_param]`. Never implement it.
///
/// | The parameter's type | The field's |
/// |---|---|
/// | `number` | `f32` or `f64` |
/// | `integer` | An integer of up to 64 bits |
/// | `flag` | `bool` |
/// | `text`, `image` | `String`, `&'static str` or [`Text`] |
/// | `color` | `[f32; 4]`, in linear space |
/// | `vector` | `[f32; 2]` |
///
/// Any of them may be inside an `Option`, whose `None` stands for the parameter's default.
///
/// ```
/// use std::time::Duration;
/// use wbp::{Instance, Property, Value, Widget, WidgetRef};
///
/// #[derive(Widget, Default)]
/// #[widget(blueprint = "ui/hud.wbp.toml")]
/// struct Hud {
///     #[bind_param]
///     health: f32,
///     #[bind_widget]
///     bar: WidgetRef,
/// }
///
/// // The bar has `percent = { param = "Health" }`, and the parameter's transition takes a second.
/// let mut hud = Instance::new(Hud { health: 1.0, ..Hud::default() });
/// hud.health = 0.5;
/// hud.tick(Duration::from_millis(500));
/// assert_eq!(hud.get(hud.bar, Property::Percent)?, Value::Number(0.75));
/// # Ok::<(), wbp::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "wbp::wrong_type: `{Self}` cannot hold a parameter",
    label = "not a type for `#[bind_param]`",
    note = "use `f32`, an integer, `bool`, `String`, `wbp::Text`, `[f32; 2]` or `[f32; 4]`"
)]
pub trait ParamField {
    #[doc(hidden)]
    const __TYPES: &'static [ParamType];

    /// `None` stands for the default.
    #[doc(hidden)]
    fn __get(&self) -> Option<Value>;

    /// Whether `__get` would give `value`.
    #[doc(hidden)]
    fn __is(&self, value: Option<&Value>) -> bool {
        self.__get().as_ref() == value
    }

    #[doc(hidden)]
    fn __of(value: &Value) -> Option<Self>
    where
        Self: Sized;

    #[doc(hidden)]
    fn __set(&mut self, value: &Value)
    where
        Self: Sized,
    {
        if let Some(field) = Self::__of(value) {
            *self = field;
        }
    }

    /// The derive goes by way of the trait, so that a type without it gives one error.
    #[doc(hidden)]
    fn __exchange(&mut self, exchange: &mut Exchange<'_>, binding: usize)
    where
        Self: Sized,
    {
        exchange.param(binding, self);
    }
}

/// A type whose field can have `#[bind_state]`.
#[diagnostic::on_unimplemented(message = "wbp::wrong_type: `{Self}` cannot turn a state on", label = "not a `bool`")]
pub trait StateField: Sized {
    /// Whether it turns the state on.
    fn __is_on(&self) -> bool;

    /// Makes it do so, or not.
    fn __turn(&mut self, on: bool);

    /// As for a [`ParamField`].
    fn __exchange(&mut self, exchange: &mut Exchange<'_>, binding: usize) {
        exchange.state(binding, self);
    }
}

macro_rules! param_fields {
    ($($($ty:ty),+: [$($holds:ident),+], |$field:ident| $get:expr, |$value:ident| $of:expr $(, $is:expr)?;)*) => {$(
        param_fields!(@each [$($ty),+] { &[$(ParamType::$holds),+] } { |$field| $get, |$value| $of $(, $is)? });
    )*};
    (@each [$($ty:ty),+] $types:tt $functions:tt) => { $(param_fields!(@one $ty, $types $functions);)+ };
    (@one $ty:ty, { $types:expr } { |$field:ident| $get:expr, |$value:ident| $of:expr $(, $is:expr)? }) => {
        #[diagnostic::do_not_recommend]
        impl ParamField for $ty {
            const __TYPES: &'static [ParamType] = $types;

            fn __get(&self) -> Option<Value> {
                let $field = self;
                Some(Value::from($get))
            }

            $(fn __is(&self, value: Option<&Value>) -> bool {
                $is(self, value)
            })?

            fn __of($value: &Value) -> Option<Self> {
                $of
            }
        }
    };
}

param_fields! {
    f32: [Number], |field| *field, |value| value.as_number();
    f64: [Number], |field| *field as f32, |value| value.as_number().map(f64::from);
    i8, i16, i32, i64, isize, u8, u16, u32, u64, usize: [Integer], |field| *field, |value| {
        value.as_integer().map(|whole| i128::from(whole).clamp(Self::MIN as i128, Self::MAX as i128) as Self)
    };
    bool: [Flag], |field| *field, |value| value.as_flag();
    [f32; 2]: [Vector], |field| *field, |value| value.as_vec2();
    [f32; 4]: [Color], |field| *field, |value| value.as_vec4();
    String: [Text, Image], |field| field.as_str(), |value| value.as_str().map(str::to_owned), is_same_string;
    &'static str: [Text, Image], |field| *field, |_value| None, is_same_string;
    Text: [Text, Image], |field| field.clone(), |value| if let Value::Text(text) = value { Some(text.clone()) } else { None };
}

/// Compares without making a [`Text`], which would allocate in each frame.
fn is_same_string(field: &str, value: Option<&Value>) -> bool {
    value.and_then(Value::as_str) == Some(field)
}

#[diagnostic::do_not_recommend]
impl<F: ParamField> ParamField for Option<F> {
    const __TYPES: &'static [ParamType] = F::__TYPES;

    fn __get(&self) -> Option<Value> {
        self.as_ref()?.__get()
    }

    fn __is(&self, value: Option<&Value>) -> bool {
        self.as_ref().map_or(value.is_none(), |field| field.__is(value))
    }

    fn __of(value: &Value) -> Option<Self> {
        F::__of(value).map(Some)
    }
}

#[diagnostic::do_not_recommend]
impl StateField for bool {
    fn __is_on(&self) -> bool {
        *self
    }

    fn __turn(&mut self, on: bool) {
        *self = on;
    }
}

#[diagnostic::do_not_recommend]
impl StateField for Option<bool> {
    fn __is_on(&self) -> bool {
        *self == Some(true)
    }

    fn __turn(&mut self, on: bool) {
        *self = Some(on);
    }
}

/// Whether `wanted` is among `types`. For compile time.
pub const fn holds(types: &[ParamType], wanted: ParamType) -> bool {
    match types {
        [] => false,
        [first, rest @ ..] => *first as u8 == wanted as u8 || holds(rest, wanted),
    }
}
