//! Says what a member that is gone has probably become, and how to lead old assets there.

use wbp_model::name::{self, Plain, Quoted};
use wbp_unreal::NATIVE_PREFIX;
use wbp_unreal::asset::ObjectPath;

use super::ancestry::{Ancestor, Ancestry, quoted};
use super::search::Wanted;
use super::{Context, engine};
use crate::missing::redirect;
use crate::read::cpp::{Declared, MemberKind};
use crate::{Diagnostic, Doubt, Span};

/// How alike two names must be for one to be suggested, and to pass for the other's new name.
const SIMILAR: f32 = 0.4;
const LIKELY: f32 = 0.5;
/// How far ahead of the next name the new one must be.
const LEAD: f32 = 0.05;

/// A member that a class lacks.
pub struct Gone<'g, 'a> {
    pub name: &'g str,
    pub wanted: Wanted,
    pub scope: &'g Ancestry<'a>,
    /// The class that had it, if the asset says.
    pub declarer: Option<&'g ObjectPath>,
}

impl<'a> Gone<'_, 'a> {
    /// The class to blame, as people know it.
    pub fn owner(&self) -> String {
        self.home().map(Ancestor::quoted).unwrap_or_default()
    }

    fn home(&self) -> Option<&Ancestor<'a>> {
        let declared = |each: &&Ancestor<'_>| match (each, self.declarer) {
            (Ancestor::Native(found), Some(class)) => name::same(&found.best.class.name, &class.name),
            (Ancestor::Blueprint(own), Some(class)) => name::same(&own.name, class.name.trim_end_matches("_C")),
            (_, None) => false,
        };
        self.scope.types.iter().find(declared).or(self.scope.types.first())
    }

    /// Points at the header, suggests a name if `may_suggest`, and softens an error where the class is in doubt.
    pub fn explain(&self, context: &Context, last_resort: &str, may_suggest: bool, diagnostic: &mut Diagnostic) {
        diagnostic.about(self.name);
        let natives = self.scope.natives().map(|found| found.best).flat_map(|class| {
            let members = class.class.members.iter().take_while(|_| may_suggest);
            let members = members.filter(|member| self.wanted.fits(member) && !context.names(&member.name));
            members.map(move |member| (member.name.as_str(), Some((class, member))))
        });
        // What C++ declared did not become a blueprint's member by a rename.
        let is_native = matches!(self.home(), Some(Ancestor::Native(_)));
        let own = self.scope.blueprints().filter(|_| !is_native).flat_map(|own| {
            let properties = own.variables.iter().chain(own.widgets.iter());
            let properties = properties.filter(|_| matches!(self.wanted, Wanted::Property | Wanted::Either));
            properties.chain(own.functions.iter().filter(|_| matches!(self.wanted, Wanted::Function | Wanted::Either)))
        });
        let candidates = natives.chain(own.map(|name| (name, None))).take_while(|_| may_suggest);
        match closest(self.name, candidates) {
            Some((new, Some((class, member)), is_likely)) => {
                let subject = if matches!(member.kind, MemberKind::Function(_)) { "Function" } else { "Property" };
                let [old_path, new_path] = [self.name, new].map(|member| format!("{}.{member}", path(class)));
                new_name(new, &member.name.span, is_likely.then_some((subject, &old_path, &new_path)), diagnostic);
            }
            other => {
                if let Some(Ancestor::Native(found)) = self.home() {
                    diagnostic.also(&found.best.class.name.span, format!("{} is declared here", quoted(found.best)));
                }
                diagnostic.help(match other {
                    Some((new, ..)) => format!("did you mean {}?", Quoted(new)),
                    None => format!("restore it, or {last_resort}"),
                });
            }
        }
        let mut interfaces = self.scope.outside_interfaces.iter().filter(|_| self.wanted != Wanted::Property);
        let unknown = interfaces.find(|interface| !engine::is_interface(interface)).cloned().map(Doubt::UnknownBase);
        self.scope.doubt.iter().chain(&unknown).for_each(|doubt| doubt.soften(diagnostic));
    }
}

/// Suggests the C++ name `new`, with the redirect of a subject from an old path to a new one if there is any.
pub fn new_name(new: &str, span: &Span, rename: Option<(&str, &String, &String)>, diagnostic: &mut Diagnostic) {
    let mut help = format!("did you mean {}?", Quoted(new));
    if let Some((subject, old, new)) = rename {
        let line = redirect(subject, old, new, "");
        help += &format!(" If it was renamed, add this under `[CoreRedirects]`: `{}`", Plain(&line));
    }
    diagnostic.also(span, "it may have become this").help(help);
}

/// A C++ type's path in a redirect.
pub fn path(declared: &Declared<'_>) -> String {
    let package = declared.modules.first().map(|module| format!("{NATIVE_PREFIX}{module}."));
    package.unwrap_or_default() + &declared.class.name
}

/// The candidate that is most like `name`, and whether it is so alike as to be its new name.
pub fn closest<'n, T>(name: &str, candidates: impl Iterator<Item = (&'n str, T)>) -> Option<(&'n str, T, bool)> {
    let wanted = name::squash(name);
    let scored = candidates.map(|(candidate, value)| {
        let is_misspelt = name::nearest(name, [candidate]).is_some();
        (likeness(&wanted, &name::squash(candidate)) + f32::from(is_misspelt), candidate, value)
    });
    let mut similar: Vec<_> = scored.filter(|(score, ..)| *score >= SIMILAR).collect();
    similar.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    let mut similar = similar.into_iter();
    let (score, best, value) = similar.next()?;
    // Siblings such as `GetHealth` and `GetMana` share as much as a rename leaves.
    let rival = similar.find(|(_, other, _)| !name::same(other, best));
    let adds_a_suffix = |new: &str| name::squash(new).starts_with(&wanted);
    let is_ahead = |(other_score, other, _): (f32, &str, T)| {
        score - other_score >= LEAD || (adds_a_suffix(best) && !adds_a_suffix(other))
    };
    Some((best, value, score >= LIKELY && rival.is_none_or(is_ahead)))
}

/// From 0 to 1. A rename mostly adds, drops or changes one word, and leaves both ends or one whole name.
fn likeness(a: &str, b: &str) -> f32 {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let start = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
    let end = short.bytes().rev().zip(long.bytes().rev()).take_while(|(a, b)| a == b).count();
    let shared = (start + end).min(short.len()) as f32 / long.len().max(1) as f32;
    if short.len() >= 4 && long.contains(short) { LIKELY + shared / 2.0 } else { shared }
}
