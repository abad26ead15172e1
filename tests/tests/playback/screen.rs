//! A host that draws only what it is told has changed.

use std::collections::HashMap;

use wbp::{AnyInstance, Property, Value, WidgetRef};

/// A property, after the widgets that lead to it.
type Place = (Vec<WidgetRef>, Property);

#[derive(Clone, Debug, PartialEq)]
pub struct Screen(HashMap<Place, Value>);

impl Screen {
    /// Reads every built-in property of each widget of these names, in nested instances too.
    pub fn read(instance: &AnyInstance, names: &[impl AsRef<str>]) -> Self {
        let mut values = HashMap::new();
        walk(instance, &[], &mut |instance, path| {
            let named = names.iter().filter_map(|name| instance.class().widget(name.as_ref()));
            for widget in named.chain([instance.itself().untyped()]) {
                for property in Property::BUILT_IN {
                    let value = instance.get(widget, property.clone());
                    values.extend(value.map(|value| (([path, &[widget]].concat(), property.clone()), value)));
                }
            }
        });
        Self(values)
    }

    pub fn apply_changes(&mut self, instance: &AnyInstance) {
        walk(instance, &[], &mut |instance, path| {
            for change in instance.changes() {
                assert_eq!(change.numbers(), change.value().numbers());
                self.0.insert(([path, &[change.widget()]].concat(), change.property().clone()), change.value());
            }
        });
    }

    pub fn is_finite(&self) -> bool {
        self.0.values().flat_map(Value::numbers).all(|number| number.is_finite())
    }

    /// Equality that tells 0 from -0.
    pub fn has_bits_of(&self, other: &Self) -> bool {
        let bits = |value: &Value| value.numbers().iter().map(|number| number.to_bits()).collect::<Vec<_>>();
        self == other && self.0.iter().all(|(place, value)| bits(value) == bits(&other.0[place]))
    }
}

fn walk(instance: &AnyInstance, path: &[WidgetRef], visit: &mut impl FnMut(&AnyInstance, &[WidgetRef])) {
    visit(instance, path);
    for (widget, nested) in instance.nested() {
        walk(nested, &[path, &[widget]].concat(), visit);
    }
}
