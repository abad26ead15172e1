//! Short ways to make the parts of a blueprint, as in `running([call("Open").declared_by(MENU).takes("Speed")])`.

mod graph;
mod node;

pub use graph::{chain, running};
pub use node::*;

use crate::asset::script::{Binding, BlueprintClass, Declaration, Graph, MemberReference, Owner, Script};
use crate::asset::{Guid, ObjectPath, Widget};

/// An object, as `/Script/Game.Menu`. A bare name is one of UMG's classes.
pub fn path(path: &str) -> ObjectPath {
    let (package, name) = path.rsplit_once('.').unwrap_or(("/Script/UMG", path));
    ObjectPath::new(package, name)
}

/// A member of the blueprint's own class as `Health`, or of another as `/Script/Game.Menu:Health`.
///
/// One that a blueprint declared ends in the number of its guid, as `Health#1`.
pub fn member(member: &str) -> MemberReference {
    let Declaration { name, guid } = declaration(member);
    match name.split_once(':').filter(|_| name.starts_with('/')) {
        Some((class, name)) => MemberReference { name: name.into(), owner: Owner::Class(path(class)), guid },
        None => MemberReference { name, owner: Owner::Own, guid },
    }
}

/// A blueprint's member, as `Health` or with the number of its guid as `Health#1`.
pub fn declaration(member: &str) -> Declaration {
    let (name, number) = member.split_once('#').map_or((member, None), |(name, number)| (name, number.parse().ok()));
    Declaration { name: name.into(), guid: number.map(guid) }
}

/// A binding of `Widget.Property`, that leads through these [`member`]s.
pub fn binding(target: &str, members: &[&str]) -> Binding {
    let (widget, property) = target.split_once('.').unwrap_or(("", target));
    let members = members.iter().copied().map(member).collect();
    Binding { widget: widget.into(), property: property.into(), is_in_view: false, members }
}

/// The same in an MVVM view, which names the widget's property as a member of `class`.
pub fn view_binding(target: &str, class: &str, members: &[&str]) -> Binding {
    let mut binding = Binding { is_in_view: true, ..binding(target, members) };
    binding.members.push(member(&format!("{class}:{}", binding.property)));
    binding
}

/// The guid that a number stands for.
pub fn guid(number: u128) -> Guid {
    number.to_le_bytes()
}

/// A widget blueprint. Each of `widgets` is written `Name: Class`, and the first holds the others.
pub fn widget_blueprint(name: &str, parent: &str, widgets: &[&str], graphs: impl Into<Vec<Graph>>) -> Script {
    let widgets = widgets.iter().enumerate().map(|(index, widget)| {
        let (name, class) = widget.split_once(": ").expect("a name and a class");
        let (parent, slot_class) = (index > 0).then(|| (0, "OverlaySlot".into())).unzip();
        Widget { name: name.into(), class: path(class), parent, slot_class, ..Widget::default() }
    });
    let mut script = blueprint(name, parent, graphs);
    (script.class.is_widget, script.class.widgets) = (true, widgets.collect());
    script
}

/// A blueprint that is no widget.
pub fn blueprint(name: &str, parent: &str, graphs: impl Into<Vec<Graph>>) -> Script {
    let class = BlueprintClass { name: name.into(), parent: Some(path(parent)), ..BlueprintClass::default() };
    Script { class, graphs: graphs.into(), ..Script::default() }
}
