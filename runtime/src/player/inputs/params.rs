//! The value of each parameter, and its way to the one that it was last given.

use wbp_model::Value;

use super::Progress;
use crate::program::LANES;

pub struct Params {
    all: Vec<Param>,
    /// The indices of those that are easing.
    moving: Vec<usize>,
}

#[derive(Clone)]
struct Param {
    shown: Value,
    target: Value,
    origin: Origin,
    easing: Option<Easing>,
}

#[derive(Clone)]
struct Easing {
    from: Value,
    progress: Progress,
}

/// What gave a parameter its value. When an instance is built, a later one here beats an earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Default,
    /// The value that its field had when it was bound.
    FirstValue,
    /// The enclosing blueprint.
    Passed,
    Code,
}

impl Params {
    pub fn new(class: &wbp_model::Class) -> Self {
        let all = class.params.iter().map(|param| &param.default.value);
        let all = all.map(|it| Param { shown: it.clone(), target: it.clone(), origin: Origin::Default, easing: None });
        Self { all: all.collect(), moving: Vec::new() }
    }

    /// The value on screen.
    pub fn shown(&self, index: usize) -> Option<&Value> {
        self.all.get(index).map(|param| &param.shown)
    }

    /// The value that it was last given.
    pub fn target(&self, index: usize) -> Option<&Value> {
        self.all.get(index).map(|param| &param.target)
    }

    pub fn origin(&self, index: usize) -> Origin {
        self.all[index].origin
    }

    pub fn is_moving(&self) -> bool {
        !self.moving.is_empty()
    }

    /// Gives a parameter a value, to be reached by `transition` or else at once. Returns whether that is news.
    pub fn set(&mut self, index: usize, value: Value, origin: Origin, transition: Option<Progress>) -> bool {
        let param = &mut self.all[index];
        param.origin = origin;
        if param.target == value {
            return false;
        }
        let was_moving = param.easing.is_some();
        param.easing = transition.map(|progress| Easing { from: param.shown.clone(), progress });
        param.target = value;
        match (was_moving, transition) {
            (false, Some(_)) => self.moving.push(index),
            (true, Some(_)) => {}
            (_, None) => {
                param.shown = param.target.clone();
                self.moving.retain(|other| *other != index);
            }
        }
        true
    }

    /// Moves the `nth` of those that are easing on. Returns its index, and whether it shows another value.
    ///
    /// One that arrives leaves the list, so go from the last to the first.
    pub fn advance(&mut self, nth: usize, nanoseconds: u64) -> (usize, bool) {
        let index = self.moving[nth];
        let param = &mut self.all[index];
        param.easing.take_if(|easing| easing.progress.advance(nanoseconds));
        let shown = param.easing.as_ref().and_then(|easing| easing.value(&param.target));
        if param.easing.is_none() {
            self.moving.swap_remove(nth);
        }
        let shown = shown.unwrap_or_else(|| param.target.clone());
        (index, std::mem::replace(&mut param.shown, shown) != param.shown)
    }

    pub fn moving_count(&self) -> usize {
        self.moving.len()
    }

    /// Writes a parameter's block. One number fills all its lanes.
    pub fn write_variables(&self, index: usize, variables: &mut [f32]) {
        let block = &mut variables[index * LANES..][..LANES];
        match &self.all[index].shown {
            Value::Number(number) => block.fill(*number),
            Value::Integer(whole) => {
                block.fill((*whole as f32).clamp(-wbp_model::MAX_MAGNITUDE, wbp_model::MAX_MAGNITUDE))
            }
            other => block.iter_mut().zip(other.numbers()).for_each(|(lane, number)| *lane = *number),
        }
    }

    /// Takes over one of `old`'s, which has the same type.
    pub fn inherit(&mut self, index: usize, old: &Self, old_index: usize) {
        self.all[index] = old.all[old_index].clone();
        self.moving.extend(self.all[index].easing.as_ref().map(|_| index));
    }

    /// Lets the values that the enclosing blueprint passed count as defaults, which a swap does not carry over.
    pub fn forget_passed(&mut self) {
        self.all
            .iter_mut()
            .filter(|param| param.origin == Origin::Passed)
            .for_each(|param| param.origin = Origin::Default);
    }
}

impl Easing {
    fn value(&self, target: &Value) -> Option<Value> {
        if let (Value::Integer(from), Value::Integer(to)) = (&self.from, target) {
            return Some(Value::Integer(self.progress.between(*from as f64, *to as f64).round() as i64));
        }
        let mut numbers = [0.0; LANES];
        for ((number, from), to) in numbers.iter_mut().zip(self.from.numbers()).zip(target.numbers()) {
            *number = self.progress.between((*from).into(), (*to).into()) as f32;
        }
        Value::from_numbers(&numbers[..target.numbers().len()])?.clamped()
    }
}
