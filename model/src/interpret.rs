//! Gives a written value the type of its place. The compiler and a change of theme both go by these rules.

use std::fmt::{self, Display};

use crate::code::Code;
use crate::name::{self, Quoted};
use crate::*;

/// Reads literals, looking their tokens up in a theme.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interpreter<'t>(pub Option<&'t Theme>);

/// Why a value cannot stand in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Misfit {
    /// What is wrong.
    pub cause: Cause,
    /// The token or the style that gave the value.
    pub name: Option<String>,
    /// The element at fault, if the value is a list.
    pub element: Option<usize>,
}

/// What is wrong with a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The theme lacks the token.
    UnknownToken,
    /// The theme lacks the style.
    UnknownStyle,
    /// The word is none of these.
    NoChoice(String, Vec<&'static str>),
    /// Anything else, as a code and a message.
    Other(Code, String),
}

type Result<T> = std::result::Result<T, Misfit>;

impl Misfit {
    /// The code to report it with.
    pub fn code(&self) -> Code {
        match self.cause {
            Cause::UnknownToken => Code::UnknownToken,
            Cause::UnknownStyle => Code::UnknownStyle,
            Cause::NoChoice(..) => Code::BadValue,
            Cause::Other(Code::BadValue, _) if self.name.is_some() => Code::WrongType,
            Cause::Other(code, _) => code,
        }
    }

    /// A `style` gives a `widget` a `key` that its kind lacks.
    pub fn lacks(style: &str, widget: &str, key: &str) -> Self {
        Self::new(Cause::Other(Code::WrongProperty, format!("{} has no `{key}`", Quoted(widget))), Some(style))
    }

    /// A fault of a whole value, which the token or style `name` gave.
    pub fn new(cause: Cause, name: Option<&str>) -> Self {
        Self { cause, name: name.map(str::to_owned), element: None }
    }
}

impl Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = Quoted(self.name.as_deref().unwrap_or_default());
        match &self.cause {
            Cause::UnknownToken => return write!(f, "the theme has no token named {name}"),
            Cause::UnknownStyle => return write!(f, "the theme has no style named {name}"),
            _ if self.name.is_some() => write!(f, "the theme's {name} does not fit: ")?,
            _ => {}
        }
        match &self.cause {
            Cause::NoChoice(word, _) => write!(f, "{} is not one of the choices", Quoted(word)),
            Cause::Other(_, message) => f.write_str(message),
            Cause::UnknownToken | Cause::UnknownStyle => Ok(()),
        }
    }
}

/// A literal or an element of one, with its token looked up.
#[derive(Clone, Copy)]
struct Found<'a> {
    form: Form<'a>,
    token: Option<&'a str>,
    element: Option<usize>,
}

