//! Setting parameters, and writing all that follows them, in nested instances too.

use wbp_model::{Value, WidgetIndex};

use super::inputs::{Origin, Progress};
use super::set_values::Rank;
use super::{Moment, Player};
use crate::program::{Binding, Destination, Source};
use crate::{AnyInstance, Class};

impl Player {
    pub fn shown_param(&self, index: usize) -> Option<&Value> {
        self.inputs()?.params.shown(index)
    }

    /// Gives a parameter a value of its type. If it has no transition of its own, it takes the one that is `passed`.
    ///
    /// The pose follows at the next [`refresh`](Self::refresh).
    pub fn set_param(&mut self, index: usize, value: Value, origin: Origin, passed: Option<Progress>, moment: Moment) {
        let class = self.class.clone();
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        let eases = moment != Moment::Start && !self.mixer().reduced_motion;
        let transition = Progress::start(class.model().params[index].transition.as_ref()).or(passed).filter(|_| eases);
        let Some(params) = self.inputs_mut().map(|inputs| &mut inputs.params) else { return };
        if (moment == Moment::Start && params.origin(index) > origin) || !params.set(index, value, origin, transition) {
            return;
        }
        if transition.is_none() {
            self.follow_param(index, moment);
        }
        for binding in
            class.program().dependents[index].bindings.iter().map(|at| &class.program().bindings[*at as usize])
        {
            match binding.destination {
                Destination::Param { .. } if follows_target(binding) => self.pass(&class, binding, transition, moment),
                Destination::Property { .. } if moment != Moment::Start => self.take_back(&class, binding, transition),
                _ => {}
            }
        }
    }

    /// Moves the parameters that are easing on.
    pub(super) fn advance_params(&mut self, nanoseconds: u64, moment: Moment) {
        for nth in (0..self.inputs().map_or(0, |inputs| inputs.params.moving_count())).rev() {
            if let Some((index, true)) = self.inputs_mut().map(|inputs| inputs.params.advance(nth, nanoseconds)) {
                self.follow_param(index, moment);
            }
        }
    }

    /// Writes all that the class gives to its own widgets and to nested instances, as part of how they start.
    pub(super) fn write_bindings(&mut self) {
        let class = self.class.clone();
        for binding in &class.program().bindings {
            self.write_binding(&class, binding, Moment::Start);
        }
    }

    /// Writes all that shows a parameter's value.
    pub(super) fn follow_param(&mut self, index: usize, moment: Moment) {
        let class = self.class.clone();
        let (program, Some(inputs)) = (class.program(), self.inputs_mut()) else { return };
        inputs.params.write_variables(index, &mut inputs.variables);
        inputs.are_variables_new = true;
        let bindings = program.dependents[index].bindings.iter().map(|at| &program.bindings[*at as usize]);
        bindings
            .filter(|binding| !follows_target(binding))
            .for_each(|binding| self.write_binding(&class, binding, moment));
        for cell in program.dependents[index].cells.iter().map(|cell| *cell as usize) {
            let (steps, slot) = (&program.cells[cell].steps, program.cells[cell].first_slot as usize);
            let shown = steps.get(self.pose.numbers()[slot] as usize);
            if shown.is_some_and(|step| step.params().any(|param| param == index)) {
                self.mark_changed(cell, moment);
            }
        }
    }

    fn write_binding(&mut self, class: &Class, binding: &Binding, moment: Moment) {
        let Destination::Property { path, property, lanes, component } = &binding.destination else {
            return self.pass(class, binding, None, moment);
        };
        let Some(value) = binding.source.value(property.shape_of(*component), |param| self.shown_param(param)) else {
            return;
        };
        let Some((player, widget)) = self.locate(class, path) else { return };
        let rank = Rank(path.len() as u8 - 1);
        // A nested instance is not in this tick, having had its own.
        let moment = if rank == Rank::OWN { moment } else { moment.outside() };
        if player.write(widget, property, (*lanes, &value), rank, moment) && rank != Rank::OWN {
            player.refresh(moment);
        }
    }

    /// Gives a nested instance's parameter its value.
    fn pass(&mut self, class: &Class, binding: &Binding, transition: Option<Progress>, moment: Moment) {
        let Destination::Param { widget, param, ty } = binding.destination else { return };
        let params = self.inputs().map(|inputs| &inputs.params);
        let read = |param| if follows_target(binding) { params?.target(param) } else { params?.shown(param) };
        let Some((value, child)) = binding.source.value(ty.shape(), read).zip(self.child_mut(widget)) else { return };
        let Some(built_with) = &class.0.nested[widget.0 as usize] else { return };
        let index = match child.player.class.is_laid_out_as(built_with) {
            true => Some(param as usize),
            false => child.player.class.param_like(&built_with.model().params[param as usize]),
        };
        if let Some(index) = index {
            let moment = moment.outside();
            child.change_inputs(moment, |player| player.set_param(index, value, Origin::Passed, transition, moment));
        }
    }

    /// Lets a binding show again where plays that have ended keep its property.
    fn take_back(&mut self, class: &Class, binding: &Binding, transition: Option<Progress>) {
        let Destination::Property { path, property, lanes, .. } = &binding.destination else { return };
        let Some((player, widget)) = self.locate(class, path) else { return };
        let (class, rank) = (player.class.clone(), Rank(path.len() as u8 - 1));
        let entry = player.cold.set_values.as_ref().and_then(|values| values.get(widget, property));
        let Some((cell, entry)) = class.program().cell(widget, property).zip(entry) else { return };
        let (cell, mixer) = (&class.program().cells[cell], &mut player.cold.mixer);
        player.fast_path.sync_mixer(mixer);
        for (slot, number) in cell.slots_of(lanes & entry.open_to(rank), &entry.value) {
            mixer.ease_from_kept(&class, slot, transition);
            mixer.set_resting(class.program(), slot, number);
        }
        if rank != Rank::OWN {
            player.refresh(Moment::BetweenTicks);
        }
    }

    /// The instance that has the widget at the end of `path`, and the widget's index there.
    ///
    /// It goes by name where a nested instance has swapped to another class than `class` nests.
    fn locate(&mut self, class: &Class, path: &[WidgetIndex]) -> Option<(&mut Self, usize)> {
        let (WidgetIndex(first), rest) = path.split_first()?;
        let index = match self.class.is_laid_out_as(class) {
            true => *first as usize,
            false => self.class.0.widget_names.first(&class.model().widgets.get(*first as usize)?.name)?,
        };
        if rest.is_empty() {
            return Some((self, index));
        }
        self.child_mut(WidgetIndex(index as u32))?.player.locate(class.0.nested.get(*first as usize)?.as_ref()?, rest)
    }

    fn child_mut(&mut self, widget: WidgetIndex) -> Option<&mut AnyInstance> {
        let index = self.child_index(widget.0)?;
        Some(self.cold.children[index].1.any_mut())
    }
}

/// Whether a nested parameter is given the new value at once and eases to it itself. One that cannot follows each step.
fn follows_target(binding: &Binding) -> bool {
    let is_param = matches!(binding.source, Source::Param(_));
    is_param && matches!(binding.destination, Destination::Param { ty, .. } if ty.eases())
}
