//! A compiled node uses only members that exist, and as their specifiers allow.

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_unreal::asset::script::{Era, MemberReference, Owner, Subject};

use super::ancestry::quoted;
use super::check_parameters;
use super::search::{Search, Wanted};
use super::site::Site;
use super::suggest::Gone;
use crate::read::cpp::{Declared, Member, MemberKind, TypeKind};
use crate::{Doubt, Report, Severity};

/// What a node does with a member.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Get,
    Set,
    Call,
    Bind,
    Broadcast,
}

pub fn check_members(site: &Site, report: &mut Report) {
    let (member, access) = match (&site.node.subject, site.class()) {
        // The editor mends or removes a call to the parent, and an animation node names a layer.
        (_, "CallParentFunction" | "FunctionEntry" | "FunctionResult") => return,
        (_, class) if class.starts_with("Anim") || class.starts_with("StructMember") => return,
        (Subject::Variable(member), _) => (member, if site.sets(member) { Access::Set } else { Access::Get }),
        (Subject::Function(member) | Subject::AsyncAction { factory: member, .. }, _) => (member, Access::Call),
        (Subject::Delegate(member), "CallDelegate") => (member, Access::Broadcast),
        (Subject::Delegate(member), _) => (member, Access::Bind),
        _ => return,
    };
    let scope = site.scope_of(member);
    let wanted = if access == Access::Call { Wanted::Function } else { Wanted::Property };
    let (verb, name) = (access.verb(), Quoted(&member.name));
    let diagnostic = match scope.as_ref().map(|scope| (scope, scope.find(wanted, member, site.context.classes))) {
        Some((_, Search::Native(class, found))) => {
            check_exposure(site, member, access, (class, found), report);
            return check_parameters::check_parameters(site, class, found, report);
        }
        Some((_, Search::Unjudged)) => return,
        None if member.owner != Owner::Lost => return,
        _ if access == Access::Call && is_mended(site, member) => return,
        Some((scope, Search::Gone)) => {
            let gone = Gone { name: &member.name, wanted, scope, declarer: site.declarer(member) };
            let (message, may_suggest) =
                (format!("{verb} {name}, which {} does not have", gone.owner()), report.may_suggest());
            let diagnostic = site.report(Severity::Error, Code::MissingMember, message, report);
            gone.explain(site.context, "replace the node", may_suggest, diagnostic);
            diagnostic
        }
        None => {
            let message = format!("{verb} {name} of a class that was already gone when the asset was saved");
            let diagnostic = site.report(Severity::Error, Code::MissingMember, message, report);
            diagnostic.about(&member.name).help("replace the node; a redirect cannot bring the class back")
        }
    };
    // An animation graph of Unreal 4 may read a variable directly, without compiling its node.
    if access == Access::Get && site.context.script.era == Era::Ue4 && site.is_animation {
        Doubt::OlderEngine.soften(diagnostic);
    } else if access == Access::Call && site.context.classes.blueprints.blueprint_library_has(&member.name) {
        Doubt::LibraryFunction.soften(diagnostic);
    }
}

/// The editor looks for a lost function in every C++ function library, and in the class of the node's target pin.
fn is_mended(site: &Site, function: &MemberReference) -> bool {
    let classes = site.context.classes;
    let target = site.input("self").and_then(|pin| pin.ty.as_deref()).filter(|_| function.owner != Owner::Own);
    let may_have_it = |class| {
        !matches!(classes.ancestry(TypeKind::Class, class).find(Wanted::Function, function, classes), Search::Gone)
    };
    classes.hierarchy.native_library_has(&function.name)
        || (site.class() != "Message" && target.is_some_and(may_have_it))
}

fn check_exposure(
    site: &Site,
    reference: &MemberReference,
    access: Access,
    (class, member): (&Declared, &Member),
    report: &mut Report,
) {
    // A project's own kind of node may reach a member in its own way.
    let needs = match (&member.kind, access, site.class()) {
        (MemberKind::Property(own), Access::Get, "VariableGet") if !own.readable => "BlueprintReadOnly",
        (MemberKind::Property(own), Access::Set, "VariableSet") if !own.writable => "BlueprintReadWrite",
        (MemberKind::Property(own), Access::Bind, _) if !own.assignable => "BlueprintAssignable",
        (MemberKind::Property(own), Access::Broadcast, _) if !own.callable => "BlueprintCallable",
        (MemberKind::Function(own), _, "CallFunction") if !own.callable => "BlueprintCallable",
        _ => return,
    };
    let (verb, name) = (access.verb(), Quoted(&reference.name));
    let message = format!("{verb} {name}, which {} does not mark `{needs}`", quoted(class));
    let diagnostic = site.report(Severity::Error, Code::NotExposed, message, report);
    diagnostic.about(&reference.name).also(&member.name.span, "it is declared here");
    diagnostic.help(format!("give it `{needs}`, or replace the node"));
    let is_tolerated = site.context.script.era == Era::Ue4 && matches!(access, Access::Get | Access::Set);
    let doubt = member.conditional.then_some(Doubt::If).or(is_tolerated.then_some(Doubt::OlderEngine));
    doubt.iter().for_each(|doubt| doubt.soften(diagnostic));
}

impl Access {
    fn verb(self) -> &'static str {
        match self {
            Self::Get => "gets",
            Self::Set => "sets",
            Self::Call | Self::Broadcast => "calls",
            Self::Bind => "binds",
        }
    }
}
