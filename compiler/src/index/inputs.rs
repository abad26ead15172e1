//! The mentions of parameters and states, and those that states make.

use super::{NameIndex, Role, Symbol, SymbolKind};
use crate::Unit;
use crate::blueprint::{Param, PassedValue, State};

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
        let animations = unit.animation_names();
        for state in &unit.blueprint.states {
            self.declare(Symbol::state(unit, state), &state.name.span);
            let widget = state.of.iter().filter_map(|of| Some((Symbol::widget(unit.widget(of)?), of)));
            let plays = (state.plays.iter().flatten())
                .filter_map(|name| Some((Symbol::animation(unit, &unit.animations[animations.first(name)?]), name)));
            widget.chain(plays).for_each(|(symbol, name)| self.push(symbol, &name.span, Role::Uses));
        }
    }
}
