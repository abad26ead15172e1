//! The blueprint being checked, as every rule sees it.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use wbp_model::name;
use wbp_unreal::asset::Widget;
use wbp_unreal::asset::script::{Script, Subject};

use super::ancestry::Ancestry;
use super::engine;
use super::finder::ClassFinder;
use super::outline::Outline;
use crate::Span;

pub struct Context<'c, 'a> {
    pub script: &'c Script,
    pub outline: &'c Outline,
    /// Its own class, and all that this inherits from.
    pub own: Rc<Ancestry<'a>>,
    pub classes: &'c ClassFinder<'a>,
    pub asset: Span,
    /// In lower case, the members that its nodes and bindings name.
    named: OnceCell<HashSet<String>>,
}

impl<'c, 'a> Context<'c, 'a> {
    pub fn new(script: &'c Script, outline: &'c Arc<Outline>, classes: &'c ClassFinder<'a>) -> Self {
        let (own, asset) = (classes.own(outline), outline.source.start());
        Self { script, outline, own, classes, asset, named: OnceCell::new() }
    }

    pub fn placed_widgets(&self) -> impl Iterator<Item = &'c Widget> {
        Widget::placed(&self.script.class.widgets).iter()
    }

    /// Whether a node or a binding names a member so, which then existed when the asset was saved.
    pub fn names(&self, member: &str) -> bool {
        let named = self.named.get_or_init(|| {
            let nodes = self.script.graphs.iter().flat_map(|graph| &graph.nodes);
            let by_nodes = nodes.filter_map(|node| match &node.subject {
                Subject::Variable(member) | Subject::Function(member) | Subject::Event(member) => Some(member),
                Subject::Delegate(member) | Subject::BoundEvent { delegate: member, .. } => Some(member),
                _ => None,
            });
            let by_bindings = self.script.bindings.iter().flat_map(|binding| &binding.members);
            by_nodes.chain(by_bindings).map(|member| name::fold(&member.name)).collect()
        });
        named.contains(&name::fold(member))
    }

    /// Whether it is certain that the engine gives the blueprint no member of this name.
    pub fn cannot_inherit(&self, member: &str) -> bool {
        self.own.ends_in("UserWidget") && !engine::is_member_of_user_widget(member)
    }
}
