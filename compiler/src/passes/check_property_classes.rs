//! A marked C++ property points to the class of what it binds, or to a base of that.

use std::collections::HashMap;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};

use crate::blueprint::Reference;
use crate::native::{Ancestry, Binding, Field, FieldType, Handle, NativeClass, Target};
use crate::{Node, Report, Severity, Unit};

pub fn check_property_classes(
    unit: &Unit,
    native: &NativeClass,
    ancestries: &HashMap<Reference, Ancestry>,
    bound: &[Option<usize>],
    report: &mut Report,
) {
    for (field, bound) in native.fields.iter().zip(bound) {
        let Some(binding) = &field.binding else { continue };
        let node = bound.filter(|_| binding.target == Target::Widget).and_then(|at| unit.bindable(true).nth(at));
        match (&*field.ty, binding.target, node) {
            (FieldType::Unknown, ..) | (FieldType::Handle { handle: Handle::Animation, .. }, Target::Animation, _) => {}
            (FieldType::Handle { handle: Handle::Class { name, is_known }, .. }, Target::Widget, node) => {
                if let Some(node) = node {
                    check_class(field, binding, (name, *is_known), node, ancestries, report);
                }
            }
            (ty, target, _) => {
                // Unreal objects only where it then finds nothing for a required binding.
                let finds_nothing = *ty != FieldType::Other && (target == Target::Widget || bound.is_none());
                let severity = if finds_nothing && !binding.optional { Severity::Error } else { Severity::Warning };
                let meta = target.meta(binding.optional);
                let wanted = if target == Target::Animation { "`UWidgetAnimation`" } else { "a widget class" };
                let message = format!("the type of {} does not fit `{meta}`", Quoted(&field.name));
                report
                    .add(severity, Code::WrongType, &field.ty.span, message)
                    .about(&field.name)
                    .also(&unit.blueprint.source.start(), "this blueprint derives from its class")
                    .help(format!("`{meta}` needs a pointer to {wanted}"));
            }
        }
    }
}

fn check_class(
    field: &Field,
    binding: &Binding,
    (wanted, is_known): (&str, bool),
    node: &Node,
    ancestries: &HashMap<Reference, Ancestry>,
    report: &mut Report,
) {
    let Some(ty) = node.ty() else { return };
    let ancestry = match node.widget.instance_of.as_deref() {
        Some(class) => ancestries.get(class).cloned().unwrap_or_default(),
        None => Ancestry::of_kind(ty.kind),
    };
    if ancestry
        .names
        .iter()
        .map(String::as_str)
        .chain(["Widget", "Visual", "Object"])
        .any(|each| name::same(each, wanted))
    {
        return;
    }
    let (widget, class) = (Quoted(node.name()), Quoted(ty.name()));
    let diagnostic = if is_known && ancestry.is_complete {
        let severity = if binding.optional { Severity::Warning } else { Severity::Error };
        let message = format!("{widget} is of the class {class}, which is no {}", Quoted(&format!("U{wanted}")));
        let help = "change the property's type, or replace the widget";
        report.add(severity, Code::WrongType, &field.ty.span, message).help(help)
    } else {
        let unknown = if is_known { ancestry.names.last().map_or(ty.name(), String::as_str) } else { wanted };
        let message = format!("the class {} was not found, so the type of {widget} went unchecked", Quoted(unknown));
        let help = "if it comes from a plugin elsewhere, give `wbp check` that folder with `--include`";
        report.add(Severity::Note, Code::UnknownType, &field.ty.span, message).help(help)
    };
    diagnostic.about(&field.name).also(&node.widget.name.span, format!("the widget {widget}"));
}
