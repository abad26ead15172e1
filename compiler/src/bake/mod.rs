//! Turns a unit into the class that the runtime plays.

mod animation;
mod interaction;
mod variables;

use std::collections::HashMap;

use wbp_model::{Bundle, Class, ClassIndex, Kind, Misfit, Param, Widget, WidgetIndex, WidgetType};

pub use variables::generate_variables;

use crate::{Node, Theme, Unit, blueprint};

/// Bakes `unit` and the blueprints nested in it. Muted tracks, and those that aim at nothing, are left out.
///
/// Where blueprints name different themes, the outermost applies.
pub fn bake(unit: &Unit) -> Bundle {
    bake_under(unit, None).0
}

/// A value of a unit that does not fit under a theme other than its own.
pub type Refusal<'a> = (&'a Unit, &'a Theme, Misfit);

/// As [`bake`], but under `theme` if there is one.
pub fn bake_under<'a>(unit: &'a Unit, theme: Option<&'a Theme>) -> (Bundle, Vec<Refusal<'a>>) {
    let mut baker = Baker::default();
    let root = baker.class(unit, theme);
    (Bundle { nested: baker.nested, root }, baker.refusals)
}

#[derive(Default)]
struct Baker<'a> {
    nested: Vec<Class>,
    baked: HashMap<(*const Unit, Option<*const Theme>), ClassIndex>,
    refusals: Vec<Refusal<'a>>,
}

impl<'a> Baker<'a> {
    fn class(&mut self, unit: &'a Unit, theme: Option<&'a Theme>) -> Class {
        let theme = theme.or(unit.theme().map(|own| &**own));
        let names = if unit.states.is_empty() { Default::default() } else { unit.animation_names() };
        let widgets = unit.widgets.iter().zip(distinct_names(unit));
        let mut class = Class {
            name: unit.blueprint.name.clone(),
            widgets: widgets.map(|(node, name)| self.widget(unit, node, name, theme)).collect(),
            animations: unit.animations.iter().map(|each| animation::animation(unit, each)).collect(),
            variables: generate_variables(unit),
            params: unit.params.iter().map(|each| param(each)).collect(),
            states: unit.states.iter().map(|each| animation::state(unit, &names, each)).collect(),
            resolution: unit.resolution(),
            markup: unit.markup.clone(),
            screen: interaction::screen(unit),
            has_one_action: unit.actions == 1,
        };
        let mut own = unit.ancestry().filter_map(|unit| unit.blueprint.theme.as_deref());
        if let Some(theme) = theme.filter(|theme| own.any(|own| own.identity != theme.identity)) {
            self.refusals.extend(class.apply_theme(&theme.model).into_iter().map(|misfit| (unit, theme, misfit)));
        }
        class
    }

    fn widget(&mut self, unit: &Unit, node: &'a Node, name: String, theme: Option<&'a Theme>) -> Widget {
        Widget {
            name,
            ty: node.ty().cloned().unwrap_or(WidgetType { kind: Kind::Widget, class: None }),
            parent: node.parent.map(|parent| WidgetIndex(parent as u32)),
            slot: node.widget.slot.as_deref().cloned(),
            nested: node.nested.as_deref().map(|unit| self.nest(unit, theme)),
            style: node.style.clone(),
            overrides: node.overrides.clone(),
            passed: node.passed.clone(),
            interaction: interaction::of(unit, node, node.entry.as_deref().map(|entry| self.nest(entry, theme))),
        }
    }

    fn nest(&mut self, unit: &'a Unit, theme: Option<&'a Theme>) -> ClassIndex {
        let theme = theme.or(unit.theme().map(|own| &**own)).filter(|_| unit.has_themes);
        let identity = (std::ptr::from_ref(unit), theme.map(std::ptr::from_ref));
        if let Some(index) = self.baked.get(&identity) {
            return *index;
        }
        let class = self.class(unit, theme);
        let index = ClassIndex(self.nested.len() as u32);
        self.nested.push(class);
        self.baked.insert(identity, index);
        index
    }
}

fn param(blueprint::Param { name, ty, default, transition }: &blueprint::Param) -> Param {
    Param { name: name.value.clone(), ty: **ty, default: default.clone(), transition: transition.clone() }
}

/// Hosts tell widgets apart by name. In an asset namesakes only warn, and each after the first gets its index added.
fn distinct_names(unit: &Unit) -> impl Iterator<Item = String> {
    unit.widgets.iter().enumerate().map(|(index, node)| {
        let mut name = node.name().to_owned();
        while unit.widget_names.first(&name).is_some_and(|first| first != index) {
            name = format!("{name} #{index}");
        }
        name
    })
}
