//! The keys of controls, lists and screens that are neither properties nor settings.

use wbp_compiler::Node;
use wbp_compiler::blueprint::{Interaction, Screen};
use wbp_compiler::read::vocabulary::NAVIGATION;
use wbp_model::{Shape, Value, Way};

use super::Converter;
use crate::write_toml::{Table, string, value};

impl Converter<'_> {
    /// Adds a widget's `options`, `entry` and `navigation`.
    pub(super) fn interaction(&self, node: &Node, table: &mut Table) {
        let Interaction { options, entry: _, neighbors } = &node.widget.interaction;
        if let Some(options) = options {
            let texts = options.iter().map(|option| value(&Value::Text(option.value.clone()), Shape::Text));
            table.entry("options", format!("[{}]", texts.collect::<Vec<_>>().join(", ")));
        }
        if let Some(entry) = &node.entry {
            table.entry("entry", string(&self.path_to(&entry.blueprint.source)));
        }
        let mut navigation = Table::new("");
        for (key, way) in NAVIGATION.iter().zip(neighbors.iter().flat_map(|ways| &ways.value)) {
            match way {
                Way::Automatic => {}
                Way::Stop => navigation.entry(key.name, "false"),
                Way::To(name) => {
                    self.widget_name(name).iter().for_each(|name| navigation.entry(key.name, string(name)))
                }
            }
        }
        table.inline_entry("navigation", &navigation);
    }

    /// Adds the top level's `enter`, `exit` and `screen`.
    pub(super) fn screen(&self, top: &mut Table) {
        let Screen { enter, exit, focus, back, is_modal } = self.unit.screen();
        for (key, animation) in [("enter", enter), ("exit", exit)] {
            animation.iter().for_each(|name| top.entry(key, string(name)));
        }
        let mut screen = Table::new("");
        for (key, widget) in [("focus", focus), ("back", back)] {
            widget.iter().filter_map(|name| self.widget_name(name)).for_each(|name| screen.entry(key, string(name)));
        }
        if is_modal == Some(true) {
            screen.entry("modal", "true");
        }
        top.inline_entry("screen", &screen);
    }
}
