//! One property's place in the pose.

use wbp_model::{Property, Value};

use super::Source;

/// Stands in a pose for a step that only the resting value has. It lies past every list of steps.
const RESTING_STEP: f32 = f32::MAX;

/// One property of one widget that an animation or a state changes.
pub struct Cell {
    pub widget: u32,
    pub property: Property,
    pub first_slot: u32,
    pub slots: u32,
    /// For a value that steps, those that it can take. Its one slot holds an index among them.
    pub steps: Vec<Source>,
}

/// The part of a cell that reading a change needs.
#[derive(Clone, Copy)]
pub struct CellSpan {
    /// The cell's index.
    pub cell: u32,
    pub first_slot: u32,
    /// How many numbers its value has: none if it steps.
    pub numbers: u8,
}

impl Cell {
    #[inline]
    pub fn range(&self) -> std::ops::Range<usize> {
        self.first_slot as usize..(self.first_slot + self.slots) as usize
    }

    /// The cell's value in a pose. `None` is a step that only the resting value has.
    #[inline]
    pub fn value<'a>(&self, pose: &[f32], param: impl Fn(usize) -> Option<&'a Value> + Copy) -> Option<Value> {
        match *pose.get(self.range())? {
            [step] if !self.steps.is_empty() => self.step(step, param),
            ref numbers => Value::from_numbers(numbers),
        }
    }

    /// The value that an index among the steps stands for.
    pub fn step<'a>(&self, step: f32, param: impl Fn(usize) -> Option<&'a Value> + Copy) -> Option<Value> {
        self.steps.get(step as usize)?.value(self.property.shape(), param)
    }

    /// The slots of the components in the bit set `lanes`, each with its number for a `resting` value.
    pub fn slots_of(&self, lanes: u8, resting: &Value) -> impl Iterator<Item = (usize, f32)> {
        let known = self.steps.iter().position(|step| matches!(step, Source::Value(step) if step == resting));
        let step = (!self.steps.is_empty()).then(|| known.map_or(RESTING_STEP, |step| step as f32));
        let slots = self.range().enumerate().filter(move |(lane, _)| lanes >> lane & 1 == 1);
        slots.filter_map(move |(lane, slot)| Some((slot, step.or_else(|| resting.numbers().get(lane).copied())?)))
    }

    /// The index of a step, which is added if it is new.
    pub(super) fn add_step(&mut self, step: Source) -> f32 {
        // Sharing indices keeps a step to an equal value from counting as a change.
        let known = self.steps.iter().take(256).position(|known| *known == step);
        known.unwrap_or_else(|| {
            self.steps.push(step);
            self.steps.len() - 1
        }) as f32
    }
}
