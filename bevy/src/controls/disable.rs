//! Passes `disabled` down to the controls inside a widget.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy_input_focus::tab_navigation::TabIndex;
use wbp::host::Condition;

use super::any_ui::Access;
use super::control::{Behavior, Imposed};
use super::plain;
use crate::UiNode;
use crate::conditions::Watches;
use crate::draw::{ControlValues, Writer};

type Marks = (Option<&'static ControlValues>, Has<InteractionDisabled>, Has<Imposed>, Has<TabIndex>);
type Stale =
    Or<(Changed<ControlValues>, Added<InteractionDisabled>, Added<TabIndex>, (Changed<ChildOf>, With<Access>))>;

#[derive(SystemParam)]
pub struct Nodes<'w, 's> {
    marks: Query<'w, 's, Marks>,
    controls: Query<'w, 's, (&'static Behavior, &'static UiNode)>,
    watches: Query<'w, 's, &'static Watches>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
    writer: Writer<'w, 's>,
    commands: Commands<'w, 's>,
}

pub fn spread(stale: Query<Entity, Stale>, mut enabled: RemovedComponents<InteractionDisabled>, mut nodes: Nodes) {
    for entity in stale.iter().chain(enabled.read()) {
        let is_inherited = nodes.parents.iter_ancestors(entity).any(|ancestor| nodes.disables(ancestor));
        nodes.update(entity, is_inherited);
    }
}

impl Nodes<'_, '_> {
    /// Whether its property, or a marker of the game's, disables `entity` and all that is in it.
    fn disables(&self, entity: Entity) -> bool {
        self.marks.get(entity).is_ok_and(|(values, is_marked, is_imposed, _)| {
            values.is_some_and(|values| values.is_disabled) || (is_marked && !is_imposed)
        })
    }

    fn update(&mut self, entity: Entity, is_inherited: bool) {
        let Ok((_, is_marked, is_imposed, takes_focus)) = self.marks.get(entity) else { return };
        let is_own = self.disables(entity);
        let needs_mark = is_own || (is_inherited && takes_focus);
        if needs_mark && !is_marked {
            // Bevy would leave it pressed for good.
            self.commands.entity(entity).try_insert((InteractionDisabled, Imposed)).try_remove::<Pressed>();
        } else if !needs_mark && is_imposed {
            self.commands.entity(entity).try_remove::<(InteractionDisabled, Imposed)>();
        }
        if self.controls.get(entity).is_ok_and(|(behavior, _)| behavior.takes_focus()) {
            let is_dimmed = needs_mark && !self.has_disabled_state(entity);
            self.writer.dim(entity, is_dimmed.then_some(plain::faint_opacity));
        }
        let children = self.children.get(entity).map(|children| children.to_vec()).unwrap_or_default();
        children.into_iter().for_each(|child| self.update(child, is_own || is_inherited));
    }

    fn has_disabled_state(&self, control: Entity) -> bool {
        let watches = self.controls.get(control).and_then(|(_, node)| self.watches.get(node.instance));
        let mut around = std::iter::once(control).chain(self.parents.iter_ancestors(control));
        watches.is_ok_and(|watches| around.any(|entity| watches.waits_for(entity, Condition::Disabled)))
    }
}
