//! A class's animations, laid out for playing.
//!
//! Every property that some animation or state touches is a *cell*. A cell has one *slot* for each component, and an
//! instance's pose is one number for each slot. Slots come in *blocks* of four, and no cell lies across two.
//!
//! Keys and states that are not constant read an instance's *variables*: a block for each parameter, and then the
//! resting value of each slot.

mod bindings;
mod cell;
mod channel;
mod clip;
mod curve_block;
mod resting;
mod source;

use wbp_model::name::Index;
use wbp_model::{Class, Operand, ParamType, Property, StateValue, Track, Value, Visibility, WidgetIndex};

pub use bindings::{ALL_LANES, Binding, Destination};
pub use cell::{Cell, CellSpan};
pub use channel::{Channel, Target};
pub use clip::Clip;
pub use resting::{defaults, has, resting};
pub use source::Source;

/// The slots in a block: as many as one vector instruction handles on every common processor.
pub const LANES: usize = 4;

pub type Block = [f32; LANES];

pub struct Program {
    /// For each slot, where its cell is.
    pub cell_of_slot: Vec<CellSpan>,
    /// For each lane of the first block, the bits of the cell that starts there, and how many numbers that has.
    pub first_block: [(u8, u8); LANES],
    pub cells: Vec<Cell>,
    /// The cells of each widget, and last those of the instance as a whole.
    by_widget: Vec<Vec<u32>>,
    pub resting_pose: Vec<f32>,
    /// One for each animation.
    pub clips: Vec<Clip>,
    pub bindings: Vec<Binding>,
    /// For each parameter, what must be told when it changes.
    pub dependents: Vec<Dependents>,
    /// For each state, the slots that it sets.
    pub states: Vec<Vec<(u32, SlotValue)>>,
    /// Whether the class has parameters or states, or a key that reads a variable.
    pub has_inputs: bool,
}

#[derive(Clone, Default)]
pub struct Dependents {
    /// Indices into `bindings`.
    pub bindings: Vec<u32>,
    /// The cells that have a step which shows the parameter.
    pub cells: Vec<u32>,
}

/// What a state gives a slot.
#[derive(Clone, Copy)]
pub enum SlotValue {
    Number(f32),
    Variable(u32),
}

impl Program {
    /// Takes the tracks and events out of `class`.
    pub fn new(class: &mut Class, params: &Index) -> Self {
        let mut program = Self {
            cell_of_slot: Vec::new(),
            first_block: [(0, 0); LANES],
            cells: Vec::new(),
            by_widget: vec![Vec::new(); class.widgets.len() + 1],
            resting_pose: Vec::new(),
            clips: Vec::new(),
            bindings: bindings::bindings(class, params),
            dependents: vec![Dependents::default(); class.params.len()],
            states: Vec::new(),
            has_inputs: !class.params.is_empty()
                || !class.states.is_empty()
                || class.widgets.iter().any(|widget| widget.entry().is_some()),
        };
        for index in 0..class.animations.len() {
            let tracks = std::mem::take(&mut class.animations[index].tracks);
            let placed = tracks.into_iter().filter_map(|track| program.place(class, params, track)).collect();
            let animation = &mut class.animations[index];
            let events = std::mem::take(&mut animation.events);
            let variable = |operand: &_, slot, lane| program.variable(&Source::new(operand, params), slot, lane);
            let clip = Clip::new(animation.length, placed, events, variable);
            animation.timeline = None;
            program.has_inputs |= clip.has_terms;
            program.clips.push(clip);
        }
        for state in &class.states {
            let slots =
                state.set.iter().filter_map(|value| program.place_value(class, params, value)).flatten().collect();
            program.states.push(slots);
        }
        program.resting_pose.resize(program.resting_pose.len().next_multiple_of(LANES), 0.0);
        program.list_dependents();
        program
    }

    /// The index of a property's cell, if any animation or state touches it.
    pub fn cell(&self, widget: usize, property: &Property) -> Option<usize> {
        let mut cells = self.by_widget.get(widget)?.iter().map(|cell| *cell as usize);
        cells.find(|cell| self.cells[*cell].property == *property)
    }

    /// The cell that a slot belongs to.
    pub fn cell_at(&self, slot: usize) -> Option<&Cell> {
        self.cells.get(self.cell_of_slot.get(slot)?.cell as usize).filter(|cell| cell.range().contains(&slot))
    }

    /// The properties of a widget that some animation or state touches.
    pub fn properties(&self, widget: usize) -> impl Iterator<Item = &Property> {
        self.by_widget.get(widget).into_iter().flatten().map(|cell| &self.cells[*cell as usize].property)
    }

    /// The index of the variable that holds a slot's resting value.
    pub fn resting_variable(&self, slot: usize) -> usize {
        self.dependents.len() * LANES + slot
    }

    /// The variable that `source` stands for in `slot`, which is this `lane` of the value.
    fn variable(&self, source: &Source, slot: u32, lane: usize) -> u32 {
        match source {
            Source::Param(param) => (*param as usize * LANES + lane) as u32,
            _ => self.resting_variable(slot as usize) as u32,
        }
    }

