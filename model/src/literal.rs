//! Values as a file writes them, before their place gives them a type.

/// A value as it is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    /// One value.
    Scalar(Scalar),
    /// A list of them.
    List(Vec<Scalar>),
    /// A text to be translated: its key, and its default.
    Translated(Scalar, Scalar),
}

/// A value that holds no others.
#[derive(Clone, Debug, PartialEq)]
pub enum Scalar {
    /// `true` or `false`.
    Flag(bool),
    /// A number, which may not be finite.
    Number(f64),
    /// A string.
    String(String),
    /// `{ token = "name" }`.
    Token(String),
    /// What no place takes, in the words that a message has for it.
    Other(String),
}

impl Literal {
    /// The values that it is made of.
    pub fn scalars(&self) -> impl Iterator<Item = &Scalar> {
        let (first, rest) = match self {
            Self::Scalar(scalar) => (Some(scalar), &[][..]),
            Self::List(list) => (None, &list[..]),
            Self::Translated(key, default) => (Some(key), std::slice::from_ref(default)),
        };
        first.into_iter().chain(rest)
    }

    /// The names of the tokens in it.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.scalars().filter_map(|scalar| if let Scalar::Token(name) = scalar { Some(name.as_str()) } else { None })
    }

    /// Roughly the bytes that it holds.
    pub fn bytes(&self) -> usize {
        let bytes = |scalar: &Scalar| match scalar {
            Scalar::String(text) | Scalar::Token(text) | Scalar::Other(text) => text.len().max(size_of::<f64>()),
            Scalar::Flag(_) | Scalar::Number(_) => size_of::<f64>(),
        };
        self.scalars().map(bytes).sum()
    }
}

/// A value that another theme may change.
#[derive(Clone, Debug, PartialEq)]
pub struct Themed<T> {
    /// The value under the present theme.
    pub value: T,
    /// How it is written, if that names a token.
    pub written: Option<Box<Literal>>,
}

impl<T> Themed<T> {
    /// The `value` that was read from `written`.
    pub fn new(value: T, written: Literal) -> Self {
        let names_token = written.tokens().next().is_some();
        Self { value, written: names_token.then(|| Box::new(written)) }
    }
}

impl<T> From<T> for Themed<T> {
    fn from(value: T) -> Self {
        Self { value, written: None }
    }
}
