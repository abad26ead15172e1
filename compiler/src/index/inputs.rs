//! The mentions of parameters and states, and those that states and screens make.

use super::{NameIndex, Role, Symbol};
use crate::blueprint::{PassedValue, Screen};
use crate::{Spanned, Unit};

impl NameIndex {
    pub(super) fn add_params(&mut self, unit: &Unit) {
        for param in &unit.blueprint.params {
            self.declare(Symbol::param(unit, param), &param.name.span);
        }
        let mut uses: Vec<_> = unit.blueprint.param_uses.iter().map(|used| (unit, &used.name, Role::Uses)).collect();
        for (_, node) in unit.own_widgets() {
            for passed in &node.widget.passed {
                uses.extend(node.nested.as_deref().map(|nested| (nested, &passed.name, Role::Passed)));
                if let PassedValue::Param(name) = &*passed.value {
                    uses.push((unit, name, Role::Uses));
                }
            }
        }
        for (owner, name, role) in uses {
            if let Some(param) = owner.param(name) {
                self.push(Symbol::param(owner, param), &name.span, role);
            }
        }
    }

    pub(super) fn add_states(&mut self, unit: &Unit) {
        let states = &unit.blueprint.states;
        states.iter().for_each(|state| self.declare(Symbol::state(unit, state), &state.name.span));
        let plays = states.iter().flat_map(|state| &state.plays).flatten();
        self.add_uses(unit, states.iter().flat_map(|state| &state.of), plays);
    }

    pub(super) fn add_screen(&mut self, unit: &Unit) {
        let Screen { enter, exit, focus, back, .. } = &unit.blueprint.screen;
        let neighbors = unit.blueprint.widgets.iter().flat_map(|widget| widget.interaction.named_neighbors());
        self.add_uses(unit, neighbors.chain(focus).chain(back), enter.iter().chain(exit));
    }

    fn add_uses<'a>(
        &mut self,
        unit: &Unit,
        widgets: impl Iterator<Item = &'a Spanned<String>>,
        animations: impl Iterator<Item = &'a Spanned<String>>,
    ) {
        let names = unit.animation_names();
        let widgets = widgets.filter_map(|name| Some((Symbol::widget(unit.widget(name)?), name)));
        let animations =
            animations.filter_map(|name| Some((Symbol::animation(unit, &unit.animations[names.first(name)?]), name)));
        widgets.chain(animations).for_each(|(symbol, name)| self.push(symbol, &name.span, Role::Uses));
    }
}
