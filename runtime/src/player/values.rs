//! Reading and setting properties.

use wbp_model::{MAX_MAGNITUDE, Override, Property, Value, WidgetIndex};

use super::Player;
use crate::{Error, program};

/// Stands in a pose for a step that only `SetValues` has. It lies past every list of steps.
const SET_FROM_CODE: f32 = f32::MAX;

impl Player {
    pub fn get(&self, widget: usize, property: &Property) -> Option<Value> {
        let program = self.class.program();
        let animated =
            program.cell(widget, property).and_then(|cell| program.cells[cell].value(self.pose.as_flattened()));
        let set = || self.rest.set_values.as_ref()?.get(widget, property).cloned();
        animated.or_else(set).or_else(|| program::resting(self.class.model(), widget, property))
    }

    pub fn set(&mut self, widget: usize, property: Property, value: Value) -> Result<(), Error> {
        if !program::has(self.class.model(), widget, &property) {
            return Err(Error::NoSuchProperty(property));
        }
        let shown = self.get(widget, &property);
        let keeps_shape = shown.as_ref().is_none_or(|shown| shown.numbers().len() == value.numbers().len());
        let is_finite = value.numbers().iter().all(|number| number.abs() <= MAX_MAGNITUDE);
        if !(property.shape().fits(&value) && keeps_shape && is_finite) {
            return Err(Error::BadValue(property));
        }
        let Some(cell) = self.class.program().cell(widget, &property) else {
            if shown.as_ref() != Some(&value) {
                self.cruise.settle(&mut self.rest.mixer);
                self.has_set_changes = true;
                self.rest.set_values.get_or_insert_default().set(widget, property, value, true);
            }
            return Ok(());
        };
        self.rest_cell(cell, value);
        // One step set from code looks like another in the pose.
        if self.get(widget, &property) != shown {
            let lead = self.class.program().cells[cell].first_slot as usize;
            self.changed.insert(lead);
            self.rest.carried.insert(lead);
        }
        Ok(())
    }

    fn rest_cell(&mut self, cell: usize, value: Value) {
        let class = self.class.clone();
        let cell = &class.program().cells[cell];
        let step = [cell.steps.iter().position(|step| *step == value).map_or(SET_FROM_CODE, |step| step as f32)];
        let numbers = if cell.steps.is_empty() { value.numbers() } else { &step };
        self.control(|mixer, _, _| cell.range().zip(numbers).for_each(|(slot, number)| mixer.rest(slot, *number)));
        if !cell.steps.is_empty() {
            self.rest.set_values.get_or_insert_default().set(cell.widget as usize, cell.property.clone(), value, false);
        }
    }

    /// Applies what the enclosing blueprint sets. It is part of how the instance starts, and so no change.
    pub fn apply(&mut self, Override { path, style }: &Override) {
        let Some((WidgetIndex(widget), through)) = path.split_last() else { return };
        let mut player = self;
        for WidgetIndex(nested) in through {
            let Some(position) = player.child_position(*nested) else { return };
            player = &mut player.rest.children[position].1.any_mut().player;
        }
        for (property, value) in style.properties.iter().cloned() {
            match player.class.program().cell(*widget as usize, &property) {
                Some(cell) => player.rest_cell(cell, value),
                None => player.rest.set_values.get_or_insert_default().set(*widget as usize, property, value, false),
            }
        }
        player.changed.cleared();
        player.rest.carried.cleared();
    }
}
