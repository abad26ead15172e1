//! Nodes, with the pins that the editor gives them. Members are written as for [`member`].

use super::{member, path};
use crate::asset::script::{MemberReference, Node, Owner, Pin, Subject};

/// The end of a wire that leads nowhere yet.
pub(super) const LOOSE: usize = usize::MAX;

/// A node of one of the engine's classes, which has no pins.
pub fn node(class: &str, subject: Subject) -> Node {
    Node { class: format!("K2Node_{class}"), subject, ..Node::default() }
}

/// One that starts execution.
pub fn root(class: &str, subject: Subject) -> Node {
    node(class, subject).pin(Pin { is_exec: true, ..output("then") })
}

/// One that execution passes through.
pub fn step(class: &str, subject: Subject) -> Node {
    root(class, subject).pin(Pin { is_exec: true, ..input("execute") })
}

/// Gets a property, whose value is used.
pub fn get(property: &str) -> Node {
    let property = member(property);
    node("VariableGet", Subject::Variable(property.clone())).pin(target(&property)).gives(&property.name)
}

/// Sets a property.
pub fn set(property: &str) -> Node {
    let property = member(property);
    step("VariableSet", Subject::Variable(property.clone())).pin(target(&property)).pin(input(&property.name))
}

/// Calls a function.
pub fn call(function: &str) -> Node {
    let function = member(function);
    step("CallFunction", Subject::Function(function.clone())).pin(target(&function))
}

/// Adds to, clears or calls a delegate, as `verb` says.
pub fn delegate(verb: &str, property: &str) -> Node {
    let property = member(property);
    step(&format!("{verb}Delegate"), Subject::Delegate(property.clone())).pin(target(&property))
}

/// Overrides an event.
pub fn event(event: &str) -> Node {
    root("Event", Subject::Event(member(event)))
}

/// Defines an event.
pub fn custom_event(name: &str) -> Node {
    root("CustomEvent", Subject::CustomEvent(name.into()))
}

/// Handles a delegate of a widget or a component.
pub fn bound_event(component: &str, delegate: &str) -> Node {
    root("ComponentBoundEvent", Subject::BoundEvent { component: component.into(), delegate: member(delegate) })
}

/// A node that names nothing.
pub fn branch() -> Node {
    step("IfThenElse", Subject::None)
}

/// A pin that takes a value.
pub fn input(name: &str) -> Pin {
    Pin { name: name.into(), ..Pin::default() }
}

/// A pin that gives one.
pub fn output(name: &str) -> Pin {
    Pin { is_output: true, ..input(name) }
}

fn target(member: &MemberReference) -> Pin {
    Pin { ty: if let Owner::Class(class) = &member.owner { Some(class.clone().into()) } else { None }, ..input("self") }
}

/// Changes to a node.
pub trait Sketch: Sized {
    /// Adds a pin.
    fn pin(self, pin: Pin) -> Self;

    /// Adds a pin, which [`chain`](super::chain) will wire to a node of its own.
    fn wired(self, pin: Pin) -> Self {
        self.pin(Pin { wires: vec![LOOSE], ..pin })
    }

    /// Adds a wired input.
    fn takes(self, name: &str) -> Self {
        self.wired(input(name))
    }

    /// Adds a wired output.
    fn gives(self, name: &str) -> Self {
        self.wired(output(name))
    }

    /// Records in its target pin which class declared its member.
    fn declared_by(self, class: &str) -> Self;

    /// Makes it one of another of the engine's classes.
    fn of_class(self, class: &str) -> Self;
}

impl Sketch for Node {
    fn pin(mut self, pin: Pin) -> Self {
        self.pins.push(pin);
        self
    }

    fn declared_by(mut self, class: &str) -> Self {
        self.pins.iter_mut().find(|pin| pin.name == "self").expect("a target").ty = Some(path(class).into());
        self
    }

    fn of_class(self, class: &str) -> Self {
        Self { class: format!("K2Node_{class}"), ..self }
    }
}
