//! A marked field's type fits its attribute, and the kind of the widget that it binds.

use wbp_model::Kind;
use wbp_model::code::Code;
use wbp_model::name::Quoted;

use crate::native::{Binding, Field, FieldType, Handle, NativeClass, Target};
use crate::{Node, Report, Unit};

pub fn check_field_types(unit: &Unit, native: &NativeClass, bound: &[Option<usize>], report: &mut Report) {
    for (field, bound) in native.fields.iter().zip(bound) {
        let Some(binding) = field.binding.as_ref().filter(|_| !field.in_doubt) else { continue };
        let node = bound.filter(|_| binding.target == Target::Widget).map(|position| &unit.widgets[position]);
        match &*field.ty {
            FieldType::Unknown => {}
            FieldType::Handle { handle, optional } if handle.target() == binding.target => {
                if *optional != binding.optional {
                    report_attribute(field, binding, node, report);
                } else if let Some(node) = node {
                    check_kind(field, binding, handle, node, report);
                }
            }
            _ => report_attribute(field, binding, node, report),
        }
    }
}

fn report_attribute(field: &Field, binding: &Binding, node: Option<&Node>, report: &mut Report) {
    let mut help = format!("change the type to `{}`", fitting_type(binding, node));
    if let FieldType::Handle { handle, optional } = &*field.ty {
        help += &format!(", or the attribute to `#[{}]`", handle.target().attribute(*optional));
    }
    let attribute = binding.target.attribute(binding.optional);
    let message = format!("the type of {} does not fit `#[{attribute}]`", Quoted(&field.name));
    report.error(Code::WrongType, &field.ty.span, message).about(&field.name).help(help);
}

fn check_kind(field: &Field, binding: &Binding, handle: &Handle, node: &Node, report: &mut Report) {
    let Some(ty) = node.ty() else { return };
    let wanted = match handle {
        Handle::Kind(kind) => *kind,
        // Any other name may be a struct or an alias, which only rustc can tell.
        Handle::Named(name) if node.widget.instance_of.is_none() => match Kind::from_name(name) {
            Some(kind) => kind,
            None => return,
        },
        Handle::Named(_) | Handle::Animation => return,
    };
    if ty.fits(wanted) {
        return;
    }
    let actual = node.nested.as_ref().map_or(ty.name(), |nested| &nested.blueprint.name);
    let message = format!("{} wants the kind `{}`, but binds another", Quoted(&field.name), wanted.name());
    let place = node.widget.ty.as_ref().map_or(&node.widget.name.span, |ty| &ty.span);
    report
        .error(Code::WrongType, &field.ty.span, message)
        .about(&field.name)
        .also(place, format!("the kind of {} is {}", Quoted(node.name()), Quoted(actual)))
        .help(format!("change the type to `{}`", fitting_type(binding, Some(node))));
}

fn fitting_type(binding: &Binding, node: Option<&Node>) -> String {
    let handle = match binding.target {
        Target::Animation => "Anim".to_owned(),
        Target::Widget => format!("WidgetRef<kind::{}>", node.and_then(Node::ty).map_or("Widget", |ty| ty.kind.name())),
    };
    if binding.optional { format!("Option<{handle}>") } else { handle }
}
