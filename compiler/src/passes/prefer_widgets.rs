//! In a `set`, `"Card.Shadow.color"` is the colour of a widget named `Shadow`, if there is one, and not of a shadow.

use std::sync::Arc;

use wbp_model::{Assignment, Property, name};

use super::Links;
use crate::Unit;
use crate::blueprint::{Blueprint, Override};

pub fn prefer_widgets(blueprint: &mut Blueprint, Links { parent, nested, .. }: &Links) {
    let leads_in = |unit: &Option<Arc<Unit>>, path: &str| unit.iter().any(|unit| unit.route(path).unmatched.is_none());
    blueprint.overrides.iter_mut().for_each(|change| reread(change, |path| leads_in(parent, path)));
    for (widget, nested) in blueprint.widgets.iter_mut().zip(nested) {
        let overrides = Arc::get_mut(widget).into_iter().flat_map(|widget| &mut widget.overrides);
        overrides.for_each(|change| reread(change, |path| leads_in(nested, path)));
    }
    if blueprint.states.is_empty() {
        return;
    }
    let own = name::Index::new(blueprint.widgets.iter().map(|widget| widget.name.as_str()));
    for change in blueprint.states.iter_mut().filter_map(Arc::get_mut).flat_map(|state| &mut state.set) {
        reread(change, |path| own.first(path).is_some() || leads_in(parent, path));
    }
}

fn reread(Override { path, assignment }: &mut Override, is_widget: impl Fn(&str) -> bool) {
    let Assignment::Property(property, ..) = &mut assignment.value else { return };
    let Some((group, _)) = property.group().filter(|(_, member)| *member == Property::Color.word()) else { return };
    let longer = if path.is_empty() { group.to_owned() } else { format!("{path}.{group}") };
    if is_widget(&longer) {
        (*path, *property) = (longer, Property::Color);
    }
}
