//! The widget tree.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use wbp_model::{CustomName, Kind, Property, WidgetType, name};
use wbp_unreal::NATIVE_PREFIX;
use wbp_unreal::asset::{self, ObjectPath, WidgetBlueprint};

use super::style;
use crate::Span;
use crate::blueprint::{Animation, Reference, Usage, Widget};
use crate::limits::CUSTOM_NAMES;
use crate::read::Detail;

/// The type of each widget. A project's own panel is known by the slots that it gives its children.
pub fn types(asset: &WidgetBlueprint) -> Vec<WidgetType> {
    let mut types: Vec<_> = asset.widgets.iter().map(|widget| widget_type(&widget.class)).collect();
    for child in &asset.widgets {
        let panel = child.parent.and_then(|parent| types.get_mut(parent)).filter(|ty| ty.kind == Kind::Widget);
        if let (Some(panel), Some(slot)) =
            (panel, child.slot_class.as_deref().and_then(|slot| slot.strip_suffix("Slot")))
        {
            let kind = Kind::from_name(slot).or_else(|| Kind::from_name(&format!("{slot}Panel")));
            panel.kind = kind.unwrap_or(Kind::PanelWidget);
        }
    }
    types
}

fn widget_type(class: &ObjectPath) -> WidgetType {
    if !class.package.starts_with(NATIVE_PREFIX) {
        let name = class.name.strip_suffix("_C").unwrap_or(&class.name);
        return WidgetType { kind: Kind::UserWidget, class: Some(name.to_owned()) };
    }
    match Kind::from_name(&class.name) {
        Some(kind) => WidgetType { kind, class: None },
        None => WidgetType { kind: Kind::Widget, class: Some(class.name.clone()) },
    }
}

pub fn translate_all(
    asset: &WidgetBlueprint,
    types: Vec<WidgetType>,
    animations: &[Arc<Animation>],
    detail: Detail,
    span: &Span,
) -> Vec<Arc<Widget>> {
    let mut customs = HashMap::<_, Vec<&CustomName>>::new();
    let mut seen = HashSet::new();
    for track in animations.iter().flat_map(|animation| &animation.tracks) {
        if let (Some(widget), Property::Custom(custom)) = (&track.widget, &*track.property) {
            let widget = name::fold(widget);
            let names = customs.entry(widget.clone()).or_default();
            // Each costs a search of the widget's properties, and more than the limit are refused later.
            if names.len() <= CUSTOM_NAMES && seen.insert((widget, custom)) {
                names.push(custom);
            }
        }
    }
    let placed = asset::Widget::placed(&asset.widgets).len();
    let widgets = asset.widgets.iter().zip(types).enumerate().map(|(index, (widget, ty))| {
        let animated = || customs.get(&name::fold(&widget.name)).map_or(&[][..], Vec::as_slice);
        let (assignments, left_out) = match detail {
            Detail::Full => style::translate(widget, &ty, animated(), asset.before_ue5),
            Detail::Names => Default::default(),
        };
        let parent = widget.parent.and_then(|parent| asset.widgets.get(parent));
        let class = Reference::class(&widget.class, Usage::Instance);
        Arc::new(Widget {
            name: span.with(widget.name.clone()),
            instance_of: ty.class.is_some().then(|| span.with(class.clone())),
            class: Some(class),
            is_variable: if index < placed { is_variable(widget) } else { Some(false) },
            ty: Some(span.with(ty)),
            parent: parent.map(|parent| span.with(parent.name.clone())),
            fills: widget.named_slot.clone().filter(|_| parent.is_none()),
            slot: parent.and(widget.named_slot.clone()).map(|slot| span.with(slot)),
            assignments: assignments.into_iter().map(|assignment| span.with(assignment)).collect(),
            style: None,
            overrides: Vec::new(),
            passed: Vec::new(),
            interaction: Default::default(),
            left_out,
        })
    });
    widgets.collect()
}

/// A named slot has a variable whatever its flag says.
fn is_variable(widget: &asset::Widget) -> Option<bool> {
    let is_named_slot = name::same(&widget.class.name, Kind::NamedSlot.name());
    is_named_slot.then_some(true).or_else(|| widget.properties.get("bIsVariable")?.as_bool())
}
