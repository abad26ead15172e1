//! The parameters and states of one instance.

mod params;
mod states;

use wbp_model::{Ease, Transition};

pub use params::{Origin, Params};
pub use states::States;

use super::fields::BoundFields;
use crate::Class;

pub struct Inputs {
    pub params: Params,
    pub states: States,
    /// What keys and states that are not constant read; see [`crate::program`].
    pub variables: Vec<f32>,
    /// Whether `variables` have changed since what ended plays keep was sampled.
    pub are_variables_new: bool,
    pub bound_fields: Option<BoundFields>,
}

/// A transition, and how far it has come.
#[derive(Clone, Copy)]
pub struct Progress {
    ease: Ease,
    duration: u64,
    elapsed: u64,
}

impl Inputs {
    /// `None` if the class needs none.
    pub fn new(class: &Class) -> Option<Box<Self>> {
        let program = class.program();
        program.has_inputs.then(|| {
            let mut variables = vec![0.0; program.resting_variable(0)];
            variables.extend(&program.resting_pose);
            let params = Params::new(class.model());
            (0..class.model().params.len()).for_each(|index| params.write_variables(index, &mut variables));
            Box::new(Self {
                params,
                states: States::new(class),
                variables,
                are_variables_new: false,
                bound_fields: None,
            })
        })
    }

    pub fn is_moving(&self) -> bool {
        self.params.is_moving() || self.states.is_moving()
    }
}

/// The variables of an instance, which has none without inputs.
pub fn variables(inputs: &Option<Box<Inputs>>) -> &[f32] {
    inputs.as_ref().map_or(&[], |inputs| &inputs.variables)
}

impl Progress {
    /// The start of a transition, unless it takes no time.
    pub fn start(transition: Option<&Transition>) -> Option<Self> {
        let Transition { time, ease, .. } = transition?;
        Some(Self { ease: ease.value, duration: time.value.0.try_into().ok().filter(|time| *time > 0)?, elapsed: 0 })
    }

    pub fn duration(self) -> u64 {
        self.duration
    }

    /// Moves on by `nanoseconds`, and returns whether it is over.
    fn advance(&mut self, nanoseconds: u64) -> bool {
        self.elapsed = self.elapsed.saturating_add(nanoseconds);
        self.elapsed >= self.duration
    }

    /// The value that it has reached on the way between two.
    fn between(self, from: f64, to: f64) -> f64 {
        from + (to - from) * f64::from(self.ease.apply(self.elapsed as f64 / self.duration as f64))
    }
}
