//! Stored properties, and which of them the translation carries.
//!
//! A value counts as carried only once it has been read in a form that wbp can hold, so whatever is not asked for, or
//! has another type or is out of range, is listed as left out.

use std::collections::HashSet;

use wbp_unreal::asset::{Properties, Value};

use super::narrow;

pub struct Stored<'a> {
    properties: &'a Properties,
    /// Paths in lower case.
    carried: HashSet<String>,
    /// The structs that those paths lead through.
    opened: HashSet<String>,
    approximations: Vec<String>,
}

impl<'a> Stored<'a> {
    pub fn new(properties: &'a Properties) -> Self {
        Self { properties, carried: HashSet::new(), opened: HashSet::new(), approximations: Vec::new() }
    }

    /// A value, which does not thereby count as carried.
    pub fn peek(&self, path: &str) -> Option<&'a Value> {
        self.properties.path(path)
    }

    /// What `convert` makes of a value, which counts as carried if that is something.
    pub fn take<T>(&mut self, path: &str, convert: impl FnOnce(&'a Value) -> Option<T>) -> Option<T> {
        convert(self.peek(path)?).inspect(|_| self.pass_over(path))
    }

    /// Does not list a value, since it is carried or has no effect in Unreal either.
    pub fn pass_over(&mut self, path: &str) {
        let path = path.to_ascii_lowercase();
        self.opened.extend(path.match_indices('.').map(|(dot, _)| path[..dot].to_owned()));
        self.carried.insert(path);
    }

    /// Lists a value that is carried, but not as it is.
    pub fn note_approximation(&mut self, path: &str, how: &str) {
        self.approximations.push(format!("{path} ({how})"));
    }

    pub fn number(&mut self, path: &str) -> Option<f32> {
        self.take(path, |value| narrow(value.as_number()?))
    }

    /// A number that is not negative.
    pub fn amount(&mut self, path: &str) -> Option<f32> {
        self.take(path, |value| narrow(value.as_number()?).filter(|number| *number >= 0.0))
    }

    pub fn numbers<const N: usize>(&mut self, path: &str) -> Option<[f32; N]> {
        self.take(path, numbers)
    }

    /// Numbers that are not negative.
    pub fn amounts<const N: usize>(&mut self, path: &str) -> Option<[f32; N]> {
        self.take(path, |value| numbers(value).filter(|numbers| numbers.iter().all(|number| *number >= 0.0)))
    }

    pub fn flag(&mut self, path: &str) -> Option<bool> {
        self.take(path, Value::as_bool)
    }

    /// What `convert` makes of an enumerator, which it gets without `EType::` or `HAlign_`.
    pub fn variant<T>(&mut self, path: &str, convert: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        self.take(path, |value| convert(value.as_variant()?.rsplit('_').next()?))
    }

    /// A colour, bare or wrapped. A rule that takes it from elsewhere is left out.
    pub fn color(&mut self, path: &str) -> Option<[f32; 4]> {
        self.variant(&format!("{path}.ColorUseRule"), |rule| (rule == "Specified").then_some(()));
        self.numbers(&format!("{path}.SpecifiedColor")).or_else(|| self.numbers(path))
    }

    pub fn sides(&mut self, path: &str, defaults: [f32; 4]) -> [f32; 4] {
        std::array::from_fn(|side| self.number(&format!("{path}.{}", SIDES[side])).unwrap_or(defaults[side]))
    }

    /// Sides that are not negative.
    pub fn margins(&mut self, path: &str, default: f32) -> [f32; 4] {
        SIDES.map(|side| self.amount(&format!("{path}.{side}")).unwrap_or(default))
    }

    /// The package of the asset that is referred to.
    pub fn asset(&mut self, path: &str) -> Option<String> {
        self.take(path, |value| match value {
            Value::Object(None) => Some(None),
            Value::Object(Some(object)) if !object.package.is_empty() => Some(Some(object.package.clone())),
            _ => None,
        })?
    }

    /// The paths of what is not carried, and then the approximations. A struct of which nothing is carried is listed whole.
    pub fn left_out(mut self) -> Vec<String> {
        let mut paths = Vec::new();
        self.list(self.properties, "", &mut paths);
        paths.append(&mut self.approximations);
        paths
    }

    fn list(&self, properties: &Properties, prefix: &str, paths: &mut Vec<String>) {
        for property in &properties.0 {
            let path = format!("{prefix}{}", property.name);
            let key = path.to_ascii_lowercase();
            match &property.value {
                _ if self.carried.contains(&key) => {}
                Value::Struct(fields) if fields.0.is_empty() || self.opened.contains(&key) => {
                    self.list(fields, &(path + "."), paths);
                }
                _ => paths.push(path),
            }
        }
    }
}

const SIDES: [&str; 4] = ["Left", "Top", "Right", "Bottom"];

fn numbers<const N: usize>(value: &Value) -> Option<[f32; N]> {
    let Value::Numbers(numbers) = value else { return None };
    numbers.iter().map(|number| narrow(*number)).collect::<Option<Vec<_>>>()?.try_into().ok()
}
