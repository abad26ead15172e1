//! What a property's row says, and how its name is written.

use std::fmt;

use crate::{CustomName, Property, Scope, Shape};

impl Property {
    /// The property that a blueprint spells `custom.<name>`.
    pub fn custom(name: &str) -> Self {
        Self::Custom(CustomName::new(name))
    }
}

// `Property` is part of wbp's public surface; what only wbp's own packages need is hidden.
#[doc(hidden)]
impl Property {
    /// The name of the property's row, which for a custom one is `custom`.
    pub const fn word(&self) -> &'static str {
        self.info().name
    }

    /// The name of its group and its name there, if it is in one.
    pub fn group(&self) -> Option<(&'static str, &'static str)> {
        self.word().split_once('.')
    }

    /// The property's name with that of one component, as in `color.a`.
    pub fn path(&self, component: Option<u8>) -> String {
        match component.and_then(|component| self.shape().components().get(usize::from(component))) {
            Some(component) => format!("{self}.{component}"),
            None => self.to_string(),
        }
    }

    pub const fn shape(&self) -> Shape {
        self.info().shape
    }

    /// The shape of one component, or else of the whole.
    pub const fn shape_of(&self, component: Option<u8>) -> Shape {
        if component.is_some() { Shape::Number } else { self.shape() }
    }

    pub const fn scope(&self) -> Scope {
        self.info().scope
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
