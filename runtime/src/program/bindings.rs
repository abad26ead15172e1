//! The resting values and nested parameters that follow a class's parameters.

use std::collections::HashMap;

use wbp_model::name::Index;
use wbp_model::{Assignment, Class, ParamType, Property, WidgetIndex};

use super::Source;

/// Every component of a value, as a bit set.
pub const ALL_LANES: u8 = 0b1111;

pub struct Binding {
    pub source: Source,
    pub destination: Destination,
}

pub enum Destination {
    /// The components in `lanes` of a resting value. `path` leads to its widget through those that nest it.
    Property { path: Vec<WidgetIndex>, property: Property, lanes: u8, component: Option<u8> },
    /// A parameter of the instance that `widget` nests.
    Param { widget: WidgetIndex, param: u32, ty: ParamType },
}

/// What an instance must write when it starts: its own values that are not constant, and all that it gives to nested ones.
///
/// A component that a later value covers is left out, so the bindings can be written in any order.
pub fn bindings(class: &Class, params: &Index) -> Vec<Binding> {
    let mut bindings = Vec::new();
    for (widget, index) in class.widgets.iter().zip((0..).map(WidgetIndex)) {
        let varies = |assignment: &Assignment| matches!(assignment, Assignment::Property(.., it) if !it.is_constant());
        let own = if widget.style.assignments.iter().any(varies) { &widget.style.assignments[..] } else { &[] };
        let nested = widget.overrides.iter().map(|change| (&change.path[..], &change.assignment));
        let mut covered = HashMap::new();
        for (path, assignment) in own.iter().map(|each| (&[][..], each)).chain(nested).rev() {
            let Assignment::Property(property, component, operand) = assignment else { continue };
            let covered = covered.entry((path, property)).or_insert(0);
            let lanes = component.map_or(ALL_LANES, |component| 1 << component) & !*covered;
            *covered |= lanes;
            if lanes != 0 && !(path.is_empty() && operand.is_constant()) {
                let (path, property) = ([&[index], path].concat(), property.clone());
                let destination = Destination::Property { path, property, lanes, component: *component };
                bindings.push(Binding { source: Source::new(operand, params), destination });
            }
        }
        bindings.extend(widget.passed.iter().map(|passed| Binding {
            source: Source::new(&passed.operand, params),
            destination: Destination::Param { widget: index, param: passed.param, ty: passed.ty },
        }));
    }
    bindings
}
