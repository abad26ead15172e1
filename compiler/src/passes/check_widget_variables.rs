//! A widget's variable does not take the name of a C++ property that cannot bind it.

use std::collections::HashMap;

use wbp_model::code::Code;
use wbp_model::name::{Index, Quoted, Rule};

use crate::blueprint::Reference;
use crate::native::{Field, FieldType, Handle, NativeClass, Target, Variable, WidgetClass};
use crate::{Report, Unit};

pub fn check_widget_variables(
    unit: &Unit,
    native: &NativeClass,
    widget_classes: &HashMap<Reference, WidgetClass>,
    report: &mut Report,
) {
    let fields = Index::new(native.fields.iter().map(|field| (!is_judged_by_type(field)).then_some(&**field.name)));
    for (_, node) in unit.own_widgets() {
        let Some(field) = fields.find(node.name(), Rule::Exact).first().map(|&at| &native.fields[at]) else { continue };
        let widget_class = node.widget.class.as_ref().and_then(|class| widget_classes.get(class));
        let doubt = match widget_class.map(|widget_class| widget_class.variable_of(node)) {
            None | Some(Variable::No) => continue,
            Some(Variable::Yes) => None,
            Some(Variable::Probably(doubt)) => Some(doubt),
        };
        let help = match (&field.binding, &*field.ty) {
            (None, FieldType::Handle { handle: Handle::Class(_), .. }) => {
                format!("to bind it, {}", native.rules.help.mark(Target::Widget, false, false))
            }
            _ => "rename the property or the widget".to_owned(),
        };
        let message = format!("{} has the name of a widget's variable, but does not bind it", Quoted(&field.name));
        let diagnostic = report
            .error(Code::NameClash, &field.name.span, message)
            .about(&field.name)
            .also(&node.widget.name.span, format!("the widget {} needs the name for its variable", Quoted(node.name())))
            .help(help);
        doubt.into_iter().for_each(|doubt| doubt.soften(diagnostic));
    }
}

/// Whether the field may bind the widget, or else is in error already.
fn is_judged_by_type(field: &Field) -> bool {
    field.binding.as_ref().is_some_and(|binding| match &*field.ty {
        FieldType::List(_) | FieldType::Other | FieldType::Value(_) => false,
        FieldType::Unknown => true,
        FieldType::Handle { handle, .. } => {
            !binding.optional || (binding.target == Target::Widget && handle.target() == Target::Widget)
        }
    })
}
