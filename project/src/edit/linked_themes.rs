//! Finds the themes that must keep the same names, because one stands in for another.

use std::sync::Arc;

use wbp_compiler::{Theme, Unit};

use crate::cargo::Bound;

/// `theme`, and each that applies to a blueprint together with one of these.
///
/// A blueprint's theme applies to all that it extends and nests, and so does each theme that its struct lists.
pub fn find(theme: &Arc<Theme>, units: &[Arc<Unit>], structs: &[Bound]) -> Vec<Arc<Theme>> {
    let roots = units.iter().chain(structs.iter().map(|bound| &bound.unit));
    let themed = roots.flat_map(|root| root.all()).filter(|unit| unit.theme().is_some());
    let listed = structs.iter().filter(|bound| !bound.themes.is_empty());
    let mut groups: Vec<Vec<_>> = themed.map(|unit| named_in(unit).collect()).collect();
    groups.extend(listed.map(|bound| named_in(&bound.unit).chain(&bound.themes).collect()));

    let mut linked = vec![Arc::clone(theme)];
    let mut next = 0;
    while let Some(theme) = linked.get(next).cloned() {
        for other in groups.extract_if(.., |group| group.iter().any(|each| Arc::ptr_eq(each, &theme))).flatten() {
            if other.identity.is_some() && !holds(&linked, other) {
                linked.push(Arc::clone(other));
            }
        }
        next += 1;
    }
    linked
}

/// Whether `theme` is one of `themes`, which came from the same loader.
pub fn holds(themes: &[Arc<Theme>], theme: &Arc<Theme>) -> bool {
    themes.iter().any(|each| Arc::ptr_eq(each, theme))
}

fn named_in(unit: &Unit) -> impl Iterator<Item = &Arc<Theme>> {
    unit.all().into_iter().filter_map(|part| part.blueprint.theme.as_deref())
}
