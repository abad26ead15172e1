//! A field with no binding attribute neither takes the name of an animation's variable nor expects to be bound.

use wbp_model::code::Code;
use wbp_model::name::Quoted;

use crate::native::{Field, FieldType, Handle, NativeClass, Target};
use crate::{Report, Unit};

pub fn check_unmarked_fields(unit: &Unit, native: &NativeClass, report: &mut Report) {
    let names = unit.animation_names();
    for field in native.fields.iter().filter(|field| field.binding.is_none() && !field.in_doubt) {
        let (name, rule) = field.wants();
        if let Some(&position) = names.find(name, rule).first() {
            let animation = &unit.animations[position].name;
            let help = match &*field.ty {
                FieldType::Handle { handle: Handle::Animation, .. } if native.is_cpp() => {
                    let transient = if field.transient { "" } else { "Transient, " };
                    format!("to bind it, add `{transient}meta = ({})`", Target::Animation.meta(false))
                }
                FieldType::Handle { handle: Handle::Animation, optional } => {
                    format!("to bind it, {}", how_to_mark(field, Target::Animation, *optional))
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
            && !native.is_cpp()
        {
            let message = format!("{} has no binding attribute, so it stays unbound", Quoted(name));
            let help = how_to_mark(field, handle.target(), *optional);
            report.warning(Code::UnboundField, &name.span, message).about(name).help(help);
        }
    }
}

fn how_to_mark(field: &Field, target: Target, optional: bool) -> String {
    let transient = if target == Target::Animation && !field.transient { " and `#[widget(transient)]`" } else { "" };
    format!("add `#[{}]`{transient}", target.attribute(optional))
}
