//! What one blueprint needs to know of another. A check keeps these, so they are small.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use wbp_model::name;
use wbp_unreal::asset::script::BlueprintClass;
use wbp_unreal::asset::{Guid, ObjectPath, Widget};

use crate::Source;

/// A blueprint's place among classes, and the names of its members.
#[derive(Debug)]
pub struct Outline {
    pub(super) source: Arc<Source>,
    pub(super) name: String,
    pub(super) parent: Option<ObjectPath>,
    pub(super) interfaces: Vec<ObjectPath>,
    pub(super) variables: Names,
    /// Its widgets and animations.
    pub(super) widgets: Names,
    pub(super) functions: Names,
    pub(super) guids: HashSet<Guid>,
    pub(super) has_hidden_members: bool,
    pub(super) has_hidden_events: bool,
    pub(super) is_widget: bool,
    pub(super) has_root: bool,
    /// The blueprints that its tree holds.
    pub(super) nested: Vec<ObjectPath>,
    /// The named slots that it fills, whether it inherits them or has them itself.
    pub(super) filled_slots: Names,
}

/// Names, each by its form in lower case.
#[derive(Debug)]
pub struct Names(HashMap<String, String>);

impl Outline {
    pub(super) fn new(source: &Arc<Source>, class: &BlueprintClass) -> Self {
        let BlueprintClass { variables, functions, widgets, .. } = class;
        let guids = variables.iter().chain(functions).filter_map(|member| member.guid);
        let mut seen = HashSet::new();
        let nested =
            Widget::placed(widgets).iter().map(|widget| &widget.class).filter(|class| class.module().is_none());
        let holders = widgets.iter().filter_map(|widget| widgets.get(widget.parent?));
        let own_slots = holders.filter(|holder| holder.class.name == "NamedSlot").map(|slot| &slot.name);
        let inherited_slots = widgets.iter().filter(|top| top.parent.is_none()).flat_map(|top| &top.named_slot);
        Self {
            source: Arc::clone(source),
            name: class.name.clone(),
            parent: class.parent.clone(),
            interfaces: class.interfaces.clone(),
            variables: variables.iter().map(|variable| &variable.name).collect(),
            widgets: widgets.iter().map(|widget| &widget.name).chain(&class.animations).collect(),
            functions: functions.iter().map(|function| &function.name).collect(),
            guids: guids.chain(class.widget_guids.iter().copied()).collect(),
            has_hidden_members: class.has_hidden_members,
            has_hidden_events: class.has_hidden_events,
            is_widget: class.is_widget,
            has_root: widgets.first().is_some_and(|root| root.named_slot.is_none()),
            nested: nested.filter(|class| seen.insert(*class)).cloned().collect(),
            filled_slots: own_slots.chain(inherited_slots).collect(),
        }
    }

    /// Its functions, if it is a function library.
    pub fn library_functions(&self) -> impl Iterator<Item = &str> {
        let is_library = self.parent.as_ref().is_some_and(|parent| parent.name == "BlueprintFunctionLibrary");
        self.functions.iter().filter(move |_| is_library)
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        self.source.name() == other.source.name()
    }
}

impl Names {
    pub fn contains(&self, name: &str) -> bool {
        !self.0.is_empty() && self.0.contains_key(&name::fold(name))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(String::as_str)
    }
}

impl<'a> FromIterator<&'a String> for Names {
    fn from_iter<I: IntoIterator<Item = &'a String>>(names: I) -> Self {
        Self(names.into_iter().map(|each| (name::fold(each), each.clone())).collect())
    }
}
