//! A marked Rust field's type fits its attribute, and the widget or parameter that it binds.

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_model::{Kind, ParamType, WidgetType};

use crate::blueprint::Param;
use crate::native::{Binding, Field, FieldType, Handle, NativeClass, Target};
use crate::{Node, Report, Unit};

pub fn check_field_types(unit: &Unit, native: &NativeClass, bound: &[Option<usize>], report: &mut Report) {
    for (field, bound) in native.fields.iter().zip(bound) {
        let Some(binding) = field.binding.as_ref().filter(|_| !field.has_bad_attribute) else { continue };
        if binding.target == Target::List {
            check_list(field, bound.map(|at| &unit.widgets[at]), report);
            continue;
        } else if !binding.target.has_handle() {
            check_value(
                field,
                binding,
                bound.filter(|_| binding.target == Target::Param).map(|at| &*unit.params[at]),
                report,
            );
            continue;
        }
        let node = bound.filter(|_| binding.target == Target::Widget).map(|index| &unit.widgets[index]);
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

fn check_list(field: &Field, node: Option<&Node>, report: &mut Report) {
    let name = Quoted(&field.name);
    match (&*field.ty, node) {
        (FieldType::Handle { .. } | FieldType::Value(_) | FieldType::Other, _) => {
            report
                .error(Code::WrongType, &field.ty.span, format!("the type of {name} does not fit `#[bind_list]`"))
                .about(&field.name)
                .help("change the type to `List<T>`, where `T` is the struct of the list's `entry`");
        }
        (_, Some(node)) if node.widget.interaction.entry.is_none() => {
            report
                .error(Code::WrongType, &field.ty.span, format!("{name} binds a list that has no `entry`"))
                .about(&field.name)
                .also(&node.widget.name.span, "the list")
                .help("name the blueprint of its rows, as in `entry = \"row.wbp.toml\"`");
        }
        (FieldType::List(Handle::Blueprint(wanted)), Some(node))
            if let Some((path, entry)) = node.widget.interaction.entry.as_ref().zip(node.entry.as_ref())
                && !entry.gaps.widgets
                && !entry.lineage().contains(wanted) =>
        {
            let (message, help) = describe_list_mismatch(field, entry);
            report
                .error(Code::WrongType, &field.ty.span, message)
                .about(&field.name)
                .also(&path.span, "the entry")
                .help(help);
        }
        _ => {}
    }
}

/// The message and the help for a list whose rows are not of its `entry`, also where only rustc can tell that.
pub fn describe_list_mismatch(field: &Field, entry: &Unit) -> (String, String) {
    let message = format!("the rows of {} are not of {}", Quoted(&field.name), Quoted(entry.blueprint.source.name()));
    (message, "change the type to `List<T>`, where `T` is that blueprint's struct".to_owned())
}

/// Checks a field that binds a state, or else `param` if that exists.
fn check_value(field: &Field, binding: &Binding, param: Option<&Param>, report: &mut Report) {
    let wanted = if binding.target == Target::State { Some(ParamType::Flag) } else { param.map(|param| *param.ty) };
    match &*field.ty {
        FieldType::Unknown => return,
        FieldType::Value(types) if wanted.is_none_or(|wanted| types.contains(&wanted)) => return,
        _ => {}
    }
    let (message, help) = match param {
        Some(param) => describe_param_mismatch(field, param),
        None => {
            let types = wanted.map_or("the type of the parameter's values", rust_types);
            (attribute_mismatch(field, binding), format!("change the type to {types}"))
        }
    };
    let help = or_other_attribute(help, field);
    let diagnostic = report.error(Code::WrongType, &field.ty.span, message).about(&field.name).help(help);
    param.inspect(|param| _ = diagnostic.also(&param.ty.span, format!("the type of {}", Quoted(&param.name))));
}

/// The message and the help for a field whose type does not fit its parameter, also where only rustc can tell that.
pub fn describe_param_mismatch(field: &Field, param: &Param) -> (String, String) {
    let (field, name, ty) = (Quoted(&field.name), Quoted(&param.name), param.ty.name());
    let message = format!("the type of {field} does not fit the parameter {name}, which has the type `{ty}`");
    (message, format!("change the type to {}", rust_types(*param.ty)))
}

fn rust_types(ty: ParamType) -> &'static str {
    match ty {
        ParamType::Integer => "an integer type, such as `i32`",
        ParamType::Flag => "`bool`",
        ParamType::Text => "`String` or `wbp::Text`",
        ParamType::Image => "`String`",
        ParamType::Color => "`[f32; 4]`",
        ParamType::Vector => "`[f32; 2]`",
        _ => "`f32` or `f64`",
    }
}

fn report_attribute(field: &Field, binding: &Binding, node: Option<&Node>, report: &mut Report) {
    let handle = if binding.target == Target::Animation { "Anim" } else { "WidgetRef" };
    let help = match node {
        Some(node) => remedy(binding, node),
        None if binding.optional => format!("change the type to `Option<{handle}>`"),
        None => format!("change the type to `{handle}`"),
    };
    let (message, help) = (attribute_mismatch(field, binding), or_other_attribute(help, field));
    report.error(Code::WrongType, &field.ty.span, message).about(&field.name).help(help);
}

fn attribute_mismatch(field: &Field, binding: &Binding) -> String {
    let attribute = binding.target.attribute(binding.optional);
    format!("the type of {} does not fit `#[{attribute}]`", Quoted(&field.name))
}

/// Adds to `help` the attribute that would fit the field's type as it is, if there is one.
fn or_other_attribute(help: String, field: &Field) -> String {
    match field.meant_attribute() {
        Some((target, optional)) => format!("{help}, or the attribute to `#[{}]`", target.attribute(optional)),
        None => help,
    }
}

fn check_kind(field: &Field, binding: &Binding, handle: &Handle, node: &Node, report: &mut Report) {
    let Some(ty) = node.ty() else { return };
    let of_kind = |kind: Kind| (ty.fits(kind), format!("is no kind of `{}`", kind.name()));
    let (fits, cause) = match handle {
        Handle::Kind(kind) => of_kind(*kind),
        Handle::Blueprint(wanted) => {
            let fits = node.nested.as_ref().is_some_and(|nested| nested.lineage().contains(wanted));
            (fits, "does not nest that struct's blueprint".to_owned())
        }
        // Any other name may be a struct or an alias, which only rustc can tell.
        Handle::Named(name) if node.widget.instance_of.is_none() => match Kind::from_name(name) {
            Some(kind) => of_kind(kind),
            None => return,
        },
        _ => return,
    };
    if fits || node.lacks_its_file() {
        return;
    }
    let (message, help) = describe_widget_mismatch(field, binding, node);
    let place = node.widget.ty.as_ref().map_or(&node.widget.name.span, |ty| &ty.span);
    report
        .error(Code::WrongType, &field.ty.span, message)
        .about(&field.name)
        .also(place, format!("{} {cause}", Quoted(node.name())))
        .help(help);
}

/// The message and the help for a field whose type does not fit its widget, also where only rustc can tell that.
pub fn describe_widget_mismatch(field: &Field, binding: &Binding, node: &Node) -> (String, String) {
    let what = match &node.nested {
        Some(nested) => format!("is the blueprint {}", Quoted(nested.blueprint.source.name())),
        None => format!("has the kind {}", Quoted(node.ty().map_or("Widget", WidgetType::name))),
    };
    let message = format!("the type of {} does not fit {}, which {what}", Quoted(&field.name), Quoted(node.name()));
    (message, remedy(binding, node))
}

fn remedy(binding: &Binding, node: &Node) -> String {
    let (open, close) = if binding.optional { ("Option<", ">") } else { ("", "") };
    let kind = node.ty().map_or("Widget", |ty| ty.kind.name());
    let ty = match node.nested {
        Some(_) => format!("`{open}WidgetRef<T>{close}`, where `T` is that blueprint's struct or `kind::{kind}`"),
        None => format!("`{open}WidgetRef<kind::{kind}>{close}`"),
    };
    format!("change the type to {ty}")
}
