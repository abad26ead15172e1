//! A widget that is being given its behaviour, and what its blueprint says of that.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use wbp::Property;
use wbp::host::{self, Condition, Kind, Setting, WidgetInfo};

use crate::draw::Layout;
use crate::tree::Tree;

/// The kinds that have a `thumb` part.
pub const THUMB_OWNERS: [Kind; 3] = [Kind::Slider, Kind::ScrollBox, Kind::ListView];

/// On a widget that a control has taken as one of its parts.
#[derive(Component)]
pub struct Part;

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub widget: WidgetInfo<'a>,
    pub tree: &'a Tree,
}

impl Site<'_> {
    pub fn entity(self) -> Entity {
        self.tree.entities[self.widget.index()]
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.widget.children().map(move |widget| Self { widget, ..self })
    }

    /// Its children that are not parts.
    pub fn content(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| !child.widget.settings().contains(Setting::Part))
    }

    /// The part called `name`. One that lies in a further widget of the `owners` kinds is that one's.
    pub fn part(self, name: &str, owners: &[Kind]) -> Option<Self> {
        self.children().find_map(|child| match child.widget.settings().text(Setting::Part) {
            Some(part) if part == name => Some(child),
            _ if owners.iter().any(|kind| child.is_a(*kind)) => None,
            _ => child.part(name, owners),
        })
    }

    pub fn is_a(self, kind: Kind) -> bool {
        self.widget.kind().is_a(kind)
    }

    pub fn gives_any(self, properties: &[Property]) -> bool {
        properties.iter().any(|property| self.widget.given_value(property).is_some())
    }

    /// Whether the blueprint draws something behind its content.
    pub fn is_framed(self) -> bool {
        use Property::{Background, Border, GradientFrom, GradientTo, Image};
        self.gives_any(&[Background, Border, GradientFrom, GradientTo, Image])
    }

    /// Whether a state of its own blueprint waits for a condition of it that `matches`.
    pub fn has_state(self, matches: impl Fn(Condition) -> bool) -> bool {
        let mut conditions = host::conditions(&self.tree.class).into_iter();
        conditions.any(|(widget, condition)| widget == self.widget.handle() && matches(condition))
    }

    pub fn holds_only_text(self) -> bool {
        self.content().all(|child| child.is_a(Kind::TextLayoutWidget))
    }

    /// Takes it as a part. A box of colour that has no size would not show, so that gets `size`.
    pub fn adopt(self, world: &mut World, size: Vec2) -> Entity {
        let mut entity = world.entity_mut(self.entity());
        if self.is_a(Kind::Image)
            && !self.gives_any(&[Property::Size, Property::Image])
            && let Some(mut layout) = entity.get_mut::<Layout>()
        {
            layout.overrides = size.to_array().map(Some);
        }
        entity.insert(Part).id()
    }
}

/// Tells screen readers what `entity` is.
pub fn announce(entity: &mut EntityWorldMut<'_>, role: Role) {
    let node = entity.entry::<AccessibilityNode>();
    node.or_insert_with(|| accesskit::Node::new(role).into()).get_mut().set_role(role);
}