    /// Finds or makes a track's cell. Returns where its first curve goes, and the track with its steps renumbered.
    fn place(&mut self, class: &Class, params: &Index, mut track: Track) -> Option<(Target, Track)> {
        let index = self.cell_for(class, params, (track.widget, &track.property), !track.steps.is_empty())?;
        let cell = &mut self.cells[index];
        let first = u32::from(track.component.unwrap_or(0));
        if first as usize + track.curves.len() > cell.slots as usize {
            return None;
        }
        for (key, step) in track.curves.iter_mut().flat_map(|curve| &mut curve.keys).zip(track.steps.drain(..)) {
            key.1 = wbp_model::Segment::constant(cell.add_step(Source::new(&step, params)));
        }
        Some((Target { slot: cell.first_slot + first, cell: index as u32 }, track))
    }

    /// Finds or makes the cell of a state's value, and returns what that gives each slot.
    fn place_value(&mut self, class: &Class, params: &Index, value: &StateValue) -> Option<Vec<(u32, SlotValue)>> {
        let StateValue { widget, property, component, operand } = value;
        let steps = property.initial().numbers().is_empty() || is_flag(class, params, operand);
        let (index, source) = (self.cell_for(class, params, (*widget, property), steps)?, Source::new(operand, params));
        let Cell { first_slot, slots, .. } = self.cells[index];
        if steps {
            return Some(vec![(first_slot, SlotValue::Number(self.cells[index].add_step(source)))]);
        }
        let slots = (0..slots).filter(|lane| component.is_none_or(|only| u32::from(only) == *lane));
        let values = slots.map(|lane| first_slot + lane).enumerate().filter_map(|(lane, slot)| match &source {
            Source::Value(value) => Some((slot, SlotValue::Number(*value.numbers().get(lane)?))),
            _ => Some((slot, SlotValue::Variable(self.variable(&source, slot, lane)))),
        });
        Some(values.collect())
    }

    /// The cell for values that are numbers, or else that `step`, unless the property has a cell of the other sort.
    fn cell_for(
        &mut self,
        class: &Class,
        params: &Index,
        of: (Option<WidgetIndex>, &Property),
        step: bool,
    ) -> Option<usize> {
        let (widget, property) = (of.0.map_or(class.widgets.len(), |widget| widget.0 as usize), of.1);
        let index = self.cell(widget, property).or_else(|| {
            let is_custom_flag = step && matches!(property, Property::Custom(_));
            let given = class.widgets.get(widget).and_then(|widget| widget.style.operand(property));
            let fits = |given| !matches!(property, Property::Custom(_)) || is_flag(class, params, given) == step;
            let fits = given.is_none_or(fits);
            let resting = resting(class, widget, property).filter(|_| fits);
            let initial = || if is_custom_flag { Value::Flag(false) } else { property.initial() };
            self.add_cell(widget, property, resting.unwrap_or_else(initial))
        });
        index.filter(|index| self.cells[*index].steps.is_empty() != step)
    }

    fn add_cell(&mut self, widget: usize, property: &Property, resting: Value) -> Option<usize> {
        self.by_widget.get_mut(widget)?.push(self.cells.len() as u32);
        let steps = if resting.numbers().is_empty() { vec![Source::Value(resting.clone())] } else { Vec::new() };
        let numbers = if steps.is_empty() { resting.numbers() } else { &[0.0] };
        if self.resting_pose.len() % LANES + numbers.len() > LANES {
            self.resting_pose.resize(self.resting_pose.len().next_multiple_of(LANES), 0.0);
        }
        let (first_slot, slots) = (self.resting_pose.len() as u32, numbers.len() as u32);
        self.resting_pose.extend(numbers);
        let span = CellSpan { cell: self.cells.len() as u32, first_slot, numbers: resting.numbers().len() as u8 };
        self.cell_of_slot.resize(self.resting_pose.len(), span);
        if let Some(lane) = self.first_block.get_mut(first_slot as usize) {
            *lane = (((1 << slots) - 1) << first_slot, span.numbers);
        }
        let cell =
            self.cells.push_mut(Cell { widget: widget as u32, property: property.clone(), first_slot, slots, steps });
        // A transition must tell from the pose alone whether a widget is being hidden.
        if self.has_inputs && *property == Property::Visibility {
            Visibility::ALL.iter().for_each(|each| _ = cell.add_step(Source::Value((*each).into())));
        }
        Some(self.cells.len() - 1)
    }

    fn list_dependents(&mut self) {
        let add = |list: &mut Vec<u32>, index: u32| list.extend((list.last() != Some(&index)).then_some(index));
        for (index, binding) in (0..).zip(&self.bindings) {
            binding.source.params().for_each(|param| add(&mut self.dependents[param].bindings, index));
        }
        for (index, cell) in (0..).zip(&self.cells) {
            cell.steps.iter().flat_map(Source::params).for_each(|param| add(&mut self.dependents[param].cells, index));
        }
    }
}

fn is_flag(class: &Class, params: &Index, operand: &Operand) -> bool {
    match operand {
        Operand::Param(name) => params.first(name).is_some_and(|index| class.params[index].ty == ParamType::Flag),
        _ => matches!(operand.value(), Some(Value::Flag(_))),
    }
}