#[derive(Clone, Copy)]
enum Form<'a> {
    Scalar(&'a Scalar),
    List(&'a [Scalar]),
    Translated(&'a Scalar, &'a Scalar),
}

impl<'t> Interpreter<'t> {
    /// A value of this shape.
    pub fn value(self, literal: &Literal, shape: Shape) -> Result<Value> {
        let found = self.find(literal)?;
        let numbers = match (shape, found.form) {
            (Shape::Flag | Shape::NumberOrFlag | Shape::Argument, Form::Scalar(Scalar::Flag(flag))) => {
                return Ok(Value::Flag(*flag));
            }
            (Shape::Flag, _) => return found.expected("`true` or `false`"),
            (Shape::Argument, Form::Scalar(Scalar::Number(number))) if number.fract() == 0.0 => return found.integer(),
            (Shape::Integer, _) => return found.integer(),
            (Shape::Number | Shape::NumberOrFlag, _) | (Shape::Argument, Form::Scalar(Scalar::Number(_))) => {
                vec![found.number()?]
            }
            (Shape::Amount, _) => vec![found.amount()?],
            (Shape::Whole(least), _) => vec![found.whole(least)?],
            (Shape::Text | Shape::Argument, Form::Translated(key, default)) => {
                let (key, default) = (self.element(found, None, key)?, self.element(found, None, default)?);
                return Ok(Text::keyed(key.name()?, default.string()?).into());
            }
            (Shape::Text | Shape::Argument, _) => return found.string().map(Value::from),
            (Shape::Path, _) => return found.name().map(Value::from),
            (Shape::Word(words), _) => return found.word(words.iter().map(|word| (*word, Value::from(*word)))),
            (Shape::Visibility, _) => return found.word(Visibility::ALL.iter().map(|it| (it.name(), (*it).into()))),
            (Shape::Amounts, _) => return found.expected("a list of numbers"),
            (Shape::VectorOrNumber, Form::Scalar(Scalar::Number(_))) => vec![found.number()?; 2],
            (Shape::Vector | Shape::VectorOrNumber, _) => self.numbers(found, &[2], "`[x, y]`")?,
            (Shape::Cells, Form::List(list @ [_, _])) => self.list(found, list, |count| count.whole(1))?,
            (Shape::Cells, _) => return found.expected("`[columns, rows]`"),
            (Shape::Margins | Shape::Corners, Form::List(list @ [_, _, _, _])) => {
                self.list(found, list, Found::amount)?
            }
            (Shape::Margins | Shape::Corners, Form::List(_)) => return found.expected("one number or four"),
            (Shape::Margins | Shape::Corners, _) => vec![found.amount()?; 4],
            (Shape::Color, Form::Scalar(Scalar::String(hex))) => match color::from_hex(hex) {
                Some(color) => color.to_vec(),
                None => return found.refuse("a colour is written `\"#rrggbb\"` or `\"#rrggbbaa\"`"),
            },
            (Shape::Color, _) => opaque(self.numbers(found, &[3, 4], "`\"#rrggbb\"` or `[r, g, b, a]`")?),
            (Shape::SidesOrNumber, Form::Scalar(Scalar::Number(_))) => vec![found.number()?; 4],
            (Shape::Sides | Shape::SidesOrNumber, _) => self.numbers(found, &[4], "`[left, top, right, bottom]`")?,
            (Shape::Anchors, _) => {
                let numbers = self.numbers(found, &[2, 4], "`[x, y]` or `[min x, min y, max x, max y]`")?;
                numbers.repeat(4 / numbers.len())
            }
        };
        Value::from_numbers(&numbers).map_or_else(|| found.expected("one, two or four numbers"), Ok)
    }

    /// The value of a setting.
    pub fn setting(self, literal: &Literal, setting: Setting) -> Result<SettingValue> {
        let found = self.find(literal)?;
        match (setting.shape(), found.form) {
            (Shape::Amounts, Form::List(list)) => self.list(found, list, Found::amount).map(SettingValue::Numbers),
            (shape, _) => self.value(literal, shape).map(SettingValue::from),
        }
    }

    /// A finite number.
    pub fn float(self, literal: &Literal) -> Result<f64> {
        self.find(literal)?.float()
    }

    /// A string that is not empty.
    pub fn name(self, literal: &Literal) -> Result<String> {
        self.find(literal)?.name().map(str::to_owned)
    }

    /// One of `choices`, ignoring case, `_`, `-` and spaces.
    pub fn word<T>(self, literal: &Literal, choices: impl Iterator<Item = (&'static str, T)> + Clone) -> Result<T> {
        self.find(literal)?.word(choices)
    }

    /// Seconds, on either side of zero.
    pub fn time(self, literal: &Literal) -> Result<Time> {
        let found = self.find(literal)?;
        let too_far = || found.refuse(format!("a time must be within ±{} seconds", Time::MAX_SECONDS));
        Time::from_seconds(found.float()?).map_or_else(too_far, Ok)
    }

    /// Seconds, from zero.
    pub fn length(self, literal: &Literal) -> Result<Time> {
        match self.time(literal)? {
            length if length < Time::ZERO => self.find(literal)?.refuse("a length must not be negative"),
            length => Ok(length),
        }
    }

    /// An ease, by its name or as a Bézier.
    pub fn ease(self, literal: &Literal) -> Result<Ease> {
        let found = self.find(literal)?;
        let text = found.string()?;
        if let Some((_, ease)) = Ease::named().find(|(name, _)| *name == text) {
            return Ok(ease);
        }
        let lower = text.trim().to_ascii_lowercase();
        let Some(arguments) = lower.strip_prefix("cubic-bezier") else { return found.word(Ease::named()) };
        let misspelt = || found.refuse("write `cubic-bezier(x1, y1, x2, y2)`, with each x from 0 to 1");
        Ease::bezier(arguments).map_or_else(misspelt, Ok)
    }

    /// The literal with each token's value in its place.
    pub fn look_up_all(self, literal: &Literal) -> Result<Literal> {
        let found = self.find(literal)?;
        let scalar = |index, scalar| match self.element(found, index, scalar)? {
            Found { form: Form::Scalar(scalar), .. } => Ok(scalar.clone()),
            other => other.expected("one value"),
        };
        Ok(match found.form {
            Form::Scalar(only) => Literal::Scalar(only.clone()),
            Form::List(list) => {
                Literal::List(list.iter().enumerate().map(|(at, each)| scalar(Some(at), each)).collect::<Result<_>>()?)
            }
            Form::Translated(key, default) => Literal::Translated(scalar(None, key)?, scalar(None, default)?),
        })
    }

    fn find<'a>(self, literal: &'a Literal) -> Result<Found<'a>>
    where
        't: 'a,
    {
        self.look_up(Found { form: Form::of(literal), token: None, element: None })
    }

    fn element<'a>(self, whole: Found<'a>, index: Option<usize>, scalar: &'a Scalar) -> Result<Found<'a>>
    where
        't: 'a,
    {
        // The elements of a token's list are not written where the token is used.
        self.look_up(Found { form: Form::Scalar(scalar), element: index.filter(|_| whole.token.is_none()), ..whole })
    }

    fn look_up<'a>(self, found: Found<'a>) -> Result<Found<'a>>
    where
        't: 'a,
    {
        let Form::Scalar(Scalar::Token(name)) = found.form else { return Ok(found) };
        let found = Found { token: Some(name), ..found };
        match self.0.and_then(|theme| theme.token(name)) {
            Some(literal) => Ok(Found { form: Form::of(literal), ..found }),
            None => found.fail(Cause::UnknownToken),
        }
    }

    /// A list of one of the `lengths`, which `wanted` describes.
    fn numbers(self, found: Found<'_>, lengths: &[usize], wanted: &str) -> Result<Vec<f32>> {
        match found.form {
            Form::List(list) if lengths.contains(&list.len()) => self.list(found, list, Found::number),
            _ => found.expected(wanted),
        }
    }

    fn list<'a>(self, whole: Found<'a>, list: &'a [Scalar], read: fn(Found<'a>) -> Result<f32>) -> Result<Vec<f32>>
    where
        't: 'a,
    {
        list.iter().enumerate().map(|(index, scalar)| read(self.element(whole, Some(index), scalar)?)).collect()
    }
}

