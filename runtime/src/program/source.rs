//! Where a value comes from, with each parameter's name turned into its index.

use wbp_model::name::Index;
use wbp_model::{Argument, Operand, Shape, Text, Value};

#[derive(Clone, PartialEq)]
pub enum Source {
    Value(Value),
    Param(u32),
    /// A text, and what fills it in.
    Format(Text, Vec<(String, Source)>),
    Resting,
}

impl Source {
    /// `params` finds the class's parameters.
    pub fn new(operand: &Operand, params: &Index) -> Self {
        let param = |name: &str| params.first(name).map_or(Self::Resting, |index| Self::Param(index as u32));
        match operand {
            Operand::Value(given) => Self::Value(given.value.clone()),
            Operand::Param(name) => param(name),
            Operand::Format(text, arguments) => {
                let Value::Text(text) = &text.value else { return Self::Resting };
                let arguments = arguments.iter().map(|(name, argument)| match argument {
                    Argument::Value(given) => (name.clone(), Self::Value(given.value.clone())),
                    Argument::Param(wanted) => (name.clone(), param(wanted)),
                });
                Self::Format(text.clone(), arguments.collect())
            }
            Operand::Resting => Self::Resting,
        }
    }

    /// The parameters that it depends on.
    pub fn params(&self) -> impl Iterator<Item = usize> {
        let arguments = if let Self::Format(_, arguments) = self { &arguments[..] } else { &[] };
        let sources = std::iter::once(self).chain(arguments.iter().map(|(_, source)| source));
        sources.filter_map(|source| if let Self::Param(index) = source { Some(*index as usize) } else { None })
    }

    /// Its value in a place of this `shape`, given that of each parameter. `None` stands for the resting value.
    pub fn value<'a>(&self, shape: Shape, param: impl Fn(usize) -> Option<&'a Value> + Copy) -> Option<Value> {
        match self {
            Self::Value(value) => Some(value.clone()),
            Self::Param(index) => shape.convert(param(*index as usize)?),
            Self::Format(text, arguments) => {
                let argument =
                    |(name, source): &(String, Self)| Some((name.clone(), source.value(Shape::Argument, param)?));
                Some(text.clone().with_args(arguments.iter().filter_map(argument)).into())
            }
            Self::Resting => None,
        }
    }
}
