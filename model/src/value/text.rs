//! Text to show, with its key and its arguments.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Value;
use crate::{limits, name};

/// Text to show, with a key if the host is to translate it. Cloning is cheap.
///
/// ```
/// # use wbp_model::Text;
/// let text = Text::keyed("menu.quit", "Quit");
/// assert_eq!((text.key(), text.as_str()), (Some("menu.quit"), "Quit"));
/// ```
#[derive(Clone, Default, PartialEq)]
pub struct Text(Arc<Parts>);

#[derive(Clone, Default, PartialEq)]
struct Parts {
    shown: String,
    key: Option<String>,
    /// What `shown` was filled in from, if there are `args`.
    pattern: String,
    args: Vec<(String, Value)>,
}

/// A stretch of a text that has arguments.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Plain(&'a str),
    /// `{name}`, or `{name:.2}` with its count of decimals.
    Placeholder {
        written: &'a str,
        name: &'a str,
        decimals: Option<u8>,
    },
}

impl Text {
    /// Text that the host looks up by `key`, showing `default` where it has no translation.
    pub fn keyed(key: impl Into<String>, default: impl Into<String>) -> Self {
        Self(Arc::new(Parts { shown: default.into(), key: Some(key.into()), ..Parts::default() }))
    }

    /// The text with `value` in place of each `{name}`, in its translations too.
    ///
    /// A number shows up to two decimals, and `{name:.1}` shows exactly one. In a text that has an argument, `{{` and
    /// `}}` stand for braces.
    ///
    /// ```
    /// # use wbp_model::Text;
    /// let text = Text::keyed("bag.count", "{count} items, {weight:.1} kg").with_arg("count", 60).with_arg("weight", 7.0);
    /// assert_eq!(text.as_str(), "60 items, 7.0 kg");
    /// assert_eq!(text.translate(|_, _| Some("Objets : {count}".to_owned())), "Objets : 60");
    /// ```
    #[must_use]
    pub fn with_arg(self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.with_args([(name.into(), value.into())])
    }

    /// The untranslated text, with its arguments filled in.
    pub fn as_str(&self) -> &str {
        &self.0.shown
    }

