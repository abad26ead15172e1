//! Starts each widget that names a style from that style's values.

use wbp_model::name::Quoted;
use wbp_model::{Cause, Misfit};

use crate::theme::report_misfit;
use crate::{Report, Unit};

pub fn apply_styles(unit: &mut Unit, report: &mut Report) {
    let theme = unit.theme().cloned();
    // An ancestor that could not be read may name one.
    if theme.is_none() && unit.gaps.params {
        return;
    }
    for node in &mut unit.widgets[unit.inherited_widgets..] {
        let Some(name) = &node.widget.style else { continue };
        let Some(style) = theme.as_ref().and_then(|theme| theme.style(name)) else {
            report_misfit(&Misfit::new(Cause::UnknownStyle, Some(name)), &name.span, theme.as_deref(), report);
            continue;
        };
        if let Some(stray) = style.assignments.iter().find(|each| node.ty().is_some_and(|ty| !ty.has(each.key().1))) {
            let misfit = Misfit::lacks(name, node.name(), stray.key().0);
            report
                .error(misfit.code(), &name.span, misfit.to_string())
                .about(node.name())
                .also(&stray.span, format!("{} gives it here", Quoted(&style.name)))
                .help("use a style that is meant for this kind of widget");
        }
        node.style.named = Some((name.value.clone(), style.assignments.len() as u32));
        node.style.assignments.extend(style.assignments.iter().map(|each| each.value.clone()));
    }
}
