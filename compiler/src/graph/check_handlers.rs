//! Something will call each event handler and each override.

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_unreal::asset::script::{MemberReference, Owner, Subject};

use super::ancestry::quoted;
use super::search::{Search, Wanted};
use super::site::Site;
use super::suggest::Gone;
use super::{check_parameters, engine};
use crate::read::cpp::MemberKind;
use crate::{Report, Severity};

pub fn check_handlers(site: &Site, report: &mut Report) {
    match (&site.node.subject, site.class()) {
        (Subject::Event(member), _) | (Subject::Function(member), "FunctionEntry" | "FunctionResult") => {
            check_override(site, member, report);
        }
        (Subject::BoundEvent { component, delegate }, _) => check_bound(site, component, delegate, report),
        (Subject::AnimationEvent(animation), _) => _ = check_source(site, animation, report),
        _ => {}
    }
}

fn check_override(site: &Site, member: &MemberReference, report: &mut Report) {
    let (classes, own) = (site.context.classes, &site.context.own);
    let is_event = matches!(site.node.subject, Subject::Event(_));
    let declarer = match &member.owner {
        Owner::Class(class) if classes.is_in_project(class) => Some(class),
        Owner::Own if is_event && member.guid.is_some() => None,
        _ => return,
    };
    // An event of the engine's can name the parent blueprint that overrode it as its declarer.
    if declarer.is_none_or(|class| class.module().is_none()) && engine::may_be_event(&member.name) {
        return;
    }
    // A function's entry speaks for its results too.
    let (name, is_start) = (Quoted(&member.name), site.class() != "FunctionResult");
    match own.find(Wanted::Inherited, member, classes) {
        Search::Native(class, found) if matches!(&found.kind, MemberKind::Function(own) if own.is_event) => {
            check_parameters::check_parameters(site, class, found, report);
        }
        Search::Native(class, found) if is_start => {
            let message = format!("overrides {name}, which is no event of {}, so it never runs", quoted(class));
            site.report(Severity::Warning, Code::UnreachableHandler, message, report)
                .about(&member.name)
                .also(&found.name.span, "it is declared here")
                .help("give it `BlueprintImplementableEvent` or `BlueprintNativeEvent`");
        }
        Search::Gone if is_start => {
            let gone = Gone { name: &member.name, wanted: Wanted::Inherited, scope: own, declarer };
            warn(site, &gone, format!("overrides {name}, which no ancestor has, so it never runs"), report);
        }
        _ => {}
    }
}

fn check_bound(site: &Site, component: &str, delegate: &MemberReference, report: &mut Report) {
    let has_source = check_source(site, component, report);
    let Some(scope) = site.scope_of(delegate).filter(|_| has_source) else { return };
    match scope.find(Wanted::Property, delegate, site.context.classes) {
        Search::Native(class, found) => check_parameters::check_parameters(site, class, found, report),
        Search::Gone => {
            let declarer = site.declarer(delegate);
            let gone = Gone { name: &delegate.name, wanted: Wanted::Property, scope: &scope, declarer };
            let (name, owner) = (Quoted(&delegate.name), gone.owner());
            warn(
                site,
                &gone,
                format!("handles {name}, which {owner} does not have, so the handler never runs"),
                report,
            );
        }
        _ => {}
    }
}

/// Whether the widget or animation whose event is handled may exist.
fn check_source(site: &Site, name: &str, report: &mut Report) -> bool {
    let (context, scope) = (site.context, &*site.context.own);
    let source = MemberReference { name: name.to_owned(), ..MemberReference::default() };
    // An actor's event may be that of a component which the engine gives it.
    if !context.outline.is_widget || !matches!(scope.find(Wanted::Property, &source, context.classes), Search::Gone) {
        return true;
    }
    let message = format!("handles an event of {}, which is gone, so the handler never runs", Quoted(name));
    warn(site, &Gone { name, wanted: Wanted::Property, scope, declarer: None }, message, report);
    false
}

fn warn(site: &Site, gone: &Gone, message: String, report: &mut Report) {
    let may_suggest = report.may_suggest();
    let diagnostic = site.report(Severity::Warning, Code::UnreachableHandler, message, report);
    gone.explain(site.context, "remove the node", may_suggest, diagnostic);
}
