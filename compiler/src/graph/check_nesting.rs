//! A blueprint's tree does not hold, at any depth, the blueprint itself or a subclass of it.

use std::collections::HashSet;

use wbp_model::code::Code;
use wbp_model::name::Quoted;

use super::Context;
use crate::read::cpp::TypeKind;
use crate::{Report, limits};

pub fn check_nesting(context: &Context, report: &mut Report) {
    let Context { outline: own, classes, .. } = context;
    let mut seen = HashSet::new();
    for top in &own.nested {
        let mut pending = vec![top.clone()];
        while let Some(class) = pending.pop().filter(|_| seen.len() < limits::NESTED_CLASSES) {
            if !seen.insert(class.clone()) {
                continue;
            }
            // The file's own objects have no package in older assets.
            let ancestry = classes.ancestry(TypeKind::Class, &class);
            if top.package.is_empty() || ancestry.blueprints().any(|each| each.is(own)) {
                let mut widgets = context.placed_widgets();
                let name = widgets.find(|widget| widget.class == *top).map_or("", |widget| &widget.name);
                let message = format!("{} nests itself, through the widget {}", Quoted(&own.name), Quoted(name));
                let diagnostic = report.error(Code::Cycle, &context.asset, message).about(name);
                diagnostic.label(format!("that widget is or holds a {}", Quoted(&class.name)));
                diagnostic.help("remove the widget, or create it at run time");
                break;
            }
            // The nearest tree that has a root replaces those above it.
            let trees = ancestry
                .blueprints()
                .scan(false, |is_replaced, each| (!std::mem::replace(is_replaced, each.has_root)).then_some(each));
            pending.extend(trees.flat_map(|tree| tree.nested.iter().cloned()));
        }
    }
}
