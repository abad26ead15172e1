//! Which states are active, and the layer of the pose that their values and transitions make.

use std::collections::BTreeSet;

use wbp_model::{Condition, Property, Value};

use super::{Inputs, Progress};
use crate::Class;
use crate::program::{Program, SlotValue};

pub struct States {
    pub all: Vec<State>,
    /// What the host has said to hold, and of which widget.
    pub conditions: BTreeSet<(Condition, usize)>,
    /// By slot, the last active state that sets it, and its value. Empty until one has been active.
    winners: Vec<Option<(u16, SlotValue)>>,
    /// By slot, the value that it is moving from. Empty until one has moved.
    transitions: Vec<Option<(f32, Progress)>>,
    /// How many of `transitions` are running.
    running: usize,
}

#[derive(Clone, Copy, Default)]
pub struct State {
    /// Whether code has turned it on.
    pub is_set: bool,
    pub is_active: bool,
    /// Whether its loop is to start, once the animation that it enters with has ended.
    pub awaits_loop: bool,
}

impl States {
    pub fn new(class: &Class) -> Self {
        let (conditions, winners, transitions) = Default::default();
        Self { all: vec![State::default(); class.model().states.len()], conditions, winners, transitions, running: 0 }
    }

    pub fn is_moving(&self) -> bool {
        self.running > 0
    }

    /// Whether code or the host wants a state to be active.
    pub fn is_wanted(&self, class: &Class, index: usize) -> bool {
        let wbp_model::State { when, of, .. } = class.model().states[index];
        let (first, last) = of.map_or((0, usize::MAX), |widget| (widget.0 as usize, widget.0 as usize));
        self.all[index].is_set
            || when.is_some_and(|when| self.conditions.range((when, first)..=(when, last)).next().is_some())
    }

    /// The active state whose value a slot has.
    pub fn winner(&self, slot: usize) -> Option<usize> {
        self.winners.get(slot).copied().flatten().map(|(state, _)| state.into())
    }

    /// Works out the winners afresh, after a change of which states are active.
    pub fn find_winners(&mut self, program: &Program) {
        self.winners.clear();
        self.winners.resize(program.resting_pose.len(), None);
        for (index, slots) in program.states.iter().enumerate().filter(|(index, _)| self.all[*index].is_active) {
            slots.iter().for_each(|(slot, value)| self.winners[*slot as usize] = Some((index as u16, *value)));
        }
    }

    /// The transition of a slot, with the value that it started from.
    pub fn transition(&self, slot: usize) -> Option<(f32, Progress)> {
        self.transitions.get(slot).copied().flatten()
    }

    /// Makes a slot move from a value to whatever it should have, or with no `transition`, be there at once.
    pub fn set_transition(&mut self, program: &Program, slot: usize, transition: Option<(f32, Progress)>) {
        let eases = program.cell_at(slot).is_some_and(|it| it.steps.is_empty() || it.property == Property::Visibility);
        let transition = transition.filter(|_| eases);
        if transition.is_some() {
            self.transitions.resize(program.resting_pose.len(), None);
        }
        if let Some(place) = self.transitions.get_mut(slot) {
            self.running = self.running + usize::from(transition.is_some()) - usize::from(place.is_some());
            *place = transition;
        }
    }

    pub fn advance(&mut self, nanoseconds: u64) {
        if self.is_moving() {
            let ended =
                self.transitions.iter_mut().filter_map(|it| it.take_if(|(_, progress)| progress.advance(nanoseconds)));
            self.running -= ended.count();
        }
    }
}

impl Inputs {
    /// What a slot shows where no play covers it, if it would show `beneath` without states.
    pub fn over(&self, program: &Program, slot: usize, beneath: f32) -> f32 {
        let to = match self.states.winners.get(slot).copied().flatten() {
            Some((_, SlotValue::Number(number))) => number,
            Some((_, SlotValue::Variable(variable))) => self.variables[variable as usize],
            None => beneath,
        };
        let Some((from, progress)) = self.states.transition(slot) else { return to };
        match program.cell_at(slot).filter(|cell| !cell.steps.is_empty()) {
            None => progress.between(from.into(), to.into()) as f32,
            // A widget that is being hidden stays until its other properties have arrived.
            Some(cell) => match cell.step(to, |param| self.params.shown(param)) {
                Some(Value::Visibility(visibility)) if !visibility.is_drawn() => from,
                _ => to,
            },
        }
    }

    /// Lays the states over a `pose` of resting and kept values.
    pub fn mix(&self, program: &Program, pose: &mut [f32]) {
        if !self.states.winners.is_empty() || self.states.is_moving() {
            pose.iter_mut().enumerate().for_each(|(slot, value)| *value = self.over(program, slot, *value));
        }
    }
}
