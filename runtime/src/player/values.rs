//! Reading and setting properties.

use wbp_model::{MAX_MAGNITUDE, Property, Value};

use super::set_values::Rank;
use super::{Moment, Player};
use crate::Error;
use crate::program::{self, ALL_LANES, LANES, Source};

impl Player {
    pub fn get(&self, widget: usize, property: &Property) -> Option<Value> {
        let program = self.class.program();
        let cell = program.cell(widget, property).map(|cell| &program.cells[cell]);
        let shown = cell.and_then(|cell| cell.value(self.pose.numbers(), |param| self.shown_param(param)));
        shown.or_else(|| self.resting(widget, property))
    }

    /// The value that a property has while no play or state covers it.
    pub fn resting(&self, widget: usize, property: &Property) -> Option<Value> {
        let set = self.cold.set_values.as_ref().and_then(|values| values.get(widget, property));
        set.map(|entry| entry.value.clone()).or_else(|| program::resting(self.class.model(), widget, property))
    }

    pub fn set(&mut self, widget: usize, property: Property, value: Value) -> Result<(), Error> {
        let value = value.as_integer().map_or(value, |whole| Value::Number(whole as f32));
        // One number may stand for all sides or corners, as in a blueprint.
        let is_spread = value.as_number().is_some() && !property.shape().components().is_empty();
        let value = is_spread.then(|| property.shape().convert(&value)).flatten().unwrap_or(value);
        self.check(widget, &property, &value)?;
        if self.write(widget, &property, (ALL_LANES, &value), Rank::CODE, Moment::BetweenTicks) {
            self.refresh(Moment::BetweenTicks);
        }
        Ok(())
    }

    /// Refuses a whole value that the property cannot have.
    pub fn check(&self, widget: usize, property: &Property, value: &Value) -> Result<(), Error> {
        if !program::has(self.class.model(), widget, property) {
            return Err(Error::NoSuchProperty(property.clone()));
        }
        let keeps_shape = self.get(widget, property).is_none_or(|shown| shown.numbers().len() == value.numbers().len());
        let is_finite = value.numbers().iter().all(|number| number.abs() <= MAX_MAGNITUDE);
        (property.shape().fits(value) && keeps_shape && is_finite)
            .then_some(())
            .ok_or(Error::BadValue(property.clone()))
    }

    /// Sets some lanes of a resting value, but for those that something of a higher rank has set. Code also takes them
    /// back from plays that have ended. Returns whether the pose needs a [`refresh`](Self::refresh).
    pub fn write(
        &mut self,
        widget: usize,
        property: &Property,
        (lanes, value): (u8, &Value),
        rank: Rank,
        moment: Moment,
    ) -> bool {
        let (program, cold) = (self.class.program(), &mut *self.cold);
        let set_values = cold.set_values.get_or_insert_default();
        let mut is_new = false;
        let index = set_values.index(widget, property, || {
            let resting = program::resting(self.class.model(), widget, property);
            is_new = resting.is_none();
            resting.unwrap_or_else(|| value.clone())
        });
        let entry = set_values.entry_mut(index);
        let lanes = lanes & entry.open_to(rank);
        if lanes == 0 {
            return false;
        }
        (0..LANES).filter(|lane| lanes >> lane & 1 == 1).for_each(|lane| entry.ranks[lane] = rank);
        let whole = entry.value.clone().with_lanes(lanes, value);
        let differs = std::mem::replace(&mut entry.value, whole) != entry.value || is_new;
        let Some(cell_index) = program.cell(widget, property) else {
            if differs && moment != Moment::Start {
                set_values.mark_changed(index, moment == Moment::BetweenTicks);
                self.fast_path.sync_mixer(&mut cold.mixer);
                self.has_set_changes = true;
            }
            return false;
        };
        let cell = &program.cells[cell_index];
        self.fast_path.sync_mixer(&mut cold.mixer);
        for (slot, number) in cell.slots_of(lanes, &entry.value) {
            match rank {
                Rank::CODE => cold.mixer.set_resting(program, slot, number),
                _ => cold.mixer.set_resting_beneath(program, slot, number),
            }
        }
        // In the pose, one step that stands for the resting value looks like another.
        let shown = cell.steps.get(self.pose.numbers()[cell.first_slot as usize] as usize);
        if differs && !cell.steps.is_empty() && matches!(shown, None | Some(Source::Resting)) {
            self.mark_changed(cell_index, moment);
        }
        true
    }

    /// The properties that a widget has a value for, with those values.
    pub fn properties(&self, widget: usize) -> Vec<(Property, Value)> {
        let (model, program) = (self.class.model(), self.class.program());
        let mut all = program::defaults(model, widget).to_vec();
        let given = model.widgets.get(widget).into_iter().flat_map(|widget| widget.style.properties());
        let set =
            self.cold.set_values.iter().flat_map(|values| values.entries()).filter(|entry| entry.widget == widget);
        for property in given.chain(program.properties(widget)).chain(set.map(|entry| &entry.property)) {
            let Some(value) = self.get(widget, property) else { continue };
            match all.iter_mut().find(|(known, _)| known == property) {
                Some((_, known)) => *known = value,
                None => all.push((property.clone(), value)),
            }
        }
        all
    }
}
