//! Looks for a member among all that a class inherits from.

use std::sync::Arc;

use wbp_unreal::asset::script::MemberReference;

use super::ancestry::{Ancestor, Ancestry};
use super::engine;
use super::finder::ClassFinder;
use super::outline::Outline;
use crate::read::cpp::{Declared, EngineClass, Found, Member, MemberKind};

/// Properties and functions may share a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Property,
    Function,
    /// A function that the class itself does not define, since it overrides it.
    Inherited,
    /// A property or a function.
    Either,
}

/// What a search for a member found.
pub enum Search<'a> {
    Native(&'a Declared<'a>, &'a Member),
    /// A blueprint's member, or none where it may have been overlooked.
    Unjudged,
    Gone,
}

impl Wanted {
    pub fn fits(self, member: &Member) -> bool {
        matches!(member.kind, MemberKind::Property(_)) == (self == Self::Property) || self == Self::Either
    }
}

impl<'a> Ancestry<'a> {
    /// Looks as the editor does: by name, by guid, and then by the names that redirects give.
    pub fn find(&self, wanted: Wanted, member: &MemberReference, classes: &ClassFinder<'a>) -> Search<'a> {
        if let Some(found) = self.named(wanted, &member.name) {
            return found;
        }
        let has_guid = |outline: &Arc<Outline>| member.guid.is_some_and(|guid| outline.guids.contains(&guid));
        if self.searched(wanted).any(has_guid) {
            return Search::Unjudged;
        }
        let owners: Vec<_> = self.types.iter().map(Ancestor::stored_name).collect();
        let owners: Vec<_> = owners.iter().map(String::as_str).collect();
        let mut renames = classes.hierarchy.redirects.member(&owners, &member.name).into_iter();
        let renamed = renames.find_map(|(owner, name)| {
            self.named(wanted, &name).or_else(|| {
                let other = classes.ancestry_by_name(&owner.filter(|owner| !owners.contains(&&*owner.name))?.name);
                other.named(wanted, &name).or((!other.is_whole()).then_some(Search::Unjudged))
            })
        });
        // A project may have dropped its own member because the engine has gained one.
        if self.end.as_deref().and_then(EngineClass::find).is_some() && engine::is_member_of_user_widget(&member.name) {
            return renamed.unwrap_or(Search::Unjudged);
        }
        let may_be_unread = wanted != Wanted::Property && self.searched(wanted).any(|own| own.has_hidden_events);
        renamed.unwrap_or(if self.is_whole() && !may_be_unread { Search::Gone } else { Search::Unjudged })
    }

    fn searched(&self, wanted: Wanted) -> impl Iterator<Item = &Arc<Outline>> {
        self.blueprints().skip(usize::from(wanted == Wanted::Inherited))
    }

    fn named(&self, wanted: Wanted, name: &str) -> Option<Search<'a>> {
        let (is_property, is_function) =
            (matches!(wanted, Wanted::Property | Wanted::Either), wanted != Wanted::Property);
        let declares = |own: &Arc<Outline>| {
            is_property && own.variables.contains(name) || is_function && own.functions.contains(name)
        };
        let is_in_blueprint = self.searched(wanted).any(declares);
        if is_in_blueprint && is_property {
            return Some(Search::Unjudged);
        }
        for Found { best, rivals } in self.natives() {
            let member = |declared: &'a Declared<'a>| declared.class.members_named(name).find(|each| wanted.fits(each));
            if rivals.iter().any(|rival| member(rival).is_some()) {
                return Some(Search::Unjudged);
            }
            // A property that binds a widget takes the place of the widget's own variable.
            if let Some(member) = member(best) {
                return Some(Search::Native(best, member));
            }
        }
        let is_widget = is_property && self.blueprints().any(|own| own.widgets.contains(name));
        (is_in_blueprint || is_widget).then_some(Search::Unjudged)
    }
}