    /// The key to translate it by.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// Its arguments, after their names. A translation may need them to choose a plural.
    pub fn args(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.0.args.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The text in another language. `look_up` is given a key and its text, and the arguments are filled into what it
    /// finds. Arguments that have keys are translated too. [`Self::with_arg`] has an example.
    pub fn translate(&self, mut look_up: impl FnMut(&str, &Self) -> Option<String>) -> String {
        self.translate_by(&mut look_up)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_args(mut self, args: impl IntoIterator<Item = (String, Value)>) -> Self {
        let parts = Arc::make_mut(&mut self.0);
        if parts.args.is_empty() {
            parts.pattern.clone_from(&parts.shown);
        }
        for (name, value) in args {
            let value = match value.clamped() {
                // Texts could otherwise nest without end, and double in size each time.
                Some(Value::Text(text)) if text.args().any(|(_, inner)| inner.has_args()) => text.as_str().into(),
                value => value.unwrap_or_else(|| "NaN".into()),
            };
            parts.args.retain(|(other, _)| !name::same(other, &name));
            parts.args.push((name, value));
        }
        parts.shown = fill(&parts.pattern, &parts.args, &mut |text| text.as_str().to_owned());
        self
    }

    /// The stretches of a text that has arguments.
    #[doc(hidden)]
    pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
        std::iter::from_fn(move || {
            let brace = rest.match_indices(['{', '}']).map(|(at, _)| at).find(|at| *at > 0);
            let (piece, length) = match (rest.as_bytes(), brace) {
                ([], _) => return None,
                ([b'{', b'{', ..] | [b'}', b'}', ..], _) => (Piece::Plain(&rest[..1]), 2),
                ([b'{', ..], Some(end)) if rest[end..].starts_with('}') => {
                    let (inside, written) = (&rest[1..end], &rest[..=end]);
                    let precise = inside.split_once(":.").and_then(|(name, digit)| match digit.as_bytes() {
                        [digit @ b'0'..=b'9'] => Some((name, Some(digit - b'0'))),
                        _ => None,
                    });
                    let (name, decimals) = precise.unwrap_or((inside, None));
                    (Piece::Placeholder { written, name, decimals }, written.len())
                }
                _ => {
                    let length = brace.unwrap_or(rest.len());
                    (Piece::Plain(&rest[..length]), length)
                }
            };
            rest = &rest[length..];
            Some(piece)
        })
    }

    /// The translated text before its arguments are filled in.
    #[doc(hidden)]
    pub fn pattern(&self, look_up: &mut LookUp<'_>) -> String {
        let found = self.key().and_then(|key| look_up(key, self));
        found.unwrap_or_else(|| if self.0.args.is_empty() { &self.0.shown } else { &self.0.pattern }.clone())
    }

    /// Fills its arguments into its [pattern](Self::pattern), or into a part of that.
    #[doc(hidden)]
    pub fn fill(&self, pattern: String, look_up: &mut LookUp<'_>) -> String {
        if self.0.args.is_empty() {
            pattern
        } else {
            fill(&pattern, &self.0.args, &mut |text| text.translate_by(look_up))
        }
    }

    pub(crate) fn of_number(number: &Value) -> Self {
        let mut text = String::new();
        show(number, None, &mut text);
        text.into()
    }

    fn translate_by(&self, look_up: &mut LookUp<'_>) -> String {
        self.fill(self.pattern(look_up), look_up)
    }
}

type LookUp<'a> = dyn FnMut(&str, &Text) -> Option<String> + 'a;

impl Value {
    fn has_args(&self) -> bool {
        matches!(self, Self::Text(text) if text.args().len() > 0)
    }
}

/// A placeholder that names no argument stays as it is written.
fn fill(pattern: &str, args: &[(String, Value)], inner: &mut dyn FnMut(&Text) -> String) -> String {
    let (mut filled, mut texts) = (String::new(), vec![None; args.len()]);
    for piece in Text::pieces(pattern) {
        match piece {
            Piece::Plain(text) => filled.push_str(text),
            Piece::Placeholder { written, name, decimals } => {
                match args.iter().zip(&mut texts).find(|((other, _), _)| name::same(other, name)) {
                    Some(((_, Value::Text(text)), known)) => filled.push_str(known.get_or_insert_with(|| inner(text))),
                    Some(((_, value), _)) => show(value, decimals, &mut filled),
                    None => filled.push_str(written),
                }
            }
        }
        if filled.len() > pattern.len() + limits::FILLED_BYTES {
            filled.truncate(filled.floor_char_boundary(pattern.len() + limits::FILLED_BYTES));
            break;
        }
    }
    filled
}

fn show(value: &Value, decimals: Option<u8>, out: &mut String) {
    let number = |number: f64| {
        let text = format!("{number:.*}", decimals.unwrap_or(2).into());
        let text = if decimals.is_some() { &text } else { text.trim_end_matches('0').trim_end_matches('.') };
        text.strip_prefix('-').filter(|rest| rest.bytes().all(|byte| b"0.".contains(&byte))).unwrap_or(text).to_owned()
    };
    // Writing to a `String` cannot fail.
    let _ = match (value, decimals) {
        (Value::Integer(whole), None) => write!(out, "{whole}"),
        (Value::Integer(whole), _) => out.write_str(&number(*whole as f64)),
        (Value::Flag(flag), _) => write!(out, "{flag}"),
        (Value::Visibility(visibility), _) => out.write_str(visibility.name()),
        (Value::Text(text), _) => out.write_str(text.as_str()),
        _ => out.write_str(&value.numbers().iter().map(|each| number((*each).into())).collect::<Vec<_>>().join(", ")),
    };
}

// No argument is NaN.
impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.as_str(), self.key()).hash(state);
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Text").field(&(self.as_str(), self.key())).finish()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(Arc::new(Parts { shown: text, ..Parts::default() }))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_mean_nothing_without_an_argument() {
        assert_eq!(Text::from("{{a}} {a}").translate(|_, _| None), "{{a}} {a}");
        assert_eq!(Text::from("é{{a}} {A} {b} { } {{{a}").with_arg("a", 1).as_str(), "é{a} 1 {b} { } {1");
    }

    #[test]
    fn numbers_are_short_and_never_minus_zero() {
        let shown = |pattern: &str, number: f32| Text::from(pattern).with_arg("n", number).as_str().to_owned();
        assert_eq!([shown("{n}", 0.1 + 0.2), shown("{n}", 100.0), shown("{n}", -0.001)], ["0.3", "100", "0"]);
        assert_eq!([shown("{n:.0}", 99.7), shown("{n:.3}", -0.5), shown("{n}", f32::NAN)], ["100", "-0.500", "NaN"]);
    }

    #[test]
    fn an_argument_is_translated_too_and_is_no_pattern() {
        let text = Text::keyed("got", "Got {item}").with_arg("item", Text::keyed("axe", "an {item}"));
        assert_eq!(text.as_str(), "Got an {item}");
        let german = |key: &str, _: &Text| Some(if key == "got" { "{item} erhalten" } else { "Axt" }.to_owned());
        assert_eq!(text.translate(german), "Axt erhalten");
    }

    #[test]
    fn texts_that_double_stop_growing() {
        let double = |text: Text, _| Text::from("{a}{b}").with_arg("a", text.clone()).with_arg("b", text);
        let text = (0..64).fold(Text::from("é"), double);
        assert!(text.translate(|_, _| None).len() <= limits::FILLED_BYTES + 6);
    }
}
