//! Each wire at a pin that stands for a C++ parameter ends in one that still exists.

use std::cell::LazyCell;
use std::collections::HashSet;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_unreal::SIGNATURE_SUFFIX;
use wbp_unreal::asset::script::Pin;

use super::ancestry::Ancestry;
use super::site::{RESULT, Site};
use super::suggest;
use crate::read::cpp::{Declared, Function, Member, MemberKind, TypeKind};
use crate::{Doubt, Report, Severity, Spanned, limits};

/// The pins that the editor adds to a node by itself.
const OWN_PINS: [&str; 3] = ["self", "OutputDelegate", "__WorldContext"];

/// A function or a delegate.
struct Signature<'a> {
    member: &'a Member,
    function: &'a Function,
    /// Its path in a redirect.
    path: String,
}

/// Checks the pins of a node that calls or overrides a function, or handles or calls a delegate.
pub fn check_parameters(site: &Site, class: &Declared, member: &Member, report: &mut Report) {
    let signature = match (&member.kind, site.class()) {
        (MemberKind::Function(function), _) => {
            Some(Signature { member, function, path: format!("{}.{}", suggest::path(class), *member.name) })
        }
        (_, "ComponentBoundEvent" | "CallDelegate") => delegate(site, class, member),
        _ => None,
    };
    let Some(signature) = signature else { return };
    let pins = site.wired_pins().filter(|pin| !pin.is_exec);
    match site.class() {
        "CallFunction"
        | "Message"
        | "Event"
        | "FunctionEntry"
        | "FunctionResult"
        | "ComponentBoundEvent"
        | "CallDelegate" => check(site, pins, &[signature], true, report),
        "AsyncAction" => check(site, pins.filter(|pin| !pin.is_output), &[signature], true, report),
        "LatentAbilityCall" => check(site, pins.filter(|pin| !pin.is_output), &[signature], false, report),
        _ => check(site, pins, &[signature], false, report),
    }
}

/// Checks the outputs of an action against the parameters of all its delegates.
pub fn check_action_results(site: &Site, action: &Ancestry, report: &mut Report) {
    let members = action.natives().flat_map(|found| found.best.class.members.iter().map(|member| (found.best, member)));
    let members = members.take(limits::PARAMETERS);
    let delegates = members.filter(|(_, member)| matches!(&member.kind, MemberKind::Property(own) if own.assignable));
    let signatures: Option<Vec<_>> = delegates.map(|(class, member)| delegate(site, class, member)).collect();
    let pins = site.wired_pins().filter(|pin| pin.is_output && !pin.is_exec);
    check(site, pins, &signatures.unwrap_or_default(), false, report);
}

/// The signature of a property that is a delegate.
fn delegate<'a>(site: &Site<'_, 'a>, class: &Declared, member: &Member) -> Option<Signature<'a>> {
    let (MemberKind::Property(property), classes) = (&member.kind, site.context.classes) else { return None };
    let found = classes.hierarchy.find_type(TypeKind::Delegate, property.type_name.as_ref()?, None, Some(class.header));
    let delegate = found.filter(|found| found.rivals.is_empty())?.best;
    classes.dependencies.borrow_mut().headers.push(delegate.header);
    let [member @ Member { kind: MemberKind::Function(function), .. }] = &delegate.class.members[..] else {
        return None;
    };
    Some(Signature { member, function, path: suggest::path(delegate) + SIGNATURE_SUFFIX })
}

/// Unless the node `has_no_other_pins`, a pin counts as gone only where a parameter has plainly taken its place.
fn check<'p>(
    site: &Site,
    pins: impl Iterator<Item = &'p Pin>,
    signatures: &[Signature],
    has_no_other_pins: bool,
    report: &mut Report,
) {
    let mut pins = pins.filter(|pin| !OWN_PINS.contains(&pin.name.as_str())).peekable();
    let count: usize = signatures.iter().map(|each| each.function.parameters.len()).sum();
    let is_open = count > limits::PARAMETERS || signatures.iter().any(|each| each.function.is_open);
    let Some(first) = signatures.first().filter(|_| pins.peek().is_some() && !is_open) else { return };
    let parameters =
        || signatures.iter().flat_map(|each| each.function.parameters.iter().map(move |name| (each, name)));
    let declared: HashSet<_> = parameters().map(|(_, each)| name::fold(each)).collect();
    let has = |name: &str| declared.contains(&name::fold(name)) || (first.function.returns && name::same(name, RESULT));
    let is_redirected = |pin: &Pin| {
        let functions = signatures.iter().filter_map(|each| each.path.rsplit('.').next());
        let redirects = site.context.classes.hierarchy.redirects;
        functions.flat_map(|function| redirects.parameter(function, &pin.name)).any(|new| has(&new))
    };
    let unpinned = LazyCell::new(|| {
        let pins: HashSet<_> = site.node.pins.iter().map(|pin| name::fold(&pin.name)).collect();
        parameters().filter(|(_, name)| !pins.contains(&name::fold(name))).collect::<Vec<_>>()
    });
    for pin in pins.filter(|pin| !has(&pin.name) && !is_redirected(pin)) {
        let successor = successor(&pin.name, &unpinned, has_no_other_pins);
        if !has_no_other_pins && !successor.is_some_and(|(.., is_likely)| is_likely) {
            continue;
        }
        let Signature { member, path, .. } = successor.map_or(first, |(signature, ..)| signature);
        let (name, owner) = (Quoted(&pin.name), Quoted(&member.name));
        let message = format!("has a wire at the pin {name}, which {owner} does not have");
        let diagnostic = site.report(Severity::Error, Code::MissingPin, message, report).about(&pin.name);
        match successor {
            Some((_, new, is_likely)) => {
                let old = format!("{path}.{}", pin.name);
                suggest::new_name(new, &new.span, is_likely.then_some(("Property", &old, &new.value)), diagnostic);
            }
            None => _ = diagnostic.also(&member.name.span, "it is declared here").help("restore it, or cut the wire"),
        }
        if member.conditional {
            Doubt::If.soften(diagnostic);
        }
    }
}

/// The nearest of the parameters that the node has no pin for, and whether it is likely to be `old` renamed.
fn successor<'s, T: Copy>(
    old: &str,
    new: &[(T, &'s Spanned<String>)],
    takes_the_only_one: bool,
) -> Option<(T, &'s Spanned<String>, bool)> {
    match *new {
        [(owner, only)] if takes_the_only_one && old != RESULT => Some((owner, only, true)),
        _ => {
            let (_, (owner, name), is_likely) = suggest::closest(old, new.iter().map(|each| (each.1.as_str(), *each)))?;
            Some((owner, name, is_likely))
        }
    }
}
