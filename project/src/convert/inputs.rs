//! Parameters, states, and the values of widgets, which may name parameters and tokens.

use std::collections::HashSet;

use wbp_compiler::blueprint::{Param, State};
use wbp_compiler::{Node, Unit};
use wbp_model::{Assignment, Operand, Override, SettingValue, Style, Themed};

use super::Converter;
use crate::write_toml::{Table, list, number, operand, string, themed, transition, value};

impl Converter<'_> {
    pub(super) fn param(&mut self, param: &Param) {
        let mut table = Table::new("param");
        table.entry("name", string(&param.name));
        table.entry("type", string(param.ty.name()));
        if param.default != param.ty.initial().into() {
            table.entry("default", themed(&param.default.written, || value(&param.default.value, param.ty.shape())));
        }
        param.transition.iter().for_each(|eased| table.entry("transition", transition(eased)));
        self.tables.push(table);
    }

    pub(super) fn state(&mut self, state: &State) {
        let (mut table, mut set) = (Table::new("state"), Table::new(""));
        table.entry("name", string(&state.name));
        state.when.iter().for_each(|when| table.entry("when", string(when.name())));
        state.of.iter().filter_map(|of| self.widget_name(of)).for_each(|of| table.entry("of", string(of)));
        for change in &state.set {
            let (key, given) = entry(&change.assignment);
            set.entry(&self.widget_name(&change.path).map_or(key.clone(), |widget| format!("{widget}.{key}")), given);
        }
        table.inline_entry("set", &set);
        state.transition.iter().for_each(|eased| table.entry("transition", transition(eased)));
        for (key, name) in ["enter", "loop", "exit"].into_iter().zip(&state.plays) {
            name.iter().for_each(|name| table.entry(key, string(name)));
        }
        self.tables.push(table);
    }
}

/// Adds a widget's settings and resting values.
pub fn values(node: &Node, table: &mut Table) {
    let Style { named, assignments } = &node.style;
    if named.is_none() && assignments.iter().all(is_written_out) {
        for (key, given) in node.style.settings().filter(|(setting, _)| setting.property().is_none()) {
            table.entry(key.name(), setting(&given));
        }
        for (property, given) in node.style.values() {
            table.entry(&property.to_string(), value(&given, property.shape()));
        }
        return;
    }
    named.iter().for_each(|(name, _)| table.entry("style", string(name)));
    let own = assignments.iter().skip(named.as_ref().map_or(0, |(_, count)| *count as usize));
    add_latest(own.map(entry), table);
}

/// Adds what a widget changes inside the blueprint that it nests.
pub fn overrides(node: &Node, nested: &Unit, table: &mut Table) {
    let keyed = |Override { path, assignment }: &Override| {
        let (mut unit, mut names) = (Some(nested), Vec::new());
        for index in path {
            let inner = unit?.widgets.get(index.0 as usize)?;
            names.push(inner.name());
            unit = inner.nested.as_deref();
        }
        let (key, given) = entry(assignment);
        Some((format!("{}.{key}", names.join(".")), given))
    };
    let mut set = Table::new("");
    add_latest(node.overrides.iter().filter_map(keyed), &mut set);
    table.inline_entry("set", &set);
}

/// Adds `entries`, of which a later one replaces an earlier one of its key, and the components of that.
fn add_latest(entries: impl DoubleEndedIterator<Item = (String, String)>, table: &mut Table) {
    let mut later = HashSet::new();
    let latest = entries.rev().filter(|(key, _)| {
        !key.rsplit_once('.').is_some_and(|(whole, _)| later.contains(whole)) && later.insert(key.clone())
    });
    latest.collect::<Vec<_>>().into_iter().rev().for_each(|(key, given)| table.entry(&key, given));
}

/// Adds what a widget passes to the blueprint that it nests.
pub fn passed(node: &Node, nested: &Unit, table: &mut Table) {
    let mut params = Table::new("");
    for passed in &node.passed {
        params.entry(&nested.params[passed.param as usize].name, operand(&passed.operand, passed.ty.shape()));
    }
    table.inline_entry("params", &params);
}

fn is_written_out(assignment: &Assignment) -> bool {
    matches!(
        assignment,
        Assignment::Property(_, _, Operand::Value(Themed { written: None, .. }))
            | Assignment::Setting(_, Themed { written: None, .. })
    )
}

fn entry(assignment: &Assignment) -> (String, String) {
    match assignment {
        Assignment::Property(property, component, given) => {
            (property.path(*component), operand(given, property.shape_of(*component)))
        }
        Assignment::Setting(key, given) => (key.name().to_owned(), themed(&given.written, || setting(&given.value))),
    }
}

fn setting(given: &SettingValue) -> String {
    match given {
        SettingValue::Flag(flag) => flag.to_string(),
        SettingValue::Number(given) => number(*given),
        SettingValue::Numbers(numbers) => list(numbers),
        SettingValue::Text(text) => string(text),
    }
}