impl<'a> Form<'a> {
    fn of(literal: &'a Literal) -> Self {
        match literal {
            Literal::Scalar(scalar) => Self::Scalar(scalar),
            Literal::List(list) => Self::List(list),
            Literal::Translated(key, default) => Self::Translated(key, default),
        }
    }
}

impl<'a> Found<'a> {
    fn float(self) -> Result<f64> {
        match self.form {
            Form::Scalar(Scalar::Number(number)) if number.is_finite() => Ok(*number),
            Form::Scalar(Scalar::Number(_)) => self.refuse("the number must be finite"),
            _ => self.expected("a number"),
        }
    }

    fn number(self) -> Result<f32> {
        match self.float()? as f32 {
            number if number.abs() <= MAX_MAGNITUDE => Ok(number),
            _ => self.refuse(format!("the number must be within ±{MAX_MAGNITUDE:e}")),
        }
    }

    fn amount(self) -> Result<f32> {
        let number = self.number()?;
        if number >= 0.0 { Ok(number) } else { self.refuse("the number must not be negative") }
    }

    fn whole(self, least: i16) -> Result<f32> {
        match self.number()? {
            number if number.fract() == 0.0 && (least.into()..=i16::MAX.into()).contains(&number) => Ok(number),
            _ => self.refuse(format!("expected a whole number from {least} to {}", i16::MAX)),
        }
    }

    fn integer(self) -> Result<Value> {
        self.number()?;
        let number = self.float()?;
        if number.fract() == 0.0 { Ok(Value::Integer(number as i64)) } else { self.refuse("expected a whole number") }
    }

    fn string(self) -> Result<&'a str> {
        if let Form::Scalar(Scalar::String(text)) = self.form { Ok(text) } else { self.expected("a string") }
    }

    fn name(self) -> Result<&'a str> {
        match self.string()? {
            "" => self.refuse("this must not be empty"),
            name if name.len() > limits::NAME_BYTES => {
                self.fail(Cause::Other(Code::TooLarge, format!("the name has more than {} bytes", limits::NAME_BYTES)))
            }
            name => Ok(name),
        }
    }

    fn word<T>(self, choices: impl Iterator<Item = (&'static str, T)> + Clone) -> Result<T> {
        let word = self.string()?;
        let squashed = name::squash(word);
        match choices.clone().find(|(name, _)| name::squash(name) == squashed) {
            Some((_, value)) => Ok(value),
            None => self.fail(Cause::NoChoice(word.to_owned(), choices.map(|(name, _)| name).collect())),
        }
    }

    fn expected<T>(self, wanted: &str) -> Result<T> {
        let found = match self.form {
            Form::Scalar(Scalar::String(_)) => "a string",
            Form::Scalar(Scalar::Number(_)) => "a number",
            Form::Scalar(Scalar::Flag(_)) => "a flag",
            Form::Scalar(Scalar::Other(what)) => what,
            Form::Scalar(Scalar::Token(_)) | Form::Translated(..) => "a table",
            Form::List(list) => &format!("a list of {}", list.len()),
        };
        self.refuse(format!("expected {wanted}, found {found}"))
    }

    fn refuse<T>(self, message: impl Into<String>) -> Result<T> {
        self.fail(Cause::Other(Code::BadValue, message.into()))
    }

    fn fail<T>(self, cause: Cause) -> Result<T> {
        Err(Misfit { element: self.element, ..Misfit::new(cause, self.token) })
    }
}

fn opaque(mut color: Vec<f32>) -> Vec<f32> {
    color.resize(4, 1.0);
    color
}
