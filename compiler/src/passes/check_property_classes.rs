//! A marked C++ property points to the class of what it binds, or to a base of that.

use std::collections::{HashMap, HashSet};

use wbp_model::code::Code;
use wbp_model::name::{self, Index, Quoted, Rule};

use crate::blueprint::Reference;
use crate::missing::MissingClasses;
use crate::native::{Binding, Field, FieldType, Handle, NativeClass, Target, Variable, WidgetClass};
use crate::{Diagnostic, Node, Report, Severity, Unit};

pub fn check_property_classes(
    unit: &Unit,
    native: &NativeClass,
    widget_classes: &HashMap<Reference, WidgetClass>,
    missing: &MissingClasses,
    bound: &[Option<usize>],
    report: &mut Report,
) {
    let nodes: Vec<_> = unit.bindable(native.rules).collect();
    let names = Index::new(nodes.iter().map(|node| node.name()));
    let classless: HashSet<_> = missing.widgets.iter().flat_map(|(_, widgets)| widgets).collect();
    for (field, bound) in native.fields.iter().zip(bound) {
        let Some(binding) = &field.binding else { continue };
        match (&*field.ty, binding.target) {
            (FieldType::Unknown, ..) | (FieldType::Handle { handle: Handle::Animation, .. }, Target::Animation) => {}
            (FieldType::Handle { handle: Handle::Class(wanted), .. }, Target::Widget) => {
                // A blueprint and its parent may each have a widget of the name, and either will do.
                let faults = names.find(&field.name, Rule::Exact).iter().map(|at| {
                    let widget_class = widget_classes.get(nodes[*at].widget.class.as_ref()?)?;
                    let is_own = (unit.inherited_widgets..unit.widgets.len()).contains(at);
                    let variable = if is_own { widget_class.variable_of(nodes[*at]) } else { &Variable::No };
                    let fault = misfit(field, binding, wanted, nodes[*at], widget_class, variable);
                    fault.filter(|fault| fault.code == Code::WrongType || !classless.contains(at))
                });
                report.extend(faults.min_by_key(|fault| fault.as_ref().map(|fault| fault.severity)).flatten());
            }
            (ty, target) => {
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

fn misfit(
    field: &Field,
    binding: &Binding,
    wanted: &str,
    node: &Node,
    widget_class: &WidgetClass,
    variable: &Variable,
) -> Option<Diagnostic> {
    let ty = node.ty()?;
    let mut classes = widget_class.names.iter().map(String::as_str).chain(["Widget", "Visual", "Object"]);
    if classes.any(|each| name::same(each, wanted)) {
        return None;
    }
    let widget = Quoted(node.name());
    let at_field = |severity, code, message: String| {
        let mut diagnostic = Diagnostic::new(severity, code, &field.ty.span, message);
        diagnostic.about(&field.name).also(&node.widget.name.span, format!("the widget {widget}"));
        diagnostic
    };
    if !widget_class.is_complete {
        let unknown = Quoted(widget_class.names.last().map_or(ty.name(), String::as_str));
        let message = format!("the class {unknown} was not found, so the type of {widget} went unchecked");
        return Some(at_field(Severity::Note, Code::UnknownType, message));
    }
    if let Some(doubt) = &widget_class.doubt {
        let message = format!("the type of {widget} went unchecked, because {doubt}");
        return Some(at_field(Severity::Note, Code::UnknownType, message));
    }
    let (class, wanted) = (Quoted(ty.name()), format!("U{wanted}"));
    let message = format!("{widget} is of the class {class}, which does not derive from {}", Quoted(&wanted));
    let mut diagnostic = at_field(Severity::Error, Code::WrongType, message);
    diagnostic.help("change the property's type, or replace the widget");
    // An optional property may stay empty, but then the widget's own variable needs its name.
    match variable {
        _ if !binding.optional => {}
        Variable::No => diagnostic.severity = Severity::Warning,
        Variable::Yes => _ = diagnostic.label("the widget's variable would clash with this property"),
        Variable::Probably(doubt) => doubt.soften(&mut diagnostic),
    }
    Some(diagnostic)
}
