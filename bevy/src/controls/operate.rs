//! Passes what the player does to the instance, and then to the game.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy_ui_widgets::{self as widgets, Activate, ToggleChecked, ValueChange};
use wbp::Value;
use wbp::host::{self, Operation};

use super::any_ui;
use super::control::{Behavior, is_usable};
use super::entry::{self, Row, Selection};
use crate::UiNode;
use crate::draw::ControlValues;

/// Presses a button, a check box or a radio button, as a click would.
pub fn press(world: &mut World, entity: Entity) {
    let Some(control) = world.get_entity(entity).ok().filter(|_| is_usable(world, entity)) else { return };
    if control.contains::<widgets::Button>() {
        world.trigger(Activate { entity });
    } else if control.contains::<widgets::Checkbox>() {
        world.trigger(ToggleChecked { entity });
    } else if control.contains::<widgets::RadioButton>() && !control.contains::<Checked>() {
        world.trigger(ValueChange { source: entity, value: true, is_final: true });
    }
    world.flush();
}

pub fn report_press(pressed: On<Activate>, controls: Query<&Behavior>, mut commands: Commands) {
    let button = pressed.entity;
    if controls.get(button) == Ok(&Behavior::Button) {
        commands.queue(move |world: &mut World| operate(world, button, None));
    }
}

/// Does nothing if `control` has ceased to be usable, as it does when an earlier press has opened another screen.
pub fn operate(world: &mut World, control: Entity, value: Option<Value>) {
    // The control shows its property again, even if the game refuses the new value.
    _ = world.get_mut::<ControlValues>(control).map(|mut values| values.set_changed());
    let Some((owner, operation)) = is_usable(world, control).then(|| apply(world, control, value)).flatten() else {
        return;
    };
    if let Some(announce) = any_ui::read(world, owner).and_then(|ui| ui.action(owner, &operation)) {
        announce(world);
    }
}

/// Returns the entity of the instance whose action it is.
fn apply(world: &mut World, control: Entity, value: Option<Value>) -> Option<(Entity, Operation)> {
    let UiNode { instance, path, widget } = world.get::<UiNode>(control)?.clone();
    let operation = host::operate(any_ui::write(world, instance)?.instance_mut(), &path, widget, value).ok()?;
    let Some(row) = world.get::<Row>(instance).copied() else { return Some((instance, operation)) };
    world.get_mut::<Selection>(row.list)?.0 = Some(row.id);
    let index = entry::exchange(world, row.list, instance, |rows, shown| {
        row.find(rows).inspect(|index| rows.read_back(*index, shown))
    })??;
    let list = world.get::<UiNode>(row.list)?.clone();
    let mut owner = any_ui::write(world, list.instance)?;
    owner.set_changed();
    Some((list.instance, operation.in_row(owner.instance(), &list.path, list.widget, index).ok()?))
}
