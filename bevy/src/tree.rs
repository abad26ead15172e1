//! The way from widgets to entities, and back.

use std::sync::Arc;

use bevy::prelude::*;
use smallvec::SmallVec;
use wbp::{Class, WidgetRef, host};

/// The entities of one instance.
#[derive(Clone, Debug)]
pub struct Tree {
    pub class: Class,
    /// One for each widget, and last the one that stands for the instance as a whole.
    pub entities: SmallVec<[Entity; 2]>,
    /// The trees of the nested instances, each after its widget, in order.
    pub nested: Vec<(WidgetRef, Tree)>,
}

impl Tree {
    #[inline]
    pub fn entity(&self, widget: WidgetRef) -> Option<Entity> {
        self.entities.get(host::index(&self.class, widget)?).copied()
    }

    /// The entity of the instance as a whole.
    pub fn itself(&self) -> Option<Entity> {
        self.entities.last().copied()
    }

    pub fn nested(&self, widget: WidgetRef) -> Option<&Self> {
        self.nested.iter().find(|(own, _)| *own == widget).map(|(_, tree)| tree)
    }
}

/// Leads from a node back to its instance. Every entity that wbp spawns has one.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::UiNode;
/// fn log_clicks(click: On<Pointer<Click>>, nodes: Query<&UiNode>) {
///     if let Ok(node) = nodes.get(click.entity) {
///         info!("{:?} of the instance on {}", node.widget(), node.instance());
///     }
/// }
/// # App::new().add_observer(log_clicks);
/// ```
#[derive(Component, Clone, Debug)]
pub struct UiNode {
    pub(crate) instance: Entity,
    pub(crate) path: Arc<[WidgetRef]>,
    pub(crate) widget: WidgetRef,
}

impl UiNode {
    /// The entity that has the [`Ui`](crate::Ui).
    pub fn instance(&self) -> Entity {
        self.instance
    }

    /// The nested widgets that lead from that instance to the one whose widget this is; empty if it is its own.
    pub fn path(&self) -> &[WidgetRef] {
        &self.path
    }

    /// The widget.
    pub fn widget(&self) -> WidgetRef {
        self.widget
    }
}
