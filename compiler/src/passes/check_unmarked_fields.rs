//! A field with no binding attribute neither takes the name of an animation's variable nor expects to be bound.

use wbp_model::ParamType;
use wbp_model::code::Code;
use wbp_model::name::{Index, Quoted};

use crate::native::{Field, FieldType, Handle, NativeClass, Target};
use crate::{Report, Unit};

pub fn check_unmarked_fields(unit: &Unit, native: &NativeClass, report: &mut Report) {
    let names = unit.animation_names();
    let states = Index::new(unit.states.iter().map(|state| Some(state.name.as_str()).filter(|_| state.when.is_none())));
    for field in native.fields.iter().filter(|field| field.binding.is_none() && !field.has_bad_attribute) {
        let (name, rule) = field.wants();
        if let Some(&index) = names.find(name, rule).first() {
            let animation = &unit.animations[index].name;
            let help = match &*field.ty {
                FieldType::Handle { handle: Handle::Animation, optional } => {
                    format!("to bind it, {}", how_to_mark(native, field, Target::Animation, *optional))
                }
                _ => "rename the field or the animation".to_owned(),
            };
            let message = format!("{} has the name of an animation, but is not marked to bind it", Quoted(name));
            report
                .error(Code::NameClash, &name.span, message)
                .about(name)
                .also(&animation.span, format!("the animation {} needs the name for its variable", Quoted(animation)))
                .help(help);
        } else if let FieldType::Handle { handle, optional } = &*field.ty
            && !unit.gaps.animations
            && native.rules.warns_unbound
        {
            let message = format!("{} has no binding attribute, so it stays unbound", Quoted(name));
            let help = how_to_mark(native, field, handle.target(), *optional);
            report.warning(Code::UnboundField, &name.span, message).about(name).help(help);
        } else if let FieldType::List(_) = &*field.ty
            && unit.widget_names.find(name, rule).iter().any(|at| unit.widgets[*at].entry.is_some())
        {
            let message = format!("{} has no binding attribute, so the list does not show it", Quoted(name));
            let help = how_to_mark(native, field, Target::List, false);
            report.warning(Code::UnboundField, &name.span, message).about(name).help(help);
        } else if let FieldType::Value(types) = &*field.ty {
            let param =
                unit.param_names.find(name, rule).iter().map(|at| &unit.params[*at]).find(|it| types.contains(&it.ty));
            let state = states.find(name, rule).first().filter(|_| types.contains(&ParamType::Flag));
            let namesake = param.map(|param| (Target::Param, &param.name));
            let Some((target, other)) = namesake.or(state.map(|at| (Target::State, &unit.states[*at].name))) else {
                continue;
            };
            let message =
                format!("{} has no binding attribute, so the {} does not follow it", Quoted(name), target.noun());
            report
                .warning(Code::UnboundField, &name.span, message)
                .about(name)
                .also(&other.span, format!("the {} {}", target.noun(), Quoted(other)))
                .help(how_to_mark(native, field, target, false));
        }
    }
}

fn how_to_mark(native: &NativeClass, field: &Field, target: Target, optional: bool) -> String {
    native.rules.help.mark(target, optional, target == Target::Animation && !field.transient)
}
