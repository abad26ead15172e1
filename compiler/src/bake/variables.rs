//! Gives every animation its variable.

use wbp_model::{Flags, Variable};

use crate::Unit;

/// One variable for each of the unit's animations, in their order.
pub fn generate_variables(unit: &Unit) -> Vec<Variable> {
    let variables = unit.animations.iter().map(|animation| Variable {
        name: animation.name.value.clone(),
        display_name: animation.label.value.clone(),
        category: "Animations".to_owned(),
        flags: Flags::ANIMATION,
    });
    variables.collect()
}
