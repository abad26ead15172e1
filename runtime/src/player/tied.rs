//! Finds the parameter that a control's value is tied to, through the blueprints that pass it on.

use wbp_model::{Property, WidgetIndex};

use super::Player;
use super::set_values::Rank;
use crate::program::{Destination, Source};

impl Player {
    /// The outermost parameter that stands for a property of the widget at the end of `path`.
    ///
    /// It gives how many steps of `path` lead to the parameter's instance, and its index there.
    pub fn tied_param(&self, path: &[usize], property: &Property) -> Option<(usize, usize)> {
        let (first, rest) = path.split_first()?;
        let inner =
            self.child_index(*first as u32).filter(|_| !rest.is_empty()).map(|at| &self.children()[at].1.any().player);
        let built_with = self.class.0.nested.get(*first).and_then(Option::as_ref);
        // Indices mean nothing in a nested instance that has swapped to another class.
        let knows_inner = inner.zip(built_with).is_none_or(|(inner, class)| inner.class.is_laid_out_as(class));
        let source = |is_it: &dyn Fn(&Destination) -> bool| {
            let mut bindings = self.class.program().bindings.iter().filter(|_| knows_inner);
            bindings.find(|binding| is_it(&binding.destination)).map(|binding| &binding.source)
        };
        let given = source(&|to| {
            matches!(to, Destination::Property { path: to, property: key, .. }
                if key == property && to.iter().map(|index| index.0 as usize).eq(path.iter().copied()))
        });
        match given {
            Some(Source::Param(param)) => return Some((0, *param as usize)),
            Some(_) => return None,
            None => {}
        }
        let (depth, param) = inner?.tied_param(rest, property)?;
        let passed = source(&|to| {
            matches!(to, Destination::Param { widget, param: to, .. }
                if depth == 0 && *widget == WidgetIndex(*first as u32) && *to as usize == param)
        });
        Some(if let Some(Source::Param(own)) = passed { (0, *own as usize) } else { (depth + 1, param) })
    }

    /// Whether code has set a property, which then follows no parameter.
    pub fn is_set_by_code(&self, widget: usize, property: &Property) -> bool {
        let entry = self.cold.set_values.as_ref().and_then(|values| values.get(widget, property));
        entry.is_some_and(|entry| entry.ranks[0] == Rank::CODE)
    }
}
