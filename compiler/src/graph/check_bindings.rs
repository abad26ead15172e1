//! Each property binding, and each binding of an MVVM view, leads through members that exist.

use std::rc::Rc;

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_unreal::asset::script::{Binding, MemberReference, Owner};

use super::Context;
use super::search::{Search, Wanted};
use super::suggest::Gone;
use crate::read::cpp::TypeKind;
use crate::{Report, Severity};

pub fn check_bindings(context: &Context, report: &mut Report) {
    for binding in &context.script.bindings {
        let widget = &binding.widget;
        if binding.is_in_view || context.outline.widgets.contains(widget) {
            binding.members.iter().find(|member| !check_member(context, binding, member, report));
        } else if !context.own.blueprints().any(|ancestor| ancestor.widgets.contains(widget)) {
            let message = format!("{} is ignored, since the widget is gone", describe(binding));
            report.add(Severity::Note, Code::BrokenPropertyBinding, &context.asset, message).about(widget);
        }
    }
}

/// Whether it may exist.
fn check_member(context: &Context, binding: &Binding, member: &MemberReference, report: &mut Report) -> bool {
    let (classes, name) = (context.classes, member.name.as_str());
    let (scope, declarer) = match &member.owner {
        Owner::Own if member.guid.is_some() || context.cannot_inherit(name) => (Rc::clone(&context.own), None),
        Owner::Class(owner) if classes.is_in_project(owner) => {
            let is_struct = classes.hierarchy.declares_type(TypeKind::Struct, owner);
            (classes.ancestry(if is_struct { TypeKind::Struct } else { TypeKind::Class }, owner), Some(owner))
        }
        _ => return true,
    };
    if !matches!(scope.find(Wanted::Either, member, classes), Search::Gone)
        || classes.hierarchy.native_library_has(name)
    {
        return true;
    }
    let (gone, may_suggest) = (Gone { name, wanted: Wanted::Either, scope: &scope, declarer }, report.may_suggest());
    let message = format!("{} uses {}, which {} does not have", describe(binding), Quoted(name), gone.owner());
    gone.explain(
        context,
        "remove the binding",
        may_suggest,
        report.error(Code::BrokenPropertyBinding, &context.asset, message),
    );
    false
}

pub fn describe(Binding { widget, property, is_in_view, .. }: &Binding) -> String {
    let target = if widget.is_empty() { property.clone() } else { format!("{widget}.{property}") };
    format!("the {}binding of {}", if *is_in_view { "view's " } else { "" }, Quoted(&target))
}
