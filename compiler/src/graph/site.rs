//! One node in its place, and how findings name it.

use std::rc::Rc;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_unreal::asset::ObjectPath;
use wbp_unreal::asset::script::{Graph, MemberReference, Node, Owner, Pin, Subject};

use super::Context;
use super::ancestry::Ancestry;
use crate::read::cpp::TypeKind;
use crate::{Diagnostic, Report, Severity};

/// The pin of a function's result.
pub const RESULT: &str = "ReturnValue";

pub struct Site<'s, 'a> {
    pub context: &'s Context<'s, 'a>,
    pub graph: &'s Graph,
    pub node: &'s Node,
    /// Whether each node of the graph is compiled.
    pub compiled: &'s [bool],
    /// Whether the graph is one that makes a pose.
    pub is_animation: bool,
}

impl<'a> Site<'_, 'a> {
    /// Adds a finding whose message goes on from the graph's name.
    pub fn report<'r>(
        &self,
        severity: Severity,
        code: Code,
        rest: String,
        report: &'r mut Report,
    ) -> &'r mut Diagnostic {
        let message = format!("the graph {} {rest}", Quoted(&self.graph.name));
        let diagnostic = report.add(severity, code, &self.context.asset, message);
        diagnostic.label(format!("at the node {}", Quoted(&self.title())))
    }

    /// Roughly what the editor shows on the node, which its search finds.
    fn title(&self) -> String {
        match &self.node.subject {
            Subject::Variable(member) if self.sets(member) => format!("Set {}", member.name),
            Subject::Variable(member) => format!("Get {}", member.name),
            Subject::Function(member) | Subject::AsyncAction { factory: member, .. } => member.name.clone(),
            // The name of an input's event is generated, and shown nowhere.
            Subject::CustomEvent(_) if self.class().starts_with("Input") => self.class().to_owned(),
            Subject::Event(MemberReference { name, .. }) | Subject::CustomEvent(name) => format!("Event {name}"),
            Subject::Delegate(member) => format!("{} {}", self.class().trim_end_matches("Delegate"), member.name),
            Subject::BoundEvent { component, delegate } => format!("{} ({component})", delegate.name),
            Subject::AnimationEvent(animation) => format!("Animation event ({animation})"),
            Subject::Struct(path) => format!("{} {}", self.class().trim_end_matches("Struct"), path.name),
            Subject::None => self.class().to_owned(),
        }
    }

    /// The node's class, without the prefix that the engine's have.
    pub fn class(&self) -> &str {
        self.node.class.strip_prefix("K2Node_").unwrap_or(&self.node.class)
    }

    pub fn sets(&self, variable: &MemberReference) -> bool {
        self.class() == "VariableSet" || (self.class() != "VariableGet" && self.input(&variable.name).is_some())
    }

    pub fn input(&self, name: &str) -> Option<&Pin> {
        self.node.pins.iter().find(|pin| !pin.is_output && name::same(&pin.name, name))
    }

    /// Whether a wire joins `pin` to a node that is compiled.
    pub fn is_wired(&self, pin: &Pin) -> bool {
        pin.wires.iter().any(|&far| self.compiled[far])
    }

    /// The pins that are no part of another, and that have a wire themselves or at a part.
    pub fn wired_pins(&self) -> impl Iterator<Item = &Pin> {
        let pins = &self.node.pins;
        let mut is_wired = vec![false; pins.len()];
        for index in (0..pins.len()).filter(|&index| self.is_wired(&pins[index])) {
            let mut next = Some(index);
            while let Some(index) = next.filter(|&index| !std::mem::replace(&mut is_wired[index], true)) {
                next = pins[index].parent;
            }
        }
        pins.iter().zip(is_wired).filter(|(pin, is_wired)| *is_wired && pin.parent.is_none()).map(|(pin, _)| pin)
    }

    /// The class that declared `member` when the asset was saved, as the node's target pin records it.
    pub fn declarer<'m>(&'m self, member: &'m MemberReference) -> Option<&'m ObjectPath> {
        let stored = if let Owner::Class(class) = &member.owner { Some(class) } else { None };
        stored.or_else(|| self.input("self")?.ty.as_deref())
    }

    /// Where to look for `member`, unless the engine may have declared it.
    pub fn scope_of(&self, member: &MemberReference) -> Option<Rc<Ancestry<'a>>> {
        let Context { classes, own, .. } = self.context;
        let is_in_project = |pin: &Pin| pin.ty.as_ref().is_none_or(|class| classes.is_in_project(class));
        // A message can be sent to any object.
        let target = self.input("self").filter(|_| self.class() != "Message");
        let is_judged = match &member.owner {
            Owner::Own if member.guid.is_some() => true,
            // The target of a delegate's node is `self` whoever declared it, but the engine uses no signature of ours.
            Owner::Own if matches!(self.node.subject, Subject::Delegate(_)) => {
                self.input("Delegate").is_some_and(|pin| pin.ty.is_some() && is_in_project(pin))
                    || self.context.cannot_inherit(&member.name)
            }
            Owner::Own => target.is_some(),
            Owner::Class(class) => classes.is_in_project(class),
            Owner::Local | Owner::Lost => false,
        };
        (is_judged && target.is_none_or(is_in_project)).then(|| match &member.owner {
            Owner::Class(class) => classes.ancestry(TypeKind::Class, class),
            _ => Rc::clone(own),
        })
    }
}
