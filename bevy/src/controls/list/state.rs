//! What a list remembers between frames.

use accesskit::Role;
use bevy::prelude::*;
use wbp::Class;
use wbp::host::{Kind, Setting};

use super::grid::Grid;
use super::source::PlaceholderRows;
use crate::Ui;
use crate::controls::control::children;
use crate::controls::entry::{Entry, Row, Selection};
use crate::controls::focus::FirstRow;
use crate::controls::scroll_bar;
use crate::controls::site::{Site, announce};
use crate::draw::Layout;

#[derive(Component, Clone)]
pub struct List {
    pub entry: Class,
    pub columns: Columns,
    pub stagger: f32,
    /// An empty node as high as all the rows, which gives Bevy something to scroll.
    pub spacer: Entity,
    /// The width that a row asks for. It can be measured only before the rows are stretched.
    pub natural_width: Option<f32>,
    /// Rows with this id or a higher one have not been seen, and play their `enter`.
    pub first_new: u64,
    /// How many of those have come so far.
    pub entered: u32,
    /// Whether the rows must be given the `entry` again.
    pub is_reloaded: bool,
    pub shown: Shown,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    /// They share the width.
    Fixed(usize),
    /// As many as fit.
    Fitting,
}

/// All that the rows were last made from. While this stays the same, there is nothing to do.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shown {
    pub revision: u64,
    pub grid: Grid,
    pub offset: f64,
    pub focused: Option<Row>,
    pub selection: Selection,
    pub rows: usize,
}

pub fn equip(world: &mut World, site: Site) {
    let (Some(entry), settings) = (site.widget.entry().cloned(), site.widget.settings()) else { return };
    let columns = match settings.number(Setting::Columns) {
        Some(columns) => Columns::Fixed((columns as usize).clamp(1, 1000)),
        None if site.is_a(Kind::TileView) => Columns::Fitting,
        None => Columns::Fixed(1),
    };
    let stagger = settings.number(Setting::Stagger).unwrap_or(0.0);
    let list = match world.get::<List>(site.entity()) {
        Some(old) => List { entry, columns, stagger, is_reloaded: true, ..old.clone() },
        None => List {
            entry,
            columns,
            stagger,
            spacer: Entity::PLACEHOLDER,
            natural_width: None,
            // A screenshot must not catch placeholders on their way in.
            first_new: if world.contains_resource::<PlaceholderRows>() { u64::MAX } else { 0 },
            entered: 0,
            is_reloaded: false,
            shown: default(),
        },
    };
    let mut entity = world.entity_mut(site.entity());
    if let Some(mut layout) = entity.get_mut::<Layout>() {
        (layout.is_list, layout.extent) = (true, list.extent(f32::INFINITY));
    }
    announce(entity.insert(list).insert_if_new((Selection::default(), FirstRow::default())), Role::List);
    scroll_bar::equip(world, site);
}

pub fn strip(entity: &mut EntityWorldMut<'_>) {
    let (id, Some(list)) = (entity.id(), entity.take::<List>()) else { return };
    entity.remove::<(Selection, FirstRow)>().world_scope(|world| {
        let mut own = children(world, id).to_vec();
        own.retain(|child| *child == list.spacer || world.get::<Ui<Entry>>(*child).is_some());
        own.into_iter().for_each(|child| _ = world.try_despawn(child));
    });
}

impl List {
    /// The room that it asks for. All of a long list would never fit, so that asks for the screen's height.
    pub fn extent(&self, screen_height: f32) -> [f32; 2] {
        let (Some(width), grid) = (self.natural_width, self.shown.grid) else { return [0.0; 2] };
        let columns = if let Columns::Fixed(columns) = self.columns { columns } else { grid.count.clamp(1, 4) };
        [columns as f32 * (width + grid.gap.x) - grid.gap.x, (grid.height() as f32).min(screen_height)]
    }
}
