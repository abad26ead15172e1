//! Which properties a widget has, and their values while nothing plays.

use std::sync::OnceLock;

use wbp_model::{Class, Kind, Property, Value, WidgetType};

/// The value that the blueprint gives a property, if the widget has it. A custom one has no value by default.
pub fn resting(class: &Class, widget: usize, property: &Property) -> Option<Value> {
    let given = class.widgets.get(widget).and_then(|widget| widget.style.property(property));
    let has_default = has(class, widget, property) && !matches!(property, Property::Custom(_));
    given.or_else(|| has_default.then(|| property.initial()))
}

/// Whether a widget has a property. The index past the last widget is the instance as a whole.
pub fn has(class: &Class, widget: usize, property: &Property) -> bool {
    type_of(class, widget).has(property.scope())
}

/// Each built-in property that a widget has, with the value that it has if nothing gives it one.
pub fn defaults(class: &Class, widget: usize) -> &'static [(Property, Value)] {
    type List = OnceLock<Vec<(Property, Value)>>;
    // For each kind, and for a class of the game's that is of that kind.
    static LISTS: [[List; 2]; Kind::ALL.len()] = [const { [const { OnceLock::new() }; 2] }; _];
    let ty = type_of(class, widget);
    LISTS[ty.kind as usize][usize::from(ty.class.is_some())].get_or_init(|| {
        let own = Property::BUILT_IN.iter().filter(|property| ty.has(property.scope()));
        own.map(|property| (property.clone(), property.initial())).collect()
    })
}

fn type_of(class: &Class, widget: usize) -> &WidgetType {
    class.widgets.get(widget).map_or(&WidgetType::BLUEPRINT, |widget| &widget.ty)
}
