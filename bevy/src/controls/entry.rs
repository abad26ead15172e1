//! Instances of a list's or a combo box's `entry`, and the data behind a list.

use bevy::prelude::*;
use wbp::host::{self, ParamType, Rows};
use wbp::{AnyInstance, Class, Instance, Widget};

use super::any_ui::{self, Erased};
use crate::activity::Activity;
use crate::{Ui, UiNode};

/// The struct of those instances. It is not `()`, so that a game's queries for that do not find them.
#[derive(Widget, Default)]
#[widget(blueprint = "src/controls/entry.wbp.toml")]
pub struct Entry {}

impl Entry {
    pub fn instance(class: &Class) -> Instance<Self> {
        // A struct that binds nothing fits any class.
        Instance::with_class(Self {}, class).unwrap_or_default()
    }
}

/// The name of the parameter that takes an entry's words.
pub fn text_param(class: &Class) -> Option<String> {
    host::params(class).find(|(_, ty)| *ty == ParamType::Text).map(|(name, _)| name.to_owned())
}

/// On the instance that shows a row, until that has left the data.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Row {
    pub list: Entity,
    pub id: u64,
    /// Where it was at the list's last update.
    pub index: usize,
}

impl Row {
    /// Where it is now.
    pub fn find(self, rows: &dyn Rows) -> Option<usize> {
        std::iter::once(self.index).chain(0..rows.count()).find(|index| rows.id(*index) == Some(self.id))
    }
}

/// On a list: the id of the row that was last operated.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Selection(pub Option<u64>);

/// The rows of the list that `node` is of, in the `Ui` that holds it.
pub fn rows_in<'a>(ui: &'a mut dyn Erased, node: &UiNode) -> Option<&'a mut dyn Rows> {
    let holder = node.path.iter().try_fold(ui.instance_mut(), |outer, widget| outer.child(*widget).ok())?;
    host::rows(holder, node.widget)
}

/// Calls `exchange` with the data of `list` and the instance on `row`. Neither counts as changed by the game.
pub fn exchange<R>(
    world: &mut World,
    list: Entity,
    row: Entity,
    exchange: impl FnOnce(&mut dyn Rows, &mut AnyInstance) -> R,
) -> Option<R> {
    let node = world.get::<UiNode>(list)?.clone();
    world.get_mut::<Activity<Entry>>(row)?.wake();
    let [owner, row] = world.get_entity_mut([node.instance, row]).ok()?;
    let (mut owner, mut row) = (any_ui::write_to(owner.into())?, row.into_mut::<Ui<Entry>>()?);
    let row: &mut AnyInstance = &mut row.bypass_change_detection().instance;
    Some(exchange(rows_in(owner.bypass_change_detection(), &node)?, row))
}
