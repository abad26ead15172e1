//! A summary as indented lines.

use std::io::{self, Write};

use wbp_compiler::Unit;
use wbp_model::name::Plain;

use super::summary::{Animation, Event, Summary, Track, Variable, Widget};
use crate::output::words;

pub fn write(out: &mut dyn Write, summary: &Summary<'_>, unit: &Unit) -> io::Result<()> {
    let mut line = |depth: usize, text: &str| writeln!(out, "{}{}", "  ".repeat(depth), Plain(text));
    line(0, summary.name)?;
    if let Some(parent) = &summary.parent {
        line(1, &format!("extends {parent}"))?;
    }
    if let Some(theme) = summary.theme {
        line(1, &format!("theme {theme}"))?;
    }
    if !summary.params.is_empty() {
        line(0, "parameters:")?;
        summary.params.iter().try_for_each(|param| line(1, &param.words()))?;
    }
    line(0, &heading("widgets", summary.widgets.len()))?;
    unit.tree().into_iter().try_for_each(|(index, depth)| line(depth + 1, &widget(&summary.widgets[index])))?;
    if !summary.states.is_empty() {
        line(0, "states:")?;
    }
    for state in &summary.states {
        line(1, &state.words())?;
        state.details().try_for_each(|detail| line(2, &detail))?;
    }
    if !summary.actions.is_empty() {
        line(0, "actions:")?;
        summary.actions.iter().try_for_each(|action| line(1, action))?;
    }
    line(0, &heading("animations", summary.animations.len()))?;
    for each in &summary.animations {
        line(1, &animation(each))?;
        each.tracks.iter().map(track).chain(each.events.iter().map(event)).try_for_each(|text| line(2, &text))?;
    }
    line(0, &heading("variables", summary.variables.len()))?;
    for Variable { name, flags, category, display_name } in &summary.variables {
        line(1, &format!("{name}: {}; shown as {category} / {display_name}", flags.join(", ")))?;
    }
    summary.left_out.iter().try_for_each(|what| line(0, &format!("left out: {what}")))
}

fn heading(name: &str, count: usize) -> String {
    if count == 0 { format!("no {name}") } else { format!("{name}:") }
}

fn widget(Widget { name, kind, class, blueprint, style, left_out, .. }: &Widget<'_>) -> String {
    let class = blueprint.as_deref().or(*class).map(|class| format!(" ({class})")).unwrap_or_default();
    let left_out = if left_out.is_empty() { String::new() } else { format!("; left out: {}", left_out.join(", ")) };
    let style = style.map(|style| format!(", style {style}")).unwrap_or_default();
    format!("{name}: {kind}{class}{style}{left_out}")
}

fn animation(Animation { name, movie_scene, length, .. }: &Animation<'_>) -> String {
    let scene = match movie_scene {
        Some(scene) if scene == name => String::new(),
        Some(scene) => format!(", movie scene {scene}"),
        None => ", no movie scene".to_owned(),
    };
    format!("{name}: {} s{scene}", *length as f32)
}

fn track(Track { widget, property, key_count, additive, muted }: &Track<'_>) -> String {
    let keys = words::count(*key_count, "key");
    let (additive, muted) = (if *additive { ", additive" } else { "" }, if *muted { ", muted" } else { "" });
    format!("{} {property}: {keys}{additive}{muted}", widget.unwrap_or(words::INSTANCE))
}

fn event(Event { name, time }: &Event<'_>) -> String {
    format!("event {name} at {} s", *time as f32)
}
