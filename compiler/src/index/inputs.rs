//! The mentions of parameters and states, and those that states and screens make.

use wbp_model::Way;

use super::{NameIndex, Role, Symbol, SymbolKind};
use crate::blueprint::{Param, PassedValue, Screen, State};
use crate::{Spanned, Unit};

impl Symbol {
    /// The symbol of one of the parameters of `unit`, which is that of the first one that it replaces.
    pub fn param(unit: &Unit, param: &Param) -> Self {
        let inherited = unit.ancestry().skip(1).flat_map(|ancestor| &ancestor.blueprint.params);
        Self::first(SymbolKind::Param, &param.name, inherited.map(|other| &other.name))
    }

    /// The symbol of one of the states of `unit`, likewise.
    pub fn state(unit: &Unit, state: &State) -> Self {
        let inherited = unit.ancestry().skip(1).flat_map(|ancestor| &ancestor.blueprint.states);
        Self::first(SymbolKind::State, &state.name, inherited.map(|other| &other.name))
    }
}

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
        let ways = unit.blueprint.widgets.iter().flat_map(|widget| &widget.interaction.neighbors);
        let neighbors = ways.flat_map(|ways| &ways.value).filter_map(|way| match way {
            Way::To(name) => Some(name),
            _ => None,
        });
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
