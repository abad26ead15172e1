//! Each wire at a pin that stands for a C++ property ends in one that still exists.

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_unreal::asset::ObjectPath;
use wbp_unreal::asset::script::{MemberReference, Pin, Subject};

use super::ancestry::Ancestry;
use super::search::{Search, Wanted};
use super::site::{RESULT, Site};
use super::suggest::Gone;
use super::{check_parameters, engine};
use crate::read::cpp::TypeKind;
use crate::{Report, Severity};

/// The inputs of a node that creates a widget, beside the properties that the widget exposes.
const CREATE_PINS: [&str; 4] = ["self", "Class", "WorldContextObject", "OwningPlayer"];

pub fn check_fields(site: &Site, report: &mut Report) {
    match (&site.node.subject, site.class()) {
        (Subject::Struct(owner), class @ ("BreakStruct" | "MakeStruct" | "SetFieldsInStruct")) => {
            let is_field = |pin: &&Pin| pin.is_output == (class == "BreakStruct") && pin.name != "StructRef";
            let fields = site.wired_pins().filter(|pin| !pin.is_exec).filter(is_field);
            fields.for_each(|pin| check_struct(site, owner, &pin.name, report));
        }
        (Subject::AsyncAction { proxy: Some(action), .. }, "AsyncAction" | "LatentAbilityCall") => {
            check_action(site, action, report);
        }
        (_, "CreateWidget") => check_creation(site, report),
        _ => {}
    }
    // The parts of a struct that was split are named for it, and then for each field.
    let pins = &site.node.pins;
    for part in pins.iter().filter(|pin| site.is_wired(pin)) {
        if let Some(Pin { name, ty: Some(owner), .. }) = part.parent.and_then(|whole| pins.get(whole))
            && let Some(field) = part.name.strip_prefix(name).and_then(|rest| rest.strip_prefix('_'))
        {
            check_struct(site, owner, field, report);
        }
    }
}

fn check_struct(site: &Site, owner: &ObjectPath, field: &str, report: &mut Report) {
    let classes = site.context.classes;
    if owner.module().is_some() && classes.is_in_project(owner) {
        let scope = classes.ancestry(TypeKind::Struct, owner);
        // The engine's structs have fields of their own.
        if scope.end.is_none() || scope.ends_in("TableRowBase") {
            check_field(site, &scope, field, report);
        }
    }
}

/// An action's outputs are its delegates, and their parameters.
fn check_action(site: &Site, action: &ObjectPath, report: &mut Report) {
    let scope = site.context.classes.ancestry(TypeKind::Class, action);
    if !scope.end.as_deref().is_some_and(engine::is_plain_action) {
        return;
    }
    let outputs = site.wired_pins().filter(|pin| pin.is_exec && pin.is_output && pin.name != "then");
    outputs.for_each(|pin| check_field(site, &scope, &pin.name, report));
    check_parameters::check_action_results(site, &scope, report);
}

fn check_creation(site: &Site, report: &mut Report) {
    let Some(class) = site.node.pins.iter().find(|pin| pin.name == RESULT).and_then(|pin| pin.ty.as_ref()) else {
        return;
    };
    let is_property = |pin: &&Pin| !(pin.is_exec || pin.is_output || pin.has_guid || CREATE_PINS.contains(&&*pin.name));
    for pin in site.wired_pins().filter(is_property) {
        let scope = site.context.classes.ancestry(TypeKind::Class, class);
        if scope.ends_in("UserWidget") && !engine::is_member_of_user_widget(&pin.name) {
            check_field(site, &scope, &pin.name, report);
        }
    }
}

fn check_field<'a>(site: &Site<'_, 'a>, scope: &Ancestry<'a>, name: &str, report: &mut Report) {
    let field = MemberReference { name: name.to_owned(), ..MemberReference::default() };
    if matches!(scope.find(Wanted::Property, &field, site.context.classes), Search::Gone) {
        let (gone, may_suggest) =
            (Gone { name, wanted: Wanted::Property, scope, declarer: None }, report.may_suggest());
        let message = format!("has a wire at the pin {}, which {} does not have", Quoted(name), gone.owner());
        gone.explain(
            site.context,
            "cut the wire",
            may_suggest,
            site.report(Severity::Error, Code::MissingPin, message, report),
        );
    }
}
